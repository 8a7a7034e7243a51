import os
import shutil
import subprocess

import pytest
from fluentgen.read.locations import split_revision

from tests.read.helpers import read, refusal, schema, spec, write

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """Two commits, and a working copy that differs from both."""
    (tmp_path / "repo").mkdir()
    monkeypatch.chdir(tmp_path / "repo")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run([*git, "init", "-q"], check=True)
    write({"api/a.json": spec(A={"$ref": "../my%20pièces/b.json"})})
    write(
        {"api/out.json": spec(A={"$ref": "../../outside.json"}), "../outside.json": {}}
    )
    for title in ("first", "second"):
        write({"my pièces/b.json": {"title": title}})
        subprocess.run([*git, "add", "."], check=True)
        subprocess.run([*git, "commit", "-qm", title], check=True)
    write({"my pièces/b.json": {"title": "edited"}})
    return tmp_path / "repo"


@pytest.mark.parametrize(
    ("folder", "path"),
    [
        (".", "api/a.json"),
        ("api", "api/a.json"),
        ("api", "./a.json"),
        ("api", "a.json"),
        ("..", "./repo/api/a.json"),
    ],
)
def test_the_spec_and_its_references_come_from_the_revision(
    repository, monkeypatch, folder, path
):
    monkeypatch.chdir(folder)
    documents = read(f"HEAD~1:{path}")
    node, at = schema(documents, "A")
    assert node == {"title": "first"}
    assert at.source.name == "HEAD~1:my pièces/b.json"
    assert documents.relative_name(at) == "../my pièces/b.json"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nope:api/a.json", "git knows no revision 'nope'"),
        ("HEAD:api/gone.json", "no such file in HEAD"),
        ("HEAD:api", "it is a folder"),
        ("HEAD:api/out.json", "outside the git repository"),
        ("--help:api/a.json", "is no git revision"),
    ],
)
def test_what_git_lacks_is_explained(repository, name, cause):
    assert cause in refusal(read, name)[0].message


@pytest.mark.skipif(os.name == "nt", reason="Windows has no colon in file names")
def test_a_file_of_that_name_wins(repository):
    write({"HEAD:api/a.json": spec(A={"title": "file"})})
    assert schema(read("HEAD:api/a.json"), "A")[0] == {"title": "file"}


def test_what_counts_as_a_revision():
    for name in ("C:\\api\\a.json", "c:/a.json", "ftp://host/a", "a.json"):
        assert split_revision(name) is None
    assert split_revision("main@{12:30}:a:b") == ("main@{12:30}", "a:b")
