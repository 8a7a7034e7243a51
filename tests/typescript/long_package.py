"""Packs an SDK, and uses the package with each tool. `make test-typescript-long` runs this."""

import json
import re

import pytest

from tests.fake.helpers import with_fake
from tests.sdk import generate
from tests.sdkdocs.helpers import blocks, read
from tests.typescript.node import needs_node, tool
from tests.typescript.test_package import DISTRIBUTION, parks

pytestmark = needs_node
ARCHIVE = "acme-parks-sdk-0.1.0.tgz"
ENV = {"DENO_NO_UPDATE_CHECK": "1", "DO_NOT_TRACK": "1", "NO_COLOR": "1"}
MORE = """
import { builders, type models } from "@acme/parks-sdk";
import { ZooImpl } from "@acme/parks-sdk/builders";
import type { Zoo } from "@acme/parks-sdk/models";
const zoos: Zoo[] = [] as models.Zoo[];
console.log(zoos.length === 0 && builders.ZooImpl === ZooImpl);
"""


def succeeds(folder, *command):
    done = tool(folder, *command, env=ENV)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    folder, config = tmp_path_factory.mktemp("parks"), {"distribution": DISTRIBUTION}
    made = generate(folder, parks(), config, "@acme/parks", language="typescript")
    succeeds(made.output, "npm", "pack", "--offline")
    return made


@pytest.fixture(scope="module")
def project(sdk, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text(json.dumps({"type": "module"}))
    succeeds(folder, "npm", "install", "--offline", "--no-audit", sdk.output / ARCHIVE)
    return folder


def test_publint_and_attw_find_nothing(sdk):
    assert "All good" in succeeds(sdk.output, "publint", "--strict", ARCHIVE)
    succeeds(sdk.output, "attw", "--profile", "esm-only", ARCHIVE)


@pytest.mark.parametrize(
    "commands",
    [
        ["tsc --strict --module nodenext --outDir out main.ts", "node out/main.js"],
        ["bun --no-install main.ts"],
        ["deno run --cached-only --allow-net=127.0.0.1 main.ts"],
        [
            "esbuild --bundle --minify --format=esm --platform=browser "
            "--outfile=bundle.js main.ts",
            "node bundle.js",
        ],
    ],
    ids=["node", "bun", "deno", "bundle"],
)
def test_the_readme_runs_against_the_fake(sdk, project, tmp_path, commands):
    service = with_fake(tmp_path, parks()).testing.FakeService()
    code = "\n".join(blocks(read(sdk, "README.md"), "ts")) + MORE
    with service.serve() as url:
        client = f'new Client({{ baseUrl: "{url}" }});'
        (project / "main.ts").write_text(
            re.sub(r"(?s)new Client\(.*?\);", client, code)
        )
        *_, said = (succeeds(project, *each.split()) for each in commands)
    calls = [(each.method, each.status) for each in service.requests]
    assert calls == [("POST", 200), ("GET", 200), ("GET", 404)]
    assert re.search(r"The service answered 404: .*\ntrue\n$", said)
