"""What a Python programmer expects of resources, uploads and logs."""

import asyncio
import copy
import logging
import os
import pickle
import threading

import httpx2
import pytest

from tests.sdk import BASE_URL, Script, build

ORDER = {
    "id": "1",
    "itemName": "Tea",
    "password": "hunter22",
    "address": {"city": "Oslo"},
}
KEY = "the-api-key"


@pytest.fixture
def order(sdk):
    client = Script(ORDER, ORDER).client(sdk, api_key=KEY, headers={"X-Other": KEY})
    return client.orders.get("1")


def test_a_resource_shows_its_data_and_no_secret(order):
    assert repr(order).startswith("Order('1', inner=Order(")
    assert "item_name='Tea'" in repr(order) and "hunter22" not in repr(order)
    assert order.to_dict() == ORDER


def test_resources_are_equal_by_key_and_data(sdk, order):
    orders = Script(ORDER, ORDER, ORDER | {"itemName": "Oil"}).client(sdk).orders
    same, other_key, other_data = orders.get("1"), orders.get("2"), orders.get("1")
    assert order == same and len({order, same}) == 1
    assert order not in (other_key, other_data, orders("1"), ORDER)


def test_a_copy_can_still_call(order):
    shallow, deep = copy.copy(order), copy.deepcopy(order)
    assert shallow == deep == order and shallow.inner is order.inner
    deep.inner.address.city = "Rome"
    assert order.address.city == "Oslo"
    assert deep.refresh() == order


def test_a_pickle_has_the_data_and_no_client(sdk, order):
    stored = pickle.dumps([order, order.parent.orders("2")])
    restored, reference = pickle.loads(pickle.dumps(pickle.loads(stored)))
    assert KEY.encode() not in stored and b"example.test" not in stored
    assert (restored, repr(reference)) == (order, "OrderRef('2')")
    for call in (
        restored.refresh,
        reference.get,
        lambda: restored.with_options(timeout=1),
    ):
        with pytest.raises(sdk.UsageError, match="unpickled"):
            call()


def test_an_upload_takes_a_path_and_can_be_retried(sdk, tmp_path):
    path = tmp_path / "notes.txt"
    path.write_bytes(b"the notes")
    busy = httpx2.Response(429, headers={"retry-after": "0"})
    script = Script(busy, *(httpx2.Response(204) for _ in range(6)))
    inner = script.client(sdk, max_retries=1).inner

    inner.replace(body=path)
    asyncio.run(script.async_client(sdk).inner.replace(body=path))
    script.client(sdk).request("PUT", "/raw", body=path)
    inner.upload(body={"file": path})
    inner.upload(body=sdk.models.UploadRequest(file=path))
    inner.upload(body={"file": ("other.csv", path)})

    assert [each.content for each in script.requests[:4]] == [b"the notes"] * 4
    for request, name in zip(
        script.requests[4:], ["notes.txt"] * 2 + ["other.csv"], strict=True
    ):
        assert f'filename="{name}"'.encode() in request.content
        assert b"\r\n\r\nthe notes\r\n" in request.content


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_path_whose_size_is_unknown_is_sent_whole(sdk, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[b"piped"], daemon=True).start()
    script = Script(httpx2.Response(204))
    script.client(sdk).inner.replace(body=pipe)
    assert script.requests[0].content == b"piped"


def test_a_path_is_read_only_where_a_file_belongs(sdk, tmp_path):
    inner = Script().client(sdk).inner
    for body in {"itemName": tmp_path}, tmp_path:
        with pytest.raises(sdk.UsageError, match="cannot be sent"):
            inner.create_order(body=body)
    with pytest.raises(sdk.UsageError, match="missing"):
        inner.replace(body=tmp_path / "missing.txt")


def test_the_log_hides_a_token_in_the_servers_url(tmp_path, caplog):
    ping = {"get": {"operationId": "ping", "responses": {"204": {"description": "Ok"}}}}
    spec = {
        "openapi": "3.0.3",
        "info": {"title": "Bot", "version": "1"},
        "servers": [{"url": "https://bot.test/bot{token}"}],
        "paths": {"/ping": ping},
    }
    sdk = build(tmp_path, spec)
    with caplog.at_level(logging.DEBUG):
        Script(httpx2.Response(204)).client(
            sdk, base_url=None, token=f"12:{KEY}"
        ).inner.ping()
    assert "bot***/ping: 204" in caplog.text and KEY not in caplog.text


def test_the_log_shows_requests_retries_and_polls_and_no_secret(sdk, caplog):
    script = Script(
        httpx2.Response(429, headers={"retry-after": "0"}),
        httpx2.Response(202, headers={"operation-location": f"/jobs/{KEY}?sig=signed"}),
        {"status": "Running"},
        {"status": "Succeeded"},
        ORDER,
    )
    with caplog.at_level(logging.DEBUG, "my_shop"):
        client = script.client(sdk, query_key=KEY, max_retries=1)
        client.orders("1").update().with_password("hunter22").apply()

    patch, poll = f"PATCH {BASE_URL}/orders/1", f"GET {BASE_URL}/jobs/***"
    lines = [each.message for each in caplog.records if each.name == "my_shop"]
    assert lines[:4] == [
        f"{patch}: sending",
        f"{patch}: 429",
        f"{patch}: retry 1 of 1 in 0.0 s",
        f"{patch}: sending",
    ]
    assert {
        f"{poll}: 200",
        f"{patch}: poll 1: Running",
        f"{patch}: poll 2: Succeeded",
    } < set(lines)
    assert not any(each in "".join(lines) for each in (KEY, "hunter22", "signed"))
