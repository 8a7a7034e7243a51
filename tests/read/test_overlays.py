from pathlib import Path

import pytest
from fluentgen.core.diagnostics import Report

from tests.read.helpers import HEAD, read, refusal, schema, spec, write

BATCH_AI = (
    Path(__file__).resolve().parents[3] / "shared/data/batchai/2018-05-01/BatchAI.json"
)
SPEC = HEAD + """components:
  schemas:
    A: &a
      title: Old
      enum:
        - a
        - b
        - c
    B: *a
"""
A = "$.components.schemas.A"
OLD = {"title": "Old", "enum": ["a", "b", "c"]}


def overlay(*actions, version="1.1.0", **more):
    info = {"title": "Fixes", "version": "1"}
    return {"overlay": version, "info": info, "actions": actions, **more}


def apply(*actions, report=None, **keywords):
    write({"a.yaml": SPEC, "o.json": overlay(*actions, **keywords)})
    return read("a.yaml", overlays=("o.json",), report=report)


@pytest.mark.parametrize(
    ("version", "action", "changed"),
    [
        ("1.0.0", {"target": A, "update": {"title": "New"}}, {"title": "New"}),
        ("1.0.0", {"target": A, "update": {"title": {}}}, {"title": {}}),
        ("1.0.0", {"target": A + ".enum", "update": "d"}, {"enum": [*"abcd"]}),
        ("1.0.0", {"target": A + ".enum", "update": ["d"]}, {"enum": [*"abc", ["d"]]}),
        ("1.1.0", {"target": A + ".enum", "update": ["d"]}, {"enum": [*"abcd"]}),
        ("1.1.0", {"target": A, "update": {"enum": ["d"]}}, {"enum": [*"abcd"]}),
        ("1.1.0", {"target": A + ".enum[-1]", "update": None}, {"enum": [*"ab", None]}),
        ("1.1.0", {"target": A + ".title", "copy": "$.info.title"}, {"title": "T"}),
        ("1.1.0", {"target": A + ".enum", "copy": A + ".enum"}, {"enum": [*"abcabc"]}),
        ("1.1.0", {"target": A + ".enum[0,1,0]", "remove": True}, {"enum": ["c"]}),
        ("1.1.0", {"target": A + ".enum[-1,2]", "remove": True}, {"enum": [*"ab"]}),
        (
            "1.1.0",
            {"target": A + ".enum[?@ != 'b']", "remove": True, "update": "x"},
            {"enum": ["b"]},
        ),
    ],
)
def test_an_action_changes_its_target_and_not_an_alias_of_it(version, action, changed):
    documents = apply(action, version=version)
    assert schema(documents, "A")[0] == OLD | changed
    assert schema(documents, "B")[0] == OLD


def test_actions_run_in_order_and_targets_get_their_own_copies():
    documents = apply(
        {"target": "$.components.schemas.*", "update": {"x-a": {"n": 1}}},
        {"target": A + "['x-a']", "update": {"n": 2}},
    )
    assert [schema(documents, name)[0]["x-a"]["n"] for name in "AB"] == [2, 1]


def test_a_node_and_its_members_are_removed_together():
    documents = apply({"target": "$.components..*", "remove": True})
    assert documents.roots[0][0]["components"] == {}


def test_no_match_is_a_located_warning():
    report = Report()
    apply({"target": "$.paths.*", "remove": True}, report=report)
    (found,) = report.warnings
    assert (found.code, found.place()) == ("overlay-no-match", ("o.json", (9, 4)))


def test_nodes_keep_their_places_after_changes():
    documents = apply(
        {"target": A + ".enum", "update": ["d", {"e": 1}]},
        {"target": A + ".enum[0,3]", "remove": True},
    )
    source, pointer = schema(documents, "A")[1].child("enum")
    assert source.position(pointer + "/0") == (9, 11)
    added = source.written_at(pointer + "/2/e")
    assert (added.source.name, added.pointer) == ("o.json", "/actions/0/update/1/e")


def test_an_overlay_mends_a_dangling_reference_and_is_an_input():
    action = {"target": A, "update": {"$ref": "b.json"}}
    write(
        {"a.json": spec(A={"$ref": "gone"}), "b.json": OLD, "o.json": overlay(action)}
    )
    documents = read("a.json", overlays=("o.json",))
    assert schema(documents, "A")[0] == OLD
    assert list(documents.inputs()) == ["a.json", "o.json", "b.json"]


@pytest.mark.parametrize(("extends", "titles"), [("../v2/a.json", "TX"), ("c", "XX")])
def test_extends_chooses_among_several_specs(extends, titles):
    fix = overlay({"target": "$.info.title", "update": "X"}, extends=extends)
    write({"v1/a.json": spec(), "v2/a.json": spec(), "o.json": fix})
    documents = read("v1/a.json", "v2/a.json", overlays=("o.json",))
    assert [root["info"]["title"] for root, _ in documents.roots] == list(titles)


@pytest.mark.parametrize(
    ("version", "action", "words"),
    [
        ("2.0.0", {"target": "$"}, "unknown overlay version"),
        ("1.1.0", {"target": "$", "updat": {}}, "Did you mean 'update'?"),
        ("1.1.0", {"target": "$.x-a", "remove": True}, "['x-name']"),
        ("1.1.0", {"target": "$", "remove": True}, "whole document"),
        ("1.1.0", {"target": A, "update": "x"}, "cannot be merged"),
        ("1.1.0", {"target": A, "update": {"enum": "x"}}, "cannot be merged"),
        ("1.1.0", {"target": A, "copy": "$.*"}, "one node, not 3"),
        ("1.1.0", {"target": A, "copy": A, "update": {}}, "both"),
        ("1.0.0", {"target": A, "copy": A}, "overlay: 1.1.0"),
        ("1.0.0", {"target": A + ".title", "update": "x"}, "overlay: 1.1.0"),
    ],
)
def test_a_bad_overlay_is_refused_at_its_line(version, action, words):
    (found,) = refusal(apply, action, version=version)
    assert str(found).startswith("o.json:") and words in str(found)


def test_copies_cannot_grow_without_limit():
    doubling = [{"target": A + ".enum", "copy": A + ".enum"}] * 60
    assert [found.code for found in refusal(apply, *doubling)] == ["too-large"]


@pytest.mark.skipif(not BATCH_AI.is_file(), reason="needs ../shared/data/batchai")
def test_pytorch_is_added_to_batch_ai():
    write(
        {
            "o.json": overlay(
                {"target": "$.definitions.ToolType.enum", "update": "pytorch"}
            )
        }
    )
    root = read(str(BATCH_AI), overlays=("o.json",)).roots[0][0]
    assert root["definitions"]["ToolType"]["enum"][-1] == "pytorch"
