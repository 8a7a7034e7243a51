"""Has Node make calls of the inner layer, each against scripted responses."""

import base64
import json
import shutil
from pathlib import Path

import httpx2
from fluentgen.name.names import CLIENT, parameters_of
from fluentgen.surface.build import Surface

from tests.sdk import BASE_URL
from tests.typescript.node import run


def encoded(content):
    return base64.b64encode(content).decode()


class Sdk:
    """An SDK that `add_sdk` wrote. It describes calls by what they are on the wire."""

    def __init__(self, name, analysis):
        self.name, self.names = name, analysis.names
        self.requests = Surface(analysis).requests

    def call(self, operation, arguments, responses, client=None, base_url=BASE_URL):
        """The operation, its arguments and the client's options are given by their ids."""
        request, table = self.requests[operation], parameters_of(operation)
        options = {self.names.of(table, id_): each for id_, each in arguments.items()}
        settings = {self.names.of(CLIENT, id_): v for id_, v in (client or {}).items()}
        return {
            "sdk": self.name,
            "client": settings | ({"baseUrl": base_url} if base_url else {}),
            "method": request.path,
            "path": [options.pop(a.name) for a in request.arguments if a.positional],
            "options": options,
            "responses": [
                {
                    "status": each.status_code,
                    "headers": dict(each.headers),
                    "content": encoded(each.content),
                }
                for each in responses
            ],
        }


def outcomes(folder, calls):
    """For each call: its `requests`, and its `result`, or its `items` and any `error`."""
    shutil.copy(Path(__file__).with_name("calls.ts"), folder / "src/calls.mts")
    printed = run(folder, "src/calls.mts", stdin=json.dumps(calls))
    (folder / "src/calls.mts").unlink()
    found = [json.loads(line, object_hook=_bytes) for line in printed.split("\n")[:-1]]
    return [
        each | {"requests": list(map(_request, each["requests"]))} for each in found
    ]


def _bytes(data):
    return base64.b64decode(data["$bytes"]) if "$bytes" in data else data


def _request(sent):
    headers = {name: value.encode("latin-1") for name, value in sent["headers"]}
    content = base64.b64decode(sent["content"])
    return httpx2.Request(sent["method"], sent["url"], headers=headers, content=content)
