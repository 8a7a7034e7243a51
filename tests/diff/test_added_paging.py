"""An added optional parameter is not breaking, whatever paging it turns on."""

import json

import pytest

from tests.sync.helpers import PET, answer, fluentgen, spec

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}
PETS = {"type": "array", "items": PET}


def envelope(**fields):
    return {"type": "object", "properties": {"data": PETS, **fields}}


@pytest.mark.parametrize(
    ("result", "had", "added"),
    [
        (PETS, {}, {"page": NUMBER}),
        (PETS, {"limit": NUMBER}, {"offset": NUMBER}),
        (PETS, {"offset": NUMBER}, {"limit": NUMBER}),
        (envelope(has_more={"type": "boolean"}), {}, {"starting_after": TEXT}),
        (envelope(next_cursor=TEXT), {"page": NUMBER}, {"cursor": TEXT}),
    ],
)
def test_the_bump_is_minor(tmp_path, monkeypatch, result, had, added):
    monkeypatch.chdir(tmp_path)
    for name, query in ("old.json", had), ("new.json", had | added):
        document = json.loads(spec())
        parameters = [{"name": k, "in": "query", "schema": v} for k, v in query.items()]
        listing = {"parameters": parameters, "responses": answer(result)}
        document["paths"]["/pets"] = {"get": listing}
        (tmp_path / name).write_text(json.dumps(document))
    found = json.loads(
        fluentgen("diff", "old.json", "new.json", "--format=json").stdout
    )
    assert found["bump"] == "minor", found["changes"]
