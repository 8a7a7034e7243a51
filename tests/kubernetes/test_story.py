"""Runs the example in docs/kubernetes.md against a live API server."""

import os
import re
import subprocess
import sys

from tests.kubernetes.server import running_cluster
from tests.sdk import ROOT, generate


def code_block(language):
    page = (ROOT / "docs/kubernetes.md").read_text("utf-8")
    return re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1]


def test_the_example_runs_on_an_sdk_from_the_servers_own_spec(tmp_path):
    with running_cluster(tmp_path) as cluster:
        spec = tmp_path / "swagger.json"
        spec.write_bytes(cluster.get("/openapi/v2"))
        sdk = generate(tmp_path, spec, package="kube")
        variables = {"PYTHONPATH": str(sdk.output), "no_proxy": "127.0.0.1"}
        done = subprocess.run(
            [sys.executable, "-c", code_block("python")],
            env=os.environ | cluster.environment | variables,
            capture_output=True,
            text=True,
            timeout=300,
        )

    assert done.returncode == 0, done.stderr
    assert done.stdout == code_block("text")
