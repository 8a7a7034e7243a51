"""Numbers, durations and discriminators are sent as a server needs them."""

import copy
import importlib
import json
import pickle
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

NUMBERS = st.from_regex(
    r"-?[1-9][0-9]{0,25}\.[0-9]{1,25}([eE][-+]?[0-9]{1,3})?", fullmatch=True
)


@pytest.fixture(scope="module")
def exact_json(sdk):
    return importlib.import_module("sample_sdk._runtime.exact_json")


@settings(derandomize=True, deadline=None, database=None, max_examples=50)
@given(number=NUMBERS)
def test_a_number_goes_back_with_its_digits(models, exact_json, number):
    text = f'{{"radius": {number}, "new": [{number}]}}'
    disc = models.Disc.from_dict(exact_json.loads(text))
    assert disc.radius == float(number)
    for same in (disc, copy.deepcopy(disc), pickle.loads(pickle.dumps(disc))):
        assert same.to_json() == text
    assert models.Disc(radius=disc.radius).to_json() == f'{{"radius": {number}}}'


def test_a_decimal_is_not_rounded(models, codec, exact_json):
    digits = "1.123456789012345678"
    assert digits in models.Disc(radius=Decimal(digits)).to_json()
    assert exact_json.dumps(codec.encode(Decimal(digits), "float | str")) == digits
    assert codec.encode(Decimal(digits), "str") == digits
    assert json.loads(models.Disc(radius=10**30 + 1).to_json())["radius"] == 10**30 + 1


@pytest.mark.parametrize("span", ["P1M", "P1Y", "-P1Y2M3DT4H"])
def test_months_and_years_are_not_turned_into_days(models, span):
    read = models.Formats.from_dict({"span": span})
    made = [read, models.Formats(span=span), models.Formats(**read.model_dump())]
    assert [each.to_dict()["span"] for each in made] == [span] * 3


def test_the_discriminator_comes_first(models, codec):
    data = {"volume": 1, "lidSize": 2, "kind": "Jar"}
    signal = {"pin": "1", "signalType": "bell"}
    for value, annotation, tag in [
        (models.Jar(volume=1), None, "kind"),
        (models.Vessel.from_dict(data), None, "kind"),
        (data, "models.Vessel | None", "kind"),
        (signal, "models.Signal", "signalType"),
        (models.Bell(**signal), "models.Signal | None", "signalType"),
    ]:
        [sent] = codec.encode([value], annotation and f"list[{annotation}]")
        assert next(iter(sent)) == tag


@pytest.mark.parametrize(
    ("given", "tag"),
    [
        ({"lidSize": 2}, "Jar"),
        ({"lidSize": 2, "kind": "flask"}, "flask"),
        ({"volume": 1}, None),
        ({"lidSize": 2, "unheard": "of"}, None),
    ],
)
def test_a_body_gets_the_tag_of_the_only_variant_with_its_keys(codec, given, tag):
    tagged = "Tagged('kind', {'Jar': 'Jar', 'flask': 'Flask'})"
    union = f"Annotated[models.Jar | models.Flask, {tagged}]"
    for encode in (codec.encode, codec.encode_form):
        assert encode(given, union) == ({**given, "kind": tag} if tag else given)
