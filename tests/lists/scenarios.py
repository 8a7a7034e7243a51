"""Lists as services really answer them, for the tests of every language.

A scenario is one operation and one pass over it. Each exchange is the request that must
be sent (its query, then its body if it has one) and the answer to it.
"""

import json
from typing import Any, NamedTuple

from tests.fluent.specs import FLAG, NUMBER, TEXT, many, op, query, ref, thing

ROWS = many(ref("Row"))
URL = {"type": "string", "format": "uri"}
FROM_ONE = {**NUMBER, "default": 1}
A, B, C = ({"id": each} for each in "abc")
SETTING = "paging` in fluentgen.yaml"


class Answer(NamedTuple):
    text: str
    headers: dict[str, str] = {}  # noqa: RUF012


def sent(data, **headers):
    """JSON with headers."""
    return Answer(
        json.dumps(data), {n.replace("_", "-"): v for n, v in headers.items()}
    )


def lines(*values):
    return Answer("".join(f"{json.dumps(each)}\n" for each in values))


class Scenario(NamedTuple):
    gives: Any
    takes: dict[str, Any]
    """Query parameters, or for a POST the properties of its body."""
    exchanges: list[tuple[str, Any]]
    ids: str = "ab"
    """What comes out, before any error."""
    raises: str = ""
    arguments: dict[str, Any] = {}  # noqa: RUF012
    method: str = "GET"
    config: dict[str, Any] | None = None

    @property
    def answers(self):
        return [a if isinstance(a, Answer) else sent(a) for _, a in self.exchanges]


def page(*items, **more):
    return {"items": list(items), **more}


def paged(**fields):
    return thing(items=ROWS, **fields)


WATCHED = paged(metadata=thing(**{"continue": TEXT})), {"continue": TEXT, "watch": FLAG}
CURSOR = paged(next_cursor=TEXT), {"cursor": TEXT}

STYLES = {
    "token": Scenario(
        paged(nextPageToken=TEXT),
        {"pageToken": TEXT, "q": TEXT},
        [
            ("q=x", page(A, nextPageToken="t")),
            ("q=x&pageToken=t", {"nextPageToken": "u"}),
            ("q=x&pageToken=u", page(B)),
        ],
        arguments={"q": "x"},
    ),
    "two parts": Scenario(
        paged(nextFileName=TEXT, nextFileId=TEXT),
        {"startFileName": TEXT, "fileid": TEXT},
        [
            ("fileid=0", page(A, nextFileName="f", nextFileId="1")),
            ("startFileName=f&fileid=1", page(B, nextFileName="f", nextFileId="2")),
            ("startFileName=f&fileid=2", page(nextFileName="g", nextFileId=None)),
            ("startFileName=g", page(C, nextFileName=None, nextFileId=None)),
        ],
        "abc",
        arguments={"fileid": "0"},
    ),
    "parts in an object": Scenario(
        paged(next=thing(block=NUMBER, index=NUMBER)),
        {"after_block": NUMBER, "after_index": NUMBER},
        [
            ("", page(A, next={"block": 7, "index": 0})),
            ("after_block=7&after_index=0", page(B, next={"block": None})),
        ],
    ),
    "parts in a body": Scenario(
        paged(last_id=TEXT, last_time=TEXT),
        {"after_id": TEXT, "after_time": TEXT},
        [
            ("", page(A, last_id="a", last_time="t")),
            ('{"after_id":"a","after_time":"t"}', page(B, last_id="b")),
            ('{"after_id":"b"}', page()),
        ],
        method="POST",
    ),
    "a choice of cursors": Scenario(
        paged(next_cursor=TEXT, next_marker=TEXT),
        {"cursor": TEXT, "marker": TEXT},
        [("", page(A, next_cursor="c", next_marker="m")), ("cursor=c", page(B))],
    ),
    "nested cursor": Scenario(
        *WATCHED, [("", page(A, metadata={"continue": "t"})), ("continue=t", page(B))]
    ),
    "cursor of one name": Scenario(
        paged(bookmark=TEXT),
        {"bookmark": TEXT},
        [("", page(A, bookmark="t")), ("bookmark=t", page(B))],
    ),
    "cursor of another type": Scenario(
        paged(next_marker=NUMBER),
        {"marker": TEXT},
        [("", page(A, next_marker=7)), ("marker=7", page(B))],
    ),
    "undeclared cursor": Scenario(
        paged(),
        {"cursor": TEXT},
        [("", page(A, response_metadata={"next_cursor": "t"})), ("cursor=t", page(B))],
    ),
    "cursor in a body": Scenario(
        paged(cursor=TEXT),
        {"cursor": TEXT},
        [("", page(A, cursor="t")), ('{"cursor":"t"}', page(B))],
        method="POST",
    ),
    "last id": Scenario(
        paged(last_id=TEXT, has_more=FLAG),
        {"after": TEXT},
        [
            ("", page(A, last_id="a", has_more=True)),
            ("after=a", page(B, last_id="b", has_more=False)),
        ],
    ),
    "last item": Scenario(
        paged(has_more=FLAG),
        {"starting_after": TEXT},
        [("", page(A, has_more=True)), ("starting_after=a", page(B, has_more=False))],
    ),
    "last item with no flag": Scenario(
        ROWS,
        {"after_id": TEXT},
        [("", [A]), ("after_id=a", [B]), ("after_id=b", [])],
    ),
    "link": Scenario(
        paged(next_page_uri=TEXT),
        {},
        [("", page(A, next_page_uri="?p=2")), ("p=2", page(B))],
    ),
    "link object": Scenario(
        paged(_links=thing(next=thing(href=URL))),
        {},
        [("", page(A, _links={"next": {"href": "?p=2"}})), ("p=2", page(B, _links={}))],
    ),
    "link header": Scenario(
        ROWS,
        {"limit": NUMBER},
        [("", sent([A], link="<?p=2>; rel=next")), ("p=2", [B])],
    ),
    "page": Scenario(
        paged(total_pages=NUMBER),
        {"page": FROM_ONE},
        [("", page(A, total_pages=2)), ("page=2", page(B, total_pages=2))],
    ),
    "page of unknown start": Scenario(
        ROWS,
        {"page": NUMBER},
        [("", [A]), ("page=1", [A]), ("page=2", [B]), ("page=3", [])],
    ),
    "page in an object": Scenario(
        paged(last=FLAG),
        {"pageable": thing(page={**NUMBER, "minimum": 0}, size=NUMBER)},
        [("", page(A, last=False)), ("page=1", page(B, last=True))],
    ),
    "offset": Scenario(
        paged(order=many(thing(by=TEXT)), total_count=NUMBER),
        {"offset": NUMBER},
        [("", page(A, B, total_count=3)), ("offset=2", page(C, total_count=3))],
        "abc",
    ),
    "offset as text": Scenario(
        ROWS,
        {"offset": TEXT},
        [
            ("", sent([A], content_range="0-0/2")),
            ("offset=1", sent([B], content_range="1-1/2")),
        ],
    ),
    "offset in a body": Scenario(
        thing(owners=many(ref("Row")), rows=ROWS, total_rows=NUMBER),
        {"options": thing(offset=NUMBER)},
        [
            ("", {"rows": [A], "owners": [C], "total_rows": 2}),
            ('{"options":{"offset":1}}', {"rows": [B], "total_rows": 2}),
        ],
        method="POST",
    ),
    "one item declared": Scenario(
        ref("Row"),
        {"page": FROM_ONE, "per_page": NUMBER},
        [("", sent([A], x_next_page="2")), ("page=2", sent([B], x_next_page=""))],
    ),
    "no array declared": Scenario(
        thing(ok=FLAG),
        {"cursor": TEXT},
        [
            ("", {"ok": True, "teams": [A], "warnings": ["old"], "next_cursor": "t"}),
            ("cursor=t", {"ok": True, "teams": [B], "next_cursor": ""}),
        ],
    ),
    "no answer declared": Scenario(
        None,
        {"offset": NUMBER, "limit": NUMBER},
        [("", [A]), ("offset=1", [B]), ("offset=2", [])],
    ),
    "configured cursor": Scenario(
        thing(sheet=thing(cells=ROWS, mark=TEXT)),
        {"from": TEXT},
        [
            ("", {"sheet": {"cells": [A], "mark": "m"}}),
            ("from=m", {"sheet": {"cells": [B]}}),
        ],
        config={
            "style": "cursor",
            "items": "sheet.cells",
            "next": "sheet.mark",
            "parameter": "from",
        },
    ),
    "configured header": Scenario(
        ROWS,
        {},
        [("", sent([A], x_mark="m")), ("at=m", [B])],
        config={"style": "cursor", "header": "X-Mark", "parameter": "query.at"},
    ),
    "configured total": Scenario(
        paged(found=NUMBER),
        {"at": NUMBER},
        [("", page(A, found=2)), ("at=1", page(B, found=2))],
        config={"style": "offset", "parameter": "at", "total": "found"},
    ),
}
"""One for each way of paging. The fake must page each of them too."""

SURPRISES = {
    "parts with no parameters": Scenario(
        paged(nextFileName=TEXT, nextFileId=TEXT),
        {},
        [("", page(A, nextFileName="f", nextFileId="1"))],
        "a",
        SETTING,
    ),
    "undeclared parts in headers": Scenario(
        paged(),
        {},
        [("", sent(page(A), x_ms_continuation_NextRowKey="r"))],
        "a",
        SETTING,
    ),
    "a next name beside a total that is reached": Scenario(
        paged(), {}, [("", page(A, total=1, nextInvoiceId="i"))], "a"
    ),
    "a sync token": Scenario(paged(), {}, [("", page(A, nextSyncToken="s"))], "a"),
    "undeclared link": Scenario(
        paged(),
        {},
        [("", page(A, links=[{"rel": "next", "href": "?p=2"}])), ("p=2", page(B))],
    ),
    "link in another header": Scenario(
        ROWS, {}, [("", sent([A], next_page="?p=2")), ("p=2", [B])]
    ),
    "link with an anchor": Scenario(
        ROWS, {}, [("", sent([A], link='<?p=2>; rel=next; anchor="/x"'))], "a"
    ),
    "link after a post": Scenario(
        paged(next=URL),
        {"word": TEXT},
        [("", page(A, next="?p=2")), ("p=2", page(B, next=None))],
        method="POST",
    ),
    "link to another host": Scenario(
        ROWS,
        {"page": NUMBER},
        [
            ("", sent([A], link="<http://inside.test/rows?page=2>; rel=next")),
            ("page=2", [B]),
        ],
    ),
    "pages from zero after all": Scenario(
        paged(),
        {"page": FROM_ONE},
        [("", page(A, page=0, pages=2)), ("page=1", page(B, page=1, pages=2))],
    ),
    "offsets from one": Scenario(
        paged(),
        {"startIndex": NUMBER},
        [
            ("", page(A, startIndex=1, totalResults=2)),
            ("startIndex=2", page(B, totalResults=2)),
        ],
    ),
    "last page again": Scenario(
        ROWS, {"page": FROM_ONE}, [("", [A]), ("page=2", [B]), ("page=3", [B])]
    ),
    "counting past the end": Scenario(
        paged(next_page=NUMBER),
        {"page": NUMBER},
        [("", page(A, B, next_page=2)), ("page=2", page(next_page=3))],
    ),
    "end of a feed": Scenario(
        *CURSOR,
        [("", page(A, B, next_cursor="t")), ("cursor=t", page(next_cursor="t"))],
    ),
    "bare array": Scenario(*CURSOR, [("", [A, B])]),
    "flag with no way on": Scenario(
        paged(), {}, [("", page(A, has_more=True))], "a", SETTING
    ),
    "total with no way on": Scenario(
        paged(), {}, [("", page(A, total=9))], "a", SETTING
    ),
    "cursor with no way on": Scenario(
        paged(), {}, [("", page(A, nextContinuationToken="t"))], "a", SETTING
    ),
    "page number ignored": Scenario(
        ROWS,
        {"page": FROM_ONE, "limit": NUMBER},
        [("limit=1", [A]), ("limit=1&page=2", [A])],
        "a",
        "already read",
        {"limit": 1},
    ),
    "error for a page": Scenario(
        *CURSOR,
        [("", page(A, next_cursor="t")), ("cursor=t", {"ok": False, "error": "slow"})],
        "a",
        "slow",
    ),
    "nothing for a page": Scenario(
        *CURSOR,
        [("", page(A, next_cursor="t")), ("cursor=t", Answer(""))],
        "a",
        SETTING,
    ),
    "another shape": Scenario(*CURSOR, [("", {"data": page(A)})], "", SETTING),
    "items in the other array": Scenario(
        paged(briefs=ROWS, cursor=TEXT),
        {"cursor": TEXT},
        [("", {"briefs": [A]})],
        "",
        SETTING,
    ),
    "watch": Scenario(
        *WATCHED,
        [
            (
                "watch=true",
                lines(
                    {"type": "ADDED", "object": A},
                    {"type": "BOOKMARK", "object": {}},
                    {"type": "MODIFIED", "object": B},
                    {"type": "ERROR", "object": {"code": 410, "message": "too old"}},
                ),
            )
        ],
        raises="too old",
        arguments={"watch": True},
    ),
    "watch that pages": Scenario(
        *WATCHED,
        [
            (
                "watch=true",
                Answer(json.dumps(page(A, metadata={"continue": "t"}), indent=1)),
            ),
            ("continue=t&watch=true", page(B)),
        ],
        arguments={"watch": True},
    ),
    "watch that is cut off": Scenario(
        *WATCHED,
        [("watch=true", Answer('{"id": "a"}\n{"id": "b'))],
        "a",
        "not valid JSON",
        {"watch": True},
    ),
    "lines in pages": Scenario(
        ROWS, {"offset": NUMBER}, [("", lines(A, B)), ("offset=2", Answer(""))]
    ),
    "lines": Scenario(ROWS, {}, [("", lines(A, B))]),
    "one line": Scenario(
        ROWS, {"follow": FLAG}, [("follow=true", lines(A))], "a", "", {"follow": True}
    ),
    "lines of pages": Scenario(paged(), {}, [("", lines(page(A), page(B)))]),
}

DELETES = {
    "delete by link": Scenario(
        paged(),
        {"tag": TEXT},
        [("tag=x", sent(page(A), next_page="?t=2")), ("tag=x&t=2", page(B))],
        arguments={"tag": "x"},
        method="DELETE",
    ),
    "delete by cursor": Scenario(
        *CURSOR,
        [("", page(A, next_cursor="t")), ("cursor=t", page(B))],
        method="DELETE",
    ),
    "delete by flag": Scenario(
        paged(),
        {},
        [("", page(A, has_more=True)), ("", page(B, has_more=False))],
        method="DELETE",
    ),
    "delete with a limit": Scenario(
        paged(),
        {"limit": NUMBER},
        [("limit=1", page(A, has_more=True))],
        "a",
        arguments={"limit": 1},
        method="DELETE",
    ),
    "delete that fails later": Scenario(
        *CURSOR,
        [("", page(A, next_cursor="t")), ("cursor=t", Answer("<html>"))],
        "",
        SETTING,
        method="DELETE",
    ),
}

SCENARIOS = STYLES | SURPRISES | DELETES


def method_of(name):
    """The words of a scenario's method, in the inner layer's group `lists`."""
    verb = "delete" if name in DELETES else "list"
    return [verb, *name.split()]


def path_of(name):
    return f"/lists/{name.replace(' ', '-')}-rows"


def _operations(name, scenario):
    about = {"id": "_".join(method_of(name)), "tags": ["lists"]}
    if scenario.method == "POST":
        operation = op(scenario.gives, thing(**scenario.takes), **about)
        operation["requestBody"]["required"] = False
    else:
        parameters = [query(*each) for each in scenario.takes.items()]
        operation = op(scenario.gives, parameters=parameters, **about)
    if scenario.gives is None:
        operation["responses"] = {"200": {"description": "Found"}}
    collection = {"get": op(ROWS)} if name in DELETES else {}
    return {**collection, scenario.method.lower(): operation}


PATHS = {path_of(name): _operations(name, each) for name, each in SCENARIOS.items()}
SCHEMAS = {"Row": thing(id=TEXT)}
CONFIG = {
    "operations": {
        "_".join(method_of(name)): {"paging": each.config}
        for name, each in SCENARIOS.items()
        if each.config
    }
}


def check(name, ids, error, requests):
    """Compare one pass with its scenario. A request is a method, a URL and a body."""
    scenario = SCENARIOS[name]
    assert scenario.raises in error
    assert (ids, bool(error)) == (scenario.ids, bool(scenario.raises)), error
    for (method, url, body), (wanted, _) in zip(
        requests, scenario.exchanges, strict=True
    ):
        path, _, pairs = url.partition("?")
        assert (method, path.endswith(path_of(name))) == (scenario.method, True)
        assert sorted((pairs + body).split("&")) == sorted(wanted.split("&"))
