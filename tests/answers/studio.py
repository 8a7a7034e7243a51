"""A spec that says less than its service does, and the configuration that goes with it."""

from pathlib import Path

SPEC = Path(__file__).with_name("studio.yaml")
JOB = {"field": "progress.phase", "done": "Ready", "failed": ["broken", "dropped"]}
CONFIG = {"operations": {"createRender": {"long_running": JOB}}}
