"""Each directed rule, met by a real edit in a request and in a response."""

import pytest
from fluentgen.diff.rules import DIRECTED, RULES

from tests.diff.helpers import answer, compared, content, found, ref

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def thing(required=(), **properties):
    return {
        "type": "object",
        "required": [*required],
        "properties": {"kind": TEXT, **properties},
    }


def holding(schema):
    return thing(x=schema)


def enum(*values):
    return holding({**TEXT, "enum": [*values]})


def tagged(*names, by="kind"):
    mapping = {name: ref(name)["$ref"] for name in names}
    return {
        **thing(sort=TEXT),
        "discriminator": {"propertyName": by, "mapping": mapping},
    }


def spec_with(direction, schema, media_types=("application/json",)):
    """`Thing` travels in one direction only."""
    message = {"content": {each: {"schema": ref("Thing")} for each in media_types}}
    operation = {"operationId": "send", "responses": {"200": {"description": "Done."}}}
    if media_types and direction == "request":
        operation["requestBody"] = message
    elif media_types:
        operation["responses"]["200"] |= message
    subtypes = schema.get("discriminator", {}).get("mapping", ())
    schemas = {
        name: {"allOf": [ref("Thing"), {"type": "object", "properties": {name: TEXT}}]}
        for name in subtypes
    }
    return {
        "openapi": "3.0.3",
        "info": {"title": "T", "version": "1"},
        "paths": {"/send": {"post": operation}},
        "components": {"schemas": {"Thing": schema, **schemas}},
    }


JSON, PLAIN = "application/json", "application/vnd.other+json"
EDITS = {
    "field-added": ([thing()], [holding(TEXT)]),
    "required-field-added": ([thing()], [thing(["x"], x=TEXT)]),
    "field-renamed": ([thing(colour=TEXT)], [thing(color=TEXT)]),
    "now-required": ([holding(TEXT)], [thing(["x"], x=TEXT)]),
    "null-allowed": ([holding(TEXT)], [holding({**TEXT, "nullable": True})]),
    "type-widened": ([holding(WHOLE)], [holding({"type": "number"})]),
    "type-changed": ([holding(WHOLE)], [holding(TEXT)]),
    "variant-added": ([holding(WHOLE)], [holding({"oneOf": [WHOLE, TEXT]})]),
    "subtype-added": ([tagged("A")], [tagged("A", "B")]),
    "discriminator-changed": ([tagged("A")], [tagged("A", by="sort")]),
    "enum-value-added": ([enum("a", "b")], [enum("a", "b", "c")]),
    "enum-value-renamed": ([enum("a", "grey")], [enum("a", "gray")]),
    "extras-allowed": ([{**thing(), "additionalProperties": False}], [thing()]),
    "constraint-loosened": ([holding({**TEXT, "maxLength": 1})], [holding(TEXT)]),
    "constraint-changed": tuple([holding({**TEXT, "pattern": p})] for p in "ab"),
    "default-changed": tuple([holding({**WHOLE, "default": n})] for n in (1, 2)),
    "body-added": ([thing(), ()], [thing()]),
    "media-type-added": ([thing()], [thing(), (JSON, PLAIN)]),
    "media-type-changed": ([thing()], [thing(), (PLAIN,)]),
}
BY_NAME = {rule.name: rule for rule in DIRECTED}


@pytest.mark.parametrize("direction", ["request", "response"])
@pytest.mark.parametrize("rule", DIRECTED, ids=lambda rule: rule.name)
def test_an_edit_meets_its_rule_and_no_other_direction(tmp_path, rule, direction):
    edit = EDITS.get(rule.name) or EDITS[rule.opposite][::-1]
    old, new = (spec_with(direction, *each) for each in edit)
    changes = compared(tmp_path, old, new).changes
    directed = {c.code for c in changes if c.code.startswith(("request-", "response-"))}
    assert f"{direction}-{rule.name}" in directed
    assert all(code.startswith(direction) for code in directed)


@pytest.mark.parametrize("rule", DIRECTED, ids=lambda rule: rule.name)
def test_a_request_rule_has_a_response_mirror_or_a_reason(rule):
    request, mirror = RULES[f"request-{rule.name}"], RULES[f"response-{rule.opposite}"]
    assert (request.level == mirror.level) == (not rule.unless)


def test_a_schema_that_travels_both_ways_is_judged_twice(tmp_path):
    old, new = (
        spec_with("request", each) for each in (holding(TEXT), thing(["x"], x=TEXT))
    )
    for spec in old, new:
        spec["paths"]["/send"]["post"]["responses"]["200"] = answer(ref("Thing"))
    changes = compared(tmp_path, old, new).changes
    assert [(c.level, c.code, c.symbol) for c in changes] == [
        ("breaking", "request-now-required", "Thing.x"),
        ("additive", "response-now-required", "Thing.x"),
    ]
    assert changes[0].pointer == "/components/schemas/Thing/properties/x"


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ({"minimum": 1}, {"minimum": 2}, "tightened"),
        ({"minimum": 1}, {"minimum": 1, "exclusiveMinimum": True}, "tightened"),
        ({"maximum": 5, "exclusiveMaximum": True}, {"maximum": 5}, "loosened"),
        ({}, {"maximum": 0}, "tightened"),
        ({"multipleOf": 0.3}, {"multipleOf": 0.1}, "loosened"),
        ({"multipleOf": 2}, {"multipleOf": 3}, "changed"),
        ({"format": "float"}, {"format": "double"}, "loosened"),
        ({"format": "double"}, {"format": "float"}, "tightened"),
    ],
)
def test_limits_also_on_a_lists_items(tmp_path, old, new, verdict):
    for wrap in (lambda s: s, lambda s: {"type": "array", "items": s}):
        specs = (
            spec_with("request", holding(wrap({"type": "number", **each})))
            for each in (old, new)
        )
        assert found(compared(tmp_path, *specs)) == {
            (f"request-constraint-{verdict}", "Thing.x")
        }


@pytest.mark.parametrize(
    ("direction", "old", "new"),
    [
        ("request", {**TEXT, "format": "date"}, TEXT),
        ("response", TEXT, {**TEXT, "format": "date"}),
        ("response", {}, thing()),
        (
            "request",
            *({"type": "array", "items": {"type": t}} for t in ("integer", "number")),
        ),
    ],
)
def test_what_is_safe_on_the_wire_may_break_in_the_sdk(tmp_path, direction, old, new):
    specs = (spec_with(direction, holding(each)) for each in (old, new))
    assert found(compared(tmp_path, *specs), "breaking") == {
        ("sdk-type-changed", "Thing.x")
    }


@pytest.mark.parametrize(
    ("flag", "request_bump", "response_bump"),
    [("readOnly", "major", "patch"), ("writeOnly", "patch", "major")],
)
def test_a_field_that_stops_travelling(tmp_path, flag, request_bump, response_bump):
    bumps = [
        compared(
            tmp_path,
            spec_with(way, holding(TEXT)),
            spec_with(way, holding({**TEXT, flag: True})),
        ).bump
        for way in ("request", "response")
    ]
    assert bumps == [request_bump, response_bump]


def test_recursion_ends_where_other_models_take_the_place(tmp_path):
    def spec(used, leaf):
        made = spec_with("response", holding(ref(used)))
        for name, value in ("A", TEXT), ("B", leaf):
            made["components"]["schemas"] |= {
                name: thing(next=ref(name), more=ref(f"{name}s"), leaf=value),
                f"{name}s": {
                    "type": "array",
                    "items": {"oneOf": [ref(f"{name}s"), ref(name)]},
                },
            }
        return made

    equal = compared(tmp_path, spec("A", TEXT), spec("B", TEXT))
    assert found(equal) == {("sdk-type-changed", "Thing.x")}
    unequal = compared(tmp_path, spec("A", WHOLE), spec("B", WHOLE))
    assert found(unequal) == {("response-type-changed", "Thing.x")}
    assert "`A.leaf` is now `integer`" in unequal.changes[0].message


def test_a_webhook_is_judged_as_a_response(tmp_path):
    def spec(**hooks):
        made = spec_with("request", thing()) | {"openapi": "3.1.0"}
        made["components"]["schemas"] |= hooks
        made["webhooks"] = {
            n: {"post": {"requestBody": content(ref(n))}} for n in hooks
        }
        return made

    old, new = spec(A=thing(["kind"]), B=holding(TEXT)), spec(
        A=thing(), C=thing(y=TEXT)
    )
    assert found(compared(tmp_path, old, new)) >= {
        ("response-now-optional", "A.kind"),
        ("webhook-removed", "B"),
        ("webhook-added", "C"),
    }


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        (["a"], ["b"], "changed"),
        (["a"], ["a", "b"], "loosened"),
        (["a", "b"], ["b"], "tightened"),
    ],
)
def test_limits_on_a_unions_members(tmp_path, old, new, verdict):
    specs = (
        spec_with(
            "request",
            holding({"anyOf": [WHOLE, *({**TEXT, "pattern": p} for p in patterns)]}),
        )
        for patterns in (old, new)
    )
    assert found(compared(tmp_path, *specs)) == {
        (f"request-constraint-{verdict}", "Thing.x")
    }
