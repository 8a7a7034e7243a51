"""What a spec says of security and servers, as seen on the wire."""

from urllib.parse import parse_qs

import httpx2
import pytest
import yaml

from tests.diff.helpers import compared
from tests.sdk import Script, build

TOKEN = {"access_token": "t"}
SPEC = """
openapi: 3.0.3
info: {title: Meters, version: '1'}
servers: [{url: 'http://api.test/v1'}, {url: 'https://api.test/v1'}]
paths:
  /meter:
    get: {operationId: read, security: [{oauth: [read]}], responses: &ok {'204': {description: Ok}}}
    put: {operationId: write, security: [{oauth: [admin]}, {oauth: [write]}], responses: *ok}
    post: {operationId: silent, responses: *ok}
    patch: {operationId: mistyped, security: [{kye: []}], responses: *ok}
    delete: {operationId: public, security: [], responses: *ok}
  /cdn:
    get: {operationId: elsewhere, servers: [{url: 'https://cdn.test'}], responses: *ok}
  /old:
    get: {operationId: old, servers: [{url: 'http://old.test'}], security: [{key: []}], responses: *ok}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
    oauth: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token, scopes: {}}}}
"""


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    return build(tmp_path_factory.mktemp("security"), SPEC)


def done():
    return httpx2.Response(204)


def scopes(script):
    forms = (r.content.decode() for r in script.requests if r.url.path == "/token")
    return [parse_qs(form).get("scope", [""])[0] for form in forms]


@pytest.mark.parametrize(
    ("method", "key"),
    [("silent", "k"), ("mistyped", "k"), ("public", None), ("elsewhere", None)],
)
def test_where_the_spec_is_silent(sdk, method, key):
    script = Script(done())
    getattr(script.client(sdk, key="k", base_url=None).inner, method)()
    assert script.requests[0].headers.get("x-key") == key


def test_a_token_has_the_scopes_of_its_call(sdk):
    refusal = httpx2.Response(400, json={"error": "invalid_scope"})
    script = Script(TOKEN, done(), refusal, TOKEN, done(), done(), TOKEN, done())
    inner = script.client(sdk, oauth=("id", "secret")).inner
    for call in inner.read, inner.write, inner.write, inner.silent:
        call()
    assert scopes(script) == ["read", "admin", "write", ""]


def test_none_signs_out_and_other_options_do_not(sdk):
    script = Script(done(), done())
    client = script.client(sdk, key="k")
    client.with_options(timeout=1).inner.silent()
    client.with_options(key=None).inner.silent()
    assert [request.headers.get("x-key") for request in script.requests] == ["k", None]


def test_the_https_form_of_a_server_is_the_default(sdk):
    script = Script(done())
    script.client(sdk, key="k", base_url=None).inner.silent()
    assert script.requests[0].url == "https://api.test/v1/meter"


def test_clear_text_gets_credentials_only_by_choice(sdk):
    script = Script(done(), done())
    with pytest.raises(sdk.UsageError, match="no TLS"):
        script.client(sdk, key="k", base_url=None).inner.old()
    script.client(sdk, base_url=None).inner.old()
    script.client(sdk, key="k", base_url="http://old.test").inner.old()
    assert [request.headers.get("x-key") for request in script.requests] == [None, "k"]


@pytest.mark.parametrize(
    ("scope", "breaks"), [("[read, audit]", True), ("[]", False)], ids=["more", "fewer"]
)
def test_diff_sees_a_call_that_needs_more_scopes(tmp_path, scope, breaks):
    old, new = map(yaml.safe_load, (SPEC, SPEC.replace("[read]", scope)))
    codes = {change.code for change in compared(tmp_path, old, new).changes}
    assert ("security-changed" in codes) == breaks
