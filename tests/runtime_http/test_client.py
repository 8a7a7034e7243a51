import asyncio
import subprocess
import sys
from importlib import import_module

import httpx2
import pytest
from fluentgen.templates.python.runtime.client import AsyncBaseClient, BaseClient
from fluentgen.templates.python.runtime.errors import UsageError
from fluentgen.templates.python.runtime.operation import Body, Paging

from tests.runtime_http.helpers import GET, HOME, POST, SERVICE, reply
from tests.runtime_models.helpers import load_sdk

START = """
import sys
from fluentgen.templates.python.runtime import client, operation
client.BaseClient(operation.Service("a", operation.Server("https://api.test")))
print(*{"pydantic", "asyncio", "httpcore2"} & sys.modules.keys())
"""


def test_making_a_client_loads_nothing_heavy():
    assert subprocess.check_output([sys.executable, "-c", START]).strip() == b""


def test_a_copy_changes_only_what_it_is_given(api):
    api.connect(headers={"A": "1", "B": "1"}, credentials={"key": "k"}, values={"v": 1})
    original, operation = api.client, GET._replace(security=[["key"]])
    api.client = original._with_options(
        headers={"b": "2"}, base_url=None, timeout=3, w=2
    )
    request = api.request(operation)
    assert [request.headers[name] for name in ("a", "b", "x-key")] == ["1", "2", "k"]
    assert request.extensions["timeout"]["read"] == 3
    assert [api.session.value(name) for name in "vwx"] == [1, 2, None]
    api.client = original
    assert api.request(operation).headers["b"] == "1"


def test_a_users_http_client_is_left_as_it_was(api):
    api.connect(headers={"A": "1"}, http={"timeout": 9})
    before = dict(api.http.headers)
    assert api.request().extensions["timeout"]["read"] == 9
    api.wait(api.client.close())
    assert (api.http.is_closed, dict(api.http.headers)) == (False, before)


def test_only_the_original_closes_the_pool():
    with BaseClient(SERVICE) as client:
        with client._with_options(timeout=1) as copy:
            http = copy._session.options.http
        assert http is client._session.options.http and not http.is_closed
    assert http.is_closed
    with pytest.raises(UsageError, match="closed"):
        copy._session.call(GET)


def test_the_async_client_closes_its_pool():
    async def use():
        async with AsyncBaseClient(SERVICE) as client:
            return client._session.options.http

    assert asyncio.run(use()).is_closed


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("base_url", "api.test"),
        ("max_retries", -1),
        ("trusted_origins", ["other.test"]),
        ("http_client", httpx2.AsyncClient(transport=httpx2.MockTransport(reply))),
    ],
)
def test_wrong_options(name, value):
    with pytest.raises(UsageError, match=name):
        BaseClient(SERVICE, **{name: value})


def test_a_password_in_the_base_url(api):
    request = api.connect(base_url="https://a:hush@api.test").request()
    assert (request.url, request.headers["authorization"]) == (
        f"{HOME}/things",
        "Basic YTpodXNo",
    )
    assert "hush" not in repr(api.client)


def test_models_go_out_and_come_back(tmp_path):
    models = load_sdk(tmp_path, "http_sdk").models
    client = import_module("http_sdk._runtime.client")
    errors = import_module("http_sdk._runtime.errors")
    answers = [
        reply(json={"value": [{"miles": 1}]}),
        reply(400, {"message": "Not 1234."}),
    ]
    http = httpx2.Client(transport=httpx2.MockTransport(lambda _: answers.pop(0)))
    session = client.BaseClient(SERVICE, http_client=http)._session
    listing = {200: "dict[str, list[models.Far]]"}
    pager = session.pages(
        GET._replace(responses=listing, paging=Paging("link", ["value"]))
    )
    assert pager.to_list() == [models.Far(miles=1)]
    operation = POST._replace(
        body=Body(type="models.Bell"), errors={"4XX": "models.Far"}
    )
    with pytest.raises(errors.BadRequestError, match=r"Not \*\*\*") as caught:
        session.call(operation, body={"pin": "1234"})
    assert isinstance(caught.value.body, models.Far)
