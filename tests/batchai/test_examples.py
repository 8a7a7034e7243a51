"""Microsoft's examples of all three API versions, through the inner layer."""

import json
from urllib.parse import quote

import httpx2
import pytest
from fluentgen.core.words import snake

from tests.sdk import SHARED, Script, build, needs_shared

pytestmark = needs_shared
VERSIONS = {"2017-09-01-preview": 21, "2018-03-01": 22, "2018-05-01": 29}


def examples(folder):
    spec = json.loads((folder / "BatchAI.json").read_bytes())
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            parameters = [
                spec["parameters"][p["$ref"].rpartition("/")[2]] if "$ref" in p else p
                for p in operation["parameters"]
            ]
            for example in operation["x-ms-examples"].values():
                data = json.loads((folder / example["$ref"]).read_bytes())
                yield method.upper(), path, operation["operationId"], parameters, data


def check_example(sdk, method, path, operation_id, parameters, example):
    given = example["parameters"]
    declared = [p for p in parameters if p["name"] in given]
    on_client = {"subscriptionId", "api-version"}
    settings = {snake(name): given[name] for name in on_client if name in given}
    arguments = {
        (
            "body" if p["in"] == "body" else snake(p.get("x-ms-client-name", p["name"]))
        ): given[p["name"]]
        for p in declared
        if p["name"] not in on_client
    }
    group, name = map(snake, operation_id.split("_"))
    for status, answer in example["responses"].items():
        script = Script(httpx2.Response(int(status), json=answer.get("body")))
        call = getattr(getattr(script.client(sdk, **settings).inner, group), name)

        result = call(**arguments)

        (request,) = script.requests
        values = {name: quote(str(value), safe="") for name, value in given.items()}
        assert (request.method, request.url.raw_path.decode().partition("?")[0]) == (
            method,
            path.format(**values),
        )
        query = {
            p["name"]: str(given[p["name"]]) for p in declared if p["in"] == "query"
        }
        assert query.items() <= dict(request.url.params).items()
        assert script.bodies == [arguments.get("body")]
        assert (result and result.to_dict()) == answer.get("body")


def check_typed_body(sdk, parameters, example):
    for parameter in parameters:
        if parameter["in"] == "body":
            model = getattr(sdk.models, parameter["schema"]["$ref"].rpartition("/")[2])
            data = example["parameters"][parameter["name"]]
            assert model.from_dict(data).to_dict() == data


@pytest.mark.parametrize("version", VERSIONS)
def test_examples_go_out_and_come_back_whole(tmp_path, version):
    folder = SHARED / "data/batchai" / version
    sdk = build(tmp_path, folder / "BatchAI.json")
    found = list(examples(folder))
    for method, path, operation_id, parameters, example in found:
        check_example(sdk, method, path, operation_id, parameters, example)
        check_typed_body(sdk, parameters, example)
    assert len(found) == VERSIONS[version]


def test_there_are_72_examples():
    assert (
        len(list((SHARED / "data/batchai").glob("*/examples/*.json")))
        == sum(VERSIONS.values())
        == 72
    )
