import httpx2
import pytest
from fluentgen.templates.python.runtime import errors
from fluentgen.templates.python.runtime.operation import Body
from fluentgen.templates.python.runtime.streaming import ServerEvent

from tests.runtime_http.helpers import GET, POST, reply

EVENTS = "text/event-stream"


class Trickle(httpx2.SyncByteStream, httpx2.AsyncByteStream):
    """A body that arrives a byte at a time, and may then break off."""

    def __init__(self, content, error=None):
        self.content, self.error = content, error
        self.given, self.closed = 0, False

    def __iter__(self):
        for byte in self.content:
            self.given += 1
            yield bytes([byte])
        if self.error:
            raise self.error

    async def __aiter__(self):
        for chunk in self:
            yield chunk

    def close(self):
        self.closed = True

    async def aclose(self):
        self.close()


def opened(api, method, body, media_type="image/png", annotation="Any", status=200):
    api.answers(reply(status, stream=body, headers={"content-type": media_type}))
    operation = GET._replace(responses={200: {media_type: annotation}})
    return api.wait(getattr(api.session, method)(operation))


@pytest.mark.parametrize(
    ("media_type", "text"),
    [
        ("application/x-ndjson", '\ufeff{"a":"é\u2028"}\r\n\n1\n"odd"\n[2]'),
        (
            "application/json-seq",
            '\x1e{\n "a": "é\u2028"\n}\n\x1e1\n\x1e"odd"\n\x1e[2]\n',
        ),
    ],
)
def test_lines(api, media_type, text):
    stream = opened(api, "lines", (body := Trickle(text.encode())), media_type)
    assert api.each(stream) == [{"a": "é\u2028"}, 1, "odd", [2]]
    assert body.closed and api.sent[0].headers["accept"] == media_type


def test_items_come_as_they_arrive(api):
    stream = opened(api, "lines", (body := Trickle(b"1\n2\n")), "application/jsonl")
    assert api.wait(anext(stream) if api.runner else next(stream)) == 1
    assert (body.given, body.closed) == (2, False)
    api.wait(stream.aclose() if api.runner else stream.close())
    assert body.closed


@pytest.mark.parametrize("media_type", [EVENTS, f"{EVENTS}; charset=utf-8"])
def test_json_events(api, media_type):
    text = (
        "\ufeffid: 1\r\nevent: add\r\ndata: [1,\r\ndata: 2]\r\n\r\n: ping\n\nid: 2\n\n"
    )
    text += "retry: 5\ndata:3\n\ndata: [DONE]\n\ndata: 4\n\n"
    stream = opened(api, "events", (body := Trickle(text.encode())), media_type)
    expected = [ServerEvent("add", [1, 2], "1"), ServerEvent("message", 3, "2", 5)]
    assert (api.each(stream), body.closed) == (expected, True)


def test_text_events(api):
    body = Trickle(b"data: 1\n\ndata: [DONE]\n\ndata: cut off")
    events = api.each(opened(api, "events", body, EVENTS, "str"))
    assert [event.data for event in events] == ["1", "[DONE]"]


def test_a_body_that_holds_no_events(api):
    assert api.each(api.wait(api.session.events(GET))) == []
    with pytest.raises(errors.UnexpectedResponseError) as caught:
        opened(api, "events", Trickle(b"[1]"), "application/json")
    assert caught.value.body == [1]


def test_an_error_is_read_and_raised_at_once(api):
    with pytest.raises(errors.NotFoundError, match="Nothing"):
        opened(api, "download", (body := Trickle(b"Nothing")), "text/plain", status=404)
    assert body.closed


def test_downloads(api, tmp_path):
    download = opened(api, "download", (body := Trickle(b"abc")))
    assert (body.given, api.wait(download.read())) == (0, b"abc")
    path = api.wait(opened(api, "download", Trickle(b"old")).save(tmp_path / "file"))
    broken = opened(api, "download", Trickle(b"ne", httpx2.ReadError("cut")))
    with pytest.raises(errors.ApiConnectionError, match="cut"):
        api.wait(broken.save(path))
    assert ([*tmp_path.iterdir()], path.read_bytes()) == ([path], b"old")
    with pytest.raises(errors.ApiConnectionError, match="cut"):
        api.wait(broken.save(path))
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("status", "media_type", "kind"),
    [
        (200, "text/html", errors.UnexpectedResponseError),
        (202, "application/json", errors.OperationPendingError),
        (204, "image/png", errors.UnexpectedResponseError),
        (304, "image/png", errors.UnexpectedResponseError),
    ],
)
def test_what_is_not_the_file_is_not_saved(api, tmp_path, status, media_type, kind):
    (path := tmp_path / "file").write_bytes(b"old")
    api.answers(reply(status, headers={"content-type": media_type}))
    operation = GET._replace(responses={200: {"image/png": "bytes"}, 304: None})
    with pytest.raises(kind):
        api.wait(api.wait(api.session.download(operation)).save(path))
    assert ([*tmp_path.iterdir()], path.read_bytes()) == ([path], b"old")


def test_a_download_is_uploaded_once(api, tmp_path):
    download = opened(api, "download", Trickle(b"abc"))
    upload = POST._replace(body=Body("image/png"))
    assert api.request(upload, body=download).content == b"abc"
    with pytest.raises(errors.UsageError, match="was read"):
        api.wait(download.save(tmp_path / "file"))


def test_an_event_needs_a_data_line(api):
    body = Trickle(b"data:\n\nevent: ping\n\n")
    events = api.each(opened(api, "events", body, EVENTS, "str"))
    assert events == [ServerEvent("message", "")]


@pytest.mark.parametrize(
    ("method", "media_type", "content"),
    [
        ("lines", "application/jsonl", b"[1]\n[2, 3"),
        ("lines", "application/jsonl", b"[1]\n<html>\n"),
        ("events", EVENTS, b"data: [1]\n\ndata: [2, 3"),
        ("events", EVENTS, b"data: [1]\n\n<html>\n"),
    ],
)
def test_a_broken_stream_raises_and_goes_on_raising(api, method, media_type, content):
    stream = opened(api, method, Trickle(content), media_type, "list[int]")
    first = api.wait(anext(stream) if api.runner else next(stream))
    assert getattr(first, "data", first) == [1]
    for _ in range(2):
        with pytest.raises(errors.UnexpectedResponseError):
            api.each(stream)


def test_the_wrong_method_for_an_answer_says_what_to_do(api):
    contents = {"application/json": "list[int]", EVENTS: "list[int]"}
    operation = POST._replace(responses={200: contents})
    api.answers(reply(200, content=b"data: [1]\n\n", headers={"content-type": EVENTS}))
    with pytest.raises(errors.UnexpectedResponseError, match="Use the stream_ method"):
        api.wait(api.session.call(operation))
    api.answers(reply(200, [1]))
    with pytest.raises(errors.UnexpectedResponseError, match="`stream`, set it"):
        api.wait(api.session.events(operation))
