import asyncio

import pytest

from tests.fluent.specs import NUMBER, TEXT, many, op, ref, spec, thing
from tests.sdk import Script, build

PET = thing(id=TEXT, name=TEXT)


def test_keys_bind_by_position_under_a_shared_version(tmp_path):
    sdk = build(
        tmp_path,
        spec(
            {
                "GET /api/v2/repos/{owner}/{repo}": op(ref("Repo")),
                "POST /api/v2/repos/{from_owner}/{from_repo}/generate": op(ref("Repo")),
                "GET /api/v2/repos/search": op(many(ref("Repo"))),
            },
            Repo=thing(name=TEXT),
        ),
    )
    script = Script({}, {"name": "demo"}, [])
    client = script.client(sdk)

    client.repos("dev", "demo").generate()
    assert client.repos.get("dev", "demo").name == "demo"
    assert list(client.repos.search()) == []
    assert script.lines == [
        "POST /api/v2/repos/dev/demo/generate",
        "GET /api/v2/repos/dev/demo",
        "GET /api/v2/repos/search",
    ]


def test_versions_that_differ_are_steps(tmp_path):
    sdk = build(
        tmp_path, spec({"GET /v1/pets": op(many(PET)), "GET /v2/pets": op(many(PET))})
    )
    script = Script([])
    list(script.client(sdk).v2.pets.list())
    assert script.lines == ["GET /v2/pets"]


def test_parent_skips_groups(tmp_path):
    sdk = build(tmp_path, spec({"GET /orgs/{org}/actions/secrets/{name}": op(PET)}))
    client = Script().client(sdk)
    org = client.orgs("acme")
    assert org.actions.secrets("k").parent is org and org.parent is client


def test_singleton_verb_and_plain_method(tmp_path):
    sdk = build(
        tmp_path,
        spec(
            {
                "GET /me": op(ref("Pet")),
                "PATCH /me": op(ref("Pet"), ref("Pet")),
                "POST /pets/{id}:feed": op(),
                "GET /pets/{id}/photo.{format}": op(TEXT, id="getPhoto"),
            },
            Pet=PET,
        ),
    )
    script = Script({"name": "a"}, {"name": "b"}, None, "png")
    client = script.client(sdk)

    me = client.me.get()
    assert me.update().with_name("b").apply() is me and me.name == "b"
    client.pets("7").feed()
    client.pets("7").get_photo("png")
    assert script.lines == [
        "GET /me",
        "PATCH /me",
        "POST /pets/7:feed",
        "GET /pets/7/photo.png",
    ]


def test_a_contradicting_verb_vetoes_a_role(tmp_path):
    sdk = build(
        tmp_path,
        spec(
            {
                "GET /auth.revoke": op(PET, id="auth_revoke"),
                "GET /reviews/{id}": op(ref("Pet")),
                "POST /reviews/{id}": op(ref("Pet"), ref("Pet"), id="submitReview"),
            },
            Pet=PET,
        ),
    )
    script = Script({}, {})
    client = script.client(sdk)

    client.auth.revoke()
    client.reviews("1").submit(body={})
    assert not hasattr(client.reviews("1"), "update")
    assert script.lines == ["GET /auth.revoke", "POST /reviews/1"]


def test_the_sdks_names_win_then_children_then_fields(tmp_path):
    sdk = build(
        tmp_path,
        spec(
            {
                "GET /pets/{id}": op(thing(parent=TEXT, toys=NUMBER, age=NUMBER)),
                "GET /pets/{id}/toys": op(many(TEXT)),
                "POST /pets/{id}/refresh": op(),
            }
        ),
    )
    script = Script({"parent": "mum", "toys": 2, "age": 3}, ["ball"], None)
    client = script.client(sdk)

    pet = client.pets.get("7")
    assert (pet.parent, pet.inner.parent, pet.inner.toys, pet.age) == (
        client,
        "mum",
        2,
        3,
    )
    assert list(pet.toys.list()) == ["ball"]
    pet.refresh_pet()
    assert script.lines[2] == "POST /pets/7/refresh"


def test_envelopes_are_opened(tmp_path):
    sdk = build(
        tmp_path,
        spec(
            {
                "GET /pets": op(thing(pets=many(ref("Pet")), meta=thing(total=NUMBER))),
                "GET /pets/{pet_id}": op(thing(pet=ref("Pet"))),
            },
            Pet=PET,
        ),
    )
    script = Script({"pets": [{"id": "7"}]}, {"pet": {"id": "7", "name": "Rex"}})
    (pet,) = script.client(sdk).pets.list()
    assert pet.refresh().name == "Rex"


def test_googles_resource_names(tmp_path):
    described = spec(
        {
            "GET /v1/{name}": op(ref("Topic"), id="pubsub.projects.topics.get"),
            "GET /v1/{parent}/topics": op(
                thing(topics=many(ref("Topic"))), id="pubsub.projects.topics.list"
            ),
            "POST /v1/{topic}:publish": op(id="pubsub.projects.topics.publish"),
        },
        Topic=thing(name=TEXT),
    )
    sdk = build(
        tmp_path, {**described, "servers": [{"url": "https://pubsub.googleapis.com/"}]}
    )
    script = Script({"topics": [{"name": "projects/p/topics/t"}]}, None)
    (topic,) = script.client(sdk).projects("projects/p").topics.list()
    topic.publish()
    assert script.lines == [
        "GET /v1/projects/p/topics",
        "POST /v1/projects/p/topics/t:publish",
    ]


def test_the_async_client_has_the_same_chains(tmp_path):
    sdk = build(
        tmp_path,
        spec(
            {
                "GET /pets": op(many(ref("Pet"))),
                "POST /pets": op(ref("Pet"), ref("Pet")),
                "PATCH /pets/{id}": op(ref("Pet"), ref("Pet")),
                "DELETE /pets/{id}": op(),
            },
            Pet=PET,
        ),
    )
    script = Script({"id": "1"}, {"id": "1", "name": "b"}, [{"id": "2"}], None)

    async def story(client):
        pet = await client.pets.define().with_name("a").create()
        assert (await pet.update().with_name("b").apply()).name == "b"
        async for other in client.pets.list():
            await other.delete()

    asyncio.run(story(script.async_client(sdk)))
    assert script.lines == [
        "POST /pets",
        "PATCH /pets/1",
        "GET /pets",
        "DELETE /pets/2",
    ]


@pytest.mark.parametrize("key", ["", ".", ".."])
def test_a_key_never_reaches_another_resource(tmp_path, key):
    sdk = build(tmp_path, spec({"DELETE /pets/{id}": op()}))
    with pytest.raises(sdk.UsageError):
        Script().client(sdk).pets(key).delete()
