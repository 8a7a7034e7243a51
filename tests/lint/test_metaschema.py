from pathlib import Path

import pytest
from fluentgen.lint.metaschema import metaschema_problems

from tests.read.helpers import read, write

VERSIONS = ["2.0", "3.0.3", "3.1.0", "3.2.0"]
SPECS = Path(__file__).resolve().parents[2] / "specs"
GET = "/paths/~1a/get"


def document(version, **operation):
    operation = {"responses": {"200": {"description": "Done"}}, **operation}
    return {
        "swagger" if version == "2.0" else "openapi": version,
        "info": {"title": "T", "version": "1"},
        "paths": {"/a": {"get": operation}},
    }


def parameter(version, **changes):
    kind = {"type": "string"} if version == "2.0" else {"schema": {"type": "string"}}
    return {"name": "q", "in": "query", **kind, **changes}


def problems(root, **files):
    write({"a.json": root, **files})
    found = dict.fromkeys(metaschema_problems(read("a.json")))
    return [
        (f"{p.origin.source.name}#{p.origin.pointer}", p.message, p.fix) for p in found
    ]


@pytest.mark.parametrize("version", VERSIONS)
def test_a_sound_spec_has_no_problems(version):
    assert problems(document(version, parameters=[parameter(version)])) == []


@pytest.mark.parametrize("name", ["batchai.yaml", "library.yaml"])
def test_our_own_specs_are_sound(name):
    assert list(metaschema_problems(read(str(SPECS / name)))) == []


@pytest.mark.parametrize("version", VERSIONS)
def test_an_unknown_key_and_a_missing_one(version):
    root = document(version, operationID="a")
    del root["info"]["title"]
    assert sorted(problems(root)) == [
        ("a.json#/info", "the key 'title' is missing", "Add it."),
        (
            f"a.json#{GET}/operationID",
            "unknown key 'operationID'",
            "Did you mean 'operationId'?",
        ),
    ]


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize(
    ("key", "value", "words"),
    [("in", "qurey", "Did you mean 'query'?"), ("required", "yes", "true or false")],
)
def test_the_cause_is_named_and_not_the_forms_that_failed(version, key, value, words):
    root = document(version, parameters=[parameter(version, **{key: value})])
    ((place, message, fix),) = problems(root)
    assert place == f"a.json#{GET}/parameters/0/{key}"
    assert words in message + fix


@pytest.mark.parametrize("version", VERSIONS)
def test_a_schema_in_another_file_is_checked_at_its_own_place(version):
    body = {"schema": {"$ref": "b#/Pet"}}
    body = body if version == "2.0" else {"content": {"application/json": body}}
    root = document(version, responses={"200": {"description": "Done", **body}})
    pet = {"properties": {"mate": {"$ref": "#/Pet"}, "name": {"type": "strng"}}}
    ((place, _, fix),) = problems(root, b={"Pet": pet})
    assert (place, fix) == ("b#/Pet/properties/name/type", "Did you mean 'string'?")
