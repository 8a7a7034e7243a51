import dataclasses
import json
import os
import typing
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import pytest
from fluentgen.core.config import (
    Author,
    Config,
    OperationSettings,
    PagingSettings,
    TypoSettings,
)
from fluentgen.read.settings import load_config

from tests.read.helpers import refusal, write

SCHEMA = json.loads(
    files("fluentgen.read").joinpath("settings.schema.json").read_bytes()
)


def load(text):
    write({"fluentgen.yaml": text})
    return load_config(None)


def sample(kind, schema):
    """A setting that fills every field, as YAML data and as `Config` should have it."""
    if "$ref" in schema:
        schema = SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]]
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if type(None) in arguments:
        return sample(arguments[0], schema)
    if origin is tuple and "then" in schema:
        data, value = sample(arguments[0], schema["then"]["items"])
        return [data], (value,)
    if dataclasses.is_dataclass(kind) or kind is Author:
        hints = typing.get_type_hints(kind)
        hints.pop("origin", None)
        hints.pop("job", None)  # It is written as a form of `long_running`.
        assert set(hints) == set(schema["properties"]) - {"version"}
        parts = {key: sample(hints[key], schema["properties"][key]) for key in hints}
        data = {key: part[0] for key, part in parts.items()}
        return data, kind(**{key: part[1] for key, part in parts.items()})
    if origin is Mapping:
        data, value = sample(arguments[1], schema["additionalProperties"])
        return {"k": data}, {"k": value}
    if origin is typing.Literal:
        assert set(schema["enum"]) == set(arguments) - {""}
    if "enum" in schema:
        return schema["enum"][-1], schema["enum"][-1]
    if "examples" in schema:
        example = schema["examples"][0]
        return example, (example,) if origin is tuple else example
    if origin is tuple:
        item = Path if arguments[0] is Path else str
        return ["a", "b"], (item("a"), item("b"))
    return {str: ("x", "x"), int: (1, 1), bool: (True, True), Path: ("x", Path("x"))}[
        kind
    ]


def test_the_schema_and_the_loader_cover_every_field_of_config():
    data, expected = sample(Config, SCHEMA)
    assert load({"version": 1, **data}) == expected


def test_a_malformed_package_version_is_shown_an_example():
    (problem,) = refusal(load, "version: 1\npackage_version: latest\n")
    assert problem.fix == 'Write it like "1.4.0".'


def test_no_file_means_the_defaults_unless_one_is_named():
    assert load_config(None) == Config()
    assert refusal(load_config, Path("gone.yaml"))[0].code == "missing-file"


def test_the_default_file_is_found_in_any_letter_case():
    write({"Fluentgen.YML": "version: 1\npackage: a\n".encode("utf-16")})
    assert load_config(None).package == "a"


def test_shorthands_and_empty_sections():
    config = load(
        "version: 1\nspec: a.yaml\ntypos: false\nnames:\n  models:\n"
        "resources: {/a: {key: id}}\noperations: {list: {paging: none}}\n"
    )
    assert config.spec == ("a.yaml",)
    assert config.typos == TypoSettings(enabled=False)
    assert config.resources["/a"].key == ("id",)
    assert config.operations["list"] == OperationSettings(paging=PagingSettings("none"))
    assert config.at("resources", "/a").source.position("/resources/~1a") == (6, 13)


def test_paths_start_at_the_configuration():
    specs = ["..\\a.yaml", "https://example.com/a", "main:b.yaml"]
    write(
        {"sdk/c.json": {"version": 1, "spec": specs, "output": "out", "overlays": "o"}}
    )
    config = load_config(Path("sdk/c.json"))
    assert config.spec == (
        "a.yaml",
        specs[1],
        "main:" + os.path.join(".", "sdk", "b.yaml"),
    )
    assert (config.output, config.overlays) == (Path("sdk/out"), (str(Path("sdk/o")),))


def test_all_problems_are_located_in_one_run():
    problems = refusal(
        load,
        "version: 1\npackge: a\nstrict: yes\nspec: a\nspec: b\n"
        "operations:\n  a: {role: craete}\n  b: {paging: {items: x}}\n",
    )
    assert [
        (found.place()[1].line, found.message, found.fix) for found in problems
    ] == [
        (2, "unknown key 'packge'", "Did you mean 'package'?"),
        (3, 'expected true or false, not "yes"', ""),
        (5, "the key 'spec' is written twice", "Remove or rename one."),
        (7, '"craete" is not allowed here', "Did you mean 'create'?"),
        (8, "the key 'style' is missing", "Add it."),
    ]
    assert {found.severity for found in problems} == {"error"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("package: a", "Add `version: 1`."),
        ("version: 2\nnovelty: 1", "needs a newer fluentgen"),
        ("version: '1'", "Remove the quotes."),
        ("```yaml\nversion: 1\n```", "Markdown fence"),
        ("version:\xa01\npackage: a", "no-break space"),
        ("version: true", "expected 1, not true"),
        ("openapi: 3.0.0", "this is a spec"),
        ("- version: 1", "expected an object, not a list"),
        ('version: 1\noutput: "a\\0"', "NUL"),
    ],
)
def test_a_file_that_cannot_be_used_gets_one_message(text, words):
    (found,) = refusal(load, text)
    assert words in str(found)
