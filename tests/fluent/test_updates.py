"""An update changes what was set, and loses nothing else."""

import httpx2
import pytest

from tests.fluent.specs import FLAG, TEXT, op, query, ref, spec, thing
from tests.sdk import Script, build

TIER = {**TEXT, "x-ms-client-default": "free"}
PET = thing(name=TEXT)


def rewritten(pet=PET, reads=(), writes=(), **schemas):
    operations = {
        "GET /pets/{id}": op(thing(pet=ref("Pet")), parameters=reads),
        "PUT /pets/{id}": op(None, ref("Pet"), parameters=writes),
    }
    return spec(operations, Pet=pet, **schemas)


def test_nothing_is_written_back_unless_it_was_read(tmp_path):
    sdk = build(tmp_path, rewritten())
    page = httpx2.Response(200, html="<p>Sign in")
    for answer in (httpx2.Response(204), page, {"animal": {}}, {"pet": []}):
        script = Script(answer)
        with pytest.raises(sdk.SdkError, match="Nothing was changed"):
            script.client(sdk).pets("1").update().with_name("a").apply()
        assert script.lines == ["GET /pets/1"]


@pytest.mark.parametrize("required", [False, True])
def test_it_reads_all_of_the_resource_that_it_writes(tmp_path, required):
    both = [query("env", required=required), query("fields")]
    sdk = build(tmp_path, rewritten(reads=both, writes=both))
    script = Script({"pet": {}}, None)
    script.client(sdk).pets("1").update().apply(env="test", fields="name")
    assert script.lines == ["GET /pets/1?env=test", "PUT /pets/1?env=test&fields=name"]


def test_a_required_if_match_is_filled_in(tmp_path):
    header = query("If-Match", required=True) | {"in": "header"}
    sdk = build(tmp_path, rewritten(writes=[header]))
    tagged = httpx2.Response(200, json={"pet": {}}, headers={"ETag": '"v1"'})
    script = Script(tagged, None, {"pet": {}})
    pet = script.client(sdk).pets("1")

    pet.update().apply()
    assert script.requests[1].headers["if-match"] == '"v1"'
    with pytest.raises(sdk.UsageError, match="no strong entity tag"):
        pet.update().apply()


def test_a_field_that_is_never_returned_does_not_stop_the_read(tmp_path):
    vault = thing(keys=thing(pin={**TEXT, "writeOnly": True}), inner=ref("Vault"))
    sdk = build(tmp_path, rewritten(thing(home=ref("Vault")), Vault=vault))
    script = Script({"pet": {"home": {"inner": {}}}}, None)
    script.client(sdk).pets("1").update().apply()
    assert script.bodies == [None, {"home": {"inner": {}}}]


def test_a_scalar_is_written_back_whatever_the_spec_calls_it(tmp_path):
    operations = {
        "GET /pets/{id}": op(thing(name=TEXT, tame=TEXT)),
        "PUT /pets/{id}": op(None, thing(name=TEXT, tame=FLAG)),
    }
    script = Script({"tame": True}, None)
    script.client(build(tmp_path, spec(operations))).pets("1").update().apply()
    assert script.bodies[1] == {"tame": True}


def test_a_childs_defaults_do_not_replace_what_was_read(tmp_path):
    sdk = build(tmp_path, rewritten(thing(plan=thing(tier=TIER, note=TEXT))))
    script = Script({"pet": {"plan": {"tier": "gold"}}}, None)
    script.client(sdk).pets("1").update().define_plan().with_note("n").attach().apply()
    assert script.bodies[1] == {"plan": {"tier": "gold", "note": "n"}}


def test_a_patch_sends_constants_but_no_defaults(tmp_path):
    flat = {**thing(level=TIER, name=TEXT), "x-ms-client-flatten": True}
    pet = thing("kind", kind={**TEXT, "const": "pet"}, tier=TIER, properties=flat)
    sdk = build(tmp_path, spec({"PATCH /pets/{id}": op(ref("P"), ref("P"))}, P=pet))
    script = Script({}, {})
    pet = script.client(sdk).pets("1")

    pet.update().with_name("a").apply()
    pet.update().with_tier("free").apply()

    assert script.bodies == [
        {"kind": "pet", "properties": {"name": "a"}},
        {"kind": "pet", "tier": "free"},
    ]
