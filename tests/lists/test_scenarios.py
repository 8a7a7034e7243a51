"""A list is whole, or it raises. tests/csharp runs the same scenarios."""

import asyncio
import inspect
import json

import httpx2
import pytest

from tests.fake.helpers import with_fake
from tests.fluent.specs import spec
from tests.lists.scenarios import (
    CONFIG,
    DELETES,
    PATHS,
    SCENARIOS,
    SCHEMAS,
    STYLES,
    check,
    method_of,
)
from tests.sdk import Script


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    described = spec({}, **SCHEMAS) | {"paths": PATHS}
    return with_fake(tmp_path_factory.mktemp("lists"), described, CONFIG)


def method(client, name):
    words = method_of(name) if name in DELETES else ["iter", *method_of(name)]
    return getattr(client.inner.lists, "_".join(words))


async def read(result, into):
    """Reads a pager or a delete's answer, of either client."""
    result = await result if inspect.isawaitable(result) else result
    if hasattr(result, "__aiter__"):
        async for item in result:
            into.append(item)
    else:
        for item in getattr(result, "items", result):
            into.append(item)


@pytest.mark.parametrize("flavor", ["client", "async_client"])
@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(sdk, name, flavor):
    scenario, items, error = SCENARIOS[name], [], ""
    json_type = {"content-type": "application/json"}
    script = Script(
        *(
            httpx2.Response(200, text=text, headers=json_type | headers)
            for text, headers in scenario.answers
        )
    )
    try:
        call = method(getattr(script, flavor)(sdk), name)
        asyncio.run(read(call(**scenario.arguments), items))
    except sdk.SdkError as raised:
        error = str(raised)

    untyped = name in ("no array declared", "no answer declared")
    ids = "".join(each["id"] if untyped else each.id for each in items)
    sent = [(r.method, str(r.url), r.content.decode()) for r in script.requests]
    check(name, ids, error, sent)


@pytest.mark.parametrize("flavor", ["client", "async_client"])
def test_a_watch_gives_each_change_before_the_next_is_sent(sdk, flavor):
    log = []

    class Changes(httpx2.SyncByteStream, httpx2.AsyncByteStream):
        def __iter__(self):
            for kind in "ADDED", "DELETED":
                log.append("sent")
                yield json.dumps({"type": kind, "object": {"id": "a"}}).encode() + b"\n"

        async def __aiter__(self):
            for line in self:
                yield line

    client = getattr(Script(httpx2.Response(200, stream=Changes())), flavor)(sdk)
    asyncio.run(read(method(client, "watch")(watch=True).pages(), log))
    told = [each if each == "sent" else each.body["type"] for each in log]
    assert told == ["sent", "ADDED", "sent", "DELETED"]


@pytest.mark.parametrize("name", STYLES)
def test_the_fake_pages_in_every_style(sdk, name):
    def pages(size):
        client = sdk.testing.FakeService(page_size=size).client()
        return [list(page) for page in method(client, name)().pages() if page]

    (whole,) = pages(100)
    assert len(whole) > 2
    assert pages(1) == [[each] for each in whole]
    assert pages(2) == [whole[at : at + 2] for at in range(0, len(whole), 2)]


@pytest.mark.parametrize("name", DELETES)
def test_a_bulk_delete_on_the_fake_ends(sdk, name):
    service = sdk.testing.FakeService()
    method(service.client(), name)()
    assert len(service.requests) == 1
