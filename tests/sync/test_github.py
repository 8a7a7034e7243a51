"""`fluentgen github`, against a mock."""

import json

from tests.sync.helpers import fluentgen, spec, sync

PERSON = {"login": "someone", "type": "User"}


def check(*arguments, exit_code=0):
    result = fluentgen("github", "check", *arguments)
    assert result.exit_code == exit_code, result.output
    return result.output


def test_one_comment_follows_the_pull_request(pull, hub, tmp_path):
    check()
    assert hub.comments == []
    pull.commit("Drop name", {"api.json": spec()})
    assert "-    name: " in check(exit_code=1)
    (comment,) = hub.comments
    assert all(s in comment["body"] for s in ("**major**", "Pet.name", "out of date"))
    assert (tmp_path / "outputs").read_text().endswith("bump=major\nstale=true\n")
    fluentgen("generate")
    pull.commit("Regenerate")
    check()
    assert all(s in comment["body"] for s in ("Pet.name", "is up to date"))
    check("--fail-on", "breaking", exit_code=1)
    assert hub.writes == ["POST", "PATCH"]


def test_a_comment_that_imitates_ours_is_left_alone(pull, hub):
    imitation = "<!-- fluentgen sdk/fluentgen.lock -->\nMine."
    for text in [imitation, *["Chat."] * 120]:
        hub.add_comment(text, PERSON)
    for field, user in ("a", hub.user), ("b", {"login": "us", "type": "User"}):
        hub.user, hub.writes = user, []
        for more in ("", "2"):
            pull.commit("Grow", {"api.json": spec("name", field + more)})
            check("--fail-on", "never")
        assert hub.writes == ["POST", "PATCH"]
    assert hub.comments[0]["body"] == imitation


def test_the_base_is_read_with_its_own_settings(pull, hub):
    pull.git("mv", "api.json", "openapi.json")
    settings = "version: 1\nspec: openapi.json\nexclude: {operations: [get_pets]}\n"
    pull.commit("Exclude", {"fluentgen.yaml": settings})
    check("--fail-on", "breaking", exit_code=1)
    assert "get_pets" in hub.comments[0]["body"]


def test_what_the_base_gained_meanwhile_is_not_reported(pull, hub, tmp_path):
    head = pull.commit("Grow", {"api.json": spec("name", "mine")})
    pull.git("switch", "main")
    pull.commit("Meanwhile", {"api.json": spec("name", paths=["pets", "cats"])})
    pull.git("merge", "topic")
    event = json.loads((tmp_path / "event.json").read_text())
    event["pull_request"]["head"]["sha"] = head
    (tmp_path / "event.json").write_text(json.dumps(event))
    check(exit_code=1)
    assert "mine" in hub.comments[0]["body"] and "cats" not in hub.comments[0]["body"]


def test_a_regeneration_is_compared_with_the_spec_last_synced(pull, hub, tmp_path):
    base = pull.commit("Merged earlier", {"api.json": spec()})
    event = {"number": 7, "base": {"sha": base}, "head": {"sha": ""}}
    (tmp_path / "event.json").write_text(json.dumps({"pull_request": event}))
    sync()
    check()
    assert "Pet.name" in hub.comments[0]["body"]


def test_a_fork_gets_the_summary_and_the_verdict(pull, hub, tmp_path):
    hub.may_write = False
    pull.commit("Grow", {"api.json": spec("name", "a")})
    assert "pull-requests: write" in check("--fail-on", "breaking")
    assert "**minor**" in (tmp_path / "summary").read_text()


def test_a_push_is_only_checked(pull, hub, tmp_path):
    (tmp_path / "event.json").write_text("{}")
    pull.commit("Grow", {"api.json": spec("name", "a")})
    check(exit_code=1)
    assert hub.writes == []


def test_a_job_that_is_set_up_wrongly(pull, hub, tmp_path, monkeypatch):
    pull.commit("Grow", {"api.json": spec("name", "a")})
    monkeypatch.setenv("GITHUB_TOKEN", "expired")
    output = check(exit_code=2)
    assert "401" in output and "expired" not in output
    monkeypatch.delenv("GITHUB_TOKEN")
    assert "GITHUB_TOKEN is not set" in check(exit_code=2)
    pull.git("clone", "--depth=1", pull.path.as_uri(), tmp_path / "shallow")
    monkeypatch.chdir(tmp_path / "shallow")
    assert "fetch-depth: 0" in check(exit_code=2)
    (tmp_path / "event.json").write_text("[]")
    assert "not an event" in check(exit_code=2)


def test_one_pull_request_gathers_the_commits(pull, hub):
    def propose():
        return fluentgen("github", "pull-request", "--base=main", "--head=topic").output

    assert propose() == "Nothing to propose.\n"
    pull.commit("Ping @all <b>", {"api.json": spec("name", "a")})
    sync()
    propose()
    assert hub.pulls[0]["title"] == "Regenerate the SDK (minor)"
    pull.commit("Drop name", {"api.json": spec("a")})
    sync()
    propose()
    (opened,) = hub.pulls
    assert (opened["title"], opened["base"]) == ("Regenerate the SDK (major)", "main")
    assert "`Ping @ all <b>`" in opened["body"] and "Pet.name" in opened["body"]
