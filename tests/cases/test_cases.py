"""Small specs, each with calls and what they must send and return.

A file holds one case, or several as YAML documents. A case has:

    about      the right behaviour, in a sentence
    spec       the spec's text; or `openapi` or `swagger` with any other parts of a spec.
               `schemas` gives components, and `POST /things` to send and get a `Thing`
    files      the text of other files, by name
    client     keywords for the client; `base_url: null` means the spec's own server
    calls      each with `operation`, `args`, the `request` that it must send, the
               `response` that it gets, and its `result`, or the status that it `raises`.
               `echo: X` sends X as JSON and gets it back. `result_type` is the result's
               class, and `holds` an expression about `result` that must be true.

`{$bytes: text}` stands for bytes, and `{$python: expression}` for any other value.
"""

import asyncio
import datetime
import decimal
import email.policy
import enum
import importlib
import io
import json
import pkgutil
import re
import uuid
from functools import reduce
from pathlib import Path
from urllib.parse import parse_qsl

import httpx2
import pytest
import yaml

from tests.sdk import Script, build

INSTANT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)")
MODULES = {module.__name__: module for module in (datetime, decimal, io, uuid)}


def cases():
    for path in sorted(Path(__file__).parent.glob("*/*.yaml")):
        for case in yaml.load_all(path.read_bytes(), yaml.CSafeLoader):
            words = "-".join(re.findall(r"\w+", case["about"].lower())[:8])
            yield pytest.param(case, id=f"{path.stem}:{words}")


def spec_of(case):
    if "spec" in case:
        return case["spec"]
    own = ("about", "files", "client", "calls", "schemas")
    spec = {key: value for key, value in case.items() if key not in own}
    spec["info"] = {"title": "Sample", "version": "1"}
    if "swagger" not in spec:
        spec.setdefault("openapi", "3.0.3")
    if "schemas" not in case:
        return spec
    if "swagger" in spec:
        spec["definitions"] = case["schemas"]
        body = {"schema": {"$ref": "#/definitions/Thing"}}
        sent = {"parameters": [{"name": "thing", "in": "body", **body}]}
    else:
        spec.setdefault("components", {})["schemas"] = case["schemas"]
        thing = {"schema": {"$ref": "#/components/schemas/Thing"}}
        body = {"content": {"application/json": thing}}
        sent = {"requestBody": body}
    save = {"operationId": "saveThing", **sent, "responses": {"200": body}}
    spec.setdefault("paths", {"/things": {"post": save}})
    return spec


def written_out(call):
    if "echo" not in call:
        return {"args": {}, "response": {"status": 204}, "request": {}} | call
    data = call["echo"]
    return {
        "operation": "save_thing",
        "args": {"body": data},
        "request": {"json": data},
        "response": {"status": 200, "json": data},
        "result": data,
    } | call


def values(data, names):
    match data:
        case {"$bytes": text}:
            return text.encode()
        case {"$python": expression}:
            return eval(expression, names)
        case dict():
            return {key: values(item, names) for key, item in data.items()}
        case list():
            return [values(item, names) for item in data]
    return data


def comparable(value):
    """As JSON data in which true is not 1, and equal instants are equal."""
    if hasattr(value, "to_dict"):
        value = value.to_dict()
    match value:
        case enum.Enum():
            return comparable(value.value)
        case datetime.date():
            return comparable(value.isoformat())
        case dict():
            return {key: comparable(item) for key, item in value.items()}
        case list() | tuple():
            return [comparable(item) for item in value]
        case bool():
            return (value,)
        case str() if INSTANT.fullmatch(value):
            return datetime.datetime.fromisoformat(value)
    return value


def check_parts(request, wanted):
    head = f"content-type: {request.headers['content-type']}\r\n\r\n".encode()
    message = email.message_from_bytes(head + request.content, policy=email.policy.HTTP)
    parts = [
        {
            "name": part.get_param("name", header="content-disposition"),
            "content": part.get_payload(decode=True).decode(),
            "content_type": part.get_content_type(),
            "filename": part.get_filename(),
        }
        for part in message.iter_parts()
    ]
    parts.sort(key=lambda part: part["name"])
    wanted = sorted(wanted, key=lambda part: part["name"])
    assert parts == [part | want for part, want in zip(parts, wanted, strict=True)]


def check_request(request, wanted):
    def pairs(text):
        return sorted(map(list, parse_qsl(text.decode(), keep_blank_values=True)))

    for key, want in wanted.items():
        match key:
            case "method" | "url":
                assert str(getattr(request, key)) == want
            case "path":
                assert request.url.raw_path.decode().partition("?")[0] == want
            case "query":
                assert pairs(request.url.query) == sorted(want)
            case "raw_query":
                assert request.url.query.decode() == want
            case "form":
                assert pairs(request.content) == sorted(want)
            case "json":
                assert comparable(json.loads(request.content)) == comparable(want)
            case "content":
                assert request.content.decode() == want
            case "parts":
                check_parts(request, want)
            case "headers":
                sent = {name: request.headers.get(name) for name in want}
                if sent.get("content-type"):
                    sent["content-type"] = sent["content-type"].partition(";")[0]
                assert sent == want
            case _:
                pytest.fail(f"a request has no {key}")


def check_call(sdk, script, client, call):
    names = {**MODULES, "models": sdk.models}
    reply = values(call["response"], names)
    script.answers[:] = [httpx2.Response(reply.pop("status"), **reply)]
    script.requests.clear()
    method = reduce(getattr, call["operation"].split("."), client.inner)
    try:
        result = method(**values(call["args"], names))
        if isinstance(client, sdk.AsyncClient):
            result = asyncio.run(result)
    except sdk.ApiError as error:
        assert error.status_code == call.get("raises")
        result = error
    else:
        assert "raises" not in call
    (request,) = script.requests
    check_request(request, call["request"])
    if "result" in call:
        assert comparable(result) == comparable(values(call["result"], names))
    if "result_type" in call:
        assert type(result).__name__ == call["result_type"]
    if "holds" in call:
        assert eval(call["holds"], {**names, "result": result}), repr(result)


@pytest.mark.parametrize("case", list(cases()))
def test_case(case, tmp_path):
    for name, text in (case.get("files") or {}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    sdk = build(tmp_path, spec_of(case))
    # The runtime and the fake are the same code in every SDK, and slow to compile.
    for package in sdk.models, sdk.resources, sdk.builders, sdk.inner:
        for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    settings = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in (case.get("client") or {}).items()
    }
    script = Script()
    for client in script.client(sdk, **settings), script.async_client(sdk, **settings):
        for call in case["calls"]:
            check_call(sdk, script, client, written_out(call))
