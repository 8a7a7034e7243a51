"""`sync` with a TypeScript SDK."""

from tests.sync.helpers import fluentgen, spec, sync

MODEL = "sdk/src/models/pet.ts"


def test_a_hand_edit_outlives_a_sync(repo):
    sync("--language", "typescript")
    text = (repo.path / MODEL).read_text("utf-8")
    repo.commit("Edit", {MODEL: text.replace("name?: string", "name: string")})
    repo.commit("Add colour", {"api.json": spec("name", "colour")})
    sync()
    assert repo.body().startswith("Add colour\n\nminor")
    assert "  name: string;\n  colour?: string;\n" in repo.git("show", f"HEAD:{MODEL}")
    assert (repo.status, fluentgen("check").exit_code) == ("", 0)
