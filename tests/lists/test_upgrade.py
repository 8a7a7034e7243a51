"""An SDK that release ad4d96e made keeps its members, and gets whole lists."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fluent.specs import FLAG, NUMBER, TEXT, many, op, query, ref, spec, thing
from tests.release import run_release
from tests.sdk import Script, build, generate

ROWS = many(ref("Row"))
A, B = {"id": "a"}, {"id": "b"}
API = spec(
    {
        # The release gave the first page of this list,
        "GET /runs": op(
            thing(data=ROWS, has_more=FLAG), id="listRuns", parameters=[query("after")]
        ),
        "GET /runs/{id}": op(ref("Row"), id="getRun"),
        "DELETE /runs": op(thing(data=ROWS), id="deleteRuns"),
        # took this one for a single resource,
        "GET /files": op(
            thing(entries=ROWS, order=many(thing(by=TEXT)), total_count=NUMBER),
            id="getFiles",
            parameters=[query("offset", NUMBER)],
        ),
        # and this one for an action.
        "POST /runs/search": op(
            thing(rows=ROWS, cursor=TEXT), thing(cursor=TEXT), id="searchRuns"
        ),
    },
    Row=thing(id=TEXT),
)


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgrade")
    (folder / "spec.json").write_text(json.dumps(API))
    run_release("generate", "spec.json", "-o", "out", "--package", "kept", cwd=folder)
    build(folder, API, package="kept")
    return build(folder, API, package="kept")


def ids(items):
    return "".join(each.id for each in items)


def test_a_list_is_now_whole(sdk):
    script = Script({"data": [A], "has_more": True}, {"data": [B], "has_more": False})
    assert ids(script.client(sdk).runs.list()) == "ab"
    assert script.lines == ["GET /runs", "GET /runs?after=a"]


def test_a_bulk_delete_is_now_whole(sdk):
    script = Script({"data": [A], "next": "?at=2"}, {"data": [B]})
    assert ids(script.client(sdk).runs.delete_all().data) == "ab"
    assert script.lines == ["DELETE /runs", "DELETE /runs?at=2"]


def test_a_resource_stays_one_and_can_be_iterated_over(sdk):
    pages = [{"entries": [each], "total_count": 2} for each in (A, A, B)]
    files = Script(*pages).client(sdk).files
    assert files.get().total_count == 2
    assert ids(files.iter_entries()) == "ab"


def test_an_action_gives_one_answer_and_can_be_iterated_over(sdk):
    first = {"rows": [A], "cursor": "t"}
    runs = Script(first, first, {"rows": [B]}).client(sdk).runs
    assert runs.search(body={}).cursor == "t"
    assert ids(runs.iter_search(body={})) == "ab"


def test_the_upgraded_sdk_passes_its_own_tests(sdk):
    folder = Path(sdk.__file__).parent.parent
    command = [sys.executable, "-m", "pytest", "-q"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_configured_paging_turns_a_locked_action_into_a_list(tmp_path):
    search = spec({"POST /search": op(thing(rows=ROWS), thing(at=TEXT), id="search")})
    search["components"] = API["components"]
    paging = {"style": "cursor", "next": "mark", "parameter": "at"}
    generate(tmp_path, search, package="configured")
    config = {"operations": {"search": {"paging": paging}}}
    sdk = build(tmp_path, search, config, package="configured")
    script = Script({"rows": [A], "mark": "m"}, {"rows": [B]})
    assert ids(script.client(sdk).search(body={})) == "ab"
