"""Builds the examples of an SDK's README, and runs them against the served fake."""

import re

import pytest

from tests.csharp.dotnet import build, needs_dotnet, run
from tests.fake.helpers import with_fake
from tests.fluent.specs import ref, thing
from tests.sdk import generate
from tests.sdkdocs.helpers import blocks, read, zoo

CONFIG = {
    "client": {
        "name": "Zoo",
        "env": {"key": ["ZOO_ID", "ZOO_KEY"]},
        "environments": {"live": "https://zoo.example", "test": "https://test.example"},
    },
    "webhooks": {"env": "ZOO_SIGNING"},
}


def as_program(readme, url):
    """The examples in their order, with the client pointed at `url`."""
    code = "\n".join(blocks(readme, "csharp"))
    code = re.sub(r"    BaseUrl = .*\n", "", code)
    code = code.replace("Options\n{", f'Options\n{{\nBaseUrl = new Uri("{url}"),')
    usings = "using System;\nusing System.Collections.Generic;\n"
    return usings + code


@needs_dotnet
@pytest.mark.long
def test_the_examples_of_the_readme_run_against_the_fake(tmp_path, monkeypatch):
    monkeypatch.setenv("ZOO_ID", "keeper")
    monkeypatch.setenv("ZOO_KEY", "secret")
    api = zoo()
    schema = api["components"]["schemas"]["Zoo"]
    schema["properties"]["plan"] = {"oneOf": [ref("Disc"), ref("Slab")]}
    schema["properties"]["sign"] = thing("size", size={"enum": ["s", "l"]})
    schema["required"] += ["plan", "sign"]
    api["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "basic"}}
    api["security"] = [{"key": []}]
    (tmp_path / "fake").mkdir()
    service = with_fake(tmp_path / "fake", api).testing.FakeService()
    sdk = generate(tmp_path, api, CONFIG, package="Acme.Parks", language="csharp")
    with service.serve() as url:
        program = as_program(read(sdk, "README.md"), url)
        (sdk.output / "Program.cs").write_text(program, encoding="utf-8")
        build(sdk.output, "-p:OutputType=Exe")
        lines = run(sdk.output, "Acme.Parks").splitlines()
    calls = [(each.method, each.status) for each in service.requests]
    assert calls == [("POST", 200), ("GET", 200), ("GET", 404)]
    assert len(lines) == 2 and lines[1].startswith("The service answered 404: ")
    assert service.requests[0].headers["authorization"] == "Basic a2VlcGVyOnNlY3JldA=="
    readme = read(sdk, "README.md")
    assert "new ZooClient(" in readme
    assert "| `Key` | `ZOO_ID` and `ZOO_KEY` |" in readme
    assert '| `Environment = "live"` (the default) | `https://zoo.example` |' in readme
    assert "The secret is `ZOO_SIGNING` by default." in readme
