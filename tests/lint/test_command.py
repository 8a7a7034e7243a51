import json
import socket

import pytest
from click.testing import CliRunner
from fluentgen.cli.lint import command

from tests.read.helpers import write

SOUND = """\
openapi: 3.0.3
info: {title: Pets, version: '1'}
paths:
  /status:
    get:
      operationId: getStatus
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Status'}
components:
  schemas:
    Status: {type: object, properties: {up: {type: boolean}}}
"""
BAD_EXAMPLE = "    Count: {type: integer, example: many}\n"


def run(text, *options):
    write({"a.yaml": text})
    return CliRunner().invoke(command, ["a.yaml", *options], catch_exceptions=False)


def findings(text):
    result = run(text, "--format", "json")
    problems = json.loads(result.stdout)["problems"]
    return result.exit_code, [(found["line"], found["code"]) for found in problems]


def test_a_sound_spec():
    result = run(SOUND)
    assert (result.exit_code, result.stdout) == (0, "No problems found.\n")


def test_warnings_fail_only_when_strict():
    assert findings(SOUND + BAD_EXAMPLE) == (0, [(16, "example-mismatch")])
    assert run(SOUND + BAD_EXAMPLE, "--strict").exit_code == 1


def test_every_kind_of_problem_comes_in_one_run():
    variant = "  /other: {get: {operationId: getStatus, responses: {'204': {description: A}}}}\n"
    text = SOUND.replace("components:\n  ", variant + "components:\n  ") + BAD_EXAMPLE
    text += "    Gone: {$ref: '#/nothing'}\n    Odd: {readOnly: 1}\n"
    exit_code, found = findings(text)
    assert exit_code == 1
    assert found[-3:] == [
        (17, "example-mismatch"),
        (18, "dangling-ref"),
        (19, "meta-schema"),
    ]
    assert any("operation" in code for _, code in found[:-3])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("<html>", "html-page"),
        (SOUND + "    A: {$ref: '#/components/schemas/A'}", "ref-loop"),
    ],
)
def test_bad_input_is_exit_2_in_the_format_asked_for(text, code):
    exit_code, found = findings(text)
    assert (exit_code, [name for _, name in found]) == (2, [code])


def test_the_network_is_left_alone(monkeypatch):
    calls = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *a, **_: calls.append(a) or [])
    text = SOUND + "    A: {$ref: 'https://example.invalid/a', example: 1}\n"
    assert findings(text) == (1, [(16, "remote-ref")])
    assert calls == []


def test_the_configuration_gives_the_spec_and_its_overlays():
    action = {"target": "$.components.schemas.Count", "update": {"example": 3}}
    overlay = {
        "overlay": "1.0.0",
        "info": {"title": "T", "version": "1"},
        "actions": [action],
    }
    settings = {"version": 1, "spec": "a.yaml", "overlays": "o.json", "strict": True}
    write(
        {"a.yaml": SOUND + BAD_EXAMPLE, "o.json": overlay, "fluentgen.yaml": settings}
    )
    assert CliRunner().invoke(command, []).stdout == "No problems found.\n"


def test_what_hurts_an_sdk_is_reported():
    def reply(schema):
        body = {
            "description": "Done",
            "content": {"application/json": {"schema": schema}},
        }
        return {"responses": {"200": body}}

    text = {"type": "string"}
    pet = {"$ref": "#/components/schemas/Pet"}
    paging = [{"name": "page_ref", "in": "query", "schema": text}]
    key = [{"name": "index", "in": "path", "required": True, "schema": text}]
    root = {
        "openapi": "3.0.3",
        "info": {"title": "Pets", "version": "1"},
        "paths": {
            "/pets": {
                "get": {"parameters": paging, **reply({"type": "array", "items": pet})}
            },
            "/pets/{index}": {"get": {"parameters": key, **reply(pet)}},
        },
        "components": {
            "schemas": {"Pet": {"properties": {"petTag": text, "pet_tag": text}}}
        },
    }
    exit_code, found = findings(root)
    assert exit_code == 0
    assert {"name-clash", "no-key", "unknown-paging"} <= {code for _, code in found}


def test_the_deepest_nesting_allowed_is_checked():
    deep = "{items: " * 250 + "{type: strng}" + "}" * 250
    assert (16, "meta-schema") in findings(f"{SOUND}    Deep: {deep}\n")[1]


def test_what_an_overlay_added_is_shown_in_the_overlay():
    overlay = (
        "overlay: 1.1.0\ninfo: {title: T, version: '1'}\nactions:\n"
        "- target: $.components.schemas.Status\n  update: {example: many}\n"
    )
    write({"o.yaml": overlay, "fluentgen.yaml": "version: 1\noverlays: o.yaml"})
    output = run(SOUND).stdout
    assert output.startswith("o.yaml:5:12: warning") and "5 |   update:" in output
