"""What stops `sync`: exit 2, the cause, and nothing changed."""

import pytest

from tests.sync.helpers import Repo, spec, sync


@pytest.mark.parametrize("file", ["api.json", "notes.txt", "sdk/mine.py"])
def test_a_dirty_tree(repo, file):
    repo.write({file: spec("other")})
    assert f"uncommitted changes ({file})" in sync(exit_code=2)
    assert repo.subjects == ["Start"]


def test_no_identity(repo, monkeypatch):
    monkeypatch.delenv("GIT_COMMITTER_EMAIL")
    monkeypatch.delenv("EMAIL", raising=False)
    repo.git("config", "user.useConfigOnly", "true")
    assert "user.email" in sync(exit_code=2)
    assert repo.status == ""


def test_an_ignored_sdk(repo):
    repo.commit("Ignore", {".gitignore": "*.lock\n"})
    assert "git ignores sdk/fluentgen.lock" in sync(exit_code=2)


def test_a_hook_that_refuses_leaves_the_tree_as_it_was(apart):
    api, sdk = apart
    hook = sdk.path / ".git/hooks/pre-commit"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text('#!/bin/sh\necho "No, with $SKIP"\nexit 1\n')
    for _ in ("with no commit yet", "with one"):
        hook.chmod(0o755)
        assert "No, with fluentgen-check" in sync(exit_code=2)
        assert sdk.status == "?? fluentgen.yaml"
        hook.chmod(0o644)
        sync()
        api.commit("Grow", {"api.json": spec("name", paths=["cats"])})


def test_specs_without_a_history(repo, tmp_path):
    (loose := tmp_path / "loose.json").write_text(spec())
    other = Repo(tmp_path / "other")
    other.write({"api.json": spec()})
    for arguments, cause in [
        ([loose], "in no git repository"),
        (["http://127.0.0.1:1/api.json"], "in no git repository"),
        (["-o", tmp_path / "out"], "git init"),
        (["gone.json"], "has no such file"),
        ([other.path / "api.json"], "commit the file"),
        (["api.json", other.path / "api.json"], "different repositories"),
        (["--since=--all"], "knows no commit"),
    ]:
        assert cause in sync(*arguments, exit_code=2)


def test_a_spec_checkout_that_lacks_the_last_commit_synced(apart, tmp_path):
    api, sdk = apart
    api.git("clone", api.path, tmp_path / "old")
    api.commit("One", {"api.json": spec("name", "a")})
    sync()
    api.commit("Two", {"api.json": spec("name", "a", "b")})
    api.git("clone", "--depth=1", api.path.as_uri(), tmp_path / "shallow")
    api.git("checkout", "HEAD~2")
    assert "--unshallow" in sync("../shallow/api.json", exit_code=2)
    assert "Pull the spec" in sync("../old/api.json", exit_code=2)
    assert "is behind" in sync(exit_code=2)
    assert len(sdk.synced) == 1
    sync("../shallow/api.json", "--since", "HEAD")
    assert len(sdk.synced) == 2
