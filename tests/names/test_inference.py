"""Names that the API's maker would choose."""

import pytest
from fluentgen.core.words import singular

from tests.fluent.specs import NUMBER, TEXT, op, ref, thing
from tests.names.helpers import Named, api, every, one, write
from tests.names.kinds import KINDS, operations_of
from tests.sdk import Script, build


@pytest.mark.parametrize("kind", KINDS)
def test_the_chain_of_each_kind_of_path(tmp_path, kind):
    expected = {line: call for line, (_, call) in KINDS[kind].items()}
    assert Named(tmp_path, api(operations_of(kind))).calls == expected


def test_a_shorter_chain_still_sends_the_whole_path(tmp_path):
    kinds = ("a version for each operation", "remote procedure calls", "odata")
    operations = {k: v for kind in kinds for k, v in operations_of(kind).items()}
    operations |= operations_of("accessors") | {"DELETE /order_items/{id}": op()}
    script = Script([{"id": "7"}], None, [], {}, {"id": "3"}, None)
    client = script.client(build(tmp_path, api(operations)))

    client.teams.list().first().delete()
    list(client.users.list())
    client.people("ann").trips.get("2")
    client.orders.items.get("3").delete()
    assert script.lines == [
        "GET /v9/teams",
        "DELETE /v4/teams/7",
        "GET /users.list",
        "GET /People('ann')/Trips(2)",
        "GET /order_items/3",
        "DELETE /order_items/3",
    ]


def test_a_key_of_several_values_and_a_lookup_send_them_in_order(tmp_path):
    kinds = ("keys of several values", "words that are no steps")
    operations = {k: v for kind in kinds for k, v in operations_of(kind).items()}
    script = Script([], [], {})
    client = script.client(build(tmp_path, api(operations)))

    list(client.flags.list("web"))
    list(client.flags("web", "dark").rules.list())
    client.staff.get_by_email("ann")
    assert script.lines == [
        "GET /flags/web",
        "GET /flags/web/dark/rules",
        "GET /staff/by-email/ann",
    ]


@pytest.mark.parametrize(
    ("written", "inner"),
    [
        ("read_pet_api_pets__id__get", "read_pet"),
        ("findPetUsingGET_1", "find_pet"),
        ("PetsController_findOne", "pets.find_one"),
        ("ApiPetsByIdGet", "get_pets_by_id"),
        ("5d41402abc4b2a76b9719d911017c592", "get_api_pets_by_id"),
    ],
)
def test_a_frameworks_additions_leave_the_inner_layer(tmp_path, written, inner):
    assert Named(tmp_path, api({"GET /api/pets/{id}": one(written)})).inner == [inner]


def test_cleaned_ids_that_clash_are_told_apart_by_their_paths(tmp_path):
    operations = {
        "GET /v1/cats": every("listUsingGET"),
        "GET /v1/dogs": every("listUsingGET_1"),
    }
    assert Named(tmp_path, api(operations)).inner == ["list_cats", "list_dogs"]


def test_singulars_are_real_words():
    plurals = "redis statuses aliases analyses caches status dns menus series".split()
    expected = "redis status alias analysis cache status dns menu series".split()
    assert [singular(each) for each in plurals] == expected


def test_variants_are_named_by_what_tells_them_apart(tmp_path):
    git = {"kind": {"const": "git"}, "url": TEXT}
    variants = [
        thing(**git, branch=TEXT, depth=NUMBER),
        thing(**git, branch=TEXT, token=TEXT),
        thing(**git, token=TEXT, depth=NUMBER),
        thing(url=TEXT, path=TEXT),
        thing(url=TEXT),
    ]
    described = api({"POST /sources": write()}, Source={"oneOf": variants})
    described["components"]["schemas"]["Job"] = thing(source=ref("Source"))
    models = Named(tmp_path, described).names.tables["models"]
    assert sorted(name for id_, name in models.items() if "|" in id_) == [
        "SourceBasic",
        "SourceGitBranchDepth",
        "SourceGitBranchToken",
        "SourceGitDepthToken",
        "SourcePath",
    ]
