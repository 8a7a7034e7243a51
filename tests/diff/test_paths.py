"""Paths that change without another operation coming or going."""

from tests.diff.helpers import analysed, answer, compared, found
from tests.diff.test_directions import TEXT


def spec(path, *values, server="https://api.example.com", method="get", id_="read"):
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": TEXT}
        for name in values
    ]
    operation = {"operationId": id_, "responses": {"200": answer(TEXT)}}
    return {
        "openapi": "3.0.3",
        "info": {"title": "T", "version": "1"},
        "servers": [{"url": server}],
        "paths": {path: {"parameters": parameters, method: operation}},
    }


def test_values_that_change_places_keep_their_meaning(tmp_path):
    old = spec("/repos/{owner}/{repo}", "owner", "repo")
    new = spec("/repos/{repo}/{owner}", "owner", "repo")
    assert ("operation-moved", "client.inner.read") in found(
        compared(tmp_path, old, new), "breaking"
    )
    locked = analysed(tmp_path, new, analysed(tmp_path, old).lock())
    assert locked.names.tables == analysed(tmp_path, new).names.tables


def test_a_prefix_that_moves_into_the_paths_leaves_the_wire_alone(tmp_path):
    old = spec("/pets/{id}", "id", server="https://api.example.com/v1")
    changes = compared(tmp_path, old, spec("/v1/pets/{id}", "id")).changes
    assert "sdk-base-url-changed" in {each.code for each in changes}
    assert not any(each.on_wire for each in changes)
    other = compared(tmp_path, old, spec("/v2/pets/{id}", "id"))
    assert {"server-changed", "operation-moved"} <= {c.code for c in other.changes}


def test_the_printed_alias_keeps_a_plain_method_in_both_layers(tmp_path):
    old = spec("/names", method="put", id_="putNames")
    new = spec("/names2", method="put", id_="putNames2")
    remedy = compared(tmp_path, old, new).changes[0].remedy
    assert found(compared(tmp_path, old, new, str(remedy)), "breaking") == {
        ("operation-moved", "client.inner.put_names")
    }
