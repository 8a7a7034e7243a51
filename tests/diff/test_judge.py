"""Whenever `diff` says that nothing broke, an old program agrees."""

import random

import pytest
from fluentgen.diff import compare
from fluentgen.targets.registry import target_for

from tests.diff import judge
from tests.diff.helpers import analysed, shop
from tests.diff.mutations import mutated


def broken(folder, old, edit):
    spec = shop()
    edit(spec)
    return judge.Case([], spec, analysed(folder, spec, old.lock()))


@pytest.mark.long
def test_what_is_called_harmless_is_harmless(tmp_path):
    old, rng = analysed(tmp_path, shop()), random.Random(0)
    cases = [judge.harmless_case(tmp_path, shop(), old, rng, 10) for _ in range(4)]
    # One that only mypy can see, and one that only the wire shows, keep the judge honest.
    controls = [
        broken(
            tmp_path,
            old,
            lambda s: s["components"]["schemas"]["Entity"].pop("required"),
        ),
        broken(
            tmp_path,
            old,
            lambda s: s["paths"]["/pets"]["get"]["parameters"][2].update(name="Weight"),
        ),
    ]
    refused, requests = judge.judge(tmp_path, old, [*cases, *controls])
    assert refused == 0
    assert requests > 100
    assert [(case.edits, case.faults) for case in cases if case.faults] == []
    assert [{f.startswith("mypy") for f in c.faults} for c in controls] == [
        {True},
        {False},
    ]
    assert {compare(old, case.analysis).bump for case in controls} == {"major"}


def test_a_change_to_any_file_is_never_none(tmp_path):
    old, rng, render = (
        analysed(tmp_path, shop()),
        random.Random(1),
        target_for("python").render,
    )
    files, bumps = render(old, "shop"), set()
    for _ in range(70):
        spec, name = mutated(shop(), rng)
        new = analysed(tmp_path, spec, old.lock())
        bumps.add(bump := compare(old, new).bump)
        assert bump != "none" or render(new, "shop") == files, name
    assert bumps == {"major", "minor", "patch", "none"}
