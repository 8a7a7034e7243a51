"""Speakeasy's and Fern's hints."""

import httpx2
import pytest

from tests.fluent.specs import NUMBER, TEXT, many, op, query, ref, thing
from tests.names.helpers import ALL, Named, api, every, one, write
from tests.sdk import Script, build, generate, load


def speakeasy(**hints):
    return {f"x-speakeasy-{k.replace('_', '-')}": v for k, v in hints.items()}


def fern(**hints):
    return {f"x-fern-{k.replace('_', '-')}": v for k, v in hints.items()}


def by_speakeasy(call):
    group, _, method = call.rpartition(".")
    return speakeasy(group=group, name_override=method)


def by_fern(call):
    *groups, method = call.split(".")
    return fern(sdk_group_name=groups, sdk_method_name=method)


@pytest.mark.parametrize("hint", [by_speakeasy, by_fern])
def test_groups_and_methods(tmp_path, hint):
    operations = {
        "GET /pets": every(**hint("Zoo.Animals.list")),
        "GET /pets/{id}": one(**hint("Zoo.Animals.retrieve")),
        "GET /pets/{id}/toys": every(**hint("zoo.animals.listToys")),
        "POST /pets/{id}/feed": write(),
        "GET /links": every(**hint("Links.list")),
        "GET /links/info": one(**hint("Links.get")),
        "GET /me": one(**hint("profile.get")),
        "PUT /theme": write(**hint("profile.update")),
        "GET /status": one(**hint("health")),
    }
    named = Named(tmp_path, api(operations))
    assert named.calls == {
        "GET /pets": "zoo.animals.list",
        "GET /pets/{id}": "zoo.animals().get",
        "GET /pets/{id}/toys": "zoo.animals().list_toys",
        "POST /pets/{id}/feed": "zoo.animals().feed",
        "GET /links": "links.list",
        "GET /links/info": "links.get",
        "GET /me": "profile.get",
        "PUT /theme": "profile.update",
        "GET /status": "health",
    }
    assert {"zoo_animals.retrieve", "links.get", "health"} <= set(named.inner)
    # An update builder would read `/me`, and write that to `/theme`.
    assert not any("theme" in id_ for id_ in named.analysis.plan.stage_order)
    assert named.analysis.tree.decisions["places"]["PUT /theme"] == "action /profile"


def test_speakeasy_names_by_pattern_and_groups_by_tag(tmp_path):
    described = api({"POST /pets/{id}/x": write("cancelPet", tags=["Visits"])})
    rule = {"operationId": "^cancel.*", "methodNameOverride": "callOff"}
    named = Named(tmp_path, described | speakeasy(name_override=[rule]))
    assert (named.inner, *named.calls.values()) == (
        ["visits.call_off"],
        "visits.call_off",
    )


def test_other_names_leave_the_wire_alone(tmp_path):
    search = query("q", **fern(parameter_name="search"))
    pet = thing(
        nm=TEXT | speakeasy(name_override="name"),
        own=ref("Thing") | fern(property_name="owner"),
        kind=ref("Kind"),
        size=ref("Size"),
    )
    described = api(
        {"POST /pets": op(ref("P"), ref("P"), parameters=[search])},
        P=pet | fern(type_name="Pet"),
        Kind={"enum": ["c", "d"]} | speakeasy(enums=["Cat", "Dog"]),
        Size={"enum": ["s", "l"]} | fern(enum={"s": {"name": "Small"}}),
    )
    sdk, script = build(tmp_path, described), Script({"own": {"id": "1"}}, {})
    pets, models = script.client(sdk).pets, sdk.models

    pet = pets.create(
        models.Pet(kind=models.Kind.CAT, size=models.Size.SMALL), search="x"
    )
    pets.define().with_name("Rex").create()
    assert pet.owner.id == "1"
    assert script.lines[0] == "POST /pets?q=x"
    assert script.bodies == [{"kind": "c", "size": "s"}, {"nm": "Rex"}]


def paged(name, schema, **hint):
    answer = thing(page=thing(rows=ALL, mark=TEXT), other=many(TEXT))
    return op(answer, parameters=[query(name, schema)], **hint)


def inputs(kind, name):
    return [{"name": name, "in": "parameters", "type": kind}]


ROWS = {"results": "$.page.rows"}
FERN_ROWS = {"results": "$response.page.rows"}
PAGED = {
    "mark=M": paged(
        "mark",
        TEXT,
        **speakeasy(
            pagination={
                "type": "cursor",
                "inputs": inputs("cursor", "mark"),
                "outputs": ROWS | {"nextCursor": "$.page.mark"},
            }
        ),
    ),
    "from=b": paged(
        "from",
        TEXT,
        **speakeasy(
            pagination={
                "type": "cursor",
                "inputs": inputs("cursor", "from"),
                "outputs": {"nextCursor": "$.page.rows[-1].id"},
            }
        ),
    ),
    "n=1": paged(
        "n",
        NUMBER | {"default": 0},
        **speakeasy(
            pagination={
                "type": "offsetLimit",
                "inputs": inputs("page", "n"),
                "outputs": ROWS,
            }
        ),
    ),
    "at=M": paged("at", TEXT, **fern(pagination=True)),
    "k=2": paged(
        "k",
        NUMBER,
        **fern(
            pagination=FERN_ROWS | {"offset": "$request.k", "step": "$request.size"}
        ),
    ),
}


def test_paging(tmp_path):
    described = api({f"GET /l{n}": each for n, each in enumerate(PAGED.values())})
    shared = FERN_ROWS | {"cursor": "$request.at", "next_cursor": "$response.page.mark"}
    sdk = build(tmp_path, described | fern(pagination=shared))
    for n, sent in enumerate(PAGED):
        first = {"rows": [{"id": "a"}, {"id": "b"}], "mark": "M"}
        script = Script({"page": first}, {"page": {"rows": []}})
        listed = getattr(script.client(sdk), f"l{n}").list()
        assert [each.id for each in listed] == ["a", "b"]
        assert script.lines == [f"GET /l{n}", f"GET /l{n}?{sent}"]


def test_an_ignored_operation_is_left_out_with_its_unnamed_types(tmp_path):
    operations = {
        "GET /pets": every("listPets"),
        "GET /debug": op(thing(heap=NUMBER), **fern(ignore=True)),
        "GET /dump": one(**speakeasy(ignore=True)),
    }
    named = Named(tmp_path, api(operations))
    assert (named.inner, list(named.analysis.api.types)) == (["list_pets"], ["Thing"])
    assert [each.code for each in named.analysis.tree.notes].count("left-out") == 2
    assert (
        len(Named(tmp_path, api(operations), {"ignore_hints": "x-fern-*"}).inner) == 2
    )


def test_the_configuration_beats_the_lock_and_the_lock_a_hint(tmp_path):
    operations = {"GET /pets": every(), "GET /toys": every(), "GET /vets": every()}
    generate(tmp_path, api(operations), package="kept")
    operations = {
        "GET /pets": every(**by_fern("animals.all")),
        "GET /toys": every(**fern(ignore=True)),
        "GET /vets": every(**by_fern("animals.vets")),
        "GET /zoos": every(**by_fern("parks.list")),
    }
    config = {"names": {"calls": {"GET /vets": "staff.doctors.list"}}}
    script = Script(*[httpx2.Response(200, json=[]) for _ in range(4)])
    client = script.client(load(generate(tmp_path, api(operations), config, "kept")))

    for collection in (client.pets, client.toys, client.staff.doctors, client.parks):
        list(collection.list())
    assert script.lines == ["GET /pets", "GET /toys", "GET /vets", "GET /zoos"]
    assert not hasattr(client, "animals")


def test_a_method_beside_a_role_is_the_same_in_the_next_run(tmp_path):
    operations = {"POST /pets": write(**by_fern("pets.adopt")), "GET /pets/{id}": one()}
    assert (
        Named(tmp_path, api(operations)).calls["POST /pets"] == "pets.create pets.adopt"
    )
    generate(tmp_path, api(operations), package="twice")
    assert not generate(tmp_path, api(operations), package="twice").changed


def test_one_warning_for_each_kind_that_is_not_followed(tmp_path):
    hints = speakeasy(retries={}) | fern(streaming=True)
    described = api({"GET /a": one("a", **hints), "GET /b": one("b", **hints)})
    assert [each.message for each in Named(tmp_path, described).warnings] == [
        "`x-speakeasy-retries` is not followed in this place or in 1 more",
        "`x-fern-streaming` is not followed in this place or in 1 more",
    ]
    assert Named(tmp_path, described, {"ignore_hints": "x-*"}).warnings == []


@pytest.mark.parametrize(
    ("hint", "said"),
    [
        (fern(sdk_group_name=7), "expected text or a list, not 7"),
        (speakeasy(name_override=""), "has the wrong form"),
        (fern(ignore="yes"), "expected true or false"),
        (speakeasy(pagination={"type": "pages", "outputs": {}}), "is not allowed"),
        (speakeasy(pagination={"type": "cursor", "outputs": {}}), "`nextCursor`"),
        (fern(pagination={"results": "$..rows", "offset": "n"}), "no plain path"),
        (fern(pagination={"results": "$response", "offset": "n"}), "no parameter"),
    ],
)
def test_a_malformed_hint_is_reported_at_its_place(tmp_path, hint, said):
    named = Named(tmp_path, api({"GET /pets": every("listPets", **hint)}))
    (warning,) = named.warnings
    assert said in warning.message and warning.code == "bad-hint"
    assert warning.origin.pointer.startswith(f"/paths/~1pets/get/{next(iter(hint))}")
    assert named.calls == {"GET /pets": "pets.list"}


@pytest.mark.parametrize("pattern", ["(", "(a+)+$", ".*.*.*.*.*x"])
def test_a_pattern_that_is_broken_or_slow_is_not_used(tmp_path, pattern):
    rules = [{"operationId": pattern, "methodNameOverride": "x"}]
    described = api({"GET /pets": every("a" * 60 + "b")}) | speakeasy(
        name_override=rules
    )
    assert [each.code for each in Named(tmp_path, described).warnings] == ["bad-hint"]
