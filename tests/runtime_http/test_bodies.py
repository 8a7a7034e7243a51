import email
import email.policy
import io
from urllib.parse import parse_qsl

import pytest
from fluentgen.templates.python.runtime.errors import ServerError, UsageError
from fluentgen.templates.python.runtime.operation import Body, Part

from tests.runtime_http.helpers import GET, POST, Api, reply

BINARY = Body("application/octet-stream")


def sent(body, value, **arguments):
    return Api().request(POST._replace(body=body), body=value, **arguments)


def parts(request):
    head = f"content-type: {request.headers['content-type']}\r\n\r\n".encode()
    message = email.message_from_bytes(head + request.content, policy=email.policy.HTTP)
    return [
        (
            part.get_param("name", header="content-disposition"),
            part.get_filename(),
            part["content-type"],
            part.get_payload(decode=True),
        )
        for part in message.iter_parts()
    ]


@pytest.mark.parametrize(
    ("body", "value", "content"),
    [
        (Body(), {"a": None, "é": [0]}, '{"a":null,"é":[0]}'.encode()),
        (Body(), "text", b'"text"'),
        (Body(), False, b"false"),
        (Body(), [], b"[]"),
        (Body(), b"ab", b'"YWI="'),
        (Body(raw=True), b"ab", b"ab"),
        (Body("application/vnd.x+json"), {}, b"{}"),
        (Body("text/plain"), 'say "é"', 'say "é"'.encode()),
        (Body("text/plain; charset=latin-1"), "é", b"\xe9"),
        (Body("text/plain"), 5, b"5"),
        (Body("application/xml"), "<a/>", b"<a/>"),
        (Body("application/x-ndjson"), [{"a": 1}, 2], b'{"a":1}\n2\n'),
        (BINARY, b"", b""),
    ],
)
def test_documents(body, value, content):
    request = sent(body, value)
    assert request.content == content
    assert request.headers["content-type"] == body.media_type


def test_the_media_type_that_is_sent():
    assert "content-type" not in sent(Body(), None).headers
    assert sent(Body("*/*"), b"x").headers["content-type"] == BINARY.media_type
    assert sent(Body("*/*"), {}).headers["content-type"] == "application/json"
    request = sent(Body(), "a,b", content_type="text/csv")
    assert (request.headers["content-type"], request.content) == ("text/csv", b"a,b")


@pytest.mark.parametrize(
    ("body", "value", "cause"),
    [
        (Body(), {"a": float("nan")}, "JSON"),
        (Body("application/xml"), {"a": 1}, "bytes, text or a file"),
        (BINARY, io.StringIO("a"), "binary mode"),
        (Body("multipart/form-data"), [1], "one field"),
    ],
)
def test_bodies_that_cannot_be_sent(body, value, cause):
    with pytest.raises(UsageError, match=cause):
        sent(body, value)


def test_forms():
    styles = {"n": Part(explode=False), "items": Part(style="deepObject", explode=True)}
    value = {
        "n": [1, 2],
        "items": [{"id": "a"}],
        "t": ["x", "&"],
        "o": {"a": 1},
        "z": None,
    }
    request = sent(Body("application/x-www-form-urlencoded", styles), value)
    assert parse_qsl(request.content.decode(), keep_blank_values=True) == [
        ("n", "1,2"),
        ("items[0][id]", "a"),
        ("t", "x"),
        ("t", "&"),
        ("o", '{"a":1}'),
    ]


def test_multipart(api, tmp_path):
    (tmp_path / "a.txt").write_bytes(b"from disk")
    styles = {
        "cover": Part("image/png"),
        "note": Part(file=True),
        "n": Part(explode=False),
    }
    with (tmp_path / "a.txt").open("rb") as file:
        value = {
            "cover": b"png",
            "pages": [file, ('x"\r\ny', b"2", "text/csv")],
            "note": b"text",
            "meta": {"a": 1},
            "on": True,
            "n": [1, 2],
        }
        operation = POST._replace(body=Body("multipart/form-data", styles))
        request = api.request(operation, body=value)
    assert parts(request) == [
        ("cover", "cover", "image/png", b"png"),
        ("pages", "a.txt", "text/plain", b"from disk"),
        ("pages", "x%22%0D%0Ay", "text/csv", b"2"),
        ("note", "note", "application/octet-stream", b"text"),
        ("meta", None, "application/json", b'{"a":1}'),
        ("on", None, None, b"true"),
        ("n", None, None, b"1,2"),
    ]
    assert int(request.headers["content-length"]) == len(request.content)


def test_a_file_is_sent_again_from_where_it_stood(api):
    file = io.BytesIO(b"skip:" + b"x" * 100_000)
    file.seek(5)
    api.answers(reply(503)).call(GET._replace(method="PUT", body=BINARY), body=file)
    assert [request.content for request in api.sent] == [b"x" * 100_000] * 2
    assert api.sent[0].headers["content-length"] == "100000"


def test_a_stream_is_sent_once(api):
    api.answers(reply(503))
    with pytest.raises(ServerError):
        api.call(GET._replace(method="PUT", body=BINARY), body=iter([b"a", b"b"]))
    (request,) = api.sent
    assert (request.content, request.headers["transfer-encoding"]) == (b"ab", "chunked")


def test_an_async_stream_needs_the_async_client(api):
    async def chunks():
        yield b"a"

    operation = POST._replace(body=BINARY)
    if api.runner:
        assert api.request(operation, body=chunks()).content == b"a"
    else:
        with pytest.raises(UsageError, match="AsyncClient"):
            api.call(operation, body=chunks())


@pytest.mark.parametrize("name", ["data.txt", "mistyped"])
def test_a_path_in_a_string_is_not_sent_as_the_content_of_a_file(tmp_path, name):
    path = tmp_path / "data.txt"
    path.write_bytes(b"content")
    body = Body("multipart/form-data", parts={"file": Part(file=True)})
    for given in (str(tmp_path / name), name, [name]):
        with pytest.raises(UsageError, match="pathlib"):
            sent(body, {"file": given})
    request = sent(body, {"file": path.read_bytes(), "source": str(path)})
    assert [part[-1] for part in parts(request)] == [b"content", bytes(path)]


@pytest.mark.parametrize("media_type", ["application/octet-stream", "image/*"])
def test_a_path_in_a_string_is_not_sent_as_a_binary_body(media_type):
    for path in ("reprot.pdf", "/tmp/report", r"C:\My files\report"):
        with pytest.raises(UsageError, match="pathlib"):
            sent(Body(media_type), path)
        assert sent(Body("text/plain"), path).content == path.encode()
    for text in ("hello", "1.5", "a/b\n", '{"a": "b/c"}', "https://a.test/b"):
        assert sent(Body(media_type), text).content == text.encode()
