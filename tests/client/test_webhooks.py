"""`webhooks.unwrap`, against the signatures of the schemes' own libraries."""

import hmac
import json
import random
import time
from urllib.parse import urlencode

import pytest

from tests.client.signing import (
    GITHUB_EXAMPLE,
    OLD_SECRET,
    SECRET,
    standard,
    stripe_header,
)
from tests.sdk import build

PAID = json.dumps(
    {"type": "order.paid", "data": {"itemName": "Tée"}}, ensure_ascii=False
)


def received(sdk, data, **headers):
    body = json.dumps(data)
    return sdk.webhooks.unwrap(body, standard(body) | headers, secret=SECRET)


def spec(paths=None, **payloads):
    def webhook(schema):
        body = {"content": {"application/json": {"schema": schema}}}
        return {"post": {"requestBody": body}}

    return {
        "openapi": "3.1.0",
        "info": {"title": "Events", "version": "1"},
        "paths": paths or {},
        "webhooks": {
            name: webhook({"$ref": f"#/components/schemas/{name}"}) for name in payloads
        },
        "components": {"schemas": payloads},
    }


def model(**properties):
    return {"type": "object", "required": list(properties), "properties": properties}


TEXT = {"type": "string"}


def test_a_signed_request_gives_its_event(sdk, monkeypatch):
    monkeypatch.setenv("MY_SHOP_WEBHOOK_SECRET", SECRET)
    for webhooks in sdk.webhooks, sdk.Shop().webhooks, sdk.AsyncShop().webhooks:
        event = webhooks.unwrap(PAID.encode(), standard(PAID))
        assert (type(event), event.data.item_name) == (sdk.models.Paid, "Tée")


@pytest.mark.parametrize(
    ("data", "name"),
    [
        ({"type": "order.paid", "status": "a new one"}, "Paid"),
        ({"type": "order.moved", "data": {}}, "Changed"),
        ({"carrier": "post"}, "Shipment"),
    ],
)
def test_each_event_has_its_class(sdk, data, name):
    event = received(sdk, data)
    assert (type(event).__name__, event.to_dict()) == (name, data)


@pytest.mark.parametrize("more", [{"data": {}}, {"carrier": "post"}])
def test_an_unknown_event_is_kept(sdk, more):
    data = {"type": "order.lost", **more}
    event = received(sdk, data)
    assert isinstance(event, dict)
    assert (event, event.to_dict(), event.type) == (data, data, "order.lost")


def test_either_side_may_rotate_its_secret(sdk):
    both = standard(PAID, OLD_SECRET, SECRET)
    assert sdk.webhooks.unwrap(PAID, both, secret=SECRET).type == "order.paid"
    old = standard(PAID, OLD_SECRET)
    assert sdk.webhooks.unwrap(PAID, old, secret=[SECRET, OLD_SECRET]).data


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: {"body": PAID + " "}, "does not match"),
        (lambda: {"body": json.loads(PAID)}, "not a dict"),
        (lambda: {"body": "<a/>", "headers": standard("<a/>")}, "not JSON"),
        (lambda: {"secret": OLD_SECRET}, "does not match"),
        (lambda: {"secret": None}, "MY_SHOP_WEBHOOK_SECRET"),
        (lambda: {"secret": ""}, "no secret"),
        (lambda: {"secret": "whsec_"}, "base64"),
        (lambda: {"headers": {}}, "no webhook-signature header"),
        (lambda: {"headers": standard(PAID, age=400)}, "seconds old"),
        (lambda: {"headers": standard(PAID, age=-400)}, "seconds ahead"),
        (lambda: {"headers": standard(PAID, age=60), "tolerance": 30}, "is 30"),
    ],
)
def test_a_refusal_names_its_cause(sdk, change, message):
    arguments = {"body": PAID, "headers": standard(PAID), "secret": SECRET} | change()
    with pytest.raises(sdk.WebhookError, match=message):
        sdk.webhooks.unwrap(**arguments)


def test_no_changed_header_passes(sdk):
    chance, good = random.Random(1), standard(PAID)
    for _ in range(300):
        name = chance.choice(list(good))
        at = chance.randrange(len(good[name]))
        new = chance.choice([*"a0=,. é\udc80".replace(good[name][at], ""), ""])
        headers = good | {name: good[name][:at] + new + good[name][at + 1 :]}
        with pytest.raises(sdk.WebhookError):
            sdk.webhooks.unwrap(PAID, headers, secret=SECRET)


def test_stripes_scheme_with_a_schema_that_the_spec_leaves_unused(tmp_path):
    document = spec(event=model(type=TEXT))
    del document["webhooks"]
    sdk = build(
        tmp_path, document, {"webhooks": {"scheme": "stripe", "events": "event"}}
    )

    def unwrap(header):
        return sdk.webhooks.unwrap(PAID, {"Stripe-Signature": header}, secret=SECRET)

    assert (
        type(unwrap(stripe_header(PAID, SECRET).replace(",", ",v1=00,")))
        is sdk.models.Event
    )
    for header in (
        stripe_header(PAID, OLD_SECRET),
        stripe_header(PAID, SECRET, int(time.time()) - 400),
        stripe_header(PAID, SECRET).replace("v1=", "v0="),
    ):
        with pytest.raises(sdk.WebhookError):
            unwrap(header)


def test_githubs_scheme_names_the_event_in_a_header(tmp_path, monkeypatch):
    opened = model(action={"enum": ["opened"]})
    document = spec(**{"issues-opened": opened, "pull-request-opened": opened})
    sdk = build(tmp_path, document, {"webhooks": {"scheme": "github", "env": "HOOK"}})
    secret, hello, signature = GITHUB_EXAMPLE
    monkeypatch.setenv("HOOK", secret)

    def unwrap(body, event, **more):
        digest = hmac.digest(secret.encode(), body.encode(), "sha256").hex()
        headers = {"X-Hub-Signature-256": f"sha256={digest}", "X-GitHub-Event": event}
        return sdk.webhooks.unwrap(body, headers | more)

    body, form = '{"action": "opened"}', "application/x-www-form-urlencoded"
    assert type(unwrap(body, "pull_request")) is sdk.models.PullRequestOpened
    event = unwrap(urlencode({"payload": body}), "issues", **{"Content-Type": form})
    assert type(event) is sdk.models.IssuesOpened
    assert isinstance(unwrap(body, "milestone"), dict)
    with pytest.raises(sdk.WebhookError, match="is signed, but"):
        sdk.webhooks.unwrap(hello, {"X-Hub-Signature-256": signature})


def test_events_of_one_shape_go_by_name_and_share_a_collection(tmp_path):
    same = model(type=TEXT, id=TEXT)
    batch = {"type": "array", "items": {"$ref": "#/components/schemas/made"}}
    names = {
        "200": {"description": "Ok", "content": {"application/json": {"schema": batch}}}
    }
    paths = {"/webhooks": {"get": {"responses": names}}}
    sdk = build(tmp_path, spec(paths, made=same, gone=same, batch=batch))

    assert type(received(sdk, {"type": "gone", "id": "1"})) is sdk.models.Gone
    assert isinstance(received(sdk, {"type": "new", "id": "1"}), dict)
    assert type(received(sdk, [{"id": "1"}])[0]) is sdk.models.Made
    collection = sdk.Client().webhooks
    assert collection.list and collection.unwrap(PAID, standard(PAID), secret=SECRET)
