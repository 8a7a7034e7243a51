"""Limits that no type shows, which the service enforces all the same."""

import pytest

from tests.diff.helpers import answer, compared, content, found, ref
from tests.diff.test_directions import TEXT, WHOLE, holding, spec_with, tagged, thing

AB = thing(a=TEXT, b=TEXT)
MAP = {"type": "object"}
TEXTS = {"type": "array", "items": TEXT}
IF_A = {"if": {"required": ["a"]}, "then": {"required": ["b"]}}


def sent(schema, **others):
    spec = spec_with("request", schema) | {"openapi": "3.1.0"}
    spec["components"]["schemas"] |= others
    return spec


def one_of(*ways):
    return {**AB, "oneOf": [{"required": list(way)} for way in ways]}


def codes(folder, old, new):
    return {code for code, _ in found(compared(folder, old, new))}


@pytest.mark.parametrize(
    ("loose", "tight"),
    [
        (holding(TEXT), holding({**TEXT, "not": {"enum": ["x"]}})),
        (holding(TEXTS), holding({**TEXTS, "contains": {"const": "a"}})),
        (holding({"type": "number"}), holding({"type": "number", "enum": [0.5, 1.5]})),
        (AB, {**AB, **IF_A}),
        (AB, {**AB, "allOf": [IF_A]}),
        (AB, {**AB, "propertyNames": {"maxLength": 9}}),
        tuple({**AB, "dependentRequired": {"a": list(b)}} for b in ("b", "bc")),
        (AB, one_of("a", "b")),
        (one_of("a", "b"), one_of("a", ["b", "kind"])),
    ],
)
def test_a_condition_tightens_and_its_removal_loosens(tmp_path, loose, tight):
    loose, tight = sent(loose), sent(tight)
    assert codes(tmp_path, loose, tight) == {"request-constraint-tightened"}
    assert codes(tmp_path, tight, loose) == {"request-constraint-loosened"}


def test_a_bases_condition_holds_for_what_extends_it(tmp_path):
    child = {"allOf": [ref("Base"), holding(TEXT)]}
    old, new = (sent(child, Base=base) for base in (AB, {**AB, **IF_A}))
    assert found(compared(tmp_path, old, new)) == {
        ("request-constraint-tightened", "Thing")
    }


def test_a_conditions_prose_and_order_are_no_change(tmp_path):
    old = {**AB, "not": {"required": ["a", "b"]}}
    new = {**AB, "not": {"description": "Not both.", "required": ["b", "a"]}}
    assert compared(tmp_path, sent(old), sent(new)).bump == "none"


def test_a_tuple_in_another_order(tmp_path):
    old, new = (
        sent(holding({"type": "array", "prefixItems": items, "items": False}))
        for items in ([TEXT, WHOLE], [WHOLE, TEXT])
    )
    assert codes(tmp_path, old, new) == {"request-constraint-changed"}


def test_an_enum_of_fractions_is_open_like_any_other(tmp_path):
    old, new = (
        spec_with("response", holding({"type": "number", "enum": values}))
        for values in ([0.5, 1.5], [0.5, 1.5, 2.5])
    )
    assert codes(tmp_path, old, new) == {"response-enum-value-added"}
    assert codes(tmp_path, new, old) == {"response-enum-value-removed"}


@pytest.mark.parametrize(
    ("loose", "tight"),
    [
        (TEXT, {**TEXT, "maxLength": 3}),
        (TEXTS, {**TEXTS, "maxItems": 3}),
        (TEXTS, {**TEXTS, "items": {**TEXT, "pattern": "a"}}),
    ],
)
def test_limits_on_a_body_that_is_no_model(tmp_path, loose, tight):
    old, new = sent(AB), sent(AB)
    for spec, schema in (old, loose), (new, tight):
        operation = spec["paths"]["/send"]["post"]
        operation["requestBody"] = content(schema)
        operation["responses"]["200"] = answer(schema)
    assert found(compared(tmp_path, old, new)) == {
        ("request-constraint-tightened", "client.inner.send(body)"),
        ("response-constraint-tightened", "client.inner.send"),
    }


def test_an_error_that_default_takes_over_is_still_compared(tmp_path):
    def spec(status, schema):
        made = sent(AB)
        made["paths"]["/send"]["post"]["responses"][status] = answer(schema)
        return made

    old = spec("404", TEXT)
    assert compared(tmp_path, old, spec("default", TEXT)).bump == "minor"
    assert "response-type-changed" in codes(tmp_path, old, spec("default", WHOLE))


def limited(most):
    return {**TEXT, "maxLength": most}


@pytest.mark.parametrize(
    "schema",
    [
        lambda n: holding({"allOf": [limited(n), {"maxLength": 9}]}),
        lambda n: {**AB, "additionalProperties": limited(n)},
        lambda n: holding({"type": ["array", "string"], "items": limited(n)}),
        lambda n: holding(
            {"oneOf": [WHOLE, {**MAP, "additionalProperties": limited(n)}]}
        ),
        lambda n: thing(p=thing(z=holding(TEXT)), q=thing(z=holding(limited(n)))),
    ],
    ids=["allOf", "extras", "type list", "union", "shared class"],
)
def test_a_limit_is_found_wherever_it_is_written(tmp_path, schema):
    old, new = sent(schema(5)), sent(schema(3))
    assert codes(tmp_path, old, new) == {"request-constraint-tightened"}


def test_a_subtype_that_is_received_alone_keeps_its_tag(tmp_path):
    old, new = (spec_with("response", tagged("A")) for _ in range(2))
    for spec in old, new:
        spec["paths"]["/send"]["post"]["responses"]["200"] = answer(ref("A"))
    tags = new["components"]["schemas"]["Thing"]["discriminator"]["mapping"]
    tags["a"] = tags.pop("A")
    assert found(compared(tmp_path, old, new), "breaking") == {
        ("response-discriminator-changed", "A.kind")
    }
