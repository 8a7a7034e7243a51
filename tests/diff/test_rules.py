"""The rules that have no direction, each met by an edit to the shop."""

import re
from itertools import pairwise

import pytest
from fluentgen.diff import compare
from fluentgen.diff.rules import RULES

from tests.diff.helpers import (
    analysed,
    answer,
    compared,
    content,
    found,
    ref,
    rename_key,
    rename_schema,
    shop,
)
from tests.sdk import ROOT

TEXT = {"type": "string"}
PET, FEED = "/pets/{petId}", "/pets/{petId}/feed"
CASES = []


def case(bump, *expected, settings=""):
    """`expected` are `code symbol`: all the breaking changes, and any others."""

    def register(edit):
        pairs = {tuple(each.split()) for each in expected}
        CASES.append(pytest.param(edit, bump, pairs, settings, id=edit.__name__))

    return register


def schema(spec, name):
    found = spec["components"]["schemas"][name]
    return found["allOf"][1] if "allOf" in found else found


def query(spec, name, **more):
    parameter = {"name": name, "in": "query", "schema": TEXT, **more}
    spec["paths"]["/pets"]["get"]["parameters"].append(parameter)


@case("none")
def nothing_but_order(spec):
    for key in "paths", "components":
        spec[key] = dict(reversed(spec[key].items()))
    spec["paths"]["/pets"]["get"]["parameters"].reverse()


@case("patch", "docs-other Client")
def fields_in_another_order(spec):
    fields = schema(spec, "Address")["properties"]
    fields["street"] = fields.pop("street")


@case("patch", "docs-changed Address.city", "docs-changed client.inner.get_pet")
def descriptions(spec):
    schema(spec, "Address")["properties"]["city"]["description"] = "Where."
    spec["paths"][PET]["get"]["summary"] = "Reads."


@case("minor", "deprecated client.inner.get_pet", "deprecated Address.city")
def deprecation(spec):
    spec["paths"][PET]["get"]["deprecated"] = True
    schema(spec, "Address")["properties"]["city"]["deprecated"] = True


@case("minor", "operation-added client.inner.ping")
def operation_added(spec):
    spec["paths"]["/ping"] = {
        "get": {"operationId": "ping", "responses": {"200": answer(TEXT)}}
    }


@case("major", "operation-removed client.inner.update_pet")
def operation_removed_with_its_builder_and_unnamed_body(spec):
    del spec["paths"][PET]["patch"]


@case("major", "operation-moved client.inner.feed_pet")
def operation_moved(spec):
    rename_key(spec["paths"], FEED, FEED + "?now=true")


@case("minor", "sdk-renamed client.inner.get_pet", "sdk-renamed Address")
def renames_that_leave_the_wire_alone(spec):
    spec["paths"][PET]["get"]["operationId"] = "fetchPet"
    rename_schema(spec, "Address", "Place")


@case("minor", "parameter-added client.inner.list_pets(q)")
def parameter_added(spec):
    query(spec, "q")


@case("major", "required-parameter-added client.inner.list_pets(q)")
def required_parameter_added(spec):
    query(spec, "q", required=True)


@case("major", "sent-value-changed client.inner.list_pets(q)")
def parameter_that_is_sent_unasked(spec):
    query(spec, "q", **{"x-ms-client-default": "all"})


@case("major", "parameter-removed client.inner.list_pets(weight)")
def parameter_removed(spec):
    spec["paths"]["/pets"]["get"]["parameters"].pop()


@case("major", "parameter-renamed client.inner.list_pets(weight)")
def parameter_renamed(spec):
    spec["paths"]["/pets"]["get"]["parameters"][2]["name"] = "maxWeight"


@case("major", "encoding-changed client.inner.list_pets(tags)")
def exploding_matters_only_to_a_list(spec):
    for each in spec["paths"]["/pets"]["get"]["parameters"]:
        each["explode"] = False


@case(
    "major",
    "sdk-argument-moved client.inner.feed_pet(x_keeper)",
    settings="client: {parameters: [X-Keeper]}",
)
def parameter_moved_to_the_client(spec): ...


@case("major", "required-body-added client.inner.feed_pet(body)")
def required_body_added(spec):
    spec["paths"][FEED]["post"]["requestBody"] = {"required": True, **content(TEXT)}


@case(
    "minor", "status-added client.inner.get_pet", "status-removed client.inner.get_pet"
)
def error_statuses(spec):
    rename_key(spec["paths"][PET]["get"]["responses"], "404", "410")


@case("major", "status-changed client.inner.create_pet")
def success_status_changed(spec):
    rename_key(spec["paths"]["/pets"]["post"]["responses"], "201", "200")


@case("major", "response-null-allowed client.inner.get_pet")
def a_second_success_widens_the_result(spec):
    spec["paths"][PET]["get"]["responses"]["204"] = {"description": "Nothing."}


@case(
    "major", "header-removed client.inner.get_pet", "header-added client.inner.get_pet"
)
def headers(spec):
    rename_key(spec["paths"][PET]["get"]["responses"]["200"]["headers"], "ETag", "Age")


@case(
    "major",
    "paging-changed client.inner.list_pets",
    settings="operations: {listPets: {paging: {style: page, parameter: weight}}}",
)
def paging_changed(spec): ...


@case("minor", "paging-added client.inner.list_orders")
def a_next_link(spec):
    body = spec["paths"]["/orders"]["get"]["responses"]["200"]["content"]
    body["application/json"]["schema"]["properties"]["nextLink"] = TEXT


@case("major", "polling-changed client.inner.put_order")
def polling(spec):
    spec["paths"]["/orders/{name}"]["put"]["x-ms-long-running-operation"] = True


@case("minor", "security-added Client", "sdk-added Client(key)")
def another_way_to_sign_in(spec):
    key = {"type": "apiKey", "in": "query", "name": "key"}
    spec["components"]["securitySchemes"]["key"] = key
    spec["security"].append({"key": []})


@case("major", "security-changed client.inner.get_pet")
def credentials_no_longer_sent(spec):
    spec["paths"][PET]["get"]["security"] = []


@case("major", "security-changed Client(token)")
def credentials_sent_differently(spec):
    spec["components"]["securitySchemes"]["token"]["scheme"] = "basic"


@case("major", "server-changed Client")
def another_default_region(spec):
    spec["servers"][0]["variables"]["region"]["default"] = "us"


@case("major", "server-changed client.inner.get_pet")
def a_server_of_its_own(spec):
    spec["paths"][PET]["get"]["servers"] = [{"url": "https://pets.example.test"}]


@case("major", "response-field-removed Entity.id", "sdk-key-changed Pet")
def an_inherited_field_is_reported_once(spec):
    spec["components"]["schemas"]["Entity"] = {
        "type": "object",
        "properties": {"age": {"type": "integer"}},
    }


@case("major", "sdk-base-changed Pet")
def a_base_written_out(spec):
    spec["components"]["schemas"]["Pet"]["allOf"][0] = schema(spec, "Entity")


@case("major", "sdk-removed Problem")
def a_model_removed(spec):
    del spec["paths"][PET]["get"]["responses"]["404"]
    del spec["components"]["schemas"]["Problem"]


@case("major", "sdk-model-changed Problem.detail", "sdk-model-extended Problem.code")
def a_model_that_no_operation_has(spec):
    del spec["paths"][PET]["get"]["responses"]["404"]
    schema(spec, "Problem")["properties"] = {"code": {"type": "integer"}}


@case(
    "major",
    "sdk-name-changed client.inner.feed_pet(grams)",
    settings="names: {parameters: {grams: amount}}",
)
def an_argument_has_no_alias(spec): ...


@case(
    "major",
    "sdk-name-reused Address.city",
    "sdk-name-reused Address.street",
    "sdk-name-reused AddressImpl.with_city",
    "sdk-name-reused AddressImpl.with_street",
    "sdk-name-reused AddressUpdateImpl.with_city",
    "sdk-name-reused AddressUpdateImpl.with_street",
    settings="names: {fields: {Address.city: street, Address.street: city}}",
)
def names_swapped(spec): ...


@case(
    "major",
    "sdk-role-changed Pet.delete",
    settings="operations: {deletePet: {role: method}}",
)
def role_changed(spec): ...


@case(
    "major",
    "sdk-result-changed PetCollection.list",
    settings="operations: {listPets: {binds: none}}",
)
def a_list_of_models_and_not_resources(spec): ...


@case(
    "major", "sdk-key-changed Pet", settings='resources: {"/pets/{petId}": {key: name}}'
)
def another_key(spec): ...


@case("major", "sdk-name-changed Address.city", "sdk-renamed Problem.detail")
def a_field_is_also_a_keyword_of_what_is_sent(spec):
    schema(spec, "Address")["properties"]["city"]["x-ms-client-name"] = "town"
    schema(spec, "Problem")["properties"]["detail"]["x-ms-client-name"] = "why"


@case("minor", "request-now-optional NewPet.name")
def a_stage_that_becomes_optional_stays(spec):
    schema(spec, "NewPet")["required"].remove("name")


@case("major", "request-now-required NewPet.weight")
def a_new_stage_is_told_as_its_field(spec):
    schema(spec, "NewPet")["required"].append("weight")


@case(
    "major", "sdk-stage-added PetImpl.with_street", "sdk-stage-added PetImpl.with_city"
)
def a_flattened_object_brings_stages(spec):
    schema(spec, "NewPet")["properties"]["vet"] = {
        **ref("Address"),
        "x-ms-client-flatten": True,
    }


@pytest.mark.parametrize(("edit", "bump", "expected", "settings"), CASES)
def test_an_edit(tmp_path, edit, bump, expected, settings):
    new = shop()
    edit(new)
    comparison = compared(tmp_path, shop(), new, settings)
    assert found(comparison) >= expected
    assert found(comparison, "breaking") <= expected
    assert comparison.bump == bump


def test_without_the_lock_builders_can_break(tmp_path):
    new = shop()
    fields = schema(new, "NewPet")["properties"]
    fields["name"] = fields.pop("name")
    schema(new, "Link")["properties"]["role"] = TEXT
    patches = "operations: {putOrder: {update: patch}}"
    afresh = compare(analysed(tmp_path, shop()), analysed(tmp_path, new, None, patches))
    assert found(afresh, "breaking") == {
        ("sdk-stages-changed", "PetImpl"),
        ("sdk-setter-changed", "PetImpl.with_keeper"),
        ("sdk-builder-changed", "OrderUpdateImpl"),
    }


def test_a_new_answer_may_take_the_place_of_a_reference(tmp_path):
    old, new = shop(), shop()
    old["paths"][PET]["patch"]["responses"] = {"200": {"description": "Done."}}
    new["paths"][PET]["patch"]["responses"] = {"200": answer(TEXT)}
    assert found(compared(tmp_path, old, new), "breaking") == {
        ("sdk-result-changed", "Pet.update")
    }
    assert compared(tmp_path, old, shop()).bump == "minor"


def test_null_is_no_body_once_the_body_is_optional(tmp_path):
    old, new = shop(), shop()
    for spec in old, new:
        body = {"required": spec is old, **content({**TEXT, "nullable": True})}
        spec["paths"][FEED]["post"]["requestBody"] = body
    assert found(compared(tmp_path, old, new), "breaking") == {
        ("encoding-changed", "client.inner.feed_pet(body)")
    }


def test_csharp_has_its_own_names(tmp_path):
    new = shop()
    del new["paths"][PET]["delete"]
    del schema(new, "Pet")["properties"]["born"]
    comparison = compared(tmp_path, shop(), new, language="csharp")
    assert found(comparison) == {
        ("response-field-removed", "Pet.Born"),
        ("operation-removed", "client.Inner.DeletePetAsync"),
    }
    assert "`Pet.DeleteAsync`" in comparison.changes[1].message


def test_the_manual_lists_each_rule_with_its_level():
    manual, listed = (ROOT / "docs/diff.md").read_text("utf-8"), {}
    for row in re.findall(r"(?m)^\| `.*", manual):
        cells = [cell.strip(" `") for cell in row.strip("|").split("|")]
        for code, level in pairwise(cells):
            if (
                level in ("breaking", "additive", "docs")
                and code.replace("-", "").isalpha()
            ):
                listed[code] = level
                assert len(cells[-1]) > 10
    assert listed == {code: rule.level for code, rule in RULES.items()}
