import asyncio
import base64
import logging
import time
import traceback
from types import SimpleNamespace

import httpx2
import pytest
from fluentgen.templates.python.runtime import errors
from fluentgen.templates.python.runtime.operation import Paging, Param, Polling

from tests.runtime_http.helpers import ELSEWHERE, GET, HOME, POST, SERVICE, Api, reply

BEARER = GET._replace(security=[["token"]])
EVERYTHING = GET._replace(
    params=[Param("query", "sas", secret=True)],
    security=[["key", "query_key", "cookie_key", "token"]],
)
CREDENTIALS = {name: f"hush {name}/+" for name in EVERYTHING.security[0]}
ARGUMENTS = {"query": {"sas": "hush-sas"}, "headers": {"X-Auth-Key": "hush-param"}}


def with_every_secret(api, **options):
    http = {
        "headers": {"X-Own": "hush-own"},
        "params": {"own": "hush-own"},
        "cookies": {"own": "hush-own"},
    }
    headers = {"X-Tenant": "hush-header"}
    return api.connect(http=http, credentials=CREDENTIALS, headers=headers, **options)


def wire(request):
    return f"{request.url} {request.headers.raw}"


class Credential:
    def __init__(self, life=3600):
        self.life = life
        self.asked = []

    def get_token(self, *scopes, claims=None):
        self.asked.append((scopes, claims))
        return SimpleNamespace(
            token=f"t{len(self.asked)}", expires_on=time.time() + self.life
        )


@pytest.mark.parametrize(
    ("keyword", "value", "header", "text"),
    [
        ("token", "t", "authorization", "Bearer t"),
        ("token", lambda: "t", "authorization", "Bearer t"),
        ("login", ("é", "a:b"), "authorization", "Basic w6k6YTpi"),
        ("login", lambda: ("é", "a:b"), "authorization", "Basic w6k6YTpi"),
        ("custom", "t", "authorization", "Negotiate t"),
        ("key", "token t", "x-key", "token t"),
        ("cookie_key", "a+/=", "cookie", "pass=a+/="),
    ],
)
def test_schemes(api, keyword, value, header, text):
    api.connect(credentials={keyword: value})
    assert api.request(GET._replace(security=[[keyword]])).headers[header] == text
    assert header not in api.request(GET).headers


def test_the_first_complete_alternative_wins():
    operation = GET._replace(security=[[], ["key", "query_key"], ["token"], ["login"]])
    api = Api().connect(credentials={"key": "k", "token": "t", "login": ("a", "b")})
    headers = api.request(operation).headers
    assert (headers["authorization"], headers.get("x-key")) == ("Bearer t", None)


def test_a_401_says_which_credential_is_missing():
    with pytest.raises(errors.AuthenticationError, match="no token"):
        Api().answers(reply(401)).call(BEARER)


@pytest.mark.parametrize("value", ["hush\n", 5, ("hush",)])
def test_malformed_credentials(value):
    with pytest.raises(errors.UsageError) as caught:
        Api().connect(credentials={"token": value}).call(BEARER)
    assert "hush" not in str(caught.value)


def test_async_functions_need_the_async_client(api):
    async def token():
        return "t"

    api.connect(credentials={"token": token})
    if api.runner:
        assert api.request(BEARER).headers["authorization"] == "Bearer t"
    else:
        with pytest.raises(errors.UsageError, match="AsyncClient"):
            api.call(BEARER)


@pytest.mark.parametrize(("life", "fetches"), [(3600, 1), (200, 2)])
def test_tokens_are_cached_until_near_their_end(api, life, fetches):
    credential = Credential(life)
    api.connect(credentials={"token": credential}).call(BEARER)
    api.client = api.client._with_options(timeout=5)
    assert api.request(BEARER).headers["authorization"] == f"Bearer t{fetches}"
    api.client = api.client._with_options(token=(other := Credential()))
    api.call(BEARER)
    assert (len(credential.asked), len(other.asked)) == (fetches, 1)


@pytest.mark.parametrize(
    ("base_url", "host"),
    [
        (HOME, "management.azure.com"),
        ("https://management.gov.test", "management.gov.test"),
    ],
)
def test_the_management_scope(base_url, host):
    service, credential = SERVICE._replace(convention="azure-management"), Credential()
    Api().connect(service, base_url=base_url, credentials={"token": credential}).call(
        BEARER
    )
    assert credential.asked == [((f"https://{host}/.default",), None)]


def test_get_token_info_is_preferred(api):
    class Newer(Credential):
        def get_token_info(self, *scopes, options=None):
            self.asked.append(options)
            return SimpleNamespace(
                token="t", expires_on=9e9, refresh_on=1, token_type="PoP"
            )

    api.connect(credentials={"token": (credential := Newer())}).call(BEARER)
    assert api.request(BEARER).headers["authorization"] == "PoP t"
    assert credential.asked == [None, None]


def test_a_claims_challenge_earns_one_retry(api):
    claims = base64.urlsafe_b64encode(b'{"a":1}').decode().rstrip("=")
    challenge = {
        "www-authenticate": f'Bearer error="insufficient_claims", claims="{claims}"'
    }
    api.connect(credentials={"token": (credential := Credential())})
    api.answers(reply(401, headers=challenge), reply(401, headers=challenge))
    with pytest.raises(errors.AuthenticationError):
        api.call(BEARER)
    api.call(BEARER)
    assert [claims for _, claims in credential.asked] == [None, '{"a":1}', None]


def test_concurrent_calls_share_one_token():
    class Slow(Credential):
        async def get_token(self, *scopes):
            await asyncio.sleep(0)
            return super().get_token(*scopes)

    async def calls():
        await asyncio.gather(*(api.session.call(BEARER) for _ in range(5)))

    with asyncio.Runner() as runner:
        api = Api(runner).connect(credentials={"token": (credential := Slow())})
        api.wait(calls())
    assert (len(api.sent), len(credential.asked)) == (5, 1)


def test_client_credentials(api):
    api.connect(credentials={"token": ("my id", "s:+")}, headers={"X-Tenant": "hush"})
    api.answers(reply(json={"access_token": "t", "expires_in": "60"}))
    api.call(BEARER)
    api.call(BEARER)
    asked, *calls = api.sent
    assert (asked.method, asked.url) == ("POST", "https://id.test/token")
    assert asked.content == b"grant_type=client_credentials&scope=a%20b"
    assert base64.b64decode(asked.headers["authorization"][6:]) == b"my+id:s%3A%2B"
    assert "hush" not in wire(asked)
    assert [call.headers["authorization"] for call in calls] == ["Bearer t"] * 2


@pytest.mark.parametrize("status", [400, 307])
def test_a_refused_client(api, status):
    body = {"error": "invalid_client", "error_description": "Not hush-secret."}
    api.connect(credentials={"token": ("id", "hush-secret")})
    api.answers(reply(status, body, {"location": ELSEWHERE}))
    with pytest.raises(errors.AuthenticationError, match=r"invalid_client: Not \*\*\*"):
        api.call(BEARER)
    assert len(api.sent) == 1


def by_redirect(api, url):
    api.answers(reply(307, headers={"location": url})).call(EVERYTHING, **ARGUMENTS)


def by_next_link(api, url):
    api.answers(reply(json={"next": url}))
    api.items(EVERYTHING._replace(paging=Paging("link", ["v"], ["next"])), **ARGUMENTS)


def by_link_header(api, url):
    api.answers(reply(json=[], headers={"link": f"<{url}>; rel=next"}))
    api.items(EVERYTHING, **ARGUMENTS)


def by_polling(api, url):
    api.answers(reply(202, headers={"location": url}))
    api.finish(EVERYTHING._replace(polling=Polling()), **ARGUMENTS)


def by_resource_location(api, url):
    api.answers(reply(202, headers={"operation-location": "/status"}))
    api.answers(reply(json={"status": "Succeeded", "resourceLocation": url}))
    api.finish(EVERYTHING._replace(polling=Polling()), **ARGUMENTS)


WAYS = [by_redirect, by_next_link, by_link_header, by_polling, by_resource_location]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("origin", [ELSEWHERE, "http://api.test", f"{HOME}:8443"])
def test_nothing_private_goes_to_another_origin(api, way, origin):
    way(
        with_every_secret(api), f"{origin}/x?page=2&k=hush%20query_key/%2B&sas=hush-sas"
    )
    assert api.sent[-1].url == f"{origin}/x?page=2"
    assert "hush" not in wire(api.sent[-1])


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("origin", [ELSEWHERE, "https://API.test:443"])
def test_credentials_go_to_trusted_origins(api, way, origin):
    way(with_every_secret(api, trusted_origins=[ELSEWHERE]), f"{origin}/x?k=stale")
    request = api.sent[-1]
    assert request.url.params.get_list("k") == [CREDENTIALS["query_key"]]
    assert {"authorization", "x-key", "x-tenant", "x-own", "cookie"} <= {
        *request.headers
    }


def test_the_auth_of_an_http_client_stays_at_home(api):
    api.connect(http={"auth": ("a", "b"), "follow_redirects": True})
    api.answers(reply(302, headers={"location": ELSEWHERE})).call()
    assert ["authorization" in request.headers for request in api.sent] == [True, False]


def test_a_body_with_secrets_is_not_redirected_away(api):
    api.answers(reply(307, headers={"location": ELSEWHERE}))
    with pytest.raises(errors.ApiError, match="not followed"):
        api.call(POST, body={"password": "hush"})
    assert len(api.sent) == 1


@pytest.mark.parametrize("connects", [True, False])
def test_secrets_stay_out_of_errors_logs_and_reprs(api, caplog, connects):
    caplog.set_level(logging.DEBUG)
    arguments = {**ARGUMENTS, "body": {"user": {"adminPassword": 'hush"word'}}}
    request = with_every_secret(api, max_retries=0).request(EVERYTHING, **arguments)
    echo = f"{wire(request)} {request.content.decode()}"
    api.answers(reply(400, {"message": echo}) if connects else httpx2.ReadError(echo))
    with pytest.raises(errors.SdkError) as caught:
        api.call(EVERYTHING, **arguments)
    error = caught.value
    shown = [*traceback.format_exception(error), repr(error), caplog.text]
    shown += [repr(api.client), repr(api.session), repr(api.session.options)]
    assert "hush" not in "".join(shown)
    assert "/things" in caplog.text and "user-agent" in str(error)
