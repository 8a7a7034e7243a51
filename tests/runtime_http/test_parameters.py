import datetime
from urllib.parse import parse_qsl, unquote

import pytest
from fluentgen.templates.python.runtime.errors import UsageError
from fluentgen.templates.python.runtime.operation import (
    Operation,
    Param,
    Server,
    Variable,
)
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.runtime_http.helpers import GET, SERVICE, Api, reply

LIST, PAIRS = ["a", "b,c"], {"x": 1, "y": True, "z": None}
quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def item(**keywords):
    return Operation("GET", "/things/{id}/parts", [Param("path", "id", **keywords)])


@pytest.mark.parametrize(
    ("style", "explode", "value", "text"),
    [
        (None, None, "a/b c?d#e%2F", "a%2Fb%20c%3Fd%23e%252F"),
        (None, None, 0, "0"),
        (None, None, False, "false"),
        (None, None, LIST, "a,b%2Cc"),
        (None, True, PAIRS, "x=1,y=true"),
        ("label", False, PAIRS, ".x,1,y,true"),
        ("label", True, LIST, ".a.b%2Cc"),
        ("matrix", False, "a;b", ";id=a%3Bb"),
        ("matrix", False, LIST, ";id=a,b%2Cc"),
        ("matrix", True, LIST, ";id=a;id=b%2Cc"),
        ("matrix", False, PAIRS, ";id=x,1,y,true"),
        ("matrix", True, PAIRS, ";x=1;y=true"),
        ("pipeDelimited", False, LIST, "a%7Cb%2Cc"),
    ],
)
def test_path_styles(style, explode, value, text):
    request = Api().request(item(style=style, explode=explode), path=[value])
    assert request.url.raw_path.decode() == f"/things/{text}/parts"


@pytest.mark.parametrize(
    ("escape", "value", "text"),
    [
        ("slashes", "a b/c%20?", "a%20b/c%2520%3F"),
        ("none", "/subscriptions/a%20b?#", "subscriptions/a%20b%3F%23"),
        ("reserved", "a:b/50%", "a:b/50%25"),
    ],
)
def test_path_values_of_several_segments(escape, value, text):
    request = Api().request(item(escape=escape), path=[value])
    assert request.url.raw_path.decode() == f"/things/{text}/parts"


@pytest.mark.parametrize(
    ("keywords", "value"),
    [
        *(({}, value) for value in ("", ".", "..", None, "%2e%2E", [], [""], [".."])),
        *(({"escape": "slashes"}, value) for value in ("a/../b", "a//b", "a/", "/a")),
        *(
            ({"escape": "none"}, value)
            for value in ("a/%2e./b", "..%2Fa", "/", "..\\a")
        ),
        ({"style": "label"}, "."),
        ({"style": "matrix"}, ""),
    ],
)
def test_a_path_value_never_names_another_resource(keywords, value):
    api = Api()
    with pytest.raises(UsageError, match="path parameter id"):
        api.call(item(**keywords), path=[value])
    assert not api.sent


@quick
@given(st.text() | st.text("./%2eE\\?#;"), st.text(), st.text() | st.text("a\r\n :"))
@pytest.mark.long
def test_text_stays_in_its_place(key, term, note):
    api = Api()
    try:
        request = api.request(
            item(),
            path=[key],
            query={"q": term},
            headers={"N": note},
            cookies={"c": term},
        )
    except UsageError:
        assert unquote(key) in ("", ".", "..") or not note.isprintable()
        assert not api.sent
        return
    path, _, query = request.url.raw_path.decode().partition("?")
    assert [unquote(part) for part in path.split("/")] == ["", "things", key, "parts"]
    assert parse_qsl(query, keep_blank_values=True) == [("q", term)]
    assert dict(request.headers.raw)[b"n"].decode() == note.strip(" \t")
    assert b"\n" not in dict(request.headers.raw)[b"n"]
    assert unquote(request.headers["cookie"]) == f"c={term}"
    assert ";" not in request.headers["cookie"]


@pytest.mark.parametrize(
    ("template", "target"),
    [
        ("@other.test/a", "/@other.test/a"),
        ("//other.test/a", "//other.test/a"),
        ("/a b#c\n", "/a%20b%23c%0A"),
        ("/a?comp=list&flag", "/a?comp=list&flag"),
        ("/a/", "/a/"),
    ],
)
def test_a_path_literal_stays_a_path(template, target):
    url = Api().request(Operation("GET", template)).url
    assert (url.host, url.raw_path.decode()) == ("api.test", target)


def test_fixed_queries_and_repeated_names():
    operation = Operation("GET", "/{a}/{a}?v=1&q={b}&top=5")
    api = Api().connect(base_url="https://api.test/base/?code=x")
    api.call(operation, path=["p", "r&s"], query={"top": 7})
    assert api.urls == ["/base/p/p?code=x&v=1&q=r%26s&top=7"]


@pytest.mark.parametrize(
    ("keywords", "value", "query"),
    [
        ({}, LIST, "p=a&p=b%2Cc"),
        ({}, PAIRS, "x=1&y=true"),
        ({}, "", "p="),
        ({}, [], ""),
        ({}, None, ""),
        ({"explode": False}, LIST, "p=a,b%2Cc"),
        ({"explode": False}, PAIRS, "p=x,1,y,true"),
        ({"style": "spaceDelimited"}, LIST, "p=a%20b%2Cc"),
        ({"style": "pipeDelimited", "explode": True}, ["a", "b"], "p=a&p=b"),
        ({"style": "tabDelimited"}, [1, 2], "p=1%092"),
        ({"escape": "reserved"}, "a/b:c&d#e+f", "p=a/b:c%26d%23e%2Bf"),
        ({"media_type": "application/json"}, "é", "p=%22%C3%A9%22"),
        (
            {"format": "unixtime"},
            datetime.datetime.fromtimestamp(9, datetime.UTC),
            "p=9",
        ),
        ({"format": "base64url"}, [b"\xff\xfe"], "p=__4"),
    ],
)
def test_query_styles(keywords, value, query):
    operation = GET._replace(params=[Param("query", "p", **keywords)])
    assert Api().request(operation, query={"p": value}).url.query.decode() == query


def test_deep_objects_nest():
    operation = GET._replace(
        params=[Param("query", n, "deepObject", True) for n in "ae"]
    )
    query = {"a": {"b": [{"c": 1}, {"c": 2}], "d": {"e": False}}, "e": ["x", "y"]}
    sent = unquote(Api().request(operation, query=query).url.query.decode())
    assert sent == "a[b][0][c]=1&a[b][1][c]=2&a[d][e]=false&e[]=x&e[]=y"


@pytest.mark.parametrize(
    ("value", "query"), [({"a": [1, 2]}, b"a=1&a=2"), ("a=b c#d", b"a=b%20c%23d")]
)
def test_a_whole_query(value, query):
    assert Api().request(querystring=value).url.query == query


def test_cookies_join_those_that_the_server_set(api):
    api.answers(reply(204, headers={"set-cookie": "session=s"})).call()
    operation = GET._replace(params=[Param("cookie", "raw", "cookie")])
    request = api.request(operation, cookies={"raw": "a=%", "n": [1, 2]})
    assert request.headers["cookie"] == "session=s; raw=a=%; n=1; n=2"
    with pytest.raises(UsageError, match="cookie"):
        api.call(operation, cookies={"raw": "a; admin=1"})


@pytest.mark.parametrize("headers", [{"A": "b\r\nC: d"}, {"A: b": "c"}, {"A": "\0"}])
def test_no_second_header(headers):
    with pytest.raises(UsageError, match="header"):
        Api().call(headers=headers)
    with pytest.raises(UsageError, match="header"):
        Api().connect(headers=headers)


@pytest.mark.parametrize("arguments", [{"query": {"a": "\ud800"}}, {"body": object()}])
def test_values_with_no_wire_form(arguments):
    with pytest.raises(UsageError):
        Api().call(**arguments)


def test_client_level_parameters():
    params = [
        Param("path", "sub", client="subscription", required=True),
        Param("query", "v", client="version", default="1"),
        Param("query", "mode", default="fast"),
    ]
    operation = Operation("GET", "/{sub}/{name}", params)
    with pytest.raises(UsageError, match="subscription"):
        Api().call(operation, path=["n"])
    api = Api().connect(values={"subscription": "s", "version": None})
    api.call(operation, path=["n"])
    api.client = api.client._with_options(version="2")
    api.call(operation, path=["n"], query={"mode": "slow"})
    assert api.urls == ["/s/n?v=1&mode=fast", "/s/n?v=2&mode=slow"]


def served_by(template, value):
    server = Server(template, {"x": Variable("x", "default")})
    api = Api().connect(SERVICE._replace(server=server), values={"x": value})
    return str(api.request().url).removesuffix("/things")


@pytest.mark.parametrize(
    ("template", "value", "url"),
    [
        ("https://{x}.api.test", None, "https://default.api.test"),
        ("https://{x}.api.test", "eu", "https://eu.api.test"),
        ("https://{x}/v1", "own.test:8443", "https://own.test:8443/v1"),
        ("{x}/v1", "https://own.test/a/", "https://own.test/a/v1"),
        ("{x}://api.test", "http", "http://api.test"),
        ("https://api.test:{x}", 8443, "https://api.test:8443"),
        ("https://api.test{x}", "/v2", "https://api.test/v2"),
        ("https://api.test/{x}", "a/b?c", "https://api.test/a/b%3Fc"),
    ],
)
def test_server_variables(template, value, url):
    assert served_by(template, value) == url


@pytest.mark.parametrize(
    ("template", "value"),
    [
        *(("https://{x}.api.test", f"other.test{mark}") for mark in "/#?@\\:"),
        ("https://api.test/a/{x}", ".."),
        ("https://{x}", "https://own.test"),
        ("{x}", "own.test"),
    ],
)
def test_a_server_variable_keeps_to_its_place(template, value):
    with pytest.raises(UsageError):
        served_by(template, value)


def test_servers():
    own = GET._replace(server=Server("https://uploads.test/v2"))
    assert Api().request(own).url == "https://uploads.test/v2/things"
    assert Api().connect(base_url="http://x.test").request(own).url.host == "x.test"
    relative = SERVICE._replace(server=Server("/v1"))
    with pytest.raises(UsageError, match="base_url"):
        Api().connect(relative).call()
    api = Api().connect(relative, http={"base_url": "http://app.test"})
    assert api.request().url == "http://app.test/v1/things"
