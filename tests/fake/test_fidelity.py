"""What is sent is kept or refused, and examples do not depend on the order of calls."""

import pytest

from tests.fake.helpers import with_fake
from tests.fake.specs import (
    FLAG,
    NUMBER,
    TEXT,
    at,
    many,
    operation,
    parameter,
    ref,
    thing,
)

MERGE = "application/merge-patch+json"
KEY = ("id", TEXT)
PAGE = thing(content=many(ref("Pet")), totalElements=NUMBER, last=FLAG)


def shapes(**more):
    tags = {"propertyName": "type", "mapping": {"round": ref("Circle")["$ref"]}}
    return {"oneOf": [ref("Circle"), ref("Square")], "discriminator": tags | more}


SPEC = {
    "openapi": "3.2.0",
    "info": {"title": "Zoo", "version": "1"},
    "paths": {
        "/pets": at(
            get=operation(
                "list_pets", PAGE, None, [parameter("page", {**NUMBER, "default": 0})]
            ),
            post=operation("create_pet", ref("Pet"), ref("Pet")),
        ),
        "/pets/{id}": at(
            KEY,
            get=operation("get_pet", ref("Pet")),
            put=operation("replace_pet", ref("Pet"), ref("Pet")),
            patch=operation("patch_pet", ref("Pet"), {"type": "object"}, media=MERGE),
        ),
        "/draw": at(post=operation("draw", None, thing(shape=shapes()))),
        "/sketch": at(
            post=operation("sketch", None, shapes(defaultMapping=ref("Square")["$ref"]))
        ),
        "/scores/{id}": at(
            KEY,
            get=operation("get_scores", many(NUMBER)),
            put=operation("put_scores", None, many(NUMBER)),
        ),
        "/countries": at(
            get=operation(
                "list_countries",
                many(thing(code=TEXT)),
                example=[{"code": "NL"}, {"code": "FR"}],
            )
        ),
        "/countries/{code}": at(
            ("code", TEXT),
            get=operation(
                "get_country",
                thing(code=TEXT, name=TEXT),
                example={"code": "NL", "name": "Holland"},
            ),
        ),
    },
    "components": {
        "schemas": {
            "Failure": thing(code=NUMBER, message=TEXT),
            "Pet": thing(
                "name",
                id={**TEXT, "readOnly": True},
                name=TEXT,
                age=NUMBER,
                nick={"type": ["string", "null"]},
            ),
            "Circle": thing("type", type=TEXT),
            "Square": thing("type", type=TEXT),
        }
    },
}


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    return with_fake(tmp_path_factory.mktemp("zoo"), SPEC)


@pytest.fixture
def inner(sdk):
    return sdk.testing.FakeService(page_size=2).client().inner


@pytest.mark.parametrize(
    ("patch", "text"),
    [({"age": "old"}, "age must be of type"), ({"name": None}, "name must not be")],
)
def test_a_shapeless_patch_is_held_to_the_resource(sdk, inner, patch, text):
    pet = inner.create_pet(body={"name": "Rex", "age": 3})
    with pytest.raises(sdk.BadRequestError, match=f"400 Bad Request: The field {text}"):
        inner.patch_pet(pet.id, body=patch)
    assert inner.get_pet(pet.id) == pet


def test_null_is_kept_refused_or_removes(sdk, inner):
    with pytest.raises(sdk.BadRequestError, match="age must not be null"):
        inner.create_pet(body={"name": "Rex", "age": None})
    key = inner.create_pet(body={"name": "Rex"}).id
    whole = {"id": key, "name": "Rex", "age": 3, "nick": None}
    assert inner.replace_pet(key, body=whole).to_dict() == whole
    patched = inner.patch_pet(key, body={"age": None, "nick": None})
    assert patched.to_dict() == {"id": key, "name": "Rex"}


def test_a_tag_must_name_a_member_unless_there_is_a_default(sdk, inner):
    for tag in "round", "Circle", "Square":
        inner.draw(body={"shape": {"type": tag}})
    with pytest.raises(sdk.BadRequestError, match=r"shape\.type must be one of"):
        inner.draw(body={"shape": {"type": "star"}})
    inner.sketch(body={"type": "star"})


def test_a_list_that_was_put_is_read_back(inner):
    inner.put_scores("a", body=[7, 8])
    inner.put_scores("a", body=[9])
    assert inner.get_scores("a") == [9]


@pytest.mark.parametrize("read_first", [True, False])
def test_both_examples_are_given_in_either_order(inner, read_first):
    if read_first:
        inner.get_country("NL")
    for _ in range(2):
        assert [each.code for each in inner.list_countries()] == ["NL", "FR"]
    assert inner.get_country("NL").name == "Holland"


def test_a_page_tells_its_total_and_whether_it_is_the_last(inner):
    for name in "abc":
        inner.create_pet(body={"name": name})
    pages = [inner.list_pets(page=number) for number in (0, 1)]
    assert [(p.total_elements, p.last) for p in pages] == [(3, False), (3, True)]


def test_an_async_handler_is_refused_at_once(sdk):
    async def handler(request):
        return {}

    with pytest.raises(TypeError, match="plain function"):
        sdk.testing.FakeService().handle("get_pet", handler)
