"""How a resource that came from a list or a POST knows which one it is."""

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
