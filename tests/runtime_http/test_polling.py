import json
from pathlib import Path

import pytest
from fluentgen.templates.python.runtime import errors
from fluentgen.templates.python.runtime.operation import Operation, Polling

from tests.runtime_http.helpers import SERVICE, reply

RECORDINGS = Path(__file__).parents[3] / "shared" / "data" / "batchai" / "recordings"
MANAGEMENT = SERVICE._replace(convention="azure-management")
BOTH = {"azure-asyncoperation": "/status", "location": "/result"}


def long_running(method, via=None):
    return Operation(method, "/thing", polling=Polling("Any", via))


def status(word, headers=None, **more):
    return reply(json={"status": word, **more}, headers=headers)


def state(word, code=200, headers=None):
    return reply(code, {"properties": {"provisioningState": word}}, headers)


@pytest.mark.parametrize(
    ("method", "via", "more", "final"),
    [
        ("PUT", "location", {}, ["/result"]),
        ("POST", "azure-async-operation", {"resourceLocation": "/made"}, []),
        ("PUT", None, {"resourceLocation": "/made"}, ["/made"]),
        ("PATCH", None, {}, ["/thing"]),
        ("POST", None, {}, ["/result"]),
        ("DELETE", None, {}, []),
    ],
)
def test_the_final_request(api, method, via, more, final):
    api.answers(reply(202, headers=BOTH), status("Running", {"location": "/decoy"}))
    api.answers(status("SUCCEEDED", **more), reply(json="final"))
    result = api.finish(long_running(method, via))
    assert api.urls == ["/thing", "/status", "/status", *final]
    assert result == ("final" if final else {"status": "SUCCEEDED", **more})


def test_a_location_may_move(api):
    api.answers(
        reply(202, headers={"location": "/1"}), reply(202, headers={"location": "/2"})
    )
    api.answers(reply(202), reply(json=7))
    assert api.finish(long_running("POST")) == 7
    assert api.urls == ["/thing", "/1", "/2", "/2"]


@pytest.mark.parametrize(
    ("service", "code", "word", "headers", "polls"),
    [
        (MANAGEMENT, 200, "succeeded", {"location": "/result"}, 0),
        (MANAGEMENT, 200, None, None, 0),
        (MANAGEMENT, 204, None, None, 0),
        (MANAGEMENT, 201, "Succeeded", None, 0),
        (MANAGEMENT, 201, None, None, 2),
        (MANAGEMENT, 202, None, None, 2),
        (MANAGEMENT, 200, "Updating", None, 2),
        (SERVICE, 201, None, None, 0),
    ],
)
def test_the_resource_itself_is_polled(api, service, code, word, headers, polls):
    api.connect(service).answers(
        state(word, code, headers), state("Busy"), reply(json={})
    )
    api.finish(long_running("PUT"))
    assert api.urls == ["/thing"] * (1 + polls)


@pytest.mark.parametrize("word", ["Failed", "canceled", "Cancelled"])
def test_failures_show_the_reason(api, word):
    api.answers(
        reply(202, headers=BOTH),
        status(word, error={"code": "Quota", "message": "No."}),
    )
    poller = api.begin(long_running("PUT"))
    for _ in range(2):
        with pytest.raises(errors.OperationFailedError, match=f"Quota: No.*{word}"):
            api.wait(poller.result())
    assert (poller.done(), poller.status, len(api.sent)) == (True, word, 2)


@pytest.mark.parametrize("headers", [BOTH, None])
def test_a_poll_with_no_state_is_an_error(api, headers):
    api.answers(state("Creating", 201, headers), reply(200))
    with pytest.raises(errors.UnexpectedResponseError, match="missing"):
        api.finish(long_running("PUT"))


def test_only_the_resource_can_say_that_it_is_gone(api):
    delete = long_running("DELETE")._replace(responses={202: None, 404: None})
    api.answers(reply(202, headers={"location": "/thing?v=1"}), reply(404, {"a": 1}))
    assert api.finish(delete) is None
    api.answers(reply(202, headers={"location": "/status"}), reply(404))
    with pytest.raises(errors.NotFoundError):
        api.finish(delete)


@pytest.mark.parametrize(
    ("interval", "delays"), [(None, [15, 1, 2, 4, 8, 16, 30, 3]), (0, [0] * 7)]
)
def test_delays(api, sleeps, interval, delays):
    api.connect(polling_interval=interval)
    api.answers(reply(202, headers={**BOTH, "retry-after": "15"}))
    api.answers(*(status("Running") for _ in range(6)))
    api.answers(status("Running", {"retry-after": "3"}), status("Succeeded"))
    api.finish(long_running("DELETE"))
    assert sleeps == delays


def test_a_deadline_progress_and_a_second_wait(api, sleeps):
    api.connect(polling_timeout=50, polling_interval=30).answers(
        reply(202, headers=BOTH)
    )
    api.answers(*(status("Running", percentComplete=n) for n in (1, 2, 3)))
    poller, seen = api.begin(long_running("DELETE")), []
    with pytest.raises(TimeoutError, match="still Running after 50 s"):
        api.wait(poller.result(on_progress=seen.append))
    assert [progress.percent_complete for progress in seen] == [1, 2, 3]
    assert (sleeps, poller.done()) == ([30, 20], False)
    api.answers(status("Succeeded"))
    assert api.wait(poller.poll()).status == "Succeeded"
    assert api.wait(poller.result(timeout=0)) == {"status": "Succeeded"}


def test_the_deadline_holds_while_a_poll_is_retried(api, sleeps):
    busy = [reply(503, headers={"retry-after": "40"}) for _ in range(3)]
    api.answers(reply(202, headers=BOTH), *busy, status("Succeeded"))
    poller = api.begin(long_running("DELETE"))
    with pytest.raises(errors.PollingTimeoutError, match="after 50 s"):
        api.wait(poller.result(timeout=50))
    assert sleeps == [40]
    assert api.wait(poller.result()) == {"status": "Succeeded"}


def test_results_are_worked_out_once(api):
    calls = []

    def double(value):
        calls.append(value)
        return value * 2

    async def later(value):
        return double(value)

    api.answers(reply(202, headers=BOTH), status("Succeeded"), reply(json=3))
    poller = api.begin(long_running("PUT"), headers={"If-Match": "1", "X-Trace": "t"})
    mapped = poller.map(later if api.runner else double).map(str)
    assert [api.wait(p.result()) for p in (mapped, mapped, poller)] == ["6", "6", 3]
    assert (calls, len(api.sent)) == ([3], 3)
    assert {"if-match", "x-trace"} & {*api.sent[-1].headers} == {"x-trace"}


@pytest.mark.skipif(not RECORDINGS.is_dir(), reason="needs ../shared/data/batchai")
@pytest.mark.parametrize(
    "name", ["create-file-server", "create-job", "create-update-cluster"]
)
def test_recordings_of_a_real_service(api, name):
    recording = json.loads((RECORDINGS / f"{name}.json").read_text(encoding="utf-8"))
    api.connect(MANAGEMENT, base_url="https://management.azure.com")
    api.answers(*(reply(e["status"], e["response"], e["headers"]) for e in recording))
    while api.replies:
        entry = recording[len(api.sent)]
        operation = Operation(entry["method"], entry["url"], polling=Polling("Any"))
        (api.finish if entry["method"] == "PUT" else api.call)(operation)
    sent = [(request.method, request.url.raw_path.decode()) for request in api.sent]
    assert sent == [(entry["method"], entry["url"]) for entry in recording]
