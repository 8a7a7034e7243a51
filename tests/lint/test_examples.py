import pytest
from fluentgen.lint.examples import example_problems

from tests.read.helpers import read, spec, write

TEXT = {"type": "string"}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def places(root, **files):
    write({"a.json": root, **files})
    found = example_problems(read("a.json"))
    assert all(problem.severity == "warning" for problem in found)
    return [f"{p.origin.source.name}#{p.origin.pointer}" for p in found]


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        (TEXT, "a", None),
        ({**TEXT, "nullable": True}, None, 1),
        ({"type": ["string", "null"]}, None, 1),
        ({"enum": ["a"]}, "a", "b"),
        ({**TEXT, "enum": ["a"], "x-ms-enum": {"modelAsString": True}}, "b", 1),
        ({"minimum": 1, "exclusiveMinimum": True}, 2, 1),
        ({"exclusiveMaximum": 1}, 0, 1),
        ({"format": "date-time"}, "2024-01-15T10:00:00Z", "2024-01-15"),
        ({"pattern": r"^\p{L}+$"}, "é", "1"),
        ({"oneOf": [TEXT, {**TEXT, "minLength": 1}]}, "a", 1),
        (
            {"required": ["a", "id"], "properties": {"id": {"readOnly": True}}},
            {"a": 1},
            {},
        ),
        ({**TEXT, "required": True, "enum": 3, "pattern": "(", "allOf": {}}, "a", 1),
        ({**TEXT, "pattern": "^(a|a)+$"}, "a" * 60 + "b", 1),
        ({**TEXT, "pattern": "(a{9999}){9999}"}, "a", 1),
    ],
)
def test_only_a_clear_contradiction_counts(schema, good, bad):
    root = spec(A={**schema, "examples": [good, bad]})
    assert places(root) == ["a.json#/components/schemas/A/examples/1"]


def test_references_and_recursion_lead_to_the_wrong_field():
    pet = {"oneOf": [ref("Cat")], "properties": {"name": TEXT}}
    cat = {"allOf": [ref("Pet")], "properties": {"mate": ref("Cat")}}
    root = spec(Pet=pet, Cat={**cat, "example": {"name": 1}})
    assert "a.json#/components/schemas/Cat/example/name" in places(root)


def test_references_that_branch_without_end_are_given_up():
    tower = {f"S{n}": {"allOf": [ref(f"S{n + 1}")] * 2} for n in range(60)}
    assert places(spec(A={**ref("S0"), "example": 1}, **tower, S60={})) == []


def test_examples_of_parameters_and_media_types():
    thing = {"type": "object", "properties": {"n": TEXT}}
    content = {
        "application/json": {"schema": thing, "examples": {"one": {"$ref": "one"}}},
        "application/xml": {"schema": thing, "example": "<n/>"},
    }
    get = {
        "parameters": [
            {"name": "q", "in": "query", "schema": {"type": "integer"}, "example": "x"}
        ],
        "responses": {"200": {"content": content}},
    }
    assert places(
        {**spec(), "paths": {"/a": {"get": get}}}, one={"value": {"n": 1}}
    ) == [
        "a.json#/paths/~1a/get/parameters/0/example",
        "one#/value/n",
    ]


def test_swagger_and_azure_examples():
    put = {
        "parameters": [{"name": "p", "in": "body", "schema": TEXT}],
        "responses": {"200": {"schema": TEXT, "examples": {"application/json": 1}}},
        "x-ms-examples": {"One": {"$ref": "one"}, "Two": {"$ref": "gone"}},
    }
    one = {"parameters": {"p": 1}, "responses": {"200": {"body": 2}}}
    assert sorted(
        places({"swagger": "2.0", "paths": {"/a": {"put": put}}}, one=one)
    ) == [
        "a.json#/paths/~1a/put/responses/200/examples/application~1json",
        "a.json#/paths/~1a/put/x-ms-examples/Two/$ref",
        "one#/parameters/p",
        "one#/responses/200/body",
    ]
