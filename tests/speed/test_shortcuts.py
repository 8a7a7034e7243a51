"""The ways in which a large run saves time must not change its result."""

import os

import fluentgen
import pytest
from fluentgen import pipeline
from fluentgen.core import parallel

from tests.fluent.specs import TEXT, op, ref, spec, thing
from tests.sdk import generate

LARGE = spec(
    {
        f"GET /things{n}/{{id}}": op(ref(f"Thing{n}"), id=f"get{n}" if n else None)
        for n in range(150)
    },
    **{f"Thing{n}": thing(id=TEXT) for n in range(150)},
)


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "fluentgen.core.cache.user_cache_path", lambda name: tmp_path / "cache"
    )


def test_a_remembered_run_does_no_work_until_something_changes(tmp_path, monkeypatch):
    first = generate(tmp_path, LARGE, package="large")
    arguments = tmp_path / "spec.json", tmp_path / "out"

    def is_remembered(**options):
        with monkeypatch.context() as patch:
            patch.setattr(pipeline, "analyse", lambda *_, **__: 1 / 0)
            try:
                again = fluentgen.check(*arguments, **{"package": "large", **options})
            except ZeroDivisionError:
                return False
        assert again.up_to_date and again.operations == 150
        assert list(map(str, again.warnings)) == list(map(str, first.warnings)) != []
        return True

    assert is_remembered()
    assert not is_remembered(package="other") and not is_remembered(strict=True)
    for name in ("spec.json", "out/large/_client.py", "out/fluentgen.lock"):
        before = (tmp_path / name).read_bytes()
        (tmp_path / name).write_bytes(before + b"\n")
        assert not is_remembered()
        (tmp_path / name).write_bytes(before)
        assert is_remembered()
    (tmp_path / "out/large/helpers.py").write_text("from . import Client\n")
    assert not is_remembered()
    (tmp_path / "out/large/helpers.py").unlink()
    assert is_remembered()
    (note,) = (tmp_path / "cache").glob("*.json")
    note.write_text("{")
    assert not is_remembered()


def test_workers_give_the_same_files(tmp_path, monkeypatch):
    texts = []
    for workers in (0, 2) if hasattr(os, "fork") else (0, 0):
        monkeypatch.setattr(parallel, "_workers", lambda count=workers: count)
        (tmp_path / str(len(texts))).mkdir()
        texts.append(
            generate(tmp_path / str(len(texts)), LARGE, package="large").changes.texts
        )
    assert texts[0] == texts[1]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_job_that_fails_in_a_worker_raises_here(monkeypatch):
    monkeypatch.setattr(parallel, "_workers", lambda: 2)
    assert parallel.in_parallel([lambda n=n: n * n for n in range(9)]) == [
        n * n for n in range(9)
    ]
    with pytest.raises(ZeroDivisionError):
        parallel.in_parallel([lambda: 1, lambda: 1 / 0, lambda: 3])
