"""A rename on the wire is only guessed at, and the printed setting really works."""

import re

import pytest
from fluentgen.diff import compare
from fluentgen.diff.formats import as_text

from tests import sdk
from tests.diff.helpers import (
    analysed,
    compared,
    found,
    ref,
    rename_key,
    rename_schema,
    shop,
)


def renamed_shop():
    spec = shop()
    schemas, paths = spec["components"]["schemas"], spec["paths"]
    schemas["Kind"]["enum"] = ["cat", "dog: #1"]
    schemas["Order"]["properties"]["state"]["enum"][1] = "prepaid"
    rename_key(schemas["NewPet"]["properties"], "weight", "weightKg")
    paths["/pets"]["get"]["parameters"][1]["name"] = "tags[]"
    rename_key(paths, "/pets/{petId}/feed", "/pets/{petId}/meals")
    paths["/pets/{petId}/meals"]["post"]["operationId"] = "feedThePet"
    schemas["Trouble"] = {"type": "object", "properties": {"why": {"type": "integer"}}}
    del schemas["Problem"]
    paths["/pets/{petId}"]["get"]["responses"]["404"]["content"]["application/json"] = {
        "schema": ref("Trouble")
    }
    paths["/pets"]["get"]["parameters"][2]["name"] = "maxWeight"
    rename_key(spec["components"]["securitySchemes"], "token", "bearer")
    spec["security"] = [{"bearer": []}]
    return spec


def test_each_line_works_on_its_own(tmp_path):
    changes = compared(tmp_path, shop(), renamed_shop()).changes
    lines = {
        c.symbol: m[1]
        for c in changes
        if (m := re.search("configure `(.*)`$", c.message))
    }
    assert set(lines) == {
        "Kind.DOG",
        "OrderState.PAID",
        "NewPet.weight",
        "client.inner.list_pets(weight)",
        "client.inner.feed_pet",
        "Problem",
        "Client(token)",
    }
    for symbol, line in lines.items():
        after = compared(tmp_path, shop(), renamed_shop(), line).changes
        assert not [c for c in after if c.symbol == symbol and c.remedy], line


def test_the_printed_block_keeps_an_old_program_running(tmp_path):
    text = as_text(compared(tmp_path, shop(), renamed_shop()))
    config = tmp_path / "fluentgen.yaml"
    config.write_text("version: 1\n" + text.partition("fluentgen.yaml:")[2], "utf-8")
    sdk.generate(tmp_path, shop(), package="renamed")
    result = sdk.generate(tmp_path, renamed_shop(), config, package="renamed")
    assert not result.warnings
    package, script = sdk.load(result), sdk.Script({}, [], {})
    client, models = script.client(package, token="t"), package.models
    with pytest.warns(DeprecationWarning):
        client.pets.define().with_name("a").with_kind(models.Kind.DOG).with_weight(
            2
        ).create()
        client.inner.list_pets(weight=3)
        client.inner.feed_pet("a", grams=1)
        assert models.Problem is models.Trouble
    assert script.bodies[0] == {"name": "a", "kind": "dog: #1", "weightKg": 2}
    assert script.lines[1:] == ["GET /pets?maxWeight=3", "POST /pets/a/meals?grams=1"]
    assert models.OrderState.PAID == "prepaid"


def test_an_alias_does_not_mend_the_wire(tmp_path):
    new = shop()
    new["components"]["schemas"]["Kind"]["enum"][1] = "hound"
    after = compared(tmp_path, shop(), new, "aliases: {enum_values: {Kind.dog: hound}}")
    assert after.bump == "major"
    assert all("its old name still works" in each.message for each in after.changes)


def test_a_configured_name_is_the_one_kept(tmp_path):
    old, new = shop(), shop()
    old["components"]["schemas"]["Problem"]["properties"]["detail"][
        "x-ms-client-name"
    ] = "why"
    rename_key(
        new["components"]["schemas"]["Problem"]["properties"], "detail", "details"
    )
    [line] = [str(c.remedy) for c in compared(tmp_path, old, new).changes if c.remedy]
    assert line == "aliases: {fields: {Problem.why: details}}"
    assert "still works" in compared(tmp_path, old, new, line).changes[0].message


@pytest.mark.parametrize("values", [["fish", "cat"], ["cat", "dogs", "doge"]])
def test_there_is_no_guess_without_evidence(tmp_path, values):
    new = shop()
    new["components"]["schemas"]["Kind"]["enum"] = values
    assert found(compared(tmp_path, shop(), new), "breaking") == {
        ("request-enum-value-removed", "Kind.DOG"),
        ("response-enum-value-removed", "Kind.DOG"),
    }


def test_renaming_every_schema_changes_nothing_on_the_wire(tmp_path):
    new = shop()
    for name in set(new["components"]["schemas"]) - {"Card", "Payment"}:
        rename_schema(new, name, f"Other{name}")
    afresh = compare(analysed(tmp_path, shop()), analysed(tmp_path, new))
    assert afresh.bump == "major"
    assert not [each for each in afresh.changes if each.on_wire]
    assert compared(tmp_path, shop(), new).bump == "minor"


def test_an_alias_follows_a_second_rename(tmp_path):
    new = shop()
    new["components"]["schemas"]["Kind"]["enum"] = ["cat", "canine"]
    settings = "aliases: {enum_values: {Kind.dog: hound, Kind.hound: canine}}"
    aliases = analysed(tmp_path, new, settings=settings).names.aliases
    assert aliases["fields of Kind"] == {"DOG": "canine", "HOUND": "canine"}
