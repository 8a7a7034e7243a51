import pytest
from fluentgen import InputError

from tests.fluent.specs import TEXT, many, op, query, ref, spec, thing
from tests.sdk import Script, build, generate

PETS = spec(
    {
        "GET /pets": op(
            many(ref("Pet")),
            id="listPets",
            tags=["pets"],
            parameters=[query("q"), query("tenant")],
        ),
        "POST /pets": op(ref("Pet"), ref("Pet"), id="addPet", tags=["pets"]),
        "GET /pets/{id}": op(ref("Pet"), id="getPet", tags=["pets"]),
        "POST /pets/{id}/feed": op(id="feedPet", tags=["pets"]),
    },
    Pet=thing(id=TEXT, nm=TEXT, kind=ref("Kind"), home=thing(city=TEXT)),
    Kind={"type": "string", "enum": ["c", "d"]},
)


def test_everything_can_be_renamed(tmp_path):
    sdk = build(
        tmp_path,
        PETS,
        {
            "names": {
                "models": {"Pet": "Animal"},
                "fields": {"Pet.nm": "name"},
                "enum_values": {"Kind.c": "cat"},
                "groups": {"pets": "zoo"},
                "operations": {"getPet": "vet.examine"},
                "methods": {"feedPet": "giveFood"},
                "parameters": {"listPets.q": "search"},
                "client": {"tenant": "owner"},
                "builders": {"create addPet": "Adoption"},
            },
            "client": {"parameters": ["tenant"]},
            "resources": {"/pets/{id}": {"name": "Beast", "accessor": "animals"}},
            "shortcuts": {"Pet": {"city": "home.city"}},
        },
    )
    script = Script({"id": "1", "nm": "Rex"}, None, [], {})
    client = script.client(sdk, owner="me")

    builder = (
        client.animals.define()
        .with_name("Rex")
        .with_kind(sdk.models.Kind.CAT)
        .with_city("Oslo")
    )
    pet = builder.create()
    pet.give_food()
    client.inner.zoo.list_pets(search="x")
    client.inner.vet.examine("1")

    assert [type(each).__name__ for each in (builder, pet, pet.inner)] == [
        "AdoptionImpl",
        "Beast",
        "Animal",
    ]
    assert pet.name == "Rex"
    assert script.bodies[0] == {"nm": "Rex", "kind": "c", "home": {"city": "Oslo"}}
    assert script.lines[1] == "POST /pets/1/feed"
    assert dict(script.requests[2].url.params) == {"q": "x", "tenant": "me"}


def test_a_role_can_be_taken_away(tmp_path):
    sdk = build(tmp_path, PETS, {"operations": {"addPet": {"role": "method"}}})
    pets = Script().client(sdk).pets
    assert hasattr(pets, "add_pet") and not hasattr(pets, "define")


def test_a_setting_that_matches_nothing_is_a_located_warning(tmp_path):
    result = generate(tmp_path, PETS, {"names": {"fields": {"Pet.nmm": "name"}}})
    (warning,) = [each for each in result.warnings if each.code == "config-unmatched"]
    assert "fluentgen.yaml:1:" in str(warning) and "Did you mean `Pet.nm`?" in str(
        warning
    )


@pytest.mark.parametrize(
    ("config", "code"),
    [
        ({"shortcuts": {"Pet": {"x": "home.town"}}}, "config-shortcut"),
        ({"operations": {"feedPet": {"role": "update"}}}, "config-role"),
        ({"operations": {"listPets": {"binds": "/nowhere"}}}, "config-binds"),
        (
            {
                "operations": {
                    "listPets": {"paging": {"style": "page", "parameter": "p"}}
                }
            },
            "config-paging",
        ),
        ({"resources": {"/pets/{id}": {"key": ["id", "nm"]}}}, "config-key"),
        ({"names": {"models": {"Pet": "X", "Kind": "X"}}}, "config-name-clash"),
    ],
)
def test_a_setting_that_cannot_hold_is_an_error(tmp_path, config, code):
    with pytest.raises(InputError) as raised:
        generate(tmp_path, PETS, config)
    assert [each.code for each in raised.value.diagnostics] == [code]
    assert not (tmp_path / "out").exists()
