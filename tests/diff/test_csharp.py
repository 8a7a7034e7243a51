"""Where C# is stricter than Python, or has less to break."""

import pytest

from tests.diff.helpers import compared, found, ref, rename_schema, shop
from tests.diff.test_directions import TEXT, WHOLE, holding, spec_with, tagged, thing


def breaks(folder, old, new):
    return found(compared(folder, old, new, language="csharp"), "breaking")


def test_a_new_argument_shifts_the_cancellation_token(tmp_path):
    old, new = spec_with("request", thing()), spec_with("request", thing())
    parameter = {"name": "a", "in": "query", "schema": TEXT}
    new["paths"]["/send"]["post"]["parameters"] = [parameter]
    assert compared(tmp_path, old, new).bump == "minor"
    assert breaks(tmp_path, old, new) == {
        ("sdk-arguments-shifted", "client.Inner.SendAsync")
    }
    parameter["required"] = True
    assert breaks(tmp_path, old, new) == {
        ("required-parameter-added", "client.Inner.SendAsync(a)")
    }


def test_only_a_named_union_is_a_class_that_can_be_removed(tmp_path):
    old, new = spec_with("request", thing()), spec_with("request", thing())
    old["components"]["schemas"] |= {
        "Things": {"type": "array", "items": ref("Thing")},
        "Labels": {"type": "object", "additionalProperties": TEXT},
        "Word": TEXT,
        "Either": {"oneOf": [TEXT, ref("Thing")]},
    }
    assert breaks(tmp_path, old, new) == {("sdk-removed", "Either")}
    assert found(compared(tmp_path, new, old, language="csharp")) == {
        ("sdk-added", "Either")
    }


@pytest.mark.parametrize(
    ("direction", "old", "new", "is_broken"),
    [
        ("response", holding(WHOLE), thing(["x"], x=WHOLE), True),
        ("response", holding(TEXT), thing(["x"], x=TEXT), False),
        ("response", holding({"oneOf": [WHOLE, TEXT]}), holding(TEXT), True),
        ("request", holding(TEXT), holding({"oneOf": [WHOLE, TEXT]}), False),
        ("request", holding({**TEXT, "format": "date"}), holding({}), True),
        ("request", holding(WHOLE), holding({"type": "number"}), False),
    ],
)
def test_a_safe_change_may_give_another_type(tmp_path, direction, old, new, is_broken):
    specs = (spec_with(direction, each) for each in (old, new))
    expected = {("sdk-type-changed", "Thing.X")} if is_broken else set()
    assert breaks(tmp_path, *specs) == expected


@pytest.mark.parametrize(
    ("direction", "schema", "is_broken"),
    [
        ("request", thing(), False),
        ("response", thing(), True),
        ("request", {**TEXT, "enum": ["a", "b"]}, True),
        ("request", {"oneOf": [TEXT, WHOLE]}, True),
        ("request", tagged("Cat"), True),
        ("request", holding({"type": "array", "items": ref("Thing")}), True),
    ],
)
def test_a_former_name_serves_only_to_send_one(tmp_path, direction, schema, is_broken):
    old, new = spec_with(direction, schema), spec_with(direction, schema)
    rename_schema(new, "Thing", "Gadget")

    (change,) = compared(tmp_path, old, new, language="csharp").changes

    assert change.code == ("sdk-name-changed" if is_broken else "sdk-renamed")
    if is_broken:
        fixed = compared(tmp_path, old, new, str(change.remedy), "csharp")
        assert not found(fixed, "breaking")


def test_the_client_has_its_real_name(tmp_path):
    new = shop() | {"servers": [{"url": "https://elsewhere.example.com"}]}
    assert ("server-changed", "Client") in breaks(tmp_path, shop(), new)
