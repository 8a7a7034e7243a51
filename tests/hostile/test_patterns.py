"""A pattern that would backtrack for years holds up neither a run nor the fake."""

import pytest
from fluentgen.templates.python.testing.patterns import matches

from tests.fluent.specs import TEXT, op, ref, spec, thing
from tests.sdk import generate

ALMOST = "a" * 60 + "!"


@pytest.mark.parametrize(
    "pattern", [r"^(\w*)*$", r"^(a+ ?)+$", r"^(?:b|[a-z]{1,63})+$", r"^x?((a+))+$"]
)
def test_a_repeated_repeat_is_checked_only_on_short_text(pattern):
    assert matches(pattern, ALMOST) and not matches(pattern, "aaa!")


def test_a_repeat_with_a_separator_is_always_checked():
    assert not matches(r"^[a-z]+(-[a-z]+)*$", ALMOST)


def test_such_a_pattern_with_a_wrong_example_generates(tmp_path):
    pet = thing("name", name={**TEXT, "pattern": r"^(\w*)*$", "example": ALMOST})
    operations = {"POST /pets": op(ref("Pet"), ref("Pet")), "GET /pets/{id}": op(pet)}
    assert generate(tmp_path, spec(operations, Pet=pet)).operations == 2
