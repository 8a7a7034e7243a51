import pickle

import httpx2
import pytest
from fluentgen.templates.python.runtime import errors
from fluentgen.templates.python.runtime.session import capture_responses, last_headers

from tests.runtime_http.helpers import ELSEWHERE, GET, POST, Api, reply

JSON, TEXT, BINARY = "application/json", "text/plain", "application/octet-stream"
NOW = "Wed, 21 Oct 2015 07:28:00 GMT"


def failure(api, response, operation=GET):
    with pytest.raises(errors.ApiError) as caught:
        api.connect(max_retries=0).answers(response).call(operation, query={"q": "x"})
    return caught.value


@pytest.mark.parametrize(
    ("declared", "media_type", "content", "result"),
    [
        ("list[int]", JSON, b"\xef\xbb\xbf[1]", [1]),
        ("list[int]", TEXT, b"[1]", [1]),
        ("list[int]", None, b"[1]", [1]),
        ("list[int]", JSON, b"", None),
        ("list[int]", "text/html", b"[1]", [1]),
        ("str", JSON, b"bare", "bare"),
        ({"text/html": "str"}, "text/html", b"<p>", "<p>"),
        ("list[str]", f"{JSON}; charset=latin-1", b'["\xe9"]', ["é"]),
        ("str", JSON, b'"a"', "a"),
        ("str", TEXT, b'"a"', '"a"'),
        ("bytes", JSON, b'"YWI="', b"ab"),
        ("bytes", BINARY, b'"YWI="', b'"YWI="'),
        ({BINARY: "bytes"}, JSON, b"{}", b"{}"),
        ({TEXT: "str"}, f"{TEXT}; charset=utf-16le", b"o\0k\0", "ok"),
        ({TEXT: "str", JSON: "list[int]"}, "application/x+json", b"[1]", [1]),
        ({TEXT: "str", JSON: "list[int]"}, "text/csv", b"[1]", "[1]"),
        ({"image/*": "bytes", JSON: "Any"}, "IMAGE/PNG", b"1", b"1"),
        (None, JSON, b'{"a": 1}', {"a": 1}),
        (None, TEXT, b"1", "1"),
        (None, None, b"\xff", b"\xff"),
    ],
)
def test_decoding(declared, media_type, content, result):
    headers = {"content-type": media_type} if media_type else {}
    api = Api().answers(reply(content=content, headers=headers))
    assert api.call(GET._replace(responses={200: declared})) == result


@pytest.mark.parametrize(
    ("declared", "media_type", "content", "cause"),
    [
        ("list[int]", JSON, b"[1", "cut off"),
        ("Any", JSON, b'{"a": ', "cut off"),
        ("str", JSON, b'"a', "cut off"),
        ("list[int]", TEXT, b"Service is down", "not valid JSON"),
        ("list[int]", "image/png", b"\x89PNG", "not valid JSON"),
        ("list[int]", "text/html", b"<p>", "web page"),
        ("Any", JSON, b"\n<!DOCTYPE html>", "web page"),
        ("str", "text/html", b"<html>", "web page"),
        ({"application/pdf": "bytes"}, "text/html", b"<html>", "web page"),
        ("Any", JSON, b"{}\n{}\n", "stream"),
    ],
)
def test_what_is_not_the_promised_body(api, declared, media_type, content, cause):
    response = reply(content=content, headers={"content-type": media_type})
    error = failure(api, response, GET._replace(responses={200: declared}))
    assert type(error) is errors.UnexpectedResponseError and cause in str(error)
    assert error.response.content == content


def test_any_json_that_is_cut_off_raises():
    text = b'{"a": [1, 2.5, "x"], "b": {"c": null}}'
    for end in range(1, len(text)):
        response = reply(content=text[:end], headers={"content-type": JSON})
        assert "cut off" in str(failure(Api(), response, GET))


@pytest.mark.parametrize(
    ("responses", "status"),
    [
        ({200: "bytes", 204: None}, 203),
        ({"2XX": "bytes"}, 206),
        ({"default": "bytes"}, 200),
        ({404: "bytes"}, 404),
        ({304: "bytes"}, 304),
        ({302: "bytes"}, 302),
        ({503: "bytes"}, 503),
    ],
)
def test_successes(responses, status):
    api = Api().answers(reply(status, "YWI=", {"location": "/next"}))
    assert api.call(GET._replace(responses=responses)) == b"ab"
    assert len(api.sent) == 1


@pytest.mark.parametrize(
    ("status", "kind"),
    [
        (304, errors.ApiError),
        (400, errors.BadRequestError),
        (404, errors.NotFoundError),
        (412, errors.PreconditionFailedError),
        (470, errors.ApiError),
        (599, errors.ServerError),
        (207, errors.ApiError),
    ],
)
def test_error_classes(api, status, kind):
    operation = GET._replace(responses={"default": "Any"}, errors={207: None})
    error = failure(api, reply(status), operation)
    assert (type(error), error.status_code, error.body) == (kind, status, None)


@pytest.mark.parametrize(
    ("body", "code", "message"),
    [
        ({"error": {"code": "Bad", "message": "No."}}, "Bad", "No."),
        ({"Code": "Bad", "Message": "No."}, "Bad", "No."),
        ({"error": "bad", "error_description": "No."}, "bad", "No."),
        ({"error": "Not so."}, None, "Not so."),
        ({"type": "about:blank", "title": "Bad", "detail": "No."}, None, "No."),
        ({"errors": [{"code": 7, "message": "No."}]}, "7", "No."),
        ({"odata.error": {"code": "Bad", "message": {"value": "No."}}}, "Bad", "No."),
        ({"errors": {"code": "bad", "message": "No."}}, "bad", "No."),
        ({"errors": {"type": "is taken"}}, None, "type: is taken"),
        (["odd"], None, '["odd"]'),
        ({"errors": ["One.", "Two."]}, None, "One.; Two."),
        ({"errors": {"name": ["is taken"]}}, None, "name: is taken"),
        ({"detail": [{"loc": ["body", "n"], "msg": "Low."}]}, None, "body.n: Low."),
    ],
)
def test_error_shapes(body, code, message):
    error = failure(Api(), reply(400, body))
    assert (error.code, error.message, error.body) == (code, message, body)


def test_an_error_lists_each_problem():
    body = {"title": "Invalid.", "errors": {"Name": ["Too long."], "Age": ["Low."]}}
    error = failure(Api(), reply(400, body))
    assert str(error).endswith("Invalid. - Name: Too long.; Age: Low.")


def test_error_text_and_pickling():
    error = failure(
        Api(), reply(404, {"error": {"code": "Gone", "message": "No\nsuch."}})
    )
    assert str(error) == "GET https://api.test/things: 404 Gone: No such."
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.body) == (type(error), str(error), error.body)
    assert copy.response.status_code == copy.status_code == 404
    late = pickle.loads(pickle.dumps(errors.PollingTimeoutError("late")))
    assert isinstance(late, TimeoutError) and str(late) == "late"


def test_accept_and_user_agent():
    responses = {200: {TEXT: "str", "text/event-stream": "str"}, 201: "Any"}
    headers = Api().request(GET._replace(responses=responses)).headers
    assert (headers["accept"], headers["user-agent"]) == (f"{TEXT}, {JSON}", "sample/1")
    own = Api().connect(
        headers={"Accept": "a/b"}, http={"headers": {"User-Agent": "me"}}
    )
    headers = own.request().headers
    assert (headers["accept"], headers["user-agent"]) == ("a/b", "me")


def test_status_and_headers_can_be_had():
    api = Api().answers(reply(503), reply(201, headers={"etag": "1"}), reply(404))
    with capture_responses() as outer:
        with capture_responses() as inner:
            api.call()
        assert last_headers()["ETag"] == "1"
        with pytest.raises(errors.NotFoundError):
            api.call()
    api.call()
    assert [response.status_code for response in inner] == [201]
    assert [response.status_code for response in outer] == [201, 404]


@pytest.mark.parametrize(
    ("method", "status", "then"),
    [
        ("POST", 303, "GET"),
        ("POST", 301, "POST"),
        ("POST", 307, "POST"),
        ("DELETE", 308, "DELETE"),
    ],
)
def test_redirects(api, method, status, then):
    api.answers(reply(status, headers={"location": "moved?a=1"}), reply(json=5))
    operation = GET._replace(method=method, responses={200: "int", 303: None})
    assert api.call(operation, body={}) == 5
    assert (api.sent[1].method, api.urls[1]) == (then, "/moved?a=1")
    assert api.sent[1].content == (b"" if then == "GET" else b"{}")


@pytest.mark.parametrize(
    ("method", "status", "location", "cause"),
    [
        ("POST", 302, "/login", "into a GET"),
        ("POST", 303, "/login", "into a GET"),
        ("DELETE", 302, "/", "into a GET"),
        ("PUT", 307, ELSEWHERE, "another origin"),
        ("POST", 301, ELSEWHERE, "another origin"),
    ],
)
def test_redirects_that_would_lose_or_leak_a_write(
    api, method, status, location, cause
):
    operation = GET._replace(method=method, responses={200: "int", 302: None})
    api.answers(reply(status, headers={"location": location}))
    with pytest.raises(errors.ApiError, match=cause):
        api.call(operation, body={})
    assert len(api.sent) == 1


def test_redirects_that_lead_nowhere(api):
    api.answers(*(reply(302, headers={"location": "/things"}) for _ in range(21)))
    with pytest.raises(errors.UnexpectedResponseError, match="Too many"):
        api.call()
    assert (
        failure(api, reply(302, headers={"location": "file:///a"})).status_code == 302
    )


@pytest.mark.parametrize(
    ("operation", "options", "outcome", "attempts"),
    [
        (GET, {}, 503, 4),
        (GET, {"max_retries": 1}, 408, 2),
        (GET, {}, 501, 1),
        (GET, {}, httpx2.ReadTimeout("slow"), 4),
        (POST, {}, 503, 1),
        (POST, {}, 429, 4),
        (POST, {}, httpx2.ReadError("cut"), 1),
        (POST, {}, httpx2.ConnectError("refused"), 4),
        (POST, {"retry_all_methods": True}, 500, 4),
        (POST, {"headers": {"Idempotency-Key": "1"}}, 500, 4),
    ],
)
def test_what_is_retried(api, operation, options, outcome, attempts):
    answered = isinstance(outcome, int)
    api.connect(**options).answers(*[reply(outcome) if answered else outcome] * 5)
    with pytest.raises(errors.ApiError if answered else errors.ApiConnectionError) as e:
        api.call(operation)
    assert len(api.sent) == attempts
    timed_out = isinstance(outcome, httpx2.TimeoutException)
    assert isinstance(e.value, errors.ApiTimeoutError) == timed_out
    assert e.value.__context__ is None


@pytest.mark.parametrize(
    ("headers", "least", "most"),
    [
        ({"retry-after": "7", "retry-after-ms": "1"}, 7, 7),
        ({"retry-after": "soon", "x-ms-retry-after-ms": "250"}, 0.25, 0.25),
        ({"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}, 0, 0),
        ({"retry-after": "Wed, 21 Oct 2015 07:28:09 GMT", "date": NOW}, 9, 9),
        ({"retry-after": "Wednesday, 21-Oct-15 07:28:09 GMT", "date": NOW}, 9, 9),
        ({"retry-after": "Wed Oct 21 07:28:09 2015", "date": NOW}, 9, 9),
        ({"retry-after": "2, 5"}, 5, 5),
        ({"retry-after": "-5"}, 0, 0),
        ({"retry-after": "nan"}, 0.3, 0.7),
    ],
)
def test_retry_delays(api, sleeps, headers, least, most):
    api.answers(reply(429, headers=headers)).call()
    (delay,) = sleeps
    assert least <= delay <= most


@pytest.mark.parametrize("wait", ["61", "1e400", "Fri, 01 Jan 2999 00:00:00 GMT"])
def test_a_long_wait_is_left_to_the_caller(api, sleeps, wait):
    with pytest.raises(errors.RateLimitError, match="asks to wait"):
        api.answers(reply(429, headers={"retry-after": wait})).call()
    assert (sleeps, len(api.sent)) == ([], 1)
