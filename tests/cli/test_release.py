import contextlib
import subprocess
from pathlib import Path

import pytest
from fluentgen.core.diagnostics import InputError
from fluentgen.read.source import SourceFile
from fluentgen.release.config_file import with_version
from fluentgen.release.versions import raised
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cli.test_commands import SPEC, run, snapshot

CONFIG = "version: 1\nspec: spec.yaml\npackage_version: 1.2.3  # ours\n"
ADDED = SPEC.replace("{name: {type", "{age: {type: integer}, name: {type")
REMOVED = SPEC.replace("{name: {type: string}}", "{age: {type: integer}}")
LOG, FILE = Path("sdk/CHANGELOG.md"), Path("fluentgen.yaml")


@pytest.fixture(autouse=True)
def _in_a_project(tmp_path):
    with contextlib.chdir(tmp_path):
        Path("old.yaml").write_text(SPEC)
        FILE.write_text(CONFIG)
        yield


def release(spec, old="old.yaml", *flags):
    Path("spec.yaml").write_text(spec)
    done = run("release", old, *flags)
    assert done.exit_code == 0, done.output
    return done.stdout.splitlines()[-1]


def test_a_release_is_made_once():
    assert release(ADDED) == "minor: 1.2.3 -> 1.3.0"
    assert FILE.read_text() == CONFIG.replace("1.2.3", "1.3.0")
    assert 'version = "1.3.0"' in Path("sdk/pyproject.toml").read_text()
    assert LOG.read_text().startswith("# Changelog\n\n## 1.3.0\n")
    assert "### Additions\n\n- `Pet.age`" in LOG.read_text()
    assert run("check").exit_code == 0

    before = snapshot()
    Path("copy.yaml").write_bytes(SPEC.replace("\n", "\r\n").encode())
    assert "stays 1.3.0" in release(ADDED, "copy.yaml")
    # As if the first run had been cut off before it saved the configuration.
    FILE.write_text(CONFIG)
    assert release(ADDED) == "minor: 1.2.3 -> 1.3.0" and snapshot() == before


def test_a_release_grows_with_the_spec_and_the_next_goes_above_it():
    release(ADDED)
    mine = LOG.read_text().replace("## 1.3.0\n", "## 1.3.0\n\nThanks!\n")
    mine = mine.replace("\n\n", "\n\n## Unreleased\n\n", 1) + "\n## 1.2.3\n\nFirst.\n"
    LOG.write_bytes(mine.replace("\n", "\r\n").encode("utf-8-sig"))
    assert release(REMOVED) == "major: 1.3.0 -> 2.0.0"
    Path("second.yaml").write_text(REMOVED)
    reworded = REMOVED.replace("getPet\n", "getPet\n      summary: Fetches a pet\n")
    assert release(reworded, "second.yaml") == "patch: 2.0.0 -> 2.0.1"

    text = LOG.read_bytes().decode()
    headings = [line[3:] for line in text.splitlines() if line.startswith("## ")]
    assert headings == ["Unreleased", "2.0.1", "2.0.0", "1.2.3"]
    assert "## 2.0.0\r\n\r\nThanks!" in text and text.count("- `Pet.age`") <= 1
    assert "### Breaking changes" in text and "configure" not in text
    assert text.startswith("\ufeff#") and text.count("\n") == text.count("\r\n")


def test_every_spec_is_compared_with_a_revision():
    Path("spec.yaml").write_text(SPEC)
    Path("toys.yaml").write_text(SPEC.replace("pets", "toys").replace("Pet", "Toy"))
    config = CONFIG.replace("spec.yaml", "[toys.yaml, spec.yaml]")
    FILE.write_text(config)
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.test"]
    for command in ["init"], ["add", "."], ["commit", "-m", "Add the spec"]:
        subprocess.run([*git, *command], check=True, capture_output=True)
    assert "stays 1.2.3: nothing changes" in release(SPEC, "HEAD:toys.yaml")
    assert FILE.read_text() == config and not LOG.exists()
    assert release(ADDED, "HEAD:toys.yaml") == "minor: 1.2.3 -> 1.3.0"


def test_a_conflict_leaves_everything_as_it_was():
    release(SPEC)
    project = Path("sdk/pyproject.toml")
    project.write_text(project.read_text().replace("1.2.3", "9"))
    Path("spec.yaml").write_text(ADDED)
    before = snapshot()
    assert run("release", "old.yaml").exit_code == 1
    assert snapshot() == before and FILE.read_text() == CONFIG


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("version: 1\n", "names today's spec"),
        ("version: 1\nspec: [old.yaml, b.yaml]\n", "only one OLD"),
    ],
)
def test_what_cannot_be_compared_is_refused(config, message):
    FILE.write_text(config)
    done = run("release", "old.yaml")
    assert done.exit_code == 2 and message in done.stderr and not Path("sdk").exists()


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "marked",
    [
        "# é 1.0.0\nversion: 1\npackage_version: '<1.0.0|2.0.0>'  # 1.0.0\n",
        "version: 1\npackage_version:<| 2.0.0>\nspec: a\n",
        "---\n  version: 1  # format<|\n  package_version: 2.0.0>\n  spec: a",
        "spec: a\nversion: 1<|\npackage_version: 2.0.0>",
        '{\n"version": 1<|, "package_version": "2.0.0">, "spec": "a"}',
        '{"version": 1, "package_version": "<1.0.0|2.0.0>"}',
    ],
)
def test_only_the_version_changes_in_the_file(marked, newline, codec):
    """`<old|new>` marks the change."""
    head, rest = marked.replace("\n", newline).split("<")
    middle, tail = rest.split(">")
    old, new = ((head + each + tail).encode(codec) for each in middle.split("|"))
    assert with_version(SourceFile("a.yaml", old), "2.0.0") == new


def test_a_version_that_another_setting_shares_is_refused():
    text = b"version: 1\npackage_version: &v 1.0.0\noutput: *v\n"
    with pytest.raises(InputError, match="would change other settings"):
        with_version(SourceFile("a.yaml", text), "2.0.0")


@pytest.mark.parametrize(
    ("version", "bump", "expected"),
    [
        ("0.1.0", "major", "1.0.0"),
        ("1.9", "minor", "1.10.0"),
        ("2.0.0rc1", "major", "2.0.0"),
        ("2.1.0-beta.2", "major", "3.0.0"),
        ("2.0.0.post1", "patch", "2.0.1"),
    ],
)
def test_how_a_version_is_raised(version, bump, expected):
    assert raised(version, bump) == expected


@settings(derandomize=True, max_examples=30)
@given(st.tuples(*[st.integers(0, 99)] * 3))
def test_a_bigger_change_gives_a_later_version(parts):
    version = ".".join(map(str, parts))
    found = [raised(version, bump) for bump in ("none", "patch", "minor", "major")]
    numbers = [tuple(map(int, each.split("."))) for each in found]
    assert numbers == sorted(set(numbers))
