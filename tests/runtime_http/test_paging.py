import json

import pytest
from fluentgen.templates.python.runtime.errors import UnexpectedResponseError
from fluentgen.templates.python.runtime.operation import (
    Operation,
    Paging,
    Param,
    Polling,
)

from tests.runtime_http.helpers import ELSEWHERE, GET, HOME, POST, reply

LINKED = GET._replace(paging=Paging("link", ["value"], ["odata.nextLink"]))
NUMBERED = GET._replace(paging=Paging("page", send=["query", "page"], first=1))
CURSOR = Paging("cursor", ["value"], ["meta", "next"], ["query", "cursor"])


def page(items, link=None, **more):
    return reply(json={"value": items, "odata.nextLink": link, **more})


def test_a_pager_is_lazy_and_can_be_read_again(api):
    pager = api.session.pages(LINKED).map(str)
    assert not api.sent
    api.answers(page([], "/2"), page([1], "/3"))
    assert (api.wait(pager.first()), len(api.sent)) == ("1", 2)
    api.answers(page([1, 2], "/2", total=3), page([3], ""))
    pages = api.each(pager.pages())
    assert [list(one) for one in pages] == [["1", "2"], ["3"]]
    assert pages[0].body["total"] == 3
    assert api.wait(pager.first()) is None


@pytest.mark.parametrize(
    ("link", "then"),
    [
        (f"{HOME}/next?a=1/1%20b", "/next?a=1/1%20b&api-version=1"),
        ("/v1/next?Api-Version=0&a", "/v1/next?api-version=1&a"),
        ("/next", "/v1/next?api-version=1"),
        ("next", "/v1/next?api-version=1"),
        ("?skip=2", "/v1/things?skip=2&api-version=1"),
    ],
)
def test_next_links(api, link, then):
    api.connect(base_url=f"{HOME}/v1").answers(page([1], link), page([2]))
    query = {"api-version": 1, "top": 1}
    assert api.items(LINKED._replace(method="POST"), query=query, body={}) == [1, 2]
    assert (api.urls[1], api.sent[1].method, api.sent[1].content) == (then, "GET", b"")


@pytest.mark.parametrize(
    "links",
    [
        ['</a>; rel="prev", </n;v=1,2>; title="x, <y>; rel=prev"; rel="next"'],
        ["</a>; rel=last", "<n;v=1,2> ; REL = Next"],
        ['</a>; title="rel=next", </n;v=1,2>; rel="last next"'],
    ],
)
def test_link_headers(api, links):
    api.answers(
        reply(json=[1], headers=[("link", link) for link in links]), reply(json=[2])
    )
    assert (api.items(GET), api.urls[1]) == ([1, 2], "/n;v=1,2")


def test_a_single_page_ignores_links(api):
    api.answers(reply(json=[1], headers={"link": "</2>; rel=next"}))
    assert (api.items(GET._replace(paging=Paging("single"))), len(api.sent)) == ([1], 1)


def test_cursors_keep_the_filters_and_pass_empty_pages(api):
    api.answers(page([1], meta={"next": "a"}), page([], meta={"next": "b"}))
    api.answers(page([2], meta={"next": ""}))
    assert api.items(GET._replace(paging=CURSOR), query={"q": "x"}) == [1, 2]
    assert api.urls[1:] == ["/things?q=x&cursor=a", "/things?q=x&cursor=b"]


def test_cursors_in_a_body_or_a_header(api):
    api.answers(page([1], meta={"next": {"id": 1}}), page([2]))
    body = {"table": "t"}
    api.items(POST._replace(paging=CURSOR._replace(send=["body", "from"])), body=body)
    assert json.loads(api.sent[1].content) == {"table": "t", "from": {"id": 1}}
    assert body == {"table": "t"}
    api.answers(page([1], meta={"next": "a"}), page([2]))
    api.items(GET._replace(paging=CURSOR._replace(send=["header", "X-From"])))
    assert api.sent[-1].headers["x-from"] == "a"


@pytest.mark.parametrize(
    ("query", "then"),
    [({}, "starting_after=b"), ({"ending_before": "z"}, "ending_before=a")],
)
def test_continuing_from_an_item(api, query, then):
    paging = Paging(
        "last_item", ["value"], ["id"], ["query", "starting_after"], ["more"]
    )
    api.answers(page([{"id": "a"}, {"id": "b"}], more=True), page([{}], more=False))
    assert len(api.items(GET._replace(paging=paging), query=query)) == 3
    assert api.urls[1:] == [f"/things?{then}"]


def test_offsets_advance_by_the_items_received(api):
    api.answers(reply(json=[1, 2]), reply(json=[3]), reply(json=[]))
    operation = GET._replace(paging=Paging("offset", send=["query", "at"]))
    assert api.items(operation, query={"at": 10}) == [1, 2, 3]
    assert api.urls[1:] == ["/things?at=12", "/things?at=13"]


@pytest.mark.parametrize("last", [[], ["b"]])
def test_page_numbers_end_on_an_empty_or_a_repeated_page(api, last):
    api.answers(reply(json=["a"]), reply(json=["b"]), reply(json=last))
    assert api.items(NUMBERED) == ["a", "b"]
    assert api.urls == ["/things", "/things?page=2", "/things?page=3"]


@pytest.mark.parametrize(
    ("host", "then"), [(HOME, "/n?page=2"), (ELSEWHERE, "/things?page=2")]
)
def test_links_decide_where_numbered_pages_end(api, host, then):
    api.answers(
        reply(json=[1], headers={"link": f"<{host}/n?page=2>; rel=next"}),
        reply(json=[2]),
    )
    assert (api.items(NUMBERED), api.urls[1:]) == ([1, 2], [then])


@pytest.mark.parametrize(
    ("paging", "body", "cause"),
    [
        (LINKED.paging, {"value": [1], "odata.nextLink": "/2"}, "already read"),
        (LINKED.paging, {"odata.nextLink": "ftp://a.test/"}, "not an HTTP URL"),
        (LINKED.paging, "Sign in", "no list"),
        (CURSOR, {"value": [1], "meta": {"next": "a"}}, "already read"),
        (CURSOR._replace(more=["more"]), {"more": True}, "no way"),
    ],
)
def test_a_list_that_cannot_be_finished_raises(api, paging, body, cause):
    api.answers(*(reply(json=body) for _ in range(3)))
    with pytest.raises(UnexpectedResponseError, match=cause):
        api.items(GET._replace(paging=paging))


@pytest.mark.parametrize(
    ("link", "then"),
    [("next?page=2", "/t/a/next?v=1&page=2"), (f"{HOME}/n?page=2", "/n?v=1&page=2")],
)
def test_a_next_operation(api, link, then):
    later = Operation(
        "POST", "/t/{tenant}/{link}", [Param("path", "link", escape="none")]
    )
    paging = LINKED.paging._replace(operation=later, keeps=["v"])
    api.answers(page([1], link), page([2]))
    operation = Operation("GET", "/t/{tenant}", paging=paging)
    assert api.items(operation, path=["a"], query={"v": 1, "top": 1}) == [1, 2]
    assert (api.sent[1].method, api.urls[1]) == ("POST", then)


def test_a_long_running_result_is_page_one(api):
    api.answers(reply(202, headers={"location": "/result"}), page([1], "/2"), page([2]))
    assert api.items(LINKED._replace(method="POST", polling=Polling("Any"))) == [1, 2]
