import httpx2
import pytest

from tests.fluent.specs import FLAG, NUMBER, TEXT, many, op, query, ref, spec, thing
from tests.sdk import Script, build

TAGS = {"type": "object", "additionalProperties": TEXT}


def test_lists_maps_ids_and_depth(tmp_path):
    order = thing(
        lines=many(ref("Line")),
        tags=TAGS,
        customer=thing(id=TEXT),
        shipping=thing(address=thing(city=TEXT)),
        total={**NUMBER, "readOnly": True},
    )
    sdk = build(
        tmp_path,
        spec(
            {
                "PUT /orders/{id}": op(
                    ref("Order"), ref("Order"), parameters=[query("dryRun", FLAG)]
                )
            },
            Order=order,
            Line=thing("sku", sku=TEXT),
        ),
    )
    script = Script({})
    lines = [{"sku": "a"}]
    builder = script.client(sdk).orders.define("1")
    shipping = builder.define_shipping()
    assert not hasattr(shipping, "define_address") and not hasattr(
        builder, "with_total"
    )
    shipping.with_address({"city": "Oslo"}).attach()

    builder.with_lines(lines).define_line().with_sku("b").attach()
    builder.with_tags({"x": "1"}).with_tag("y", "2").with_customer("c").create(
        dry_run=True
    )

    assert script.lines == ["PUT /orders/1?dryRun=true"] and lines == [{"sku": "a"}]
    assert script.bodies == [
        {
            "shipping": {"address": {"city": "Oslo"}},
            "lines": [{"sku": "a"}, {"sku": "b"}],
            "tags": {"x": "1", "y": "2"},
            "customer": {"id": "c"},
        }
    ]


def test_a_union_body_has_setters_and_other_bodies_have_none(tmp_path):
    either = {
        "oneOf": [
            thing("size", "name", size=TEXT, name=TEXT),
            thing("size", size=TEXT, names=many(TEXT)),
        ]
    }
    sdk = build(
        tmp_path,
        spec(
            {"PUT /vms/{id}": op(None, either), "PUT /lists/{id}": op(None, many(TEXT))}
        ),
    )
    script = Script(None, None)
    client = script.client(sdk)

    with pytest.raises(sdk.MissingFieldError, match=r"needs with_size\(\)\."):
        client.vms.define("1").create()
    client.vms.define("1").with_size("s").with_names(["a"]).create()
    client.lists.create("1", ["a"])
    assert not hasattr(client.lists, "define")
    assert script.bodies == [{"size": "s", "names": ["a"]}, ["a"]]


def test_a_patch_sends_only_what_was_set_even_if_shapeless(tmp_path):
    sdk = build(
        tmp_path,
        spec(
            {
                "GET /pets/{id}": op(thing("name", name=TEXT, age=NUMBER)),
                "PATCH /pets/{id}": op(
                    None, {"type": "object"}, media="application/merge-patch+json"
                ),
            }
        ),
    )
    script = Script(None)
    script.client(sdk).pets("1").update().with_age(3).apply()
    assert script.bodies == [{"age": 3}]
    assert script.requests[0].headers["content-type"] == "application/merge-patch+json"


def test_with_only_a_put_it_reads_changes_and_writes_back(tmp_path):
    if_match = {"name": "If-Match", "in": "header", "schema": TEXT}
    sdk = build(
        tmp_path,
        spec(
            {
                "GET /pets/{id}": op(ref("Pet")),
                "PUT /pets/{id}": op(ref("Pet"), ref("Pet"), parameters=[if_match]),
            },
            Pet=thing("name", name=TEXT, tags=TAGS),
        ),
    )
    current = {"name": "Rex", "tags": {"a": "1"}, "new": [1]}
    script = Script(httpx2.Response(200, json=current, headers={"ETag": '"v1"'}), {})

    script.client(sdk).pets("1").update().with_tag("b", "2").apply()

    assert script.bodies == [None, {**current, "tags": {"a": "1", "b": "2"}}]
    assert script.requests[1].headers["if-match"] == '"v1"'


def test_a_put_asks_only_for_the_required_fields_that_it_cannot_read(tmp_path):
    taken = thing("name", "password", name=TEXT, password=TEXT)
    operations = {
        "GET /pets/{id}": op(thing(name=TEXT)),
        "PUT /pets/{id}": op(None, taken),
    }
    sdk = build(tmp_path, spec(operations))
    script = Script({"name": "a"}, None)
    pet = script.client(sdk).pets("1")

    with pytest.raises(sdk.MissingFieldError, match=r"needs with_password\(\)\.$"):
        pet.update().apply()
    pet.update().with_password("p").apply()
    assert script.bodies == [None, {"name": "a", "password": "p"}]


def test_a_post_that_returns_the_resource_updates_it(tmp_path):
    form = "application/x-www-form-urlencoded"
    sdk = build(
        tmp_path,
        spec(
            {
                "GET /charges/{charge}": op(ref("Charge")),
                "POST /charges/{charge}": op(
                    ref("Charge"), thing(note=TEXT), media=form
                ),
            },
            Charge=thing(id=TEXT, note=TEXT),
        ),
    )
    script = Script({"note": "a b"})
    assert (
        script.client(sdk).charges("c").update().with_note("a b").apply().note == "a b"
    )
    assert script.requests[0].content in (b"note=a+b", b"note=a%20b")


def test_a_variant_sends_a_discriminator_that_it_forgot_to_declare(tmp_path):
    pet = {
        "oneOf": [ref("Cat"), ref("Dog")],
        "discriminator": {"propertyName": "petType", "mapping": {"cat": "Cat"}},
    }
    operations = {"POST /adopt": op(ref("Pet"), ref("Pet"), id="adopt")}
    closed = {**thing(bark=TEXT), "additionalProperties": False}
    sdk = build(tmp_path, spec(operations, Pet=pet, Cat=thing(purr=TEXT), Dog=closed))
    script = Script(*[{"petType": "cat"}] * 3)
    adopt = script.client(sdk).inner.adopt
    assert adopt(body=sdk.models.Cat(purr="low")).pet_type == "cat"
    adopt(body=sdk.models.Dog(bark="loud"))
    adopt(body={"purr": "low"})
    assert script.bodies == [
        {"petType": "cat", "purr": "low"},
        {"bark": "loud"},
        {"petType": "cat", "purr": "low"},
    ]
