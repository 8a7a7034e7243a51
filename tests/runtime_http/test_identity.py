"""A client with another identity carries nothing of the old one."""

import pytest
from fluentgen.templates.python.runtime.identity import NOT_GIVEN

from tests.runtime_http.helpers import GET, reply

EITHER = GET._replace(security=[["key"], ["query_key"], ["token"]])


def wire(request):
    return f"{request.url} {request.headers.raw}"


def derive(api, **keywords):
    old, api.client = api.client, api.client._with_options(**keywords)
    return old


@pytest.mark.parametrize(
    "options",
    [
        {"credentials": {"key": "alice"}},
        {"credentials": {"query_key": "alice", "token": "alice"}},
        {"headers": {"X-Key": "alice", "Cookie": "id=alice", "Authorization": "alice"}},
        {"base_url": "https://alice:alice@api.test"},
        {"http": {"auth": ("alice", "alice"), "cookies": {"id": "alice"}}},
        {"http": {"headers": {"X-Key": "alice"}, "params": {"k": "alice"}}},
    ],
)
@pytest.mark.parametrize(
    ("change", "authorization"),
    [
        ({"token": "bob"}, "Bearer bob"),
        ({"headers": {"Authorization": "Bearer bob"}}, "Bearer bob"),
        ({"token": None}, None),
    ],
)
def test_nothing_of_the_old_identity_is_sent(api, options, change, authorization):
    api.connect(**options).answers(reply(headers={"set-cookie": "session=alice"}))
    api.call(EITHER)
    derive(api, **change)
    request = api.request(EITHER)
    assert request.headers.get("authorization") == authorization
    assert "alice" not in wire(request)


def test_each_identity_keeps_its_own_cookies(api):
    api.connect(credentials={"token": "alice"}, http={"cookies": {"theme": "dark"}})
    api.answers(*(reply(headers={"set-cookie": f"session={n}"}) for n in "ab"))
    api.call(EITHER)
    alice = derive(api, token="bob")
    api.call(EITHER)
    assert api.request(EITHER).headers["cookie"] == "session=b"
    api.client = alice._with_options(timeout=1, token=NOT_GIVEN)
    cookies = api.request(EITHER).headers["cookie"].split("; ")
    assert sorted(cookies) == ["session=a", "theme=dark"]
    assert dict(api.http.cookies) == {"theme": "dark"}


def test_an_old_credential_is_sent_only_beside_a_new_one(api):
    api.connect(credentials={"key": "app", "token": "alice"})
    derive(api, token="bob")
    both = api.request(GET._replace(security=[["key"], ["key", "token"]])).headers
    assert (both["x-key"], both["authorization"]) == ("app", "Bearer bob")
    assert "x-key" not in api.request(GET._replace(security=[["key"]])).headers


def test_unstated_security_sends_one_credential_for_each_place(api):
    api.connect(credentials={"key": "k", "login": ("a", "b"), "token": "t"})
    headers = api.request(GET._replace(security=None)).headers
    assert (headers["x-key"], headers["authorization"]) == ("k", "Basic YTpi")
