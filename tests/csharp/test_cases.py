"""The wire cases of tests/cases in C#, and more about what .NET does on its own."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from tests.cases import test_cases as python
from tests.cases.test_cases import check_request, comparable, values, written_out
from tests.csharp.cases.driving import objects, outcomes, request_of
from tests.csharp.dotnet import needs_dotnet

pytestmark = [needs_dotnet, pytest.mark.long]
OWN = Path(__file__).parent / "cases/dotnet.yaml"
CASES = {found.id: found.values[0] for found in python.cases()}
CASES |= {case["about"]: case for case in yaml.safe_load_all(OWN.read_bytes())}

# Each table gives calls by their numbers, under the start of their case's sentence.
# C#'s types cannot hold these calls' data, so it goes in and comes out as JSON.
AS_JSON = {
    "OpenAPI 3.1 $defs, prefixItems": [0],  # A tuple has more items than it lists.
    "A discriminator without a mapping": [0],  # One of its values is a list.
    "OpenAPI 3.2's defaultMapping": [1],  # A new model has its discriminator's value.
    "An operation that returns a child": [0, 2],  # The same.
    "Schemas that extend each other in a ring": [0],  # Its bases disagree on a type.
    "Values of the wrong type": [0, 1, 2],
    "Large integers": [0, 1],
    "Dates, durations and bytes": [0],  # One is no date.
    "Enums of any type": [0],  # One is of another type.
}
# What `holds` says of Python's classes has no counterpart.
WITHOUT_HOLDS = {
    "Properties that are equal in snake": [0],
    "Schemas named like what generated code imports": [0],
    "Enums of any type": [0],
    "A union of scalars, lists and objects": [0],  # It is too wide for `OneOf<...>`.
}
# These do not hold, since a method neither takes nor returns what is not of its type.
REFUSED = {
    "Values of the wrong type": [2],
    "Swagger's Content-Type and Accept": [2],
    "A datetime, which Python's types accept": [0],
}
IN_THE_EXCEPTION = {
    "Values of the wrong type": [3],
}
IN_THE_CAPTURE = {"A success that is not declared": [5]}


def is_in(table, case, number):
    return any(case["about"].startswith(s) and number in ns for s, ns in table.items())


def is_typed(case, number):
    return not is_in(AS_JSON, case, number)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    found = outcomes(list(CASES.values()), tmp_path_factory.mktemp("cases"), is_typed)
    return dict(zip(CASES, found, strict=True))


def check_call(case, number, outcome):
    call = written_out(case["calls"][number])
    if is_in(REFUSED, case, number):
        assert re.match(r"[\w.]+\.(Json|InvalidCast)Exception", outcome["failure"])
        return
    assert "failure" not in outcome, outcome["failure"]
    if is_in(IN_THE_EXCEPTION, case, number):
        assert outcome["exception"] == "UnexpectedResponseException"
        outcome |= {"raises": None, "result": outcome["typed"]}
    if is_in(IN_THE_CAPTURE, case, number):
        outcome["typed"] = outcome["result"] = json.loads(outcome["text"])
    assert outcome.get("raises") == call.get("raises")
    (request,) = outcome["requests"]
    check_request(request_of(request), call["request"])
    result = objects(outcome["typed"])
    if "result" in call:
        wanted = comparable(values(call["result"], python.MODULES))
        assert comparable(objects(outcome["result"])) == wanted
        assert comparable(result) == wanted or not is_typed(case, number)
    if "result_type" in call:
        assert type(result).__name__ == call["result_type"]
    if "holds" in call and not is_in(WITHOUT_HOLDS, case, number):
        result = SimpleNamespace(body=result) if "raises" in call else result
        assert eval(call["holds"], {"result": result}), repr(result)


@pytest.mark.parametrize("name", CASES)
def test_case(made, name):
    for number, outcome in enumerate(made[name]):
        check_call(CASES[name], number, outcome)
