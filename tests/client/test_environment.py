"""The client's name, its environments, and credentials from environment variables."""

import asyncio
import importlib
import pickle
from pathlib import Path

import fluentgen
import httpx2
import pytest
import yaml
from fluentgen.name.dialect import Of
from fluentgen.targets.python.dialect import PythonDialect

from tests.diff.helpers import compared
from tests.sdk import Script, build, generate

SPEC = Path(__file__).with_name("shop.yaml").read_text("utf-8")
KEY = "key-from-the-environment"
SMALL = """
openapi: 3.0.3
info: {title: Small, version: '1'}
servers: [{url: 'https://{environment}.test', variables: {environment: {default: www}}}]
security: [{apiKey: []}]
paths: {/ping: {get: {operationId: ping, responses: {'204': {description: Ok}}}}}
components: {securitySchemes: {apiKey: {type: apiKey, in: header, name: X-Key}}}
"""


@pytest.fixture(autouse=True)
def variables(monkeypatch):
    monkeypatch.setenv("MY_SHOP_API_KEY", f"{KEY}\r\n")


def done(count=1):
    return Script(*(httpx2.Response(204) for _ in range(count)))


def test_the_client_has_its_own_name(sdk):
    assert (sdk.Shop, sdk.AsyncShop) == (sdk.Client, sdk.AsyncClient)
    classes = {name for name in sdk.__all__ if name[0].isupper()}
    reserved = PythonDialect().reserved(Of.CLIENT, "")
    assert classes - reserved == {"Shop", "AsyncShop", "Client"}


@pytest.mark.parametrize(
    ("environment", "method", "url"),
    [
        (None, "public", "https://api.test/v1/public"),
        ("production", "public", "https://api.test/v1/public"),
        ("sandbox", "public", "https://sandbox.test/v1/public"),
        ("regional", "public", "https://us.api.test/v1/public"),
        ("sandbox", "status", "https://status.test/status"),
        ("sandbox", "upload", "https://files.sandbox.test/files"),
        ("production", "legacy", "https://api.test/v0/legacy"),
        ("production", "upload", "https://files.test/files"),
    ],
)
def test_an_environment_picks_the_server(sdk, environment, method, url):
    script = done()
    client = script.client(sdk, base_url=None, environment=environment, region="us")
    getattr(client.inner, method)()
    assert script.requests[0].url == url


@pytest.mark.parametrize("method", ["legacy", "upload"])
def test_a_call_never_falls_back_to_another_environment(sdk, method):
    client = Script().client(sdk, base_url=None, environment="regional")
    with pytest.raises(sdk.UsageError, match="environment 'regional'"):
        getattr(client.inner, method)()


def test_an_unknown_environment_lists_the_choices(sdk):
    with pytest.raises(sdk.UsageError, match="'production', 'sandbox', 'regional'"):
        sdk.Shop(environment="live")


def test_the_server_that_was_chosen_last_is_called(sdk):
    script = done(2)
    sandbox = script.client(sdk).with_options(environment="sandbox")
    sandbox.inner.public()
    sandbox.with_options(base_url="https://own.test").inner.public()
    assert [each.url.host for each in script.requests] == ["sandbox.test", "own.test"]


def test_settings_replace_the_servers_and_the_variable(tmp_path, monkeypatch):
    urls = {"live": "https://{environment}.live.test/", "test": "https://test.test/v2"}
    settings = {"client": {"environments": urls, "env": {"api_key": "TOKEN_1"}}}
    sdk, script = build(tmp_path, SMALL, settings), done(2)
    monkeypatch.setenv("TOKEN_1", KEY)
    script.client(sdk, base_url=None, environment="eu").inner.ping()
    script.client(sdk, base_url=None, server_environment="test").inner.ping()
    assert [(str(each.url), each.headers["x-key"]) for each in script.requests] == [
        ("https://eu.live.test/ping", KEY),
        ("https://test.test/v2/ping", KEY),
    ]


@pytest.mark.parametrize(
    ("client", "message"),
    [
        ({"name": "Page"}, "every SDK has"),
        ({"env": {"apiKey": ["A", "B"]}}, "one variable"),
        ({"env": {"apiKye": "A"}}, "matches nothing"),
    ],
)
def test_bad_settings_are_named(tmp_path, client, message):
    with pytest.raises(fluentgen.InputError, match=message):
        generate(tmp_path, SMALL, {"client": client}, strict=True)


def test_diff_sees_an_environment_go(tmp_path):
    old, new = map(yaml.safe_load, (SPEC, SPEC.replace("name: regional", "name: near")))
    codes = {change.code for change in compared(tmp_path, old, new).changes}
    assert codes == {"sdk-removed", "sdk-added"}


def test_a_client_without_credentials_reads_the_environment(sdk):
    script = Script({}, {}, httpx2.Response(204))
    script.client(sdk).orders.get("1")
    asyncio.run(script.async_client(sdk).orders.get("1"))
    script.client(sdk).inner.public()
    assert [each.headers.get("x-key") for each in script.requests] == [KEY, KEY, None]


@pytest.mark.parametrize(
    ("keywords", "of_http"),
    [
        ({"api_key": None}, {}),
        ({"api_key": ""}, {}),
        ({"basic": ("a", "b")}, {}),
        ({"headers": {"Authorization": "Bearer mine"}}, {}),
        ({"headers": {"X-Key": "mine"}}, {}),
        ({"query": {"key": "mine"}}, {}),
        ({"base_url": "https://me:mine@api.test"}, {}),
        ({}, {"auth": ("a", "b")}),
        ({}, {"headers": {"X-Key": "mine"}}),
        ({}, {"params": {"key": "mine"}}),
    ],
)
def test_any_credential_of_the_caller_keeps_the_environment_out(sdk, keywords, of_http):
    script = Script({})
    http = httpx2.Client(transport=httpx2.MockTransport(script), **of_http)
    sdk.Shop(http_client=http, **keywords).orders.get("1")
    assert script.requests[0].headers.get("x-key") != KEY


def test_it_is_guarded_like_any_other(sdk):
    away = httpx2.Response(307, headers={"location": "https://other.test/"})
    script = Script(away, {}, {}, httpx2.Response(400, json={"message": KEY}))
    client = script.client(sdk)
    client.orders.get("1")
    client.with_options(api_key=None).orders.get("1")
    with pytest.raises(sdk.BadRequestError) as caught:
        client.orders.get("1")
    assert ["x-key" in r.headers for r in script.requests] == [True, False, False, True]
    assert KEY.encode() not in pickle.dumps(caught.value)


def test_a_pair_comes_from_two_variables(sdk, monkeypatch):
    monkeypatch.setenv("MY_SHOP_API_KEY", "")
    monkeypatch.setenv("SHOP_ID", "id")
    with pytest.raises(sdk.UsageError, match="SHOP_ID and SHOP_SECRET"):
        sdk.Shop()
    monkeypatch.setenv("SHOP_SECRET", "secret")
    script = Script({"access_token": "t"}, {})
    script.client(sdk).orders.get("1")
    sent = [each.headers["authorization"] for each in script.requests]
    assert sent == ["Basic aWQ6c2VjcmV0", "Bearer t"]


def test_errors_name_the_variable(sdk, monkeypatch):
    monkeypatch.delenv("MY_SHOP_API_KEY")
    with pytest.raises(sdk.AuthenticationError, match="MY_SHOP_API_KEY, MY_SHOP_BASIC"):
        Script(httpx2.Response(401)).client(sdk).orders.get("1")
    monkeypatch.setenv("MY_SHOP_BASIC", "no colon")
    with pytest.raises(sdk.UsageError, match="MY_SHOP_BASIC must be user:password"):
        sdk.Shop()


def test_the_fake_is_not_sent_real_credentials(sdk):
    fake = importlib.import_module("my_shop.testing").FakeService()
    fake.client().orders.list().to_list()
    assert "x-key" not in fake.requests[0].headers


@pytest.mark.parametrize(
    ("value", "keywords", "url"),
    [
        ("https://proxy.test/shop\n", {}, "https://proxy.test/shop/public"),
        ("", {}, "https://api.test/v1/public"),
        ("no url", {"base_url": "https://own.test"}, "https://own.test/public"),
        ("no url", {"environment": "production"}, "https://api.test/v1/public"),
    ],
)
def test_a_variable_picks_the_server_unless_a_keyword_does(
    sdk, monkeypatch, value, keywords, url
):
    monkeypatch.setenv("MY_SHOP_BASE_URL", value)
    script = done()
    script.client(sdk, **{"base_url": None} | keywords).inner.public()
    assert script.requests[0].url == url


def test_the_servers_variable_is_checked_and_read_once(sdk, monkeypatch):
    client = sdk.Client()
    monkeypatch.setenv("MY_SHOP_BASE_URL", "proxy.test")
    assert "api.test" in repr(client.with_options(timeout=1))
    with pytest.raises(sdk.UsageError, match="MY_SHOP_BASE_URL must be a valid URL"):
        sdk.AsyncClient()
