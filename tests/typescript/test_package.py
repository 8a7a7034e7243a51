"""What surrounds an SDK's code: package.json, the README and the reference."""

import json
import re

import pytest
from fluentgen.surface.distribution import NOTICE
from fluentgen.targets.typescript.package import npm_version

from tests.fake.helpers import with_fake
from tests.fluent.specs import op, query, ref, thing
from tests.sdk import generate
from tests.sdkdocs.helpers import blocks, read, zoo
from tests.typescript import node

DISTRIBUTION = {
    "name": "Parks-SDK",
    "description": 'Zoos "à la" carte.',
    "license": "Apache License 2.0",
    "authors": [{"name": "Parks", "email": "sdk@example.com"}, {"name": "Zoos"}],
    "urls": {"Homepage": "https://example.com", "Source": "https://example.com/sdk"},
}


def parks():
    api = zoo()
    schema = api["components"]["schemas"]["Zoo"]
    schema["properties"]["plan"] = {"oneOf": [ref("Disc"), ref("Slab")]}
    schema["properties"]["sign"] = thing("size", size={"enum": ["s", "l"]})
    schema["required"] += ["plan", "sign"]
    # The options of a method `call` are not the runtime's `CallOptions`.
    call = op(id="Keepers_Call", parameters=[query("who", required=True)])
    api["paths"]["/keepers/call"] = {"post": call}
    return api


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    config = {"package_version": "2.0rc1", "distribution": DISTRIBUTION}
    folder = tmp_path_factory.mktemp("parks")
    return generate(folder, parks(), config, "@acme/parks", language="typescript")


def test_the_package_says_what_the_settings_do(sdk):
    expected = {
        "name": "@acme/parks-sdk",
        "version": "2.0.0-rc1",
        "description": 'Zoos "à la" carte.',
        "license": "Apache-2.0",
        "author": "Parks <sdk@example.com>",
        "contributors": ["Zoos"],
        "homepage": "https://example.com",
        "repository": {"type": "git", "url": "git+https://example.com/sdk.git"},
    }
    text = read(sdk, "package.json")
    package = json.loads(text)
    assert {key: package[key] for key in expected} == expected
    assert text == json.dumps(package, indent=2, ensure_ascii=False) + "\n"
    assert "npm install @acme/parks-sdk\n" in read(sdk, "README.md")


@pytest.mark.parametrize(
    ("given", "version"),
    [
        ("3", "3.0.0"),
        ("2024.01.05", "2024.1.5"),
        ("1.2.3.4", "1.2.3+4"),
        ("1.2.3-beta.01", "1.2.3-beta.1"),
        ("1.0.dev1.", "1.0.0-dev1"),
    ],
)
def test_a_version_is_made_semantic(given, version):
    assert npm_version(given) == version


def test_each_file_that_can_have_a_comment_has_the_notice(sdk):
    paths = [path for path in sdk.output.rglob("*") if path.is_file()]
    without = {path.name for path in paths if NOTICE not in path.read_text("utf-8")}
    assert without == {"package.json", "tsconfig.json", "fluentgen.lock"}


def test_what_is_omitted_or_your_own_is_not_written(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/.gitignore").write_text("mine\n")
    config = {"omit": ["docs", "gitattributes"]}
    sdk = generate(tmp_path, zoo(), config, language="typescript")
    assert not {"docs", ".gitattributes"} & {path.name for path in sdk.output.iterdir()}
    assert read(sdk, ".gitignore") == "mine\n"
    assert "reference" not in read(sdk, "README.md")
    assert json.loads(read(sdk, "package.json"))["files"] == ["dist"]


def test_the_reference_lists_every_operation_with_its_calls(sdk):
    text = read(sdk, "docs/reference.md")
    paths = parks()["paths"]
    operations = [f"{m.upper()} {path}" for path in paths for m in paths[path]]
    assert sorted(re.findall(r"(?m)^- `(.*?)`", text)) == sorted(operations)
    pens = "client.zoos(zooId).pens"
    assert f"`{pens}.define(penName).withSize(…).create({{ reason }})`" in text
    assert f"`{pens}(penName).clean()`" in text


@node.needs_node
def test_the_examples_of_the_readme_compile_and_run_against_the_fake(sdk, tmp_path):
    service = with_fake(tmp_path, parks()).testing.FakeService()
    code = "\n".join(blocks(read(sdk, "README.md"), "ts"))
    code = code.replace('"@acme/parks-sdk"', '"./index.ts"')
    code += 'import { VERSION } from "./index.ts";\nconsole.log(VERSION);\n'
    program = sdk.output / "src/program.ts"
    with service.serve() as url:
        client = f'new Client({{ baseUrl: "{url}" }});'
        program.write_text(re.sub(r"(?s)new Client\(.*?\);", client, code), "utf-8")
        errors = node.compile_errors(sdk.output)
        said = node.run(sdk.output, program).splitlines()
    program.unlink()
    assert errors == {}
    calls = [(each.method, each.status) for each in service.requests]
    assert calls == [("POST", 200), ("GET", 200), ("GET", 404)]
    assert service.requests[0].headers["user-agent"] == "acme-parks-js/2.0.0-rc1"
    assert said[-2].startswith("The service answered 404: ") and said[-1] == "2.0.0-rc1"
