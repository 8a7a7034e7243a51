"""The wire cases of tests/cases in TypeScript.

A case's `holds` and `result_type` are about Python's classes. Here a model is plain data.
"""

import datetime
import decimal
import enum
import io
import uuid
from mimetypes import guess_type

import httpx2
import pytest
from fluentgen.name.names import CLIENT, OPERATIONS, parameters_of

from tests.cases import test_cases as python
from tests.cases.test_cases import check_request, comparable, values, written_out
from tests.sdk import BASE_URL, build
from tests.typescript.calls import Sdk, encoded, outcomes
from tests.typescript.node import add_sdk, analysed, compile_errors, needs_node

pytestmark = needs_node
CASES = {found.id: found.values[0] for found in python.cases()}

# Each table gives calls by their numbers, under the start of their case's sentence.
# In these, `blob` has `format: byte`, which in TypeScript is its base64 text.
IN_BASE64 = {
    "One schema serves as JSON, as a form": [1],
    "Booleans, instants, numbers and reserved": [0],
    "A form's objects are JSON": [0],
    "Dates, durations and bytes": [2],
}
# In these, `day` is a `Date`.
AS_DATE = {"A datetime, which": [0]}
# These throw, with these words.
REFUSED = {
    "fetch cannot send TRACE": {"Paths that differ only in a value's name": [5]},
    "fetch cannot send a body with GET": {"Empty, false, zero and text bodies": [0]},
    "not valid JSON": {"JSON is read behind a byte-order mark": [6]},
}


def is_in(table, case, number):
    return any(case["about"].startswith(s) and number in ns for s, ns in table.items())


def plain(value, as_text):
    """An argument as a TypeScript program has it."""
    if hasattr(value, "to_dict"):
        try:
            return value.to_dict()
        except TypeError:  # It holds a file.
            fields = type(value).__layout__.by_name
            value = {fields[n].wire: getattr(value, n) for n in value.model_fields_set}
    match value:
        case enum.Enum():
            return value.value
        case bytes():
            return {"$bytes": encoded(value)}
        case io.BytesIO():
            return plain(value.getvalue(), as_text)
        case tuple((str() as name, bytes() | io.BytesIO() as content)):
            return plain(content, as_text) | {"name": name, "type": guess_type(name)[0]}
        case dict():
            return {
                key: encoded(each) if key in as_text else plain(each, as_text)
                for key, each in value.items()
            }
        case list() | tuple():
            return [plain(each, as_text) for each in value]
        case datetime.date():
            return value.isoformat().replace("+00:00", "Z")
        case decimal.Decimal():
            return float(value)
        case uuid.UUID():
            return str(value)
    return value


def calls_of(case, folder, name):
    for path, text in (case.get("files") or {}).items():
        (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / name / path).write_text(text, encoding="utf-8")
    source = folder, name, python.spec_of(case), {"typos": False}
    sdk, scope = Sdk(name, add_sdk(*source)), dict(python.MODULES)
    # A case is written in Python's names.
    names = analysed(*source, "python").names
    if "models." in str([call.get("args") for call in case["calls"] or []]):
        scope["models"] = build(folder / name, python.spec_of(case)).models

    def by_id(table, named):
        ids = {own: id_ for id_, own in names.tables.get(table, {}).items()}
        return {ids[own]: each for own, each in named.items()}

    client = dict(case.get("client") or {})
    base_url = client.pop("base_url", BASE_URL)
    for number, call in enumerate(map(written_out, case["calls"] or [])):
        (operation,) = by_id(OPERATIONS, {call["operation"]: None})
        as_text = ["blob"] * is_in(IN_BASE64, case, number)
        given = plain(values(call["args"], scope), as_text)
        if is_in(AS_DATE, case, number):
            given["day"] = {"$date": given["day"]}
        arguments = by_id(parameters_of(operation), given)
        reply = values(call["response"], scope)
        response = httpx2.Response(reply.pop("status"), **reply)
        yield sdk.call(
            operation, arguments, [response], by_id(CLIENT, client), base_url
        )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cases")


@pytest.fixture(scope="module")
def made(folder):
    calls = {
        name: list(calls_of(case, folder, f"case{number}"))
        for number, (name, case) in enumerate(CASES.items())
    }
    found = iter(outcomes(folder, [call for own in calls.values() for call in own]))
    return {name: [next(found) for _ in own] for name, own in calls.items()}


def test_every_sdk_compiles(folder, made):
    assert compile_errors(folder) == {}


def check_call(case, number, outcome):
    call, error = written_out(case["calls"][number]), outcome.get("error")
    for words, table in REFUSED.items():
        if is_in(table, case, number):
            assert words in error["message"]
            return
    assert (error and (error["status"] or error)) == call.get("raises"), error
    (request,) = outcome["requests"]
    check_request(request, call["request"])
    if "result" in call:
        wanted = values(call["result"], python.MODULES)
        assert comparable(outcome["result"]) == comparable(wanted)


@pytest.mark.parametrize("name", CASES)
def test_case(made, name):
    for number, outcome in enumerate(made[name]):
        check_call(CASES[name], number, outcome)
