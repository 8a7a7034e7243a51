"""Errors and responses can be printed and pickled without giving credentials away."""

import pickle

import pytest
from fluentgen.templates.python.runtime import errors
from fluentgen.templates.python.runtime.operation import Paging
from fluentgen.templates.python.runtime.session import capture_responses

from tests.runtime_http.helpers import GET, HOME, reply

SIGNED = GET._replace(security=[["key", "query_key", "cookie_key", "token"]])
CREDENTIALS = {name: f"hush-{name}" for name in SIGNED.security[0]}
HTTP = {"params": {"api_key": "hush-own"}, "cookies": {"id": "hush-cookie"}}


def test_an_error_holds_no_secret(api):
    api.connect(credentials=CREDENTIALS, http=HTTP)
    body = {"password": "hush-word"}
    sent = api.request(SIGNED, body=body)
    echo = f"{sent.url} {sent.headers.raw} {body}"
    headers = {"x-echo": echo, "set-cookie": "id=hush-new"}
    api.answers(reply(307, headers={"location": str(sent.url)}))
    api.answers(reply(400, {"message": echo, "input": [body]}, headers))
    with pytest.raises(errors.BadRequestError) as caught:
        api.call(SIGNED, body=body)
    error, stored = caught.value, pickle.dumps(caught.value)
    assert b"hush" not in stored
    assert "hush" not in f"{vars(error)} {error.response.request} {error.response.text}"
    assert pickle.loads(stored).response.json()["input"] == [{"password": "***"}]


def test_the_rest_of_an_error_body_is_as_it_came(api):
    body = {"error": "invalid_token", "limit": 12, "mfa_token": "for-the-next-step"}
    api.connect(credentials={"token": "token"}, headers={"X-Limit": "12"})
    api.answers(reply(403, body, {"x-limit": "12"}))
    with pytest.raises(errors.PermissionDeniedError) as caught:
        api.call(GET._replace(security=[["token"]]))
    assert (caught.value.body, caught.value.response.headers["x-limit"]) == (body, "12")


def test_a_token_refusal_holds_no_client_secret(api):
    api.connect(credentials={"token": ("id", "hush-secret")})
    api.answers(reply(401, text="Not hush-secret"))
    with pytest.raises(errors.AuthenticationError) as caught:
        api.call(GET._replace(security=[["token"]]))
    stored = pickle.dumps(caught.value)
    assert b"hush" not in stored
    assert api.sent[0].headers["authorization"][6:].encode() not in stored


def test_pages_and_captured_responses_hold_no_credentials(api):
    api.connect(credentials=CREDENTIALS, http=HTTP).answers(reply(json=[1]))
    pager = api.session.pages(SIGNED._replace(paging=Paging("single")), query={"a": 1})
    (page,) = api.each(pager.pages())
    assert b"hush" not in pickle.dumps(page.response)
    assert page.response.request.url == f"{HOME}/things?a=1"
    if not api.runner:
        with capture_responses() as responses:
            api.call(SIGNED)
        assert b"hush" not in pickle.dumps(responses)
