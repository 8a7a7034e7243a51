"""Compiles and runs TypeScript for the tests.

The variable TYPESCRIPT_TOOLS names a `node_modules` folder with `node`, `typescript` and
`@types/node`. `.ci/run` installs one.
"""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from fluentgen.core.diagnostics import Report
from fluentgen.pipeline import analyse, room_to_work
from fluentgen.run import settings
from fluentgen.targets.registry import target_for

TOOLS = Path(os.environ.get("TYPESCRIPT_TOOLS", "/nowhere")).resolve()
needs_node = pytest.mark.skipif(
    not (TOOLS / ".bin/tsc").exists(),
    reason="needs TYPESCRIPT_TOOLS, a node_modules folder with node and typescript",
)


def tool(folder, name, *arguments, stdin=None, env=None):
    path = f"{TOOLS / '.bin'}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        [name, *arguments],
        cwd=folder,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PATH": path, **(env or {})},
        timeout=600,
    )


def run(folder, *arguments, **options):
    """What a program prints."""
    done = tool(folder, "node", *arguments, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


def analysed(folder, name, spec, config=None, language="typescript"):
    """`spec` is a path, text or data, and `config` a path or data."""
    (folder / name).mkdir(exist_ok=True)
    if isinstance(spec, str | dict):
        file = "spec.yaml" if isinstance(spec, str) else "spec.json"
        text = spec if isinstance(spec, str) else json.dumps(spec)
        spec = folder / name / file
        spec.write_text(text, encoding="utf-8")
    if isinstance(config, dict):
        text = json.dumps({"version": 1, **config})
        config = folder / name / "fluentgen.yaml"
        config.write_text(text, encoding="utf-8")
    return analyse(settings(spec, config=config), Report(), language=language)


def add_sdk(folder, name, spec, config=None):
    """Writes an SDK's code to `folder/src/name`, and gives its analysis.

    The SDKs of a folder share one runtime, which is most of the compiler's work.
    """
    analysis = analysed(folder, name, spec, config)
    with room_to_work():
        files = target_for("typescript").render(analysis, name)
    for path, file in files.items():
        text, target = file.text, folder / path
        if path.startswith("src/") and not path.startswith("src/runtime/"):
            text = re.sub(r' from "(?=\.\.?/runtime/)', ' from "../', text)
            target = folder / "src" / name / path.removeprefix("src/")
        elif target.exists():
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8")
    return analysis


def compile_errors(folder, *options):
    """What `tsc` says of a folder, under the SDK's own settings: by file, its errors."""
    done = tool(folder, "tsc", "--noEmit", "--pretty", "false", *options)
    errors = {}
    for message in re.findall(r"(?m)^\S.*(?:\n .*)*", done.stdout):
        errors.setdefault(message.partition("(")[0], []).append(message)
    assert bool(errors) == bool(done.returncode), done.stderr
    return errors
