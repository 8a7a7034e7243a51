"""A generated SDK believes the answer over the spec."""

import asyncio
import email.policy
import json

import fluentgen
import httpx2
import pytest

from tests.answers.studio import CONFIG, JOB, SPEC
from tests.release import run_release
from tests.sdk import Script, build, generate, load

FILM = {"id": "1", "name": "Up"}
NEWS = b'{"name": "a"}\n{"name": "b"}\n'


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("studio"), SPEC.read_text("utf-8"), CONFIG)


@pytest.fixture(scope="module")
def sdk(generated):
    return load(generated)


def reply(status, body=None, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return httpx2.Response(status, json=body, headers=named)


def render(phase):
    return {"id": "r1", "progress": {"phase": phase}}


def parts(request):
    head = f"content-type: {request.headers['content-type']}\r\n\r\n".encode()
    message = email.message_from_bytes(head + request.content, policy=email.policy.HTTP)
    return [
        (each.get_content_type(), each.get_filename(), each.get_payload(decode=True))
        for each in message.iter_parts()
    ]


@pytest.mark.parametrize(
    ("answers", "polled"),
    [
        ([reply(202, location="/jobs/1"), reply(202), FILM], ["/jobs/1"] * 2),
        (
            [
                reply(202, location="/jobs/1"),
                {"status": "queued"},
                reply(303, location="/films/1"),
                FILM,
            ],
            ["/jobs/1", "/jobs/1", "/films/1"],
        ),
        (
            [
                reply(202, operation_location="/jobs/1", location="/films/1"),
                {"status": "Succeeded"},
                FILM,
            ],
            ["/jobs/1", "/films/1"],
        ),
    ],
)
def test_work_that_the_spec_does_not_announce_is_waited_for(sdk, answers, polled):
    script = Script(*answers)
    film = script.client(sdk).films.define().with_name("Up").create()
    assert film.inner.to_dict() == FILM
    assert script.lines[1:] == [f"GET {path}" for path in polled]


def test_the_async_client_waits_too(sdk):
    script = Script(reply(202, location="/jobs/1"), {"state": "FAILED"})
    with pytest.raises(sdk.OperationFailedError):
        asyncio.run(script.async_client(sdk).films("1").delete())


def test_a_status_header_is_believed_beside_a_200(sdk):
    first = reply(201, FILM, azure_asyncoperation="/jobs/1")
    script = Script(first, {"status": "Failed", "error": {"message": "No quota."}})
    with pytest.raises(sdk.OperationFailedError, match="No quota"):
        script.client(sdk).inner.create_film(body={})


@pytest.mark.parametrize(
    ("call", "answers"),
    [
        (lambda client: client.films.create({}), [reply(202, {"ticket": 1})]),
        (lambda client: client.films("1").delete(), [reply(202)]),
        (lambda client: client.films("1").get(), [reply(202, {})]),
        (lambda client: client.films.list().to_list(), [reply(202, [])]),
        (lambda client: client.films("1").archive(), [reply(202)]),
        (
            lambda client: client.films("1").delete(),
            [reply(202, location="/jobs/1"), reply(404)],
        ),
    ],
)
def test_work_that_cannot_be_followed_is_said_to_be_pending(sdk, call, answers):
    with pytest.raises(sdk.OperationPendingError) as caught:
        call(Script(*answers).client(sdk))
    assert caught.value.status_code == 202


def test_the_inner_layer_gives_a_listed_202_as_it_is(sdk):
    script = Script(reply(202, location="/jobs/1"))
    assert script.client(sdk).inner.get_film("1") is None


def test_a_listed_202_with_a_location_gives_a_poller(sdk):
    script = Script(reply(202, location="/jobs/1"), {"status": "failed"})
    poller = script.client(sdk).films("1").begin_archive()
    assert not poller.done()
    with pytest.raises(sdk.OperationFailedError):
        poller.result()


def test_a_configured_job_is_read_until_it_is_done(sdk):
    script = Script(reply(201, render("new")), render("drawing"), render("READY"))
    assert script.client(sdk).renders.create({}).inner.to_dict() == render("READY")
    assert script.lines == ["POST /renders", "GET /renders/r1", "GET /renders/r1"]


def test_a_configured_job_that_fails_raises(sdk):
    script = Script(reply(201, render("new")), render("dropped"))
    with pytest.raises(sdk.OperationFailedError, match="ended as dropped"):
        script.client(sdk).renders.create({})
    with pytest.raises(sdk.UnexpectedResponseError, match="status is missing"):
        Script(reply(201, render("new")), {}).client(sdk).renders.create({})


def test_the_fake_finishes_a_configured_job(sdk):
    testing = __import__(f"{sdk.__name__}.testing", fromlist=["FakeService"])
    assert testing.FakeService().client().renders.create({}).get().id


@pytest.mark.parametrize(
    ("job", "problem"),
    [({"poll": "createFilm"}, "cannot read the job"), ({"done": []}, "done")],
)
def test_a_job_that_is_described_wrongly_is_refused(tmp_path, job, problem):
    config = {"operations": {"createRender": {"long_running": JOB | job}}}
    with pytest.raises(fluentgen.InputError, match=problem):
        generate(tmp_path, SPEC.read_text("utf-8"), config)


def test_an_undeclared_body_is_kept_and_gives_the_key(sdk):
    script = Script({"id": "p1", "token": "shown-once"})
    made = script.client(sdk).passes.define().with_name("a").create()
    assert made.inner == {"id": "p1", "token": "shown-once"}
    assert "shown-once" not in repr(made)


def test_added_query_parameters_go_with_every_page(sdk):
    script = Script([{"id": "5"}], [{"id": "6"}], [])
    client = script.client(sdk).with_options(query={"offset": 4, "tags": ["a", "b"]})
    assert [film.id for film in client.films.list()] == ["5", "6"]
    assert script.lines == [f"GET /films?offset={n}&tags=a&tags=b" for n in (4, 5, 6)]


def test_the_callers_content_type_wins(sdk):
    script = Script(FILM)
    form = "application/x-www-form-urlencoded"
    script.client(sdk).with_options(headers={"Content-Type": form}).films.create(FILM)
    (request,) = script.requests
    assert (request.headers["content-type"], request.content) == (form, b"id=1&name=Up")


def test_an_empty_filter_is_refused(sdk):
    with pytest.raises(sdk.UsageError, match="ids is empty"):
        Script().client(sdk).inner.delete_films(ids=[])


def test_a_list_of_parts_has_the_encoding_of_each_position(sdk):
    script = Script(reply(204))
    script.client(sdk).inner.add_bundle(body=[{"a": 1}, b"one", b"two"])
    assert parts(script.requests[0]) == [
        ("application/json", None, b'{"a":1}'),
        ("image/png", None, b"one"),
        ("image/png", None, b"two"),
    ]


def test_a_related_body_starts_with_its_root_and_names_its_type(sdk):
    script = Script(reply(204))
    script.client(sdk).inner.add_scene(body={"clip": b"x", "script": "{}"})
    assert 'type="application/json"' in script.requests[0].headers["content-type"]
    assert parts(script.requests[0]) == [
        ("application/json", None, b"{}"),
        ("application/octet-stream", "clip", b"x"),
    ]


def test_an_operation_for_any_method_is_reported(generated):
    assert any("any-method" in each.message for each in generated.warnings)


def test_a_server_stream_under_json_is_iterated(sdk):
    script = Script(httpx2.Response(200, content=NEWS))
    assert [film.name for film in script.client(sdk).inner.watch_news()] == ["a", "b"]


@pytest.mark.parametrize(
    "error",
    [{"error": "Busy now."}, {"type": "error", "error": {"message": "Busy now."}}],
)
def test_an_error_in_a_stream_does_not_pass_for_an_item(sdk, error):
    content = b'{"name": "a", "error": "its own"}\n' + json.dumps(error).encode()
    script = Script(httpx2.Response(200, content=content))
    news = script.client(sdk).inner.watch_news()
    assert next(news).name == "a"
    with pytest.raises(sdk.UnexpectedResponseError) as raised:
        next(news)
    assert raised.value.message == "Busy now."


def test_findings_are_kept_by_the_lock(generated):
    output = generated.output
    assert fluentgen.check(
        output.parent / "spec.yaml", output, config=output.parent / "fluentgen.yaml"
    ).up_to_date


def test_an_sdk_of_the_last_release_gets_the_fixes_and_keeps_its_types(tmp_path):
    run_release("generate", SPEC, "-o", "out", "--package", "older", cwd=tmp_path)
    sdk = build(tmp_path, SPEC, package="older")
    labelled = {"content-type": "application/json"}
    script = Script(
        reply(202, location="/jobs/1"),
        {"status": "failed"},
        *(httpx2.Response(200, content=NEWS, headers=labelled) for _ in range(2)),
        FILM,
    )
    client = script.client(sdk)
    with pytest.raises(sdk.OperationFailedError):
        client.films("1").archive()
    with pytest.raises(sdk.UnexpectedResponseError, match="stream_"):
        client.inner.watch_news()
    assert [film.name for film in client.inner.stream_watch_news()] == ["a", "b"]
    assert json.loads(client.inner.watch_news().to_json()) == FILM
    assert type(client.inner).get_poster.__annotations__["return"] == "str"
