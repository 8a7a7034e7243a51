"""Adding to a spec, or reordering it, never changes a member that exists."""

import random

import pytest

from tests.lock.growth import STRING, Growth, ref, shuffled
from tests.lock.helpers import KEY, operation, pets, shape
from tests.lock.surface import broken

REX = {"id": "1", "name": "Rex", "colour": "red"}


@pytest.mark.parametrize("seed", range(6))
def test_random_additions_in_any_order_change_no_member(project, seed):
    growth = Growth(seed)
    old = project.generate(growth.grow(20))
    for _ in range(2):
        new = project.generate(shuffled(growth.grow(15), random.Random(seed)))
        assert broken(old, new) == {}
        assert len(new) > len(old)
        old = new


def test_a_list_stays_one_when_its_answer_gains_fields(project):
    spec, rows = pets(), {"type": "array", "items": ref("Pet")}
    cursor = [{"name": "cursor", "in": "query", "schema": STRING}]
    page = shape("next_cursor", rows=rows)
    spec["paths"]["/pets"]["get"] = operation("listPets", page, parameters=cursor)
    old = project.generate(spec)
    page["properties"] |= {"id": STRING, "name": STRING, "data": rows}
    assert broken(old, project.generate(spec)) == {}
    client = project.client({"rows": [REX], "next_cursor": "2"}, {"rows": [REX]})
    assert [pet.name for pet in client.pets.list()] == ["Rex", "Rex"]


def test_an_envelope_stays_open_when_it_gains_a_field(project):
    spec, envelope = pets(), shape(pet=ref("Pet"))
    spec["paths"]["/pets/{id}"]["get"] = operation("getPet", envelope)
    old = project.generate(spec)
    envelope["properties"]["notice"] = STRING
    assert broken(old, project.generate(spec)) == {}
    assert project.client({"pet": REX}).pets.get("1").name == "Rex"


def test_an_update_goes_on_keeping_what_was_not_set(project):
    project.generate(pets())
    secret = {**STRING, "writeOnly": True}
    project.generate(pets(shape("id", "name", "colour", pin=secret)))
    project.client(REX, REX).pets("1").update().with_name("Max").apply()
    assert project.script.bodies == [None, {**REX, "name": "Max"}]


def test_an_update_asks_for_a_required_field_that_it_cannot_read(project):
    project.generate(pets())
    pet = shape("id", "name", pin={**STRING, "writeOnly": True}, required=["pin"])
    assert "NeedsPin" in project.generate(pets(pet))["resources.PetRef.update"].type


def test_an_update_reads_first_once_a_get_is_added(project):
    spec = pets()
    del spec["paths"]["/pets/{id}"]["get"]
    old = project.generate(spec)
    assert broken(old, project.generate(pets())) == {}
    project.client(REX, REX).pets("1").update().with_name("Max").apply()
    assert project.script.bodies == [None, {**REX, "name": "Max"}]


def test_an_update_keeps_its_child_builders_when_their_schemas_change(project):
    def spec(name, *required):
        made = pets(shape("id", home=ref(name), toy=ref("Toy")))
        made["components"]["schemas"] |= {
            name: shape("city", "street", required=["city"]),
            "Toy": shape("kind", box=shape(*required, "size", required=required)),
        }
        return made

    old = project.generate(spec("Home"))
    new = project.generate(spec("House", "colour"))
    for setter in ("define_home", "define_toy"):
        member = f"builders.PetUpdateImpl.{setter}"
        assert new[member] == old[member]


def test_a_patch_keeps_its_stages_when_its_schema_turns_out_the_resources(project):
    spec = pets(shape("id", "name", required=["name"]))
    item = {"parameters": [KEY], "patch": operation("patchPet", takes=ref("Pet"))}
    spec["paths"] = {"/pets/{id}": item}
    old = project.generate(spec)
    item["get"] = operation("getPet", ref("Pet"))
    assert broken(old, project.generate(spec)) == {}


def test_a_setter_still_takes_an_id_when_its_object_grows(project):
    spec = pets(shape("id", owner=ref("Owner")))
    spec["components"]["schemas"]["Owner"] = shape("id")
    old = project.generate(spec)
    spec["components"]["schemas"]["Owner"] = shape("id", "note")
    project.generate(spec)
    new = project.generate(spec)
    assert broken(old, new) == {}
    assert "builders.PetImpl.define_owner" in new
    project.client(REX).pets.define().with_owner("7").create()
    assert project.script.bodies == [{"owner": {"id": "7"}}]


def test_newcomers_take_no_derived_name(project):
    spec = pets()
    old = project.generate(spec)
    spec["paths"]["/pet-collections/{id}"] = {
        "parameters": [KEY],
        "get": operation("iterListPets", ref("Pet")),
    }
    assert broken(old, project.generate(spec)) == {}


def test_a_singleton_and_an_action_stay_when_paths_grow_below_them(project):
    spec = pets()
    spec["paths"]["/user"] = {"get": operation("me", ref("Pet"))}
    spec["paths"]["/reset"] = {"post": operation("reset")}
    old = project.generate(spec)
    for word in ("user", "reset"):
        item = {"parameters": [KEY], "get": operation(f"one_{word}", ref("Pet"))}
        spec["paths"][f"/{word}/{{id}}"] = item
    assert broken(old, project.generate(spec)) == {}
    client = project.client(REX, {})
    client.user.get()
    client.reset()
    assert project.script.lines == ["GET /user", "POST /reset"]


def test_an_operation_stays_when_another_comes_to_share_its_path(project):
    spec, path = pets(), "/pets/{id}/feed"
    feed = operation("feedPet", shape("ate", meal=shape("kind")), shape("food"))
    spec["paths"][path] = {"parameters": [KEY], "post": feed}
    old = project.generate(spec)
    spec["paths"][f"{path}#a"] = {"parameters": [KEY], "post": operation("feed_pet")}
    spec["paths"]["/pets#a"] = {"get": operation("list_pets", ref("Pet"))}
    assert broken(old, project.generate(spec)) == {}
    project.client({}).pets("1").feed(body={"food": "fish"})
    assert project.script.bodies == [{"food": "fish"}]


def test_a_second_version_leaves_the_first_where_it_is(project):
    spec = pets()
    paths = spec["paths"]
    spec["paths"] = {f"/v1{path}": item for path, item in paths.items()}
    old = project.generate(spec)
    spec["paths"]["/v2/pets/{id}"] = {
        "parameters": [KEY],
        "get": operation("getPet2", ref("Pet")),
    }
    assert broken(old, project.generate(spec)) == {}
    project.client(REX).pets.get("1")
    assert project.script.lines == ["GET /v1/pets/1"]


def test_unnamed_types_that_grow_equal_keep_both_names(project):
    def spec(*values):
        inside = shape(size={**STRING, "enum": list(values)})
        return pets(shape("id", size={**STRING, "enum": ["s", "m", "l"]}, bed=inside))

    project.generate(spec("s", "m"))
    project.generate(spec("l", "m", "s"))
    project.client()
    with pytest.warns(DeprecationWarning):
        assert project.sdk.models.PetBedSize is project.sdk.models.PetSize
