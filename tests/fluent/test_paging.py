import httpx2
import pytest

from tests.fluent.specs import FLAG, NUMBER, TEXT, many, op, query, ref, spec, thing
from tests.sdk import Script, build

PETS = many(ref("Pet"))
A, B = {"id": "a"}, {"id": "b"}
STYLES = {
    "token": (
        thing(pets=PETS, nextPageToken=TEXT),
        [query("pageToken")],
        [{"pets": [A], "nextPageToken": "t"}, {"pets": [B]}],
        ["", "?pageToken=t"],
    ),
    "nested cursor": (
        thing(items=PETS, metadata=thing(**{"continue": TEXT})),
        [query("continue")],
        [{"items": [A], "metadata": {"continue": "t"}}, {"items": [B]}],
        ["", "?continue=t"],
    ),
    "last item": (
        thing(data=PETS, has_more=FLAG),
        [query("starting_after")],
        [{"data": [A], "has_more": True}, {"data": [B], "has_more": False}],
        ["", "?starting_after=a"],
    ),
    "link in the body": (
        thing(pets=PETS, next_page_uri=TEXT),
        [],
        [{"pets": [A], "next_page_uri": "/pets?p=2"}, {"pets": [B]}],
        ["", "?p=2"],
    ),
    "undeclared Link header": (
        PETS,
        [],
        [
            httpx2.Response(200, json=[A], headers={"Link": '</pets?p=2>; rel="next"'}),
            [B],
        ],
        ["", "?p=2"],
    ),
    "page number": (
        PETS,
        [query("page", {**NUMBER, "default": 1})],
        [[A], [B], []],
        ["", "?page=2", "?page=3"],
    ),
    "offset": (PETS, [query("offset", NUMBER)], [[A, B], []], ["", "?offset=2"]),
    "page number with no known start": (
        PETS,
        [query("page", NUMBER)],
        [[A], [A], [B], []],
        ["", "?page=1", "?page=2", "?page=3"],
    ),
}


def listed(tmp_path, gives, parameters, pages, config=None):
    described = spec(
        {"GET /pets": op(gives, id="listPets", parameters=parameters)},
        Pet=thing(id=TEXT),
    )
    script = Script(*pages)
    ids = [
        pet.id for pet in script.client(build(tmp_path, described, config)).pets.list()
    ]
    return ids, [line.removeprefix("GET /pets") for line in script.lines]


@pytest.mark.parametrize("style", STYLES)
def test_inferred(tmp_path, style):
    gives, parameters, pages, queries = STYLES[style]
    assert listed(tmp_path, gives, parameters, pages) == (["a", "b"], queries)


def test_configured(tmp_path):
    paging = {
        "style": "cursor",
        "items": "page.rows",
        "next": "page.mark",
        "parameter": "from",
    }
    gives = thing(page=thing(rows=PETS, mark=TEXT))
    pages = [{"page": {"rows": [A], "mark": "m"}}, {"page": {"rows": [B]}}]
    config = {"operations": {"listPets": {"paging": paging}}}
    assert listed(tmp_path, gives, [query("from")], pages, config) == (
        ["a", "b"],
        ["", "?from=m"],
    )
