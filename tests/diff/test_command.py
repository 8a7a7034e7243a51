"""`fluentgen diff`, as it is typed."""

import json
import subprocess
import sys

import fluentgen
import pytest
from click.testing import CliRunner
from fluentgen.cli.main import cli
from markdown_it import MarkdownIt

from tests.diff.helpers import ref, rename_schema, saved, shop
from tests.sdk import ROOT, SHARED, needs_shared

BATCH_AI = SHARED / "data/batchai"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new = shop()
    new["paths"]["/pets/{petId}/feed"]["post"]["parameters"].pop()
    saved(tmp_path, "old.json", shop())
    saved(tmp_path, "new.json", new)


def diff(*arguments, status=0):
    result = CliRunner().invoke(
        cli, ["diff", *map(str, arguments)], catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result.stderr if status == 2 else result.stdout


def data(*arguments):
    return json.loads(diff(*arguments, "--format", "json"))


def test_json():
    assert data("old.json", "new.json") == {
        "bump": "major",
        "changes": [
            {
                "level": "breaking",
                "code": "parameter-removed",
                "symbol": "client.inner.feed_pet(x_keeper)",
                "pointer": "/paths/~1pets~1{petId}~1feed/post/parameters/1",
                "message": "`client.inner.feed_pet(x_keeper)` was removed.",
            }
        ],
    }
    assert data("old.json", "old.json") == {"bump": "none", "changes": []}


def test_only_fail_on_makes_a_finding(tmp_path):
    assert diff("old.json", "new.json", "--fail-on", "breaking", status=1).startswith(
        "major"
    )
    assert diff("new.json", "old.json", "--fail-on", "breaking").startswith("minor")
    diff("new.json", "old.json", "--fail-on", "docs", status=1)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["new.json", "old.json"]


def test_bad_input_names_its_file(tmp_path):
    (tmp_path / "bad.yaml").write_text("openapi: 3.0.0\npaths: [", "utf-8")
    assert diff("bad.yaml", "new.json", status=2).startswith("bad.yaml:")
    assert diff("old.json", "bad.yaml", status=2).startswith("bad.yaml:")
    assert "no such file" in diff("old.json", "gone.json", status=2)


def test_a_revision_brings_the_files_it_refers_to(tmp_path):
    spec = shop()
    kind = spec["components"]["schemas"]["Kind"]
    spec["components"]["schemas"]["Kind"] = {"$ref": "kind.json"}
    saved(tmp_path, "api.json", spec)
    saved(tmp_path, "kind.json", kind)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.test"]
    for arguments in ["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]:
        subprocess.run([*git, *arguments], check=True)
    saved(tmp_path, "kind.json", {**kind, "enum": ["cat"]})
    assert "`Kind.DOG` was removed" in diff("HEAD:api.json", "api.json")


def test_the_sdks_lock_gives_the_names(tmp_path):
    first = shop()
    first["paths"]["/pets/{petId}/feed"]["post"]["parameters"][1][
        "x-ms-client-name"
    ] = "by"
    fluentgen.generate(saved(tmp_path, "first.json", first), "sdk")
    assert "feed_pet(by)" in diff("old.json", "new.json", "-o", "sdk")
    assert "feed_pet(x_keeper)" in diff("old.json", "new.json")
    assert "not csharp" in diff(
        "old.json", "new.json", "-o", "sdk", "--language", "csharp", status=2
    )
    elsewhere = CliRunner().invoke(cli, ["diff", "old.json", "new.json", "-o", "other"])
    assert elsewhere.stderr.startswith("other: warning: this folder holds no SDK")


def test_the_sdk_may_already_be_the_new_one(tmp_path):
    new = shop()
    new["paths"]["/pets"]["get"]["operationId"] = "findPets"
    new["components"]["schemas"]["NewPet"]["required"].remove("name")
    rename_schema(new, "Address", "Place")
    saved(tmp_path, "new.json", new)
    fluentgen.generate("old.json", "sdk")
    before = data("old.json", "new.json", "-o", "sdk")
    fluentgen.generate("new.json", "sdk")
    assert data("old.json", "new.json", "-o", "sdk") == before
    assert before["bump"] == "minor"
    assert data("old.json", "new.json", "--fresh")["bump"] == "major"


def test_settings_for_the_new_spec_need_not_fit_the_old(tmp_path):
    new = shop()
    new["components"]["schemas"]["NewPet"]["properties"]["vet"] = ref("Address")
    saved(tmp_path, "new.json", new)
    saved(
        tmp_path,
        "fluentgen.yaml",
        {"version": 1, "shortcuts": {"NewPet": {"vetCity": "vet.city"}}},
    )
    assert data("old.json", "new.json")["bump"] == "minor"
    assert "config-shortcut" in diff("new.json", "old.json", status=2)


def test_one_of_several_specs(tmp_path):
    other = {**shop(), "components": {}, "security": []}
    other["paths"] = {
        "/ping": {
            "get": {
                "operationId": "feedPet",
                "responses": {"204": {"description": "Up."}},
            }
        }
    }
    saved(tmp_path, "other.json", other)
    saved(
        tmp_path, "fluentgen.yaml", {"version": 1, "spec": ["new.json", "other.json"]}
    )
    [change] = data("old.json", "new.json")["changes"]
    assert change["symbol"] == "client.inner.feed_pet_post(x_keeper)"


def test_only_the_edits_that_the_change_touches_are_at_risk(tmp_path):
    fluentgen.generate("old.json", "sdk")
    file = tmp_path / "sdk/shop/inner/_inner.py"
    text = file.read_text("utf-8")
    for path in "POST /pets/{petId}/feed", "DELETE /pets/{petId}":
        doc = f'"""Sends `{path}`."""'
        text = text.replace(doc, f"{doc}\n        print('mine')", 1)
    assert text.count("mine") == 2
    file.write_text(text, "utf-8")
    [risk] = data("old.json", "new.json", "-o", "sdk")["edits_at_risk"]
    assert (risk["path"], risk["member"]) == ("shop/inner/_inner.py", "Inner.feed_pet")
    for format_ in "text", "markdown":
        shown = diff("old.json", "new.json", "-o", "sdk", "--format", format_)
        assert "Inner.feed_pet" in shown.partition("Hand edits at risk")[2]
    assert file.read_text("utf-8") == text


def test_the_code_diff_has_only_changed_members():
    code = data("old.json", "new.json", "--code")["code"].splitlines()
    assert {line for line in code if line.startswith("@@")} == {
        f"@@ {prefix}{name} @@"
        for prefix in ("", "Async")
        for name in ("Inner.feed_pet", "PetRef.feed")
    }
    assert any(line.startswith("-") and "x_keeper: str" in line for line in code)
    assert "```diff" in diff("old.json", "new.json", "--code", "--format", "markdown")


def test_a_comment_is_short_at_first_and_fits_github(tmp_path):
    old, new = shop(), shop()
    for spec, word in (old, "gone"), (new, "größe"):
        fields = spec["components"]["schemas"]["Problem"]["properties"]
        fields |= {f"{word}_{n}_{'x' * 40}": {"type": "string"} for n in range(1200)}
    comment = diff(
        saved(tmp_path, "a.json", old),
        saved(tmp_path, "b.json", new),
        "--format",
        "markdown",
        "--code",
    )
    assert 40_000 < len(comment.encode()) <= 60_000
    unfolded = comment.partition("<details>")[0]
    assert unfolded.startswith("### SDK: **major**")
    assert "1,200 breaking on the wire, 1,200 additive" in unfolded
    assert unfolded.count("\n- ") == 12
    assert comment.count("<details>") == comment.count("</details>") == 3
    assert comment.count("which `fluentgen diff` prints") == 3


def test_a_specs_text_stays_text(tmp_path):
    text = "`` </details><b>@all\n# [a](http://b.test) \x1b[2J ```"
    old, new = shop(), shop()
    old["components"]["schemas"]["Kind"]["enum"].append(text)
    new["components"]["schemas"]["Kind"]["enum"].append(text + "s")
    new["servers"] = [{"url": f"https://x.test/{text}"}]
    specs = saved(tmp_path, "a.json", old), saved(tmp_path, "b.json", new)
    assert "\x1b" not in diff(*specs, "--code")
    for token in MarkdownIt().parse(diff(*specs, "--code", "--format", "markdown")):
        assert (
            token.type == "fence"
            or token.type == "inline"
            or "@all" not in token.content
        )
        for child in token.children or ():
            assert child.type in ("text", "code_inline") or child.tag in (
                "em",
                "strong",
            )
            assert child.type == "code_inline" or "@all" not in child.content


@needs_shared
def test_batch_ais_history():
    one, two, three, four, five = sorted((BATCH_AI / "history").iterdir())
    first = data(one, two)
    assert first["bump"] == "major"
    assert [
        c["symbol"] for c in first["changes"] if c["code"] == "operation-removed"
    ] == [
        f"client.inner.{group}.{name}"
        for group in ("clusters", "file_servers")
        for name in ("list", "list_by_resource_group")
    ]
    [broken] = [c for c in data(two, three)["changes"] if c["level"] != "docs"]
    assert broken["level"] == "breaking"
    assert "`ToolType.MPI` was probably renamed to `CUSTOMMPI`" in broken["message"]
    assert "`aliases: {enum_values: {ToolType.mpi: custommpi}}`" in broken["message"]
    assert data(three, four)["bump"] == "patch"
    assert data(four, five) == {"bump": "none", "changes": []}


@needs_shared
def test_our_batch_ai_spec_is_microsofts_on_the_wire():
    specs = BATCH_AI / "2018-05-01/BatchAI.json", ROOT / "specs/batchai.yaml"
    assert data(*specs)["bump"] == data(*specs[::-1])["bump"] == "patch"


def test_a_warning_about_the_new_spec_has_its_line(tmp_path):
    text = (ROOT / "tests/diff/shop.yaml").read_text("utf-8")
    text = text.replace("detail: {type: string}", "detail: {type: words}")
    (tmp_path / "new.yaml").write_text(text, "utf-8")
    command = [sys.executable, "-m", "fluentgen", "diff", "old.json", "new.yaml"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stderr.startswith(f"new.yaml:{len(text.splitlines())}:9: warning:")
    assert "[unknown-type]" in diff("old.json", "new.yaml", "--strict", status=2)
