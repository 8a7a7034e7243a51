"""The text of `fluentgen.lock`."""

import json
from dataclasses import asdict

import pytest
import yaml
from fluentgen.core.diagnostics import InputError
from fluentgen.core.lock import Lock
from fluentgen.write import read_lock
from fluentgen.write.lockfile import lock_text, parse_lock
from hypothesis import example, given, settings
from hypothesis import strategies as st

LOCK = Lock(
    language="python",
    package="pets",
    names={"operations": {"GET /pets/{}": "get", "POST /cats": "add"}},
    tree={"kinds": {"/cats": "collection"}},
    stages={"Pet": ["name", "age"]},
    files={"README.md": "1-2-0 title\n\n  3-4-0 A pet\n\n", "py.typed": ""},
)
TEXT = """\
version: 2
language: "python"
package: "pets"

decisions:

- ["names", "operations", "POST /cats", "add"]
- ["tree", "kinds", "/cats", "collection"]

- ["names", "operations", "GET /pets/{}", "get"]

- ["stages", "Pet", "name", "age"]

files:

  "README.md": |
    1-2-0 title

      3-4-0 A pet

  # end of README.md
  "py.typed": |

  # end of py.typed
"""


def test_the_rows_about_one_thing_stand_together():
    assert lock_text(LOCK).partition("\n")[2] == TEXT
    assert parse_lock(TEXT, "lock") == parse_lock(TEXT.rstrip(), "lock") == LOCK


texts = st.text() | st.text("ay: #\"'\\\n{}[],-?&*!|%@`~=<\t1.", max_size=6)


@given(texts, texts, texts)
@example("k" * 1100, "\U0001f600" * 300, "\x85\u2028\ufeff")
@settings(derandomize=True, max_examples=200, deadline=None, database=None)
def test_any_text_is_read_back_by_us_and_by_yaml(scope, key, value):
    lock = Lock(value, names={scope: {key: value}}, stages={key: [scope, value]})
    text = lock_text(lock)
    assert parse_lock(text, "lock") == lock
    rows = [["names", scope, key, value], ["stages", key, scope, value]]
    assert sorted(yaml.safe_load(text)["decisions"]) == rows


def test_a_version_1_lock_in_any_yaml_style_is_read():
    assert parse_lock(yaml.safe_dump({"version": 1, **asdict(LOCK)}), "lock") == LOCK


def test_no_lock(tmp_path):
    assert read_lock(tmp_path / "missing") is None


@pytest.mark.parametrize("style", ["", '||||||| base\n- ["stages", "Pet", "name"]\n'])
def test_both_sides_of_a_conflict_are_read(tmp_path, style):
    ours = '- ["stages", "Pet", "name", "age"]\n'
    theirs = '- ["names", "models", "Dog", "Dog"]\n- ["stages", "Pet", "name", "tag"]\n'
    locks = []
    for one, other in (ours, theirs), (theirs, ours):
        both = f"<<<<<<< HEAD\n{one}{style}=======\n{other}>>>>>>> dogs\n"
        (tmp_path / "fluentgen.lock").write_text(TEXT.replace(ours, both))
        locks.append(read_lock(tmp_path))
    assert locks[0] == locks[1]
    assert locks[0].names == {**LOCK.names, "models": {"Dog": "Dog"}}
    assert sorted(locks[0].stages["Pet"]) == ["age", "name", "tag"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 2", "version: 3\nnew: [", r"lock:1:1: .*newer fluentgen"),
        ('"pets"', "[pets", r"lock:1:1: .*damaged"),
        ('"add"]', '"add", 1]', r"lock:7:1: .*no decision"),
        ('"tree"', '"forest"', r"lock:8:1: .*no decision"),
        ('"age"', '"\\x"', r"lock:12:\d\d: .*no valid string"),
        ('"age"', "[" * 5000, r"lock:12:1: .*no decision"),
        ("\nfiles:", "\n=======\nfiles:", r"lock:14:1: .*a decision or `files:`"),
        ("3-4-0", "3", r"lock:19:1: .*record of a unit"),
        ('"py.typed"', '"\\x"', r"lock:22:3: .*no valid string"),
        (TEXT, "", "damaged"),
        (TEXT, "\0\udcff", "damaged"),
        (TEXT, "version: 1\nfiles: [", r"lock:\d+:\d+: .*damaged"),
        (TEXT, "version: 1\n", "lists no files"),
        (TEXT, "version: 1\nfiles: {}\nstages: {a: b}", r"lock:3:1: .*`stages`"),
    ],
    ids=range(14),
)
def test_a_bad_lock_is_explained(old, new, message):
    with pytest.raises(InputError, match=message):
        parse_lock(TEXT.replace(old, new), "lock")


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
    with pytest.raises(InputError, match="not a file of the SDK"):
        parse_lock(TEXT.replace('"README.md"', json.dumps(path)), "lock")
