"""A key, from the caller or from the service, never leads to another resource."""

import contextlib
import random
from urllib.parse import unquote

import httpx2
import pytest

from tests.fluent.specs import TEXT, many, op, ref, spec, thing
from tests.sdk import BASE_URL, Script, build

PIECES = [
    ".",
    "..",
    "%2e",
    "%2E%2e",
    "%252e",
    "/",
    "%2f",
    "\\",
    "?",
    "#",
    ";",
    " ",
    "a",
]
NOWHERE = ["", ".", "..", "%2e%2e", "%2E", ".%2e"]
SPELLINGS = {
    "plain": {},
    "label": {"style": "label"},
    "matrix": {"style": "matrix"},
    "reserved": {"allowReserved": True},
    "segments": {"x-multi-segment": True},
    "unencoded": {"x-ms-skip-url-encoding": True},
}


def keys():
    chance = random.Random(5)
    made = ("".join(chance.choices(PIECES, k=chance.randint(1, 4))) for _ in range(200))
    return [*NOWHERE, *made]


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    operations = {
        "GET /pets": op(many(ref("Pet"))),
        "GET /pets/{id}": op(ref("Pet")),
        "PUT /pets/{id}": op(ref("Pet"), ref("Pet")),
        "DELETE /pets/{id}": op(),
        "GET /pets/{id}/toys": op(many(TEXT)),
        "DELETE /files/{stem}.{suffix}": op(id="dropFile"),
        "DELETE /pairs/{one}{other}": op(id="dropPair"),
    }
    for name, spelling in SPELLINGS.items():
        key = {"name": "key", "in": "path", "required": True, "schema": TEXT}
        operations[f"DELETE /{name}/{{key}}/end"] = op(
            id=name, parameters=[key | spelling]
        )
    pet = thing(id=TEXT, url=TEXT, name=TEXT)
    return build(tmp_path_factory.mktemp("paths"), spec(operations, Pet=pet))


def segments(request):
    assert request.url.host == "api.example.test"
    assert not (request.url.query or request.url.fragment)
    found = request.url.raw_path.decode().split("/")[1:]
    assert not {"", ".", ".."} & set(map(unquote, found))
    return found


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_value_stays_between_its_neighbours(sdk, name):
    script = Script(*[None] * len(keys()))
    method = getattr(script.client(sdk).inner, name)
    for key in keys():
        try:
            method(key)
        except sdk.UsageError:
            continue
        first, *middle, last = segments(script.requests[-1])
        assert key not in NOWHERE and (first, last) == (name, "end")
        if name in ("plain", "label", "matrix"):
            (only,) = middle
            assert unquote(only) in (key, f".{key}", f";key={key}")
    assert len(script.requests) > 50


@pytest.mark.parametrize("method", ["drop_file", "drop_pair"])
def test_values_in_one_segment_do_not_add_up_to_dots(sdk, method):
    script = Script(*[None] * 100)
    send = getattr(script.client(sdk).inner, method)
    for one in *NOWHERE, "a":
        for other in *NOWHERE, "a":
            with contextlib.suppress(sdk.UsageError):
                send(one, other)
    assert [len(segments(request)) for request in script.requests] == [2]


@pytest.mark.parametrize("key", [*NOWHERE, None, []])
def test_the_fluent_layer_sends_nothing_for_a_key_that_names_nothing(sdk, key):
    script = Script()
    pets = script.client(sdk).pets
    for attempt in (
        lambda: pets.get(key),
        lambda: pets(key).delete(),
        lambda: pets(key).toys.list().first(),
        lambda: pets(key).update().with_name("Rex").apply(),
        lambda: pets.define(key).with_name("Rex").create(),
    ):
        with pytest.raises(sdk.UsageError):
            attempt()
    assert not script.requests


@pytest.mark.parametrize("field", ["id", "url"])
def test_a_key_from_the_service_stays_in_its_collection(sdk, field):
    prefix = f"{BASE_URL}/pets/" if field == "url" else ""
    listed = [{field: prefix + key} for key in keys()]
    script = Script(listed, *(httpx2.Response(204) for _ in listed))
    for pet in script.client(sdk).pets.list():
        with contextlib.suppress(sdk.UsageError):
            pet.delete()
    assert len(script.requests) > 50
    for request in script.requests[1:]:
        collection, _ = segments(request)
        assert collection == "pets"
