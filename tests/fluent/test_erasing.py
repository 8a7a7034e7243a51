"""An update that cannot read what it replaces must be given all of it."""

import pytest

from tests.fluent.specs import TEXT, many, op, query, ref, spec, thing
from tests.sdk import Script, build

STEPS = many(thing(op=TEXT, path=TEXT))
SECRET = {"writeOnly": True}
SUMMARY = thing(id=TEXT, name=TEXT, site=thing(city=TEXT))
SCHEMAS = {
    "Site": thing(city=TEXT, street=TEXT),
    "Rule": thing(port=TEXT),
    "Wall": thing(
        id=TEXT,
        name=TEXT,
        password=TEXT | SECRET,
        site=ref("Site"),
        rules=many(ref("Rule")),
        tags={"type": "object", "additionalProperties": TEXT},
    ),
    "Labels": thing(team=TEXT) | {"additionalProperties": TEXT},
    "Login": thing(name=TEXT, site=ref("Site") | SECRET),
    "Mail": thing(address=TEXT, subject=TEXT),
    "Chat": thing(channel=TEXT),
}
OPERATIONS = {
    "PATCH /patched/{id}": op(None, ref("Wall")),
    "PATCH /merged/{id}": op(None, ref("Wall"), media="application/merge-patch+json"),
    "PATCH /labelled/{id}": op(None, thing(labels=ref("Labels"))),
    "PUT /replaced/{id}": op(None, ref("Wall"), "putReplaced"),
    "PUT /acknowledged/{id}": op(thing(ok=TEXT), ref("Site")),
    "PUT /sites/{id}": op(thing(site=ref("Site")), thing(site=ref("Site"))),
    "PUT /alerts/{id}": op(None, {"oneOf": [ref("Mail"), ref("Chat")]}),
    "GET /summed": op(many(SUMMARY)),
    "PUT /summed/{id}": op(None, ref("Wall")),
    "GET /trimmed": op(many(ref("Wall")), parameters=[query("fields")]),
    "PUT /trimmed/{id}": op(None, ref("Wall")),
    "GET /listed": op(many(ref("Wall"))),
    "PUT /listed/{id}": op(None, ref("Wall")),
    "GET /stepped": op(many(ref("Wall")), parameters=[query("fields")]),
    "PATCH /stepped/{id}": op(None, STEPS),
    "GET /logins/{id}": op(ref("Login")),
    "PATCH /logins/{id}": op(None, ref("Login")),
    "GET /switches/{id}": op(thing(state=TEXT)),
    "PUT /switches/{id}": op(None, thing(action=TEXT, reason=TEXT)),
    "GET /nests/{id}": op(thing(id=TEXT, size=TEXT, config=ref("Site"))),
    "PUT /nests/{id}": op(None, ref("Site")),
    "GET /shaped/{id}": op(thing(site=thing(city=thing(id=TEXT), street=TEXT))),
    "PATCH /shaped/{id}": op(None, thing(site=ref("Site"))),
}
WHOLE = {"name": "n", "site": {"city": "c"}, "rules": [], "tags": {}}


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    return build(tmp_path_factory.mktemp("erasing"), spec(OPERATIONS, **SCHEMAS))


@pytest.fixture
def script():
    return Script(None, None)


@pytest.fixture
def client(sdk, script):
    return script.client(sdk)


def refusal(sdk, update):
    with pytest.raises(sdk.UsageError) as caught:
        update.apply()
    return str(caught.value)


def city(update):
    return update.define_site().with_city("c").attach()


def whole(update):
    update = update.with_name("n").with_site({"city": "c"})
    return update.with_rules([]).with_tags({})


def test_a_patch_sends_an_object_whole_or_raises(sdk, script, client):
    wall = client.patched("1")
    assert "erase /site/street, which" in refusal(sdk, city(wall.update()))

    city(wall.update()).define_site().with_street("s").attach().apply()
    wall.update().with_site({"city": "c"}).apply()

    sites = [{"city": "c", "street": "s"}, {"city": "c"}]
    assert script.bodies == [{"site": site} for site in sites]


def test_a_merge_patch_may_send_a_part(script, client):
    city(client.merged("1").update()).with_tag("a", "b").apply()
    assert script.bodies == [{"site": {"city": "c"}, "tags": {"a": "b"}}]


def test_an_object_that_is_also_a_map_is_never_whole(sdk, client):
    update = client.labelled("1").update().define_labels().with_team("t").attach()
    assert "erase /labels, which" in refusal(sdk, update)


def test_a_put_needs_all_but_the_key_and_passwords(sdk, script, client):
    wall = client.replaced("1")
    message = refusal(sdk, wall.update().with_name("n"))
    assert "erase rules, site, tags." in message
    assert "`client.inner`" in message and "`update: patch`" in message

    whole(wall.update()).apply()
    client.inner.put_replaced("1", body={"name": "n"})

    assert script.bodies == [WHOLE, {"name": "n"}]


def test_a_put_is_not_sent_a_part_of_an_object_list_or_map(sdk, client):
    update = city(client.replaced("1").update().with_name("n")).with_tag("a", "b")
    update = update.define_rule().with_port("1").attach()
    assert "erase rules, site.street, tags." in refusal(sdk, update)


def test_an_answer_that_is_not_the_resource_says_nothing_of_it(sdk, client):
    update = client.acknowledged("1").update().with_city("c")
    assert "erase street." in refusal(sdk, update)


def test_a_wrapped_resource_needs_its_fields_however_it_is_given(sdk, client):
    site = client.sites("1")
    assert "erase site.street." in refusal(sdk, city(site.update()))
    assert "erase site.street." in refusal(sdk, site.update().with_site({"city": "c"}))


def test_one_whole_variant_of_a_union_is_enough(sdk, script, client):
    alert = client.alerts("1")
    assert "would erase" in refusal(sdk, alert.update().with_address("a"))
    alert.update().with_channel("c").apply()
    assert script.bodies == [{"channel": "c"}]


@pytest.mark.parametrize(
    ("collection", "lost"),
    [("summed", "rules, site.street, tags."), ("trimmed", "rules, tags.")],
)
def test_a_list_may_show_only_a_part(sdk, collection, lost):
    script = Script([{"id": "1", "name": "old", "site": {"city": "c"}}], None)
    wall = getattr(script.client(sdk), collection).list().first()

    assert f"erase {lost}" in refusal(sdk, wall.update().with_name("n"))
    whole(wall.update()).apply()

    assert script.bodies[1] == {"id": "1", **WHOLE}


def test_what_a_full_list_leaves_out_is_not_there(sdk):
    script = Script([{"id": "1"}], None)
    city(script.client(sdk).listed.list().first().update()).apply()
    assert script.bodies[1] == {"id": "1", "site": {"city": "c"}}


def test_a_json_patch_does_not_add_anew_what_was_not_shown(sdk):
    script = Script([{"id": "1"}], None)
    city(script.client(sdk).stepped.list().first().update()).apply()
    assert script.bodies[1] == [{"op": "add", "path": "/site/city", "value": "c"}]


def test_what_a_get_hides_is_not_changed_in_part(sdk):
    update = Script({"name": "n"}).client(sdk).logins("1").update()
    assert "erase /site/street," in refusal(sdk, city(update))


def test_a_patch_does_not_drop_what_is_shown_in_another_shape(sdk):
    script = Script({"site": {"city": {"id": "c"}}})
    site = script.client(sdk).shaped("1").update().define_site()
    assert "erase /site/city," in refusal(sdk, site.with_street("s").attach())


def test_a_put_that_is_a_command_is_sent_as_defined(sdk, script, client):
    assert "erase street." in refusal(sdk, client.nests("1").update().with_city("c"))
    client.switches("1").update().with_action("off").apply()
    assert script.bodies == [{"action": "off"}]
