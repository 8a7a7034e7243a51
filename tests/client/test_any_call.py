"""`with_options` on everything, and `client.request`."""

import asyncio
import json

import httpx2
import pytest

from tests.release import run_release
from tests.sdk import BASE_URL, Script, build

ORDER = {"id": "1", "itemName": "Tea"}
OPTIONS = {"timeout": 7, "headers": {"X-Team": "a"}, "query": {"beta": True}}
NAMESAKES = """
openapi: 3.0.3
info: {title: Namesakes, version: '1'}
paths:
  /request:
    get: {operationId: request, responses: &ok {'204': {description: Ok}}}
  /polls:
    post:
      operationId: create
      requestBody: &poll {description: A poll, content: {application/json: {schema: {$ref: '#/components/schemas/Poll'}}}}
      responses: {'200': *poll}
  /polls/{id}:
    parameters: &id [{name: id, in: path, required: true, schema: {type: string}}]
    get: {operationId: get, responses: {'200': *poll}}
  /polls/{id}/toDict:
    parameters: *id
    post: {operationId: toDict, responses: *ok}
components:
  schemas:
    Poll:
      properties: {id: {type: string}, options: {type: array, items: {type: string}}, withOptions: {type: boolean}}
"""


def has_options(request):
    found = {
        request.extensions["timeout"]["read"] == 7,
        "x-team" in request.headers,
        "beta" in request.url.params,
    }
    assert len(found) == 1
    return found.pop()


@pytest.mark.parametrize(
    "call",
    [
        lambda orders, _: orders.with_options(**OPTIONS).get("1"),
        lambda orders, _: orders("1").with_options(**OPTIONS).get(),
        lambda orders, _: orders.with_options(**OPTIONS).define().create(),
        lambda orders, _: orders.define().with_options(**OPTIONS).create(),
        lambda _, order: order.with_options(**OPTIONS).refresh(),
        lambda _, order: order.update()
        .with_item_name("x")
        .with_options(**OPTIONS)
        .apply(),
        lambda orders, _: orders.define()
        .define_address()
        .with_options(**OPTIONS)
        .attach()
        .create(),
    ],
)
def test_options_reach_the_call_and_leave_the_original_alone(sdk, call):
    script = Script(*[ORDER] * 6)
    orders = script.client(sdk).orders
    order = orders.get("1")
    call(orders, order)
    order.refresh()

    async def main():
        orders = script.async_client(sdk).orders
        await call(orders, await orders.get("1"))
        await orders.get("1")

    asyncio.run(main())
    assert list(map(has_options, script.requests)) == [False, True, False] * 2


def test_retries_for_one_call(sdk):
    script = Script(httpx2.Response(429, headers={"retry-after": "0"}), ORDER)
    assert script.client(sdk).orders.with_options(max_retries=1).get("1").id == "1"


def test_an_update_with_options_brings_its_resource_up_to_date(sdk):
    order = Script(ORDER, {"itemName": "x"}).client(sdk).orders.get("1")
    assert order.update().with_options(timeout=1).with_item_name("x").apply() is order
    assert order.item_name == "x"


def test_a_resource_keeps_the_identity_but_not_the_idempotency_key(sdk):
    script = Script(ORDER, ORDER, ORDER, ORDER)
    headers = {"Idempotency-Key": "once", "X-Key": "bob"}
    orders = script.client(sdk, api_key="alice").orders.with_options(headers=headers)
    order = orders.with_options(timeout=1).create({})
    updated = (
        order.with_options(headers={"If-Match": "v1"})
        .update()
        .with_item_name("x")
        .apply()
    )
    updated.refresh()
    orders.get("1")
    names = ("x-key", "idempotency-key", "if-match")
    assert [tuple(map(each.headers.get, names)) for each in script.requests] == [
        ("bob", "once", None),
        ("bob", None, "v1"),
        ("bob", None, None),
        ("bob", "once", None),
    ]


def test_polls_do_not_repeat_the_idempotency_key(sdk):
    pending = httpx2.Response(202, headers={"operation-location": "/jobs/1"})
    script = Script(pending, {"status": "Succeeded"}, ORDER)
    update = script.client(sdk).orders("1").update().with_item_name("x")
    update.with_options(headers={"Idempotency-Key": "once"}).apply()
    sent = ["idempotency-key" in each.headers for each in script.requests]
    assert sent == [True, False, False]


def test_any_request_has_the_credentials_retries_and_errors(sdk):
    busy = httpx2.Response(429, headers={"retry-after": "0"})
    script = Script(busy, {"ok": True}, httpx2.Response(404))
    client = script.client(sdk, api_key="k", max_retries=1, base_url=f"{BASE_URL}/v1")
    order = sdk.models.Order(item_name="Tea")
    response = client.request("post", "/beta/{x}?a=1", query={"b": [2, 3]}, body=order)
    with pytest.raises(sdk.NotFoundError):
        client.request("GET", f"{BASE_URL}/v2/gone?a=1", query={"b": 2})

    assert response.json() == {"ok": True}
    assert script.lines[1:] == [
        "POST /v1/beta/%7Bx%7D?a=1&b=2&b=3",
        "GET /v2/gone?a=1&b=2",
    ]
    assert script.bodies[1:] == [{"itemName": "Tea"}, None]
    assert {each.headers["x-key"] for each in script.requests} == {"k"}


def test_any_request_is_async_too_and_takes_bytes(sdk):
    script = Script(
        httpx2.Response(200, text="<p>", headers={"content-type": "text/html"})
    )
    response = asyncio.run(script.async_client(sdk).request("PUT", "raw", body=b"\0"))
    assert (response.text, script.requests[0].content) == ("<p>", b"\0")
    assert script.requests[0].headers["content-type"] == "application/octet-stream"


def test_no_request_leaves_the_service(sdk):
    script = Script({})
    client = script.client(sdk, api_key="k")
    with pytest.raises(sdk.UsageError, match="trusted_origins"):
        client.request("GET", "https://other.test/")
    with pytest.raises(sdk.UsageError, match="not an HTTP method"):
        client.request("/orders", "GET")
    client.request("GET", "//other.test/")
    assert script.requests[0].url.host == "api.example.test"


def test_a_setter_and_the_options_share_their_name(tmp_path):
    sdk, script = build(tmp_path, NAMESAKES), Script({"id": "1"}, {})
    client = script.client(sdk)
    poll = client.polls.define().with_options(["a"]).with_options(**OPTIONS).create()
    client.request("GET", "/other")
    assert (script.bodies[0], poll.to_dict()) == ({"options": ["a"]}, {"id": "1"})
    assert list(map(has_options, script.requests)) == [True, False]


def test_the_members_of_a_released_sdk_keep_their_names(tmp_path):
    (tmp_path / "spec.yaml").write_text(NAMESAKES)
    run_release("generate", "spec.yaml", "-o", "out", "--package", "old", cwd=tmp_path)
    sdk = build(tmp_path, NAMESAKES, package="old")
    done = [httpx2.Response(204) for _ in range(3)]
    script = Script({"id": "1", "withOptions": True}, *done)
    client = script.client(sdk)

    poll = client.polls.define().with_options(["a"]).create()
    poll.to_dict()
    client.request()
    client.send_request("GET", "/other")

    assert poll.with_options is True
    assert json.loads(script.requests[0].content) == {"options": ["a"]}
    assert script.lines[1:] == ["POST /polls/1/toDict", "GET /request", "GET /other"]
