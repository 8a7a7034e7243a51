"""How a resource that came from a list or a POST knows which one it is."""

import importlib
from pathlib import Path

import httpx2
import pytest

from tests.fluent.specs import NUMBER, TEXT, many, op, ref, spec, thing
from tests.sdk import Script, build


def issues(key, schema, parameters=()):
    return spec(
        {
            "GET /issues": op(many(ref("Issue"))),
            "POST /issues": op(None, ref("Issue")),
            f"DELETE /issues/{{{key}}}": op(parameters=parameters),
        },
        Issue=schema,
    )


def deleted(sdk, data):
    script = Script([data], None)
    script.client(sdk).issues.list().first().delete()
    return script.lines[1]


@pytest.mark.parametrize(
    ("key", "data", "expected"),
    [
        ("index", {"id": "9", "url": "https://h/api/ISSUES/a%20b?x=1"}, "a%20b"),
        ("issue", {"id": "9"}, "9"),
        ("issueId", {"id": "9"}, "9"),
        ("issue_number", {"id": "9", "number": 3}, "3"),
        ("issue_number", {"number": 3, "url": "https://h/pulls/8"}, "3"),
        ("name", {"id": "9", "metadata": {"name": "n"}}, "n"),
    ],
)
def test_key_sources(tmp_path, key, data, expected):
    schema = thing(id=TEXT, url=TEXT, number=NUMBER, metadata=thing(name=TEXT))
    assert (
        deleted(build(tmp_path, issues(key, schema)), data)
        == f"DELETE /issues/{expected}"
    )


def test_id_is_never_guessed_and_the_error_names_the_setting(tmp_path):
    described = issues("index", thing(id=NUMBER, number=NUMBER))
    sdk = build(tmp_path, described)
    with pytest.raises(sdk.MissingKeyError, match=r"resources: /issues/\{index\}: key"):
        deleted(sdk, {"id": 9, "number": 3})

    sdk = build(
        tmp_path, described, {"resources": {"/issues/{index}": {"key": "number"}}}
    )
    assert deleted(sdk, {"id": 9, "number": 3}) == "DELETE /issues/3"


def test_a_key_described_as_a_name_is_not_the_id(tmp_path):
    key = {
        "name": "issue",
        "in": "path",
        "required": True,
        "schema": TEXT,
        "description": "Name of the issue",
    }
    sdk = build(tmp_path, issues("issue", thing(id=TEXT, name=TEXT), [key]))
    assert deleted(sdk, {"id": "9", "name": "n"}) == "DELETE /issues/n"


def test_location_gives_the_key_of_what_was_created(tmp_path):
    sdk = build(tmp_path, issues("index", thing(title=TEXT)))
    script = Script(httpx2.Response(204, headers={"Location": "/issues/5"}), None)
    script.client(sdk).issues.define().with_title("t").create().delete()
    assert script.lines[1] == "DELETE /issues/5"


def test_results_elsewhere_bind_to_the_item_with_their_schema(tmp_path):
    described = spec(
        {
            "GET /pods": op(many(ref("Pod")), id="listAll"),
            "GET /namespaces/{name}": op(thing(name=TEXT)),
            "GET /namespaces/{namespace}/pods/{name}": op(ref("Pod")),
        },
        Pod=thing(metadata=thing(name=TEXT, namespace=TEXT)),
    )
    data = {"metadata": {"name": "web", "namespace": "prod"}}
    script = Script([data], data, [data])

    script.client(build(tmp_path, described)).pods.list().first().refresh()
    assert script.lines[1] == "GET /namespaces/prod/pods/web"

    sdk = build(tmp_path, described, {"operations": {"listAll": {"binds": "none"}}})
    assert isinstance(script.client(sdk).pods.list().first(), sdk.models.Pod)


@pytest.fixture(scope="module")
def keyed(tmp_path_factory):
    return build(tmp_path_factory.mktemp("keys"), Path(__file__).with_name("keys.yaml"))


def test_an_envelope_is_opened_around_an_answer_and_around_each_listed_item(keyed):
    note = {"data": {"note_id": "7", "text": "t"}}
    script = Script({**note, "status": "ok"}, {"data": [note]}, None, None)
    notes = script.client(keyed).notes

    for made in (notes.create({}), notes.list().first()):
        assert made.text == "t"
        made.delete()

    assert script.lines[2:] == ["DELETE /notes/7"] * 2


def test_the_key_is_found_inside_an_envelope_that_stays(keyed):
    script = Script({"data": {"id": "7"}, "receipt": "t"}, None)
    ticket = script.client(keyed).tickets.create({})
    ticket.delete()
    assert (ticket.receipt, script.lines[1]) == ("t", "DELETE /tickets/7")


def test_the_fake_serves_both_kinds_of_envelope(keyed):
    client = importlib.import_module(f"{keyed.__name__}.testing").FakeService().client()
    client.notes.create({"text": "a"})
    ticket = client.tickets.create({"title": "b"})

    assert client.notes.list().first().refresh().text == "a"
    assert ticket.refresh().data.title == "b"


def test_each_path_gets_the_key_that_it_takes(keyed):
    project = {"id": 7, "slug": "web"}
    script = Script([project], None, project, None, None, project, project)
    projects = script.client(keyed).projects

    listed = projects.list().first()
    listed.builds("b").delete()
    listed.refresh().delete()
    projects("mine").builds("b").delete()
    projects("web").update().apply().refresh()

    assert script.lines[1:] == [
        "DELETE /projects/web/builds/b",
        "GET /projects/7",
        "DELETE /projects/7",
        "DELETE /projects/mine/builds/b",
        "PATCH /projects/web",
        "GET /projects/7",
    ]


def test_a_call_raises_where_the_key_that_it_takes_is_unknown(keyed):
    script = Script([{"id": 7}])
    project = script.client(keyed).projects.list().first()
    with pytest.raises(keyed.MissingKeyError, match="by its `slug`"):
        project.builds("b").delete()
    with pytest.raises(keyed.MissingKeyError, match="by another key"):
        project.archive()


def test_no_child_or_method_hides_a_field(keyed):
    project = {"id": 7, "status": "live", "builds": 3, "parent": "top"}
    script = Script(project, project)
    got = script.client(keyed).projects.get(7)

    assert (got.status, got.builds_field, got.parent_field) == ("live", 3, "top")
    got.status_ref.get()
    assert script.lines[1] == "GET /projects/7/status"


def test_after_an_empty_answer_a_new_resource_shows_what_was_sent(keyed):
    created = httpx2.Response(201, headers={"Location": "/notes/7"})
    script = Script(created, None, httpx2.Response(204))
    client = script.client(keyed)

    note = client.notes.define().with_text("t").create()
    note.delete()
    board = client.boards.create("b", {"title": "x"})

    assert (note.text, script.lines[1], board.title) == ("t", "DELETE /notes/7", "x")
