"""Runs the example in docs/kubernetes.md, and its TypeScript form, against a live API server."""

import os
import re
import subprocess
import sys

import pytest

from tests.kubernetes.server import running_cluster
from tests.sdk import ROOT, generate
from tests.typescript.node import add_sdk, needs_node, run


def code_block(language):
    page = (ROOT / "docs/kubernetes.md").read_text("utf-8")
    return re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture
def spec(cluster, tmp_path):
    path = tmp_path / "swagger.json"
    path.write_bytes(cluster.get("/openapi/v2"))
    return path


def test_the_example_runs_on_an_sdk_from_the_servers_own_spec(cluster, spec, tmp_path):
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


@needs_node
@pytest.mark.long
def test_the_example_runs_in_typescript(cluster, spec, tmp_path):
    # Node strips the types of every file at each start, so the SDK has only these groups.
    config = {"typos": False, "include": {"tags": ["core_v1", "apps_v1"]}}
    add_sdk(tmp_path, "kube", spec, config)
    program = (ROOT / "examples/kubernetes_demo.ts").read_text("utf-8")
    program = program.replace('from "kube"', 'from "./kube/index.ts"')
    (tmp_path / "src/demo.ts").write_text(program, encoding="utf-8")
    variables = cluster.environment | {"NODE_EXTRA_CA_CERTS": str(cluster.certificate)}

    assert run(tmp_path, "src/demo.ts", env=variables).splitlines() == [
        "[ 'web:2', 'log:1' ]",
        "[ 50, 50, 20 ]",
        "map-7 { colour: 'red' }",
        "Pending",
        '409 deployments.apps "shop" already exists',
        "0 0",
    ]
