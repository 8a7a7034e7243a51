"""What an update sends in each format, and what it refuses to send."""

import asyncio
import copy
import importlib
import json
import random
from pathlib import Path

import httpx2
import pytest

from tests.sdk import Script, build

SPEC = Path(__file__).with_name("updates.yaml")
WALL = {
    "name": "old",
    "rules": [{"port": 22, "new": None}],
    "site": {"city": "Oslo", "floor": 2},
    "tags": {"owner": "ann"},
}


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    return build(tmp_path_factory.mktemp("updates"), SPEC)


def tagged(data, etag='"1"'):
    return httpx2.Response(200, json=data, headers={"ETag": etag})


def header(script, name):
    return script.requests[-1].headers.get(name)


def test_a_strategic_merge_names_one_item_and_needs_nothing_else(sdk):
    script = Script({})
    plan = script.client(sdk).apps("a").update().define_plan()
    container = plan.define_container().with_user("root")
    with pytest.raises(sdk.MissingFieldError, match=r"needs with_name\(\)\.$"):
        container.attach()

    container.with_name("web").attach().attach().apply()

    assert header(script, "content-type") == "application/strategic-merge-patch+json"
    assert script.bodies == [
        {"plan": {"containers": [{"user": "root", "name": "web"}]}}
    ]


def test_the_callers_content_type_chooses_the_format(sdk):
    script = Script({"plan": {"containers": [{"name": "db"}]}}, {})
    merge = "application/merge-patch+json"
    client = script.client(sdk).with_options(headers={"Content-Type": merge})
    plan = client.apps("a").update().define_plan()

    plan.define_container().with_name("web").attach().attach().apply()

    assert header(script, "content-type") == merge
    containers = [{"name": "db"}, {"name": "web"}]
    assert script.bodies[1] == {"plan": {"containers": containers}}


def test_a_read_that_is_pending_is_not_written_back(sdk):
    script = Script(httpx2.Response(202, json={}))
    plan = script.client(sdk).apps("a").update().define_plan()
    with pytest.raises(sdk.OperationPendingError):
        plan.define_rule().with_port(2).attach().attach().apply()
    assert len(script.requests) == 1


def test_a_strategic_merge_reads_the_lists_that_have_no_key(sdk):
    metadata = {"resourceVersion": "7", "finalizers": ["a", "b"]}
    script = Script({"metadata": metadata, "plan": {"rules": [{"port": 1}]}}, {})
    update = script.client(sdk).apps("a").update().with_metadata({"finalizers": ["b"]})

    update.define_plan().define_rule().with_port(2).attach().attach().apply()

    assert script.bodies[1] == {
        "metadata": {
            "resourceVersion": "7",
            "finalizers": ["b"],
            "$deleteFromPrimitiveList/finalizers": ["a"],
        },
        "plan": {"rules": [{"port": 1}, {"port": 2}]},
    }


def test_the_fake_applies_a_strategic_merge(sdk):
    testing = importlib.import_module(f"{sdk.__name__}.testing")
    app = testing.FakeService(assume_exists=True).client().apps("a")
    both = [{"name": name, "image": "1"} for name in ("web", "log", "old")]
    changes = [{"name": "web", "image": "2"}, {"name": "old", "$patch": "delete"}]

    for containers, finalizers in ((both, ["a", "b"]), (changes, ["b"])):
        update = app.update().with_metadata({"finalizers": finalizers})
        now = update.with_plan({"containers": containers}).apply()

    images = {each.name: each.image for each in now.plan.containers}
    assert [images.get(each["name"]) for each in both] == ["2", "1", None]
    assert now.metadata.finalizers == ["b"]


@pytest.mark.parametrize("surge", [1, "25%", "1"])
def test_an_int_or_string_takes_both(sdk, surge):
    plan = sdk.models.AppPlan(selector="s", containers=[], surge=surge)
    assert plan.to_dict()["surge"] == surge


def test_a_plain_patch_reads_only_for_what_it_adds_to(sdk):
    script = Script({}, tagged(WALL), {})
    wall = script.client(sdk).walls("w")

    wall.update().with_name("new").with_rules([]).apply()
    update = wall.update().define_rule().with_port(80).attach().with_tag("env", "live")
    update.define_site().with_street("High").attach().apply()

    assert script.bodies[0] == {"name": "new", "rules": []}
    assert script.bodies[2] == {
        "rules": [{"port": 22, "new": None}, {"port": 80}],
        "site": {"city": "Oslo", "floor": 2, "street": "High"},
        "tags": {"owner": "ann", "env": "live"},
    }
    assert header(script, "if-match") == '"1"'


def test_a_weak_etag_is_never_sent(sdk):
    script = Script(tagged(WALL, 'W/"1"'), {})
    script.client(sdk).walls("w").update().with_tag("a", "b").apply()
    assert header(script, "if-match") is None


def test_a_json_patch_appends_where_a_merge_patch_cannot(sdk):
    script = Script({}, WALL, {})
    gate = script.client(sdk).gates("g")

    gate.update().with_tag("a", "b").apply()
    gate.update().define_rule().with_port(80).attach().apply()

    assert script.bodies[0] == {"tags": {"a": "b"}}
    assert script.bodies[2] == [
        {"op": "add", "path": "/rules/-", "value": {"port": 80}}
    ]
    assert header(script, "content-type") == "application/json-patch+json"


def test_what_cannot_be_read_is_not_added_to(sdk):
    script = Script()
    with pytest.raises(sdk.UsageError, match=r"/tags.*`update: merge-patch`"):
        script.client(sdk).hedges("h").update().with_tag("a", "b").apply()


def test_an_update_mask_lists_what_was_set(sdk):
    script = Script({})
    dam = script.client(sdk).dams("d")
    dam.update().with_name("n").apply()
    assert script.lines == ["PATCH /dams/d?updateMask=name"]
    with pytest.raises(sdk.UsageError, match="sets nothing"):
        dam.update().apply()


def test_a_put_writes_back_all_that_was_there(sdk):
    there = (
        '{"email": "e", "balance": 1.123456789012345678, "team": {"id": "t"}, "x": 1}'
    )
    script = Script(httpx2.Response(200, text=f'{{"member": {there}}}'), {})
    update = script.async_client(sdk).members("m").update()

    asyncio.run(update.define_member().with_name("Anne").attach().apply())

    sent = json.loads(script.requests[1].content, parse_float=str)["member"]
    assert sent == json.loads(there, parse_float=str) | {"team_id": "t", "name": "Anne"}


def test_a_put_asks_for_what_is_shown_in_another_shape(sdk):
    there = {"member": {"rights": {"admin": {"enabled": True}, "note": "n"}}}
    script = Script(there, there, {})
    member = script.client(sdk).members("m").update().define_member()

    with pytest.raises(sdk.MissingFieldError, match=r"rights\.admin in another form"):
        member.with_name("Anne").attach().apply()
    member.define_rights().with_admin(False).attach().attach().apply()

    assert script.bodies[2]["member"]["rights"] == {"admin": False, "note": "n"}


def test_a_put_that_cannot_read_keeps_what_was_listed_or_raises(sdk):
    script = Script([{"id": "1", "text": "a", "colour": "red"}], httpx2.Response(204))
    signs = script.client(sdk).signs

    with pytest.raises(sdk.MissingFieldError, match="would erase colour"):
        signs("1").update().with_text("b").apply()
    sign = signs.list().first()
    sign.update().with_text("b").apply()

    assert script.bodies[1] == {"id": "1", "text": "b", "colour": "red"}
    assert (sign.text, sign.colour) == ("b", "red")


@pytest.mark.parametrize("collection", ["walls", "fences"])
@pytest.mark.parametrize(("reads", "shown"), [(200, "NEW"), (500, "new")])
def test_after_an_empty_answer_it_shows_the_new_values(sdk, collection, reads, shown):
    again = httpx2.Response(reads, json=WALL | {"name": "NEW"})
    script = Script(WALL, httpx2.Response(204), again)
    wall = getattr(script.client(sdk), collection).get("w")

    assert wall.update().with_name("new").apply() is wall

    assert (wall.name, wall.site.city) == (shown, "Oslo")


def test_the_configuration_says_what_a_service_does(tmp_path):
    formats = {
        "PATCH /hedges/{id}": {"update": "merge-patch"},
        "PATCH /walls/{id}": {"update": "put"},
        "PUT /signs/{id}": {"update": "patch"},
    }
    script = Script(None, None, WALL, WALL)
    client = script.client(build(tmp_path, SPEC, {"operations": formats}))

    client.hedges("h").update().with_tag("a", "b").apply()
    client.signs("s").update().with_text("t").apply()
    client.walls("w").update().with_name("n").apply()

    whole = WALL | {"name": "n"}
    assert script.bodies == [{"tags": {"a": "b"}}, {"text": "t"}, None, whole]


def random_change(rng, update, wanted):
    """Calls one setter, and makes the same change to `wanted`."""
    word, port = rng.choice(["a", "b/c", "~0"]), rng.randrange(9)
    match rng.randrange(5):
        case 0:
            update.with_name(word)
            wanted["name"] = word
        case 1:
            update.with_tag(word, str(port))
            wanted.setdefault("tags", {})[word] = str(port)
        case 2:
            update.define_rule().with_port(port).attach()
            wanted.setdefault("rules", []).append({"port": port})
        case 3:
            update.with_rules([{"port": port}])
            wanted["rules"] = [{"port": port}]
        case 4:
            update.define_site().with_street(word).attach()
            wanted.setdefault("site", {})["street"] = word


@pytest.mark.parametrize("collection", ["walls", "gates", "fences"])
def test_any_chain_changes_what_it_set_and_nothing_else(sdk, collection):
    patched = importlib.import_module(f"{sdk.__name__}.testing.json_patch").patched
    merged = importlib.import_module(f"{sdk.__name__}.testing.data").merged
    rng, state = random.Random(collection), {}

    def serve(request):
        nonlocal state
        if request.method == "PATCH":
            body = json.loads(request.content)
            if isinstance(body, list):
                state = patched(state, body)
            elif "merge-patch" in request.headers["content-type"]:
                state = merged(state, body)
            else:
                state = state | body
        return httpx2.Response(200, json=state)

    http = httpx2.Client(transport=httpx2.MockTransport(serve))
    wall = getattr(sdk.Client(http_client=http), collection)("w")
    for _ in range(60):
        state = {k: copy.deepcopy(v) for k, v in WALL.items() if rng.random() < 0.7}
        update, wanted = wall.update(), copy.deepcopy(state)
        for _ in range(rng.randrange(1, 5)):
            random_change(rng, update, wanted)
        update.apply()
        assert state == wanted
