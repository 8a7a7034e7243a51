"""What only looks like paging is left alone."""

import json
import re

import pytest
from fluentgen.infer.paging import ANSWER
from fluentgen.templates.python.runtime.page_info import NAMES

from tests.fluent.specs import NUMBER, TEXT, many, op, query, ref, spec, thing
from tests.sdk import ROOT
from tests.sync.helpers import fluentgen

ROWS = many(ref("Row"))
PAGE = [query("page", NUMBER), query("per_page", NUMBER)]
SHOWN = "pages: as far as the answer shows more"
LINKS = thing(self=thing(href=TEXT), next=thing(href=TEXT))
OPERATIONS = {
    "GET /hooks/{id}": (op(thing(_id=TEXT, _links=LINKS, tags=ROWS)), ""),
    "GET /me": (op(thing(name=TEXT, _links=LINKS, roles=ROWS)), ""),
    "GET /me/roles": (
        op(thing(name=TEXT, _links=LINKS, roles=ROWS)),
        "pages: `_links.next.href` is a link",
    ),
    "GET /orders/{id}": (op(thing(id=TEXT, lines=ROWS), parameters=PAGE), ""),
    "GET /profile": (op(ref("Row"), parameters=PAGE), ""),
    "POST /imports": (op(ROWS, thing(offset=NUMBER, limit=NUMBER)), ""),
    "POST /rows/paginate": (
        op(thing(results=ROWS, pages=NUMBER), thing(page=NUMBER)),
        "pages: `page` counts pages",
    ),
    "POST /users": (
        op(
            thing(roles=ROWS, last_name=TEXT, last_login=TEXT),
            thing(last_name=TEXT, last_login=TEXT),
        ),
        "",
    ),
    "PUT /labels": (op(ROWS, ROWS, parameters=PAGE), ""),
    "GET /events": (
        op(ROWS, parameters=[query("after", description="A time.")]),
        SHOWN,
    ),
    "GET /keys": (
        op(thing(keys=ROWS, token=TEXT), parameters=[query("token")]),
        SHOWN,
    ),
    "GET /calls": (
        op(ROWS, parameters=[query("from", NUMBER), query("limit", NUMBER)]),
        SHOWN,
    ),
    "GET /talks": (
        op(
            thing(talks=ROWS, next_token=TEXT),
            parameters=[query("page", NUMBER, description="Use `next_token` now.")],
        ),
        "pages: `page` counts pages",
    ),
}


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    file = tmp_path_factory.mktemp("inference") / "spec.json"
    operations = {
        line: {**operation, "operationId": f"op{number}"}
        for number, (line, (operation, _)) in enumerate(OPERATIONS.items())
    }
    file.write_text(json.dumps(spec(operations, Row=thing(id=TEXT))))
    return fluentgen("tree", str(file)).stdout


@pytest.mark.parametrize(("number", "line"), [*enumerate(OPERATIONS)])
def test_paging_in_the_tree(tree, number, line):
    (shown,) = re.findall(rf"op{number}: .*", tree)
    assert "".join(re.findall(r"pages: [^;]*", shown)) == OPERATIONS[line][1]


def test_the_generator_and_the_runtimes_know_the_same_names():
    source = (ROOT / "templates/csharp/runtime/PageInfo.cs").read_text("utf-8")
    constants = re.findall(r"const string (\w+)Names =([^;]*);", source)
    csharp = {n.lower(): "".join(re.findall('"(.*?)"', text)) for n, text in constants}
    assert NAMES == ANSWER == {kind: csharp[kind] for kind in ANSWER}
