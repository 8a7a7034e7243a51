import json

import pytest
import yaml
from fluentgen.read.pointers import keys_of, member
from fluentgen.read.source import SourceFile
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.read.helpers import parse, read, write

SCALARS = {
    **{text: text for text in ("on", "no", "y", "2024-01-15", "12:30", "1_000", "=")},
    **{text: text for text in (".inf", ".nan", "1e999", "0b1", "1.2.3", "+")},
    "1e3": 1000.0,
    "5e-2": 0.05,
    "-.5": -0.5,
    "010": 10,
    "0o17": 15,
    "0x1F": 31,
    "~": None,
    "": None,
    "True": True,
    "false": False,
    "'1'": "1",
    "!!str 1": "1",
    "!!int '1'": 1,
    "! 1": "1",
    "|-\n  true": "true",
}


@pytest.mark.parametrize(("text", "value"), SCALARS.items())
def test_scalars_follow_yaml_1_2(text, value):
    found = parse(f"a: {text}").data["a"]
    assert (found, type(found)) == (value, type(value))


def test_keys_are_text_as_written():
    source = parse("200: a\n1.10: b\nnull: c\nTrue: d\n&k 07: e\nf: {*k : g}")
    assert list(source.data) == ["200", "1.10", "null", "True", "07", "f"]
    assert source.data["f"] == {"07": "g"}


def test_merge_keys_yield_to_written_keys_and_to_earlier_merges():
    source = parse(
        "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2, w: 2}\n"
        "c: {x: 0, <<: [*a, *b], w: 3, '<<': 4}"
    )
    assert source.data["c"] == {"x": 0, "y": 1, "z": 2, "w": 3, "<<": 4}
    assert source.flaws == []
    assert source.position("/c/z") == (2, 14)


def test_aliases_share_no_node():
    data = parse("a: &a {x: [1]}\nb: *a\nc: {<<: *a}").data
    data["a"]["x"].append(2)
    assert data["b"] == data["c"] == {"x": [1]}


def test_a_string_schema_keeps_the_spelling_of_its_values():
    data = parse("type: string\nenum: [1.10, 1.2, 007, null]\ndefault: 1.10").data
    assert data["enum"] == ["1.10", "1.2", "007", None]
    assert data["default"] == "1.10"


@pytest.mark.parametrize(
    "text",
    ["swagger: 2.0\ninfo: {version: 1.10}", '{"swagger":2.0,"info":{"version":1.10}}'],
)
def test_versions_keep_their_text(text):
    write({"spec": text})
    assert read("spec").roots[0][0] == {"swagger": "2.0", "info": {"version": "1.10"}}


@pytest.mark.parametrize("text", ['{"a": 1,\n"\\u0061": 2}', "a: 1\na: 2"])
def test_a_repeated_key_is_a_warning_and_the_last_wins(text):
    source = parse(text)
    (flaw,) = source.flaws
    assert (flaw.code, flaw.severity) == ("duplicate-key", "warning")
    assert flaw.place() == ("spec.yaml", (2, 1))
    assert source.data == {"a": 2}


def test_an_unknown_tag_is_a_warning_and_builds_nothing():
    source = parse("a: !!python/name:os.getcwd x")
    assert source.data == {"a": "x"}
    assert [flaw.code for flaw in source.flaws] == ["unknown-tag"]


@pytest.mark.parametrize("name", ["SPEC.JSON", "spec.Yml", "spec", "spec.txt"])
@pytest.mark.parametrize("text", ['{"a": [1]}', "---\na:\n- 1\n---\n"])
def test_the_content_decides_the_format(name, text):
    assert parse(text, name).data == {"a": [1]}


@pytest.mark.parametrize(
    "text", ["{a: [1]}", "/pets: {}\na: [1]", "%YAML 1.2\n---\na: [1]"]
)
def test_yaml_may_start_in_any_way(text):
    assert parse(text).data["a"] == [1]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-be"])
@pytest.mark.parametrize("text", ['{"é": "😀",\r\n"b": "c"}', 'x: 😀\r\nb:   "c"\r\n'])
def test_every_encoding_reads_alike_and_is_written_back(mark, codec, text):
    raw = (mark + text).encode(codec)
    source = SourceFile("spec", raw)
    assert list(source.data.values()) == ["😀", "c"]
    assert source.position("/b") == (2, 1)
    assert source.text[slice(*source.string_spans()["/b"])] == '"c"'
    assert source.encode(source.text) == raw


def test_a_missing_node_is_placed_at_its_nearest_ancestor():
    for text in ('{"a/b":\n [1,\n  {"c": 2}]}', "a/b:\n- 1\n- c: 2"):
        assert parse(text).position("/a~1b/1/nothing/here") == (3, 3)


def test_lone_surrogates_are_replaced_with_a_warning():
    source = parse(r'{"\udc00": ["\ud800x", "\ud83d\ude00", "\\ud800"]}')
    assert source.data == {"\ufffd": ["\ufffdx", "😀", r"\ud800"]}
    assert [flaw.code for flaw in source.flaws] == ["lone-surrogate"]


def test_a_nul_leaves_prose_but_stays_in_a_wire_value():
    data = parse(r'{"description": "a\u0000b", "enum": ["\u0000"]}').data
    assert data == {"description": "a b", "enum": ["\0"]}


TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=6)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=3)
    | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.dictionaries(TEXT, DATA, max_size=3), st.booleans())
def test_data_round_trips_and_each_span_spells_its_string(data, as_json):
    if as_json:
        text = json.dumps(data, ensure_ascii=False, indent=1)
    else:
        text = "---\n" + yaml.dump(data, default_style='"', allow_unicode=True)
    source = parse(text)
    assert source.data == data
    for pointer, (start, end) in source.string_spans().items():
        value = data
        for key in keys_of(pointer):
            value = member(value, key)
        assert (json.loads if as_json else yaml.safe_load)(text[start:end]) == value
