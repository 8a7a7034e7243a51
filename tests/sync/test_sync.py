"""What `sync` commits."""

import json

from tests.sdk import SHARED, needs_shared
from tests.sync.helpers import Repo, fluentgen, spec, sync

MODEL = "sdk/pets/models/_pet.py"


def test_one_commit_for_each_spec_commit_that_matters(repo):
    first = repo.head
    repo.commit("Unrelated", {"notes.txt": "x"})
    sync()
    added = repo.commit("# Add $(colour)", {"api.json": spec("name", "colour")})
    repo.commit("Reformat", {"api.json": spec("name", "colour") + "\n"})
    repo.commit("Unrelated", {"notes.txt": "y"})
    removed = repo.commit("Drop name", {"api.json": spec("colour")})
    output = sync()
    assert repo.synced == [first, added, removed]
    assert "Unrelated" not in output
    assert repo.body("HEAD^").startswith("# Add $(colour)\n\nminor")
    assert repo.body().startswith("Drop name\n\nmajor")
    assert "Pet.name" in repo.body()
    assert "name: str" in repo.git("show", f"HEAD^:{MODEL}")
    assert (repo.status, fluentgen("check").exit_code) == ("", 0)
    assert sync() == "pets in sdk: 0 commits made. Up to date.\n"


@needs_shared
def test_batch_ais_real_history_into_another_repository(apart):
    api, sdk = apart
    files = sorted((SHARED / "data/batchai/history").iterdir())
    start = api.head
    commits = [api.commit(f.stem, {"api.json": f.read_text("utf-8")}) for f in files]
    sync("--since", start, "--package", "batchai")
    assert sdk.synced == commits[:4]
    assert sdk.body("HEAD~2").startswith("2-lists-removed\n\nmajor")
    assert "CUSTOMMPI" in sdk.body("HEAD~1")
    assert sdk.body().startswith("4-typos-fixed\n\npatch")
    assert (api.head, api.status) == (commits[-1], "")


def test_referenced_files_overlays_and_renames_count(repo):
    def pet(*names):
        return json.dumps({"properties": {name: {"type": "string"} for name in names}})

    def overlay(text):
        action = {"target": "$.paths.*.get", "update": {"summary": text}}
        info = {"title": "Ours", "version": "1"}
        return json.dumps({"overlay": "1.0.0", "info": info, "actions": [action]})

    commits = [repo.head]
    sync()
    split = {"api.json": spec(pet={"$ref": "pet.json"}), "pet.json": pet("id", "a")}
    commits.append(repo.commit("Split", split))
    commits.append(repo.commit("Grow", {"pet.json": pet("id", "a", "b")}))
    repo.git("mv", "api.json", "openapi.json")
    settings = "version: 1\nspec: openapi.json\noverlays: more.json\n"
    repo.commit("Rename", {"fluentgen.yaml": settings})
    commits.append(repo.commit("Overlay", {"more.json": overlay("One.")}))
    commits.append(repo.commit("Reword", {"more.json": overlay("Two.")}))
    sync()
    assert repo.synced == commits
    assert fluentgen("check").exit_code == 0


def test_a_broken_commit_is_passed_over_unless_it_is_the_last(repo):
    sync()
    good = repo.commit("Good", {"api.json": spec("name", "a")})
    broken = repo.commit("Forget a file", {"api.json": spec(pet={"$ref": "pet.json"})})
    assert f"{broken[:12]}:api.json:" in sync(exit_code=2)
    assert (repo.synced[-1], repo.status) == (good, "")
    fixed = repo.commit("Add it", {"pet.json": '{"properties": {"id": {}}}'})
    sync()
    assert repo.synced[-2:] == [good, fixed]
    assert broken[:12] in repo.body()


def test_a_conflict_stops_cleanly_and_can_be_settled(repo):
    sync()
    file = repo.path / "sdk/pets/inner/_inner.py"
    mine = file.read_text().replace("path=[id]", "path=[id.lower()]", 1)
    repo.commit("Edit", {file: mine})
    commits = [
        repo.commit("Grow", {"api.json": spec("name", "a")}),
        repo.commit("Move", {"api.json": spec("name", "a", paths=["cats"])}),
        repo.commit("Grow again", {"api.json": spec("a", "b", paths=["cats"])}),
    ]
    output = sync(exit_code=1)
    assert "Inner.get_pets" in output and "`sync` with --on-conflict" in output
    assert (repo.synced[-1], repo.status) == (commits[0], "")
    assert "id.lower()" in file.read_text()
    sync("--on-conflict", "overwrite")
    assert repo.synced[1:] == commits
    assert "Conflicts settled:" in repo.body("HEAD^")


def test_a_merge_is_one_change(repo):
    sync()
    repo.git("switch", "--create", "topic")
    repo.commit("Half done", {"api.json": "{"})
    repo.commit("Done", {"api.json": spec("name", "a")})
    repo.git("switch", "main")
    repo.git("merge", "--no-ff", "topic", "--message", "Merge topic")
    merge = repo.head
    assert "Half done" not in sync()
    assert repo.synced[1:] == [merge]


def test_a_branch_that_was_synced_is_not_undone_by_the_main_line(apart):
    api, sdk = apart
    api.git("switch", "--create", "topic")
    api.commit("Topic", {"api.json": spec("name", "a")})
    sync()
    api.commit("More", {"notes.txt": ""})
    api.git("switch", "main")
    api.commit("Meanwhile", {"api.json": spec("name", paths=["pets", "cats"])})
    api.git("merge", "topic", "--message", "Merge topic")
    sync()
    assert sdk.synced[1:] == [api.head]
    assert sdk.body().startswith("Merge topic\n\nminor")


def test_it_goes_on_from_an_sdk_that_was_generated_by_hand(apart):
    api, sdk = apart
    sync()
    api.commit("One", {"api.json": spec("name", "a")})
    api.commit("Two", {"api.json": spec("name", "a", "b")})
    fluentgen("generate")
    sdk.commit("By hand")
    later = [api.commit(f, {"api.json": spec("name", "a", "b", f)}) for f in "cd"]
    sync()
    assert sdk.synced[1:] == later


def test_it_goes_on_from_an_sdk_that_other_settings_made(repo):
    fluentgen("generate", "--package", "before")
    repo.commit("By hand")
    later = [repo.commit(f, {"api.json": spec("name", f)}) for f in "ab"]
    sync()
    assert repo.synced == later


def test_rewritten_history(apart):
    api, sdk = apart
    sync()
    api.git("commit", "--amend", "--message", "Reworded")
    later = api.commit("Grow", {"api.json": spec("name", "a")})
    sync()
    assert sdk.synced[1:] == [later]
    api.git("checkout", "--orphan", "anew")
    anew = api.commit("Anew", {"api.json": spec("name")})
    api.write({"api.json": spec("b")})
    assert "uncommitted changes" in (output := sync()) and "newest at once" in output
    assert sdk.synced[-1] == anew
    assert "Pet.a" in sdk.body()


def test_a_change_of_settings_alone_is_committed(repo):
    sync()
    sync("--package", "animals")
    assert repo.synced[0] == repo.synced[1]
    assert repo.status == "" and not (repo.path / "sdk/pets").exists()


def test_a_branch_can_be_followed_into_the_specs_own_folder(tmp_path, monkeypatch):
    repo = Repo(tmp_path / "all")
    repo.commit("Start", {"api.json": spec("name")})
    repo.git("switch", "--create", "next")
    ahead = repo.commit("Ahead", {"api.json": spec("a")})
    repo.git("switch", "main")
    monkeypatch.chdir(repo.path)
    sync("next:api.json", "-o", ".")
    assert (repo.synced, repo.status) == ([ahead], "")
