import copy
import io
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.runtime_models.helpers import exact

MOMENT = datetime(2024, 5, 6, 7, 8, 9, tzinfo=UTC)
SPELLINGS = [
    ("moment", "2024-05-06T07:08:09Z", MOMENT),
    ("moment", "2024-05-06t07:08:09z", MOMENT),
    ("moment", "2024-05-06T07:08:09.0000001Z", MOMENT),
    ("moment", "2024-05-06T07:08:09+00:00", MOMENT),
    ("moment", "2024-05-06T12:38:09+05:30", MOMENT),
    ("moment", "2024-05-06 07:08:09", MOMENT.replace(tzinfo=None)),
    ("day", "2024-02-29", date(2024, 2, 29)),
    ("span", "PT90M", timedelta(minutes=90)),
    ("span", "-P1DT0.5S", -timedelta(1, 0.5)),
    ("span", "P0Y0M2W", timedelta(14)),
    ("blob", "YQ==", b"a"),
    ("blob", "YQ", b"a"),
    ("blob", "YW\nJj\n", b"abc"),
    ("token", "-_8", b"\xfb\xff"),
    ("token", "-_8=", b"\xfb\xff"),
    ("unix", 1714979289, MOMENT),
    ("unix", 1714979289.0, MOMENT),
    ("http", "Mon, 6 May 2024 07:08:09 +0000", MOMENT),
]
UNREADABLE = [
    ("moment", "2024-05-06"),
    ("moment", "2024-12-31T23:59:60Z"),
    ("moment", 5),
    ("day", "2024-W01-1"),
    ("day", "2023-02-29"),
    ("span", "P1M"),
    ("span", "P"),
    ("span", "P99999999999D"),
    ("blob", "not base64!"),
    ("blob", "é"),
    ("unix", 10**30),
    ("unix", True),
    ("http", "soon"),
]


@pytest.mark.parametrize(("field", "wire", "value"), SPELLINGS)
def test_a_value_goes_back_as_it_came(models, field, wire, value):
    model = models.Formats.from_dict({field: wire})
    assert getattr(model, field) == value
    assert exact(model.to_dict()) == exact({field: wire})
    again = models.Formats(**{field: getattr(model, field)})
    assert exact(again.to_dict()) == exact({field: wire})


@pytest.mark.parametrize(("field", "wire"), UNREADABLE)
def test_what_cannot_be_read_stays(models, field, wire):
    assert getattr(models.Formats.from_dict({field: wire}), field) is wire


def test_a_changed_or_moved_value_forgets_its_spelling(models, codec):
    model = models.Formats.from_dict(
        {"moment": "2024-05-06T07:08:09.0Z", "span": "PT60S"}
    )
    model.unix = model.moment
    model.http = model.moment.astimezone(UTC)
    assert codec.encode(model.moment + model.span) == "2024-05-06T07:09:09Z"
    model.moment = model.moment.replace(year=2025)
    model.span *= 2
    assert model.to_dict() == {
        "moment": "2025-05-06T07:08:09Z",
        "span": "PT2M",
        "unix": 1714979289,
        "http": "Mon, 06 May 2024 07:08:09 GMT",
    }


@pytest.mark.parametrize(
    ("value", "data"),
    [
        (MOMENT.replace(tzinfo=None), "2024-05-06T07:08:09Z"),
        (timedelta(), "PT0S"),
        (timedelta(2), "P2D"),
        (-timedelta(1, 3610, 500), "-P1DT1H10.0005S"),
        (b"\xfb\xff", "+/8="),
        ({1: (Decimal("1.5"), Decimal(10**30))}, {"1": [1.5, 10**30]}),
        ({"b", "a"}, ["a", "b"]),
        (UUID(int=0), "00000000-0000-0000-0000-000000000000"),
    ],
)
def test_encode(codec, value, data):
    assert exact(codec.encode(value)) == exact(data)


def test_plain_data_takes_its_formats_from_the_annotation(codec):
    value = {"stamps": {"a": [MOMENT]}, "token": b"\xfb\xff", "day": MOMENT}
    data = {"stamps": {"a": [1714979289]}, "token": "-_8", "day": "2024-05-06"}
    assert codec.encode([value], "list[models.Formats] | None") == [data]
    assert codec.encode([MOMENT], "models.Moments") == [1714979289]


def test_an_unknown_type_is_named(codec):
    with pytest.raises(TypeError, match="BytesIO"):
        codec.encode({"a": io.BytesIO()})


def test_forms_keep_their_files(codec, models):
    files = [b"a", ("b.txt", io.BytesIO(b"b"), "text/plain"), io.BytesIO(b"c")]
    upload = models.Upload(file=("a.txt", b"a"), files=files, digest=b"a")
    expected = {"file": ("a.txt", b"a"), "files": files, "digest": "YQ=="}
    assert codec.encode_form(upload) == expected
    plain = {"files": files, "pair": ("a", "b")}
    assert codec.encode_form(plain) == {"files": files, "pair": ["a", "b"]}


def test_to_text(sdk, models):
    values = [True, 0, models.Priority.LOW, models.Tier.ONE, MOMENT, Decimal("1.10")]
    texts = ["true", "0", "low", "1", "2024-05-06T07:08:09Z", "1.10"]
    assert list(map(sdk.scalars.to_text, values)) == texts
    assert sdk.scalars.to_text(MOMENT, "unixtime") == "1714979289"


def test_enums_are_open(models, codec):
    odd = codec.decode("models.Priority | str", "odd")
    assert (type(odd), odd, odd.value, f"{odd}") == (
        models.Priority,
        "odd",
        "odd",
        "odd",
    )
    assert list(models.Priority) == ["low", "high"]
    assert codec.decode("models.Tier", 0) is models.Tier.ZERO
    assert codec.decode("models.Tier", True) is True


@pytest.mark.parametrize(
    ("annotation", "data", "name"),
    [
        ("models.Shape", {"form": "rod", "span": 1}, "Rod"),
        ("models.Shape", {"form": "rod"}, "Rod"),
        ("models.Shape", {"radius": "wide", "new": 1}, "Disc"),
        ("models.Shape", {}, "Nothing"),
        ("models.Shape", {"form": "cone", "span": 1}, "Unmatched"),
        ("models.Signal | None", {"signalType": "red"}, "Lamp"),
        ("models.Signal | str", {"signalType": "red"}, "Lamp"),
        ("models.Signal", {"signalType": "solid", "radius": 1}, "Disc"),
        ("models.Signal", {"signalType": "horn", "pin": "1"}, "Unmatched"),
        ("models.Signal", {"signalType": []}, "Unmatched"),
        ("models.Signal", {"pin": "1"}, "Bell"),
        ("models.Vessel", {"kind": "Pot"}, "Pot"),
        ("models.Vessel", {"kind": "urn"}, "Vessel"),
        ("models.Vessel | models.Disc", {"kind": "Jar"}, "Jar"),
        ("models.Jar", {"kind": "Pot"}, "Pot"),
        ("models.Jar", {"kind": "flask"}, "Jar"),
        ("models.Left | models.Right", {"end": "a"}, "Right"),
        ("dict[str, Any] | models.Disc", {"radius": 1}, "Disc"),
        ("models.Disc | dict[str, str]", {"a": "b"}, "dict"),
        ("str | models.Disc", "a", "str"),
        ("bytes | str", "word", "str"),
        ("models.Anything", {"a": 1}, "dict"),
        ('Literal["a", -1] | datetime.date', "2024-01-01", "date"),
        (
            'Annotated[models.Bell | models.Lamp, Tagged("n", {"1": "Lamp"})]',
            {"n": 1},
            "Lamp",
        ),
    ],
)
def test_unions(codec, annotation, data, name):
    value = codec.decode(annotation, data)
    assert type(value).__name__ == name
    assert codec.encode(value, annotation) == data


def test_an_unknown_variant_has_the_members_attributes(codec):
    signal = codec.decode("models.Signal", {"signalType": "horn"})
    assert (signal.signal_type, signal.pin) == ("horn", None)


def test_nested_unions_are_not_exponential(codec, models):
    data = {"end": "a"}
    for _ in range(40):
        data = {"next": [data]}
    for node in (codec.decode("models.Left", data), models.Left.model_validate(data)):
        while node.next:
            [node] = node.next
        assert type(node) is models.Right


def test_convert(codec, models):
    data = {"location": "west", "madeAt": "2024-05-06T07:08:09.0Z"}
    cluster = models.Cluster.from_dict(data)
    assert codec.convert(cluster, models.Resource) is cluster
    assert codec.convert(cluster, models.Account).to_dict() == data
    assert codec.convert(None, models.Jar).to_dict() == {"kind": "Jar"}


NAMES = ["Cluster", "Formats", "Awkward", "Ledger", "Signal", "Vessel", "Tree", "Left"]
WORDS = st.sampled_from(
    "kind Jar Pot signalType bell solid form rod radius next end vessel signal shape "
    "priority tier madeAt accounts moment day span blob token unix http stamps list "
    "part_code partCode low".split()
) | st.text(max_size=4)
LEAVES = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(allow_nan=False),
    WORDS,
    st.sampled_from([wire for _, wire, *_ in SPELLINGS + UNREADABLE]),
)
JSON = st.recursive(
    LEAVES, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=12
)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(data=st.dictionaries(WORDS, JSON, max_size=6) | JSON)
def test_any_json_comes_back_whole(codec, data):
    before = copy.deepcopy(data)
    for name in NAMES:
        value = codec.decode(f"models.{name}", data)
        repr(value)
        assert exact(codec.encode(value, f"models.{name}")) == exact(before)
    assert exact(data) == exact(before)


def test_earlier_values_do_not_sway_later_choices(codec):
    solid = {"signalType": "solid"}
    items = [
        ({**solid, "radius": 1}, "Disc"),
        ({**solid, "form": "rod"}, "Rod"),
        ({**solid, "form": "slab"}, "Slab"),
        ({"signalType": "bell"}, "Bell"),
        ({"signalType": "red"}, "Lamp"),
        ({"signalType": "horn"}, "Unmatched"),
        ({"radius": 1}, "Disc"),
    ] * 2
    values = codec.decode("list[models.Signal]", [data for data, _ in items])
    assert [type(value).__name__ for value in values] == [name for _, name in items]
