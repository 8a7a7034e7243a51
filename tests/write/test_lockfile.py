"""The text of `fluentgen.lock`."""

import json
from dataclasses import asdict

import pytest
import yaml
from fluentgen.core.diagnostics import InputError
from fluentgen.core.lock import Lock
from fluentgen.write import lockfile, read_lock
from fluentgen.write.lockfile import lock_text, parse_lock
from hypothesis import example, given, settings
from hypothesis import strategies as st

LOCK = Lock(
    language="python",
    package="pets",
    names={"operation": {"GET /pets/{}": "list", "DELETE /pets": "clear"}, "none": {}},
    stages={"PetImpl": ["name", "age"]},
    files={"README.md": "text=0123"},
)


def test_it_is_sorted_with_one_entry_a_line():
    text = lock_text(LOCK)
    assert text.split("\n")[1:9] == [
        "version: 1",
        "language: python",
        "package: pets",
        "names:",
        "  none: {}",
        "  operation:",
        "    DELETE /pets: clear",
        "    GET /pets/{}: list",
    ]
    assert 'stages:\n  PetImpl: ["name", "age"]\n' in text


texts = st.text() | st.text("ay: #\"'\\\n{}[],-?&*!|%@`~=<\t1.", max_size=6)


@given(texts, texts, texts)
@example("No", "null", "1e3")
@example("a:", "a #b", "a: b")
@example("k" * 1100, "\U0001f600" * 300, "\x85\u2028\ufeff")
@example("<<", "=", "2018-05-01")
@settings(derandomize=True, max_examples=200, deadline=None, database=None)
def test_any_text_is_read_back_by_us_and_by_yaml(scope, key, value):
    lock = Lock(value, names={scope: {key: value}}, stages={key: [scope, value]})
    text = lock_text(lock)
    assert parse_lock(text, "lock") == lock
    assert yaml.safe_load(text) == {"version": 1, **asdict(lock)}


def test_our_own_lock_needs_no_yaml_parser(monkeypatch):
    monkeypatch.delattr(lockfile, "_load_with_care")
    assert parse_lock(lock_text(LOCK), "lock") == LOCK


def test_a_lock_in_another_yaml_style_is_read():
    assert parse_lock(yaml.safe_dump({"version": 1, **asdict(LOCK)}), "lock") == LOCK


def test_no_lock(tmp_path):
    assert read_lock(tmp_path / "missing") is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 2\nnew: [", r"lock:2:1: .*newer fluentgen"),
        ("package: pets", "<<<<<<< a\n=======\n>>>>>>> b", r"lock:4:1: .*merge"),
        ("package: pets", "package: [pets", r"lock:5:\d+: .*damaged"),
        (
            "package: pets",
            "package: {}",
            r"lock:4:1: .*package should be a YAML string",
        ),
        ("package: pets", "pets: package", "'pets' was unexpected"),
        ('["name", "age"]', '["name", []]', "stages > PetImpl > 1 should be"),
        ("version: 1\n", "", "'version' is a required property"),
        ("files:\n  README.md: text=0123\n", "", "'files' is a required property"),
        (lock_text(LOCK), "", "damaged"),
        (lock_text(LOCK), "\0\udcff", "damaged"),
        (lock_text(LOCK), "[" * 5000, "damaged"),
    ],
    ids=range(11),
)
def test_a_bad_lock_is_explained(old, new, message):
    with pytest.raises(InputError, match=message):
        parse_lock(lock_text(LOCK).replace(old, new), "lock")


@pytest.mark.parametrize(
    "path",
    [
        "../a",
        "a/../../b",
        "/a",
        "C:/a",
        "a\\..\\b",
        "",
        "a/.. /b",
        ".GIT/config",
        "a\0",
    ],
)
def test_a_path_that_leaves_the_sdk_is_refused(path):
    text = lock_text(LOCK).replace("README.md", json.dumps(path))
    with pytest.raises(InputError, match="not a file of the SDK"):
        parse_lock(text, "lock")
