"""The description that the generator writes, and the data that is made from it."""

import json
import re
from pathlib import Path

import pytest
from fluentgen.templates.python.testing.samples import Samples
from fluentgen.templates.python.testing.schemas import Schemas
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tests.fake.helpers import python
from tests.fake.specs import SHOP
from tests.sdk import generate

SAMPLES = Samples(Schemas({}))


def text_of(sdk):
    return (Path(sdk.__file__).parent / "testing/service.json").read_text("utf-8")


def test_the_order_of_the_spec_changes_no_byte(shop, tmp_path):
    schemas = dict(reversed(SHOP["components"]["schemas"].items()))
    paths = dict(reversed(SHOP["paths"].items()))
    spec = {**SHOP, "paths": paths, "components": {"schemas": schemas}}
    result = generate(tmp_path, spec)
    written = result.output / result.package / "testing/service.json"
    assert written.read_text("utf-8") == text_of(shop)


def test_each_entry_has_a_line_and_no_prose(library):
    text = text_of(library)
    sections = json.loads(text).values()
    entries = [line for line in text.split("\n") if line.startswith('"')]
    assert len(entries) == sum(len(section) + 1 for section in sections)
    assert '"description":"' not in text and '"summary"' not in text


def test_the_sdk_does_not_import_its_fake(library):
    name = library.__name__
    code = (
        f"import sys, {name}; {name}.Client(); print('{name}.testing' in sys.modules)"
    )
    assert python(library, "-c", code).communicate() == ("False\n", "")


@pytest.mark.parametrize(
    ("pattern", "least"),
    [
        (r"^arn:aws:[a-z0-9-]{0,63}:\d{12}:apis/\w{26}$", 70),
        (r"^(foo|ba[rz])+\.[^a-z\s]{2,}$", 0),
        (r"^[a-f0-9]{8}(-[a-f0-9]{4}){3}-[a-f0-9]{12}$", 0),
        (r"^\+[1-9]\d*$", 9),
    ],
)
def test_made_up_text_matches_its_pattern_and_varies(pattern, least):
    schema = {"type": "string", "pattern": pattern, "minLength": least}
    texts = {SAMPLES.lean(schema, "x", number) for number in range(1, 30)}
    assert len(texts) == 29
    assert all(re.search(pattern, text) and len(text) >= least for text in texts)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.integers(-50, 50), st.integers(0, 20), st.integers(1, 7), st.integers(1, 99))
def test_made_up_values_keep_to_their_bounds(low, room, step, number):
    size = abs(low)
    numbers = {"type": "integer", "exclusiveMinimum": low, "multipleOf": step}
    for schema in (
        {**numbers, "maximum": low + room + step},
        {"type": "number", "exclusiveMinimum": low, "exclusiveMaximum": low + 1},
        {"type": "string", "minLength": size, "maxLength": size + room},
        {"type": "array", "items": numbers, "minItems": room, "uniqueItems": True},
    ):
        Draft202012Validator(schema).validate(SAMPLES.full(schema, "name", number))
