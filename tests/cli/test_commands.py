import contextlib
from pathlib import Path

import pytest
from click.testing import CliRunner
from fluentgen.cli.main import cli

SPEC = """\
openapi: 3.1.0
info: {title: Pet Shop, version: '1'}
paths:
  /pets/{id}:
    get:
      operationId: getPet
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses:
        '200':
          description: The pet
          content: {application/json: {schema: {$ref: '#/components/schemas/Pet'}}}
components:
  schemas:
    Pet: {type: object, properties: {name: {type: string}}}
"""


@pytest.fixture(autouse=True)
def _in_a_project(tmp_path):
    (tmp_path / "spec.yaml").write_text(SPEC)
    with contextlib.chdir(tmp_path):
        yield


def run(*arguments):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False)


def snapshot():
    return {
        path: path.read_bytes() for path in Path("sdk").rglob("*") if path.is_file()
    }


def test_generate_then_check():
    assert run("check", "spec.yaml").exit_code == 1 and not Path("sdk").exists()
    assert (
        "pet_shop in sdk: 1 resource, 1 operation"
        in run("generate", "spec.yaml").stdout
    )
    assert run("check", "spec.yaml").exit_code == 0
    assert "0 files changed" in run("generate", "spec.yaml").stdout

    before = snapshot()
    Path("spec.yaml").write_text(SPEC.replace("name: {", "age: {"))
    stale = run("check", "spec.yaml")
    assert stale.exit_code == 1 and "+    age: str | None = None" in stale.stdout
    assert snapshot() == before


def test_flags_override_the_configuration():
    Path("fluentgen.yaml").write_text(
        "version: 1\nspec: spec.yaml\npackage: one\noutput: a\n"
    )
    assert (
        run("generate").exit_code
        == run("generate", "--package", "two", "-o", "b").exit_code
        == 0
    )
    assert Path("a/one/py.typed").exists() and Path("b/two/py.typed").exists()


@pytest.mark.parametrize(
    ("files", "arguments", "expected"),
    [
        ({}, ["gone.yaml"], "gone.yaml"),
        ({"bad.json": '{"openapi": \n}'}, ["bad.json"], "bad.json:2:1"),
        ({"spec.yaml": SPEC + "  - [\n"}, ["spec.yaml"], "spec.yaml:15:"),
        (
            {"spec.yaml": SPEC.replace("s/Pet'", "s/Pat'")},
            ["spec.yaml"],
            "spec.yaml:11:",
        ),
        (
            {"fluentgen.yaml": "version: 1\npakage: x\n"},
            ["spec.yaml"],
            "fluentgen.yaml:2:",
        ),
        ({}, ["spec.yaml", "--package", "../x"], "cannot be the package"),
        ({}, ["spec.yaml", "--package", "json"], "has a module of that name"),
        ({}, ["spec.yaml", "--language", "csharp"], "holds an SDK in python"),
        ({}, ["spec.yaml", "-o", "spec.yaml"], "spec.yaml"),
        ({}, [], "no spec was given"),
        (
            {"spec.yaml": SPEC.replace("operationId", "summary")},
            ["spec.yaml", "--strict"],
            "operationId",
        ),
    ],
)
def test_bad_input_exits_with_2_and_leaves_the_sdk(files, arguments, expected):
    run("generate", "spec.yaml")
    before = snapshot()
    for name, text in files.items():
        Path(name).write_text(text)

    result = run("generate", *arguments)

    assert result.exit_code == 2 and expected in result.stderr
    assert snapshot() == before


def test_tree_gives_the_rule_behind_each_decision():
    assert run("tree", "spec.yaml").stdout.splitlines() == [
        "client",
        "  .pets  collection PetCollection at /pets; name from inference",
        "    (id)  item Pet at /pets/{id}; model Pet; no key in its data"
        "; name from inference",
        "      .get()  getPet: a GET that gives one thing; name from inference",
    ]


@pytest.mark.parametrize("rest", ["", "paths:", "paths: [/pets]\ncomponents: {}"])
def test_a_spec_that_was_cut_off_does_not_empty_the_sdk(rest):
    run("generate", "spec.yaml")
    before = snapshot()
    Path("spec.yaml").write_text(SPEC.partition("paths:")[0] + rest)
    result = run("generate", "spec.yaml")
    assert result.exit_code == 2 and result.stderr.startswith("spec.yaml:")
    assert "[no-paths]" in result.stderr and snapshot() == before
