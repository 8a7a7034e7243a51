"""Microsoft's 72 examples of Batch AI, through the inner layer."""

import json
from urllib.parse import quote

import httpx2
import pytest

from tests.batchai.test_examples import VERSIONS, examples
from tests.sdk import SHARED, needs_shared
from tests.typescript.calls import Sdk, outcomes
from tests.typescript.node import add_sdk, needs_node

pytestmark = [needs_node, needs_shared]


def exchanges(sdk, operations, folder):
    """For each response of each example: its call, and what that must send and give."""
    for method, path, _, parameters, example in examples(folder):
        (operation,) = (o for o in operations if (o.method, o.path) == (method, path))
        given = example["parameters"]
        declared = [p for p in operation.parameters if p.name in given]
        client = {p.id: given[p.name] for p in declared if p.on_client}
        arguments = {p.id: given[p.name] for p in declared if not p.on_client}
        for each in parameters:
            if each["in"] == "body":
                arguments["body"] = given[each["name"]]
        values = {name: quote(str(value), safe="") for name, value in given.items()}
        query = {p.name: str(given[p.name]) for p in declared if p.location == "query"}
        for status, answer in example["responses"].items():
            response = httpx2.Response(int(status), json=answer.get("body"))
            call = sdk.call(operation.id, arguments, [response], client)
            line = method, path.format(**values)
            yield call, line, query, arguments.get("body"), answer.get("body")


@pytest.mark.parametrize("version", VERSIONS)
def test_examples_go_out_and_come_back_whole(tmp_path, version):
    folder = SHARED / "data/batchai" / version
    analysis = add_sdk(tmp_path, "sdk", folder / "BatchAI.json", {"typos": False})
    sdk, operations = Sdk("sdk", analysis), analysis.api.operations.values()
    wanted = list(exchanges(sdk, operations, folder))

    found = outcomes(tmp_path, [call for call, *_ in wanted])

    assert len(found) >= VERSIONS[version]
    for outcome, (_, line, query, body, answer) in zip(found, wanted, strict=True):
        (request,) = outcome["requests"]
        assert (request.method, request.url.raw_path.decode().partition("?")[0]) == line
        assert query.items() <= dict(request.url.params).items()
        assert json.loads(request.content or "null") == body
        assert outcome["result"] == answer
