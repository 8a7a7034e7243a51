"""APIs that wrap, abridge and rename what they keep."""

import httpx2
import pytest

from tests.fake.helpers import with_fake
from tests.fluent.specs import FLAG, NUMBER, TEXT, many, op, query, ref, spec, thing

OWN = {"readOnly": True}
LINK = {"type": ["string", "null"]}
SENT = {**TEXT, "writeOnly": True}
FORM = "application/x-www-form-urlencoded"
FILE = {"type": "string", "format": "binary"}


def kept(word, gives, answer, takes, key="id"):
    return {
        f"POST /{word}": op(answer, takes),
        f"GET /{word}/{{{key}}}": op(gives),
    }


def quoted(operation, example):
    operation["responses"]["200"]["content"]["application/json"]["example"] = example
    return operation


NOTE = thing(text=TEXT)
POST = thing(data=thing(id=TEXT, text=TEXT), includes=thing(user=TEXT), success=FLAG)
SERVERS = {"oneOf": [thing("server", server=ref("Note")), thing("all", all=FLAG)]}
API = spec(
    {
        **kept("posts", POST, POST, NOTE),
        **kept("servers", ref("Note"), SERVERS, NOTE),
        **kept(
            "jobs", NOTE, thing(JobId=TEXT, eta=NUMBER, cost=NUMBER), NOTE, "job_id"
        ),
        **kept("blobs", {"type": "object"}, {"type": "object"}, {"type": "object"}),
        **kept("tiers", ref("Note"), ref("Note"), thing(text=SENT, pin=SENT)),
        "DELETE /tiers/{id}": op({"type": "object"}),
        "POST /calls": op(ref("Call"), thing(FriendlyName=TEXT), media=FORM),
        "GET /calls": op(many(ref("Call")), parameters=[query("FriendlyName")]),
        **kept("pets", ref("Pet"), ref("Pet"), ref("Pet")),
        "PUT /pets": op(ref("Pet"), ref("Pet")),
        "POST /pets/{id}": op(None, thing(name=TEXT), media=FORM),
        "GET /pets/{id}/toys": op(many(ref("Toy"))),
        "POST /pets/{id}/toys": op(ref("Toy"), thing(label=TEXT)),
        "GET /toys/{id}": op(ref("Toy")),
        "GET /pets/{id}/friends": op(many(ref("Pet"))),
        "POST /pets/{id}/friends": op(ref("Pet"), thing(id=NUMBER)),
        **kept("desks", ref("Sid"), ref("Sid"), NOTE, "Sid"),
        **kept("desks/{DeskSid}/lamps", ref("Sid"), ref("Sid"), NOTE, "Sid"),
        "POST /my/repos": op(ref("Summary"), thing(name=TEXT)),
        "GET /my/repos": op(many(ref("Summary"))),
        "GET /repos/{name}": op(thing(name=TEXT, stars=NUMBER, forks=NUMBER, x=TEXT)),
        "GET /rows": op(
            thing(results={**many(NOTE), "minItems": 1}, next=LINK, previous=LINK),
            parameters=[query("page", {**NUMBER, "minimum": 1})],
        ),
        "POST /rows": op(NOTE, NOTE),
        "POST /quote": quoted(op(thing(text=TEXT, error=TEXT)), '{"text": "Hi"}'),
        "GET /tips": op(many({**thing(text=TEXT), "example": {"text": "Rest"}})),
        "GET /maps/{name}.{format}": op(None, id="oneMap"),
        "GET /maps/all.{format}": op(None, id="allMaps"),
        "POST /ping": op(thing(ok=FLAG, error=TEXT)),
        "POST /scan#file": op(None, FILE, "scanFile", media="multipart/form-data"),
        "POST /scan#url": op(None, thing(url=TEXT), "scanUrl"),
    },
    Note=thing(id={**TEXT, **OWN}, text=TEXT),
    Call=thing(id={**NUMBER, **OWN}, friendly_name=TEXT),
    Pet=thing(id=NUMBER, name=TEXT),
    Toy=thing(id={**NUMBER, **OWN}, label=TEXT, pet_id={**NUMBER, **OWN}),
    Sid=thing(sid=TEXT),
    Summary=thing(name=TEXT, stars=NUMBER, forks=NUMBER),
)
API["paths"]["/ping"]["post"]["responses"]["400"] = {
    "description": "",
    "content": {"application/json": {"schema": thing(errorMessages=many(TEXT))}},
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    sdk = with_fake(tmp_path_factory.mktemp("shapes"), API)
    service = sdk.testing.FakeService(page_size=1)
    with service.serve() as url, httpx2.Client(base_url=url, trust_env=False) as http:
        yield service, http


@pytest.fixture
def call(served):
    def call(line, json=None, **options):
        response = served[1].request(*line.split(), json=json, **options)
        assert response.is_success, response.text
        return response.json() if response.content else None

    return call


def test_an_envelope_with_more_in_it(call):
    made = call("POST /posts", {"text": "a"})
    assert made == call("GET /posts/post-1") == {"data": {"id": "post-1", "text": "a"}}


def test_an_envelope_in_a_union(call):
    made = call("POST /servers", {"text": "a"})
    assert made == {"server": call("GET /servers/server-1")}


def test_a_receipt_tells_the_key(call):
    receipt = call("POST /jobs", {"text": "a"})
    assert call(f"GET /jobs/{receipt['JobId']}") == {"text": "a"}


def test_a_resource_without_a_schema_has_an_id(call):
    key = call("POST /blobs", {"a": 1})["id"]
    assert call(f"GET /blobs/{key}") == {"a": 1, "id": key}


def test_what_is_write_only_in_the_request_alone_comes_back(call):
    made = call("POST /tiers", {"text": "a", "pin": "1234"})
    assert made == {"id": "tier-1", "text": "a"}
    assert call("DELETE /tiers/tier-1") == {}


def test_a_field_is_known_in_another_spelling(call):
    for name in "a", "b":
        assert call("POST /calls", data={"FriendlyName": name})["friendly_name"] == name
    assert call("GET /calls?FriendlyName=b") == [{"id": 2, "friendly_name": "b"}]


def test_plain_methods_that_write_a_resources_fields(call, served):
    call("POST /pets", {"id": 7, "name": "a"})
    assert call("PUT /pets", {"id": 7, "name": "b"}) == {"id": 7, "name": "b"}
    call("POST /pets/7", data={"name": "c"})
    assert call("GET /pets/7") == {"id": 7, "name": "c"}
    assert served[1].put("/pets", json={"id": 8}).status_code == 404


def test_a_child_with_its_own_path_stays_with_its_parent(call):
    for key in 1, 2:
        call("POST /pets", {"id": key})
    toys = [call(f"POST /pets/{key}/toys", {}) for key in (2, 1)]
    assert toys == [{"id": 1, "pet_id": 2}, {"id": 2, "pet_id": 1}]
    assert [call(f"GET /pets/{key}/toys") for key in (2, 1)] == [toys[:1], toys[1:]]


def test_a_child_does_not_take_its_parents_key(call):
    desk = call("POST /desks", {})["sid"]
    assert (desk, call(f"POST /desks/{desk}/lamps", {})["sid"]) == ("desk-1", "lamp-1")


def test_what_exists_can_join_another_collection(call):
    call("POST /pets", {"id": 30})
    friend = call("POST /pets", {"id": 31, "name": "Rex"})
    assert call("POST /pets/30/friends", {"id": 31}) == friend
    assert call("GET /pets/30/friends") == [friend]


def test_a_summary_is_of_the_item_that_it_resembles(call):
    made = call("POST /my/repos", {"name": "a"})
    assert call("GET /my/repos") == [made] == [call("GET /repos/a")]


def test_numbered_pages_link_to_their_neighbours(call):
    assert call("GET /rows") == {"next": None, "previous": None}
    for text in "a", "b":
        call("POST /rows", {"text": text})
    second = call(f"GET {call('GET /rows')['next']}")
    assert (second["results"], second["next"]) == ([{"text": "b"}], None)
    assert call(f"GET {second['previous']}")["results"] == [{"text": "a"}]


def test_made_up_answers_are_successes(call):
    assert call("POST /quote") == {"text": "Hi"}
    assert call("GET /tips") == [{"text": "Rest"}]
    assert call("POST /ping") == {"ok": True}


def test_an_error_finds_a_place_for_its_message(served):
    served[0].fail("POST /ping", 400, message="No.")
    assert served[1].post("/ping").json() == {"errorMessages": ["No."]}


def test_operations_at_one_path_differ_in_their_media_type(call, served):
    call("POST /scan", {"url": "a"})
    call("POST /scan", content=b"a", headers={"content-type": "multipart/form-data"})
    assert [r.operation for r in served[0].requests[-2:]] == ["scanUrl", "scanFile"]


def test_the_path_with_more_text_wins(call, served):
    call("GET /maps/all.svg"), call("GET /maps/oslo.svg")
    assert [r.operation for r in served[0].requests[-2:]] == ["allMaps", "oneMap"]
