"""A call acts on the resource that its object stands for, and on no other."""

import fluentgen
import pytest

from tests.fluent.specs import NUMBER, TEXT, many, op, query, ref, spec, thing
from tests.sdk import Script, build, generate


def items(path, key, schema, takes=None, parameters=(), name="Thing"):
    operations = {
        f"GET {path}": op(many(ref(name))),
        f"DELETE {path}/{{{key}}}": op(parameters=parameters),
    }
    if takes:
        operations[f"POST {path}"] = op(ref(name), takes)
    return spec(operations, **{name: schema})


@pytest.mark.parametrize("takes", [thing(url=TEXT), ref("Thing")])
def test_a_url_that_users_set_is_no_self_link(tmp_path, takes):
    hook = thing(id={**TEXT, "readOnly": True}, url=TEXT)
    sdk = build(tmp_path, items("/hooks", "id", hook, takes))
    script = Script([{"id": "1", "url": "https://ci.example.test/hooks/2"}], None)
    script.client(sdk).hooks.list().first().delete()
    assert script.lines[1] == "DELETE /hooks/1"


def test_a_listed_item_whose_link_names_another_parent_is_under_that_one(tmp_path):
    sdk = build(tmp_path, items("/groups/{group}/issues", "index", thing(url=TEXT)))
    urls = ["/groups/Top/issues/1", "/groups/sub/issues/1"]
    script = Script([{"url": url} for url in urls], None)
    group = script.client(sdk).groups("top")

    own, inherited = group.issues.list()
    inherited.delete()

    assert own.parent is group
    assert script.lines[1] == "DELETE /groups/sub/issues/1"


def test_parents_that_differ_in_letter_case_are_two(tmp_path):
    described = spec(
        {
            "GET /spaces/{space}/backlinks": op(many(ref("Page"))),
            "GET /spaces/{space}/pages/{id}": op(ref("Page")),
        },
        Page=thing(id=TEXT, space=TEXT),
    )
    script = Script([{"id": "1", "space": "Dev"}], {})
    client = script.client(build(tmp_path, described))
    client.spaces("dev").backlinks.list().first().refresh()
    assert script.lines[1] == "GET /spaces/Dev/pages/1"


def test_a_memberships_own_id_is_not_its_users(tmp_path):
    schema = thing(id=TEXT, userId=TEXT)
    sdk = build(tmp_path, items("/teams/{t}/users", "userId", schema, name="Seat"))
    script = Script([{"id": "1", "userId": "2"}], None)
    script.client(sdk).teams("t").users.list().first().delete()
    assert script.lines[1] == "DELETE /teams/t/users/2"


def test_a_field_goes_before_its_namesake_in_metadata(tmp_path):
    sdk = build(tmp_path, items("/pets", "id", thing(metadata=thing(id=TEXT), id=TEXT)))
    script = Script([{"metadata": {"id": "2"}, "id": "1"}], None)
    script.client(sdk).pets.list().first().delete()
    assert script.lines[1] == "DELETE /pets/1"


def test_a_display_name_is_no_key(tmp_path):
    key = query("user", description="Name of the user", required=True) | {"in": "path"}
    schema = thing(id=NUMBER, login=TEXT, name=TEXT)
    sdk = build(tmp_path, items("/users", "user", schema, parameters=[key]))
    user = Script([{"login": "a", "name": "b"}]).client(sdk).users.list().first()
    with pytest.raises(sdk.MissingKeyError):
        user.delete()


@pytest.mark.parametrize("reads", [{}, {"GET /vms/{id}": op(ref("Vm"))}])
def test_the_task_that_a_create_answers_with_is_not_the_resource(tmp_path, reads):
    described = spec(
        {"POST /vms": op(ref("Task"), ref("Vm")), "DELETE /vms/{id}": op(), **reads},
        Vm=thing(id=TEXT, status=TEXT, size=TEXT),
        Task=thing(id=TEXT, status=TEXT),
    )
    sdk = build(tmp_path, described)
    made = Script({"id": "9"}).client(sdk).vms.define().create()
    assert isinstance(made, sdk.models.Task)


@pytest.mark.parametrize(
    ("path", "accessor"),
    [
        ("/providers/Acme.Sql/servers/{name}", "acme_sql_servers"),
        ("/tenants/{tenant}/providers/Acme.Web/servers/{name}", "tenants_servers"),
        ("/servers/{name}", "global_servers"),
    ],
)
def test_paths_that_differ_in_what_is_left_out_stay_apart(tmp_path, path, accessor):
    config = {"client": {"parameters": ["tenant"]}}
    first = {"GET /providers/Acme.Web/servers/{name}": op(thing(name=TEXT))}
    generate(tmp_path, spec(first), config, package="apart")
    grown = spec({**first, f"GET {path}": op(thing(size=TEXT)), f"DELETE {path}": op()})
    sdk = build(tmp_path, grown, config, package="apart")
    script = Script({}, None)
    client = script.client(sdk, **({"tenant": "t"} if "tenant" in path else {}))

    assert not hasattr(client.servers.get("a"), "delete")
    getattr(client, accessor)("a").delete()
    assert script.lines == [
        "GET /providers/Acme.Web/servers/a",
        "DELETE " + path.format(tenant="t", name="a"),
    ]
    assert fluentgen.check(
        tmp_path / "spec.json", tmp_path / "out", config=tmp_path / "fluentgen.yaml"
    ).up_to_date


def test_an_echoed_cursor_does_not_end_the_list(tmp_path):
    page = thing(Marker=TEXT, NextMarker=TEXT, Keys=many(TEXT))
    sdk = build(tmp_path, spec({"GET /keys": op(page, parameters=[query("Marker")])}))
    script = Script({"Keys": ["a"], "NextMarker": "m"}, {"Keys": ["b"], "Marker": "m"})
    assert script.client(sdk).keys.list().to_list() == ["a", "b"]


def test_a_thing_with_one_array_is_no_list(tmp_path):
    profile = thing(country=TEXT, homepage=TEXT, languages=many(TEXT))
    sdk = build(tmp_path, spec({"GET /profile": op(profile)}))
    assert Script({"country": "NO"}).client(sdk).profile.get().country == "NO"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"resources": {"/pets": {"key": "id"}}}, "under `/pets/{id}`"),
        ({"resources": {"/pets/{id}": {"key": "owner"}}}, "`owner` is an object"),
        (
            {"operations": {"GET /pets/{id}": {"multi_segment": ["path"]}}},
            "no path value `path`",
        ),
        (
            {"operations": {"GET /pets": {"paging": {"style": "link", "next": "nxt"}}}},
            "declares no field `nxt`",
        ),
    ],
)
def test_a_setting_that_can_do_nothing_is_reported(tmp_path, config, message):
    described = spec(
        {
            "GET /pets": op(thing(pets=many(ref("Pet")), more=TEXT)),
            "GET /pets/{id}": op(ref("Pet")),
        },
        Pet=thing(id=TEXT, owner=thing(id=TEXT)),
    )
    with pytest.raises(fluentgen.InputError) as caught:
        generate(tmp_path, described, config, strict=True)
    assert message in str(caught.value) and "fluentgen.yaml:1:" in str(caught.value)


def test_an_operations_old_name_in_another_group_still_sends(tmp_path):
    described = spec({"GET /pets": op(TEXT, id="Pets_Count")})
    aliases = {"operations": {"zoo.total": "Pets_Count", "total": "Pets_Count"}}
    inner = (
        Script("1", "2").client(build(tmp_path, described, {"aliases": aliases})).inner
    )
    with pytest.deprecated_call():
        assert (inner.zoo.total(), inner.total()) == ("1", "2")


@pytest.mark.parametrize(
    ("schema", "value"),
    [({**TEXT, "format": "date"}, "2020-01-02"), ({**TEXT, "enum": ["a", "b"]}, "a")],
)
def test_a_date_or_an_enum_can_be_a_key(tmp_path, schema, value):
    sdk = build(tmp_path, items("/slots", "when", thing(when=schema)))
    script = Script([{"when": value}], None)
    script.client(sdk).slots.list().first().delete()
    assert script.lines[1] == f"DELETE /slots/{value}"


def test_a_delete_that_is_told_which_item_is_no_delete_all(tmp_path):
    one = op(id="removePet", parameters=[query("pet_id", required=True)])
    sdk = build(tmp_path, spec({"GET /pets": op(many(TEXT)), "DELETE /pets": one}))
    script = Script(None)
    pets = script.client(sdk).pets
    pets.remove(pet_id="1")
    assert script.lines == ["DELETE /pets?pet_id=1"] and not hasattr(pets, "delete_all")


def test_what_the_client_names_is_not_taken_for_its_parent(tmp_path):
    path = "/groups/{group}/catalogs/{catalog}"
    described = spec({f"DELETE {path}": op(id="dropCatalog")})
    sdk = build(tmp_path, described, {"client": {"parameters": ["catalog"]}})
    script = Script(None)
    group = script.client(sdk, catalog="main").groups("a")
    group.drop_catalog()
    assert script.lines == ["DELETE /groups/a/catalogs/main"]
    assert not hasattr(group, "delete")


def test_an_answer_that_the_spec_does_not_describe_is_returned(tmp_path):
    bare = op(id="showPet", responses={"200": {"description": "OK"}})
    operations = {"GET /pets/{id}": bare, "POST /pets/{id}/feed": op()}
    sdk = build(tmp_path, spec(operations))
    pet = Script({"name": "Rex"}, {"fed": True}).client(sdk).pets("1")
    assert (pet.get(), pet.feed()) == ({"name": "Rex"}, {"fed": True})
    assert pet.get.__annotations__["return"] == "Any"
