"""The pull request gate fails closed, and treats a pull request as a stranger's input."""

import json
import os
import shutil

import pytest
from fluentgen.core.diagnostics import json_without_commands, printable
from fluentgen.sync.summary import without_keywords

from tests.sync.helpers import Repo, fluentgen, spec, sync

SETTINGS = "version: 1\npackage: pets\n"


@pytest.fixture
def gate(repo, hub, tmp_path):
    """Checks the working tree against `base`; gives the exit code and the log."""

    def check(base, fail_on="breaking", head=None):
        event = {"number": 7, "base": {"sha": base}, "head": {"sha": head or repo.head}}
        (tmp_path / "event.json").write_text(json.dumps({"pull_request": event}))
        result = fluentgen("github", "check", "--fail-on", fail_on)
        return result.exit_code, result.output

    return check


def regenerate(repo, files=None):
    repo.write(files or {})
    result = fluentgen("generate")
    assert result.exit_code == 0, result.output
    return repo.commit("Regenerate")


def pet(*fields):
    properties = {name: {"type": "string"} for name in ("id", *fields)}
    return json.dumps({"type": "object", "properties": properties})


@pytest.mark.parametrize("holds", ["a schema", "the spec"])
def test_a_submodule_is_compared_or_named_as_the_cause(repo, gate, hub, holds):
    name, content = ("t.json", pet) if holds == "a schema" else ("api.json", spec)
    common = Repo(repo.path / "common")
    common.commit("Start", {name: content("name")})
    if holds == "a schema":
        repo.write({"api.json": spec(pet={"$ref": "common/t.json"})})
    else:
        repo.write({"fluentgen.yaml": SETTINGS + "spec: common/api.json"})
    base = regenerate(repo)
    common.commit("Drop name", {name: content()})
    regenerate(repo)
    assert gate(base)[0] == 1 and "Pet.name" in hub.comments[0]["body"]
    shutil.rmtree(common.path / ".git")
    Repo(common.path).commit("As a shallow clone has it")
    code, log = gate(base)
    assert code == 2 and "submodule common" in log
    assert "not compared" in hub.comments[0]["body"]


def test_a_spec_that_the_base_lacks_fails_unless_told_never_to(repo, gate, tmp_path):
    repo.git("rm", "--cached", "api.json")
    base = regenerate(repo, {".gitignore": "api.json"})
    regenerate(repo, {"api.json": spec()})
    code, log = gate(base, "stale")
    assert code == 2 and "no such file" in log
    assert gate(base, "never")[0] == 0
    assert (tmp_path / "outputs").read_text().count("bump=\n") == 2


def test_a_new_sdk_passes_but_a_moved_one_is_compared(repo, gate, hub):
    start, base = repo.head, regenerate(repo)
    assert gate(start)[0] == 0
    repo.git("mv", "sdk", "client")
    repo.git("mv", "fluentgen.yaml", "fluentgen.yml")
    moved = SETTINGS + "spec: api.json\noutput: client"
    regenerate(repo, {"fluentgen.yml": moved, "api.json": spec()})
    assert gate(base)[0] == 1


def test_a_link_is_read_as_the_base_had_it(repo, gate):
    repo.write({"v1.json": spec("name"), "v2.json": spec(), "api.json": None})
    os.symlink("v1.json", "api.json")
    base = regenerate(repo)
    os.remove("api.json")
    os.symlink("v2.json", "api.json")
    regenerate(repo)
    assert gate(base)[0] == 1


def test_a_commit_of_sync_does_not_hide_an_earlier_break(repo, gate):
    base = regenerate(repo)
    regenerate(repo, {"api.json": spec()})
    repo.commit("Grow", {"api.json": spec("age")})
    sync()
    assert gate(base)[0] == 1


def test_a_checkout_of_the_base_is_not_taken_for_no_change(repo, gate):
    base = regenerate(repo)
    head = repo.commit("Drop name", {"api.json": spec()})
    repo.git("switch", "--detach", base)
    code, log = gate(base, head=head)
    assert code == 2 and "not checked out" in log


def test_a_spec_elsewhere_passes_only_while_the_sdk_stays_as_it_is(repo, gate):
    elsewhere = {"../api.json": spec("name")}
    base = regenerate(
        repo, {**elsewhere, "fluentgen.yaml": SETTINGS + "spec: ../api.json"}
    )
    repo.commit("Unrelated", {"notes.txt": ""})
    assert gate(base)[0] == 0
    regenerate(repo, {"../api.json": spec()})
    code, log = gate(base)
    assert code == 2 and "fluentgen sync" in log


def test_a_pull_request_cannot_grant_itself_access(repo, gate, hub):
    base = regenerate(repo, {"../private/api.json": spec("dummy_secret")})
    os.symlink("../private", "link")
    repo.write({"refers.json": spec(pet={"$ref": "../private/api.json"})})
    for settings in (
        "spec: ../private/api.json",
        "spec: HEAD:../private/api.json",
        "spec: link/api.json",
        "spec: api.json\noverlays: ../private/api.json",
        "spec: api.json\noutput: ../private",
        "spec: api.json\noutput: link",
        "spec: refers.json\nallow_folders: ..",
    ):
        repo.commit("Reach out", {"fluentgen.yaml": SETTINGS + settings})
        code, log = gate(base)
        assert code == 2 and "[outside-project]" in log, settings
        assert "dummy_secret" not in log
    url = f"http://127.0.0.1:{hub.server_port}/api.json"
    repo.write({"refers.json": spec(pet={"$ref": url})})
    for settings in f"spec: {url}", "spec: refers.json\nremote_refs: true":
        repo.commit("Reach out", {"fluentgen.yaml": SETTINGS + settings})
        assert "[remote-ref]" in gate(base)[1]


def test_a_folder_that_the_base_allows_is_read_for_both_sides(repo, gate):
    outside = {"$ref": "../shared/t.json"}
    files = {"../shared/t.json": pet(), "api.json": spec(pet=outside, paths=["a", "b"])}
    files["fluentgen.yaml"] = SETTINGS + "spec: api.json\nallow_folders: ../shared"
    base = regenerate(repo, files)
    regenerate(repo, {"api.json": spec(pet=outside, paths=["a"])})
    assert gate(base)[0] == 1


def test_no_command_logs_a_specs_text_as_a_runners_command(repo):
    regenerate(repo)
    described = {
        "type": "object",
        "description": "##[error]a",
        "properties": {"##[b]": {}},
    }
    repo.write(
        {"new.json": spec(pet=described), "bad.json": spec(pet={"$ref": "##[c]"})}
    )
    for command in "check new.json", "diff api.json new.json --code", "tree bad.json":
        output = fluentgen(*command.split()).output
        assert "## [" in output and "##[" not in output, command
    assert printable("  ::error::a ##vso[b]") == "  : :error::a ## vso[b]"
    text = json_without_commands(json.dumps("###[a]"))
    assert "##[" not in text and json.loads(text) == "###[a]"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fixes #12, closes o/r#3 and GH-4", "Fixes # 12, closes o/r# 3 and GH- 4"),
        ("Fixes https://x.test/o/r/issues/5", "Fixes https://x.test/o/r/issues/ 5"),
        (
            "[Skip CI] [ci skip] [no ci] [skip actions]",
            "(Skip CI) (ci skip) (no ci) (skip actions)",
        ),
        ("Co-authored-by: A <a@x.test> @team", "Co-authored-by, A <a@x.test> @ team"),
        ("`Pet.a` was added.  [field-added]", "`Pet.a` was added.  [field-added]"),
    ],
)
def test_a_commit_message_asks_nothing_of_the_host(text, expected):
    assert without_keywords(text) == expected
