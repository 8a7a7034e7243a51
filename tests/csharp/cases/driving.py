"""Puts the SDKs of many cases into one program, and has it make their calls."""

import base64
import datetime
import decimal
import enum
import io
import json
import shutil
import uuid
from pathlib import Path
from types import SimpleNamespace

import httpx2
from fluentgen.core.diagnostics import Report
from fluentgen.name.names import CLIENT, OPERATIONS, parameters_of
from fluentgen.pipeline import analyse
from fluentgen.run import settings
from fluentgen.targets.csharp.target import TARGET

from tests.cases.test_cases import MODULES, spec_of, values, written_out
from tests.csharp import dotnet
from tests.sdk import BASE_URL, build

# The runtime is most of a small SDK, so they share one. Only these know their own SDK.
UNSHARED = ("NodeBase.cs", "Builder.cs", "OptionsExtensions.cs")


def analysed(case, folder):
    """In Python too, since a case is written in Python's names."""
    spec = spec_of(case)
    name = "spec.yaml" if isinstance(spec, str) else "spec.json"
    text = spec if isinstance(spec, str) else json.dumps(spec)
    write(folder, {name: text, **(case.get("files") or {})})
    config = settings(folder / name)
    return [analyse(config, Report(), language=each) for each in ("python", "csharp")]


def write(folder, texts):
    for path, text in texts.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def is_shared(path):
    return not path.endswith(".cs") or (
        "/Runtime/" in path and not path.endswith(UNSHARED)
    )


def outcomes(cases, folder, is_typed):
    """For each case, what came of each of its calls.

    Arguments are built through properties where `is_typed(case, number)`, and else from JSON.
    """
    project, lines = folder / "project", []
    for number, case in enumerate(cases):
        python, analysis = analysed(case, folder / str(number))
        package, names = f"Cases.C{number}", (python.names, analysis.names)
        own = TARGET.render(analysis, package)
        texts = {
            path: file.text.replace(f"using {package}.Runtime;", "using Cases.Runtime;")
            for path, file in own.items()
            if not is_shared(path)
        }
        write(project, texts)
        scope = dict(MODULES)
        if "models." in str([call.get("args") for call in case["calls"] or []]):
            scope["models"] = build(folder / str(number), spec_of(case)).models
        for place, call in enumerate(case["calls"] or []):
            common = {"package": package, "typed": is_typed(case, place)}
            lines.append(
                json.dumps(common | _order(case, written_out(call), scope, *names))
            )
    shared = TARGET.render(analysis, "Cases")
    write(project, {path: f.text for path, f in shared.items() if is_shared(path)})
    for source in Path(__file__).parent.glob("*.cs"):
        shutil.copy(source, project)
    dotnet.build(project, "-p:OutputType=Exe")
    found = map(json.loads, dotnet.run(project, "Cases", "\n".join(lines)).splitlines())
    return [[next(found) for _ in case["calls"] or []] for case in cases]


def _order(case, call, scope, python, csharp):
    def id_of(table, name):
        return next(id_ for id_, own in python.tables[table].items() if own == name)

    def translated(table, named):
        return {csharp.of(table, id_of(table, n)): each for n, each in named.items()}

    operation = id_of(OPERATIONS, call["operation"])
    client = dict(case.get("client") or {})
    base_url = client.pop("base_url", BASE_URL)
    reply = values(call["response"], MODULES)
    response = httpx2.Response(reply.pop("status"), **reply)
    arguments = _plain(values(call["args"], scope))
    return {
        "client": {"BaseUrl": base_url, **translated(CLIENT, client)},
        "operation": csharp.of(OPERATIONS, operation),
        "args": translated(parameters_of(operation), arguments),
        "response": {
            "status": response.status_code,
            "headers": dict(response.headers),
            "content": base64.b64encode(response.content).decode(),
        },
    }


def _plain(value):
    if hasattr(value, "to_dict"):
        try:
            return value.to_dict()
        except TypeError:  # It holds a file, which JSON cannot.
            fields = type(value).__layout__.by_name
            given = value.model_fields_set
            return {fields[name].wire: _plain(getattr(value, name)) for name in given}
    match value:
        case enum.Enum():
            return value.value
        case bytes():
            return {"$bytes": base64.b64encode(value).decode()}
        case io.BytesIO():
            return _plain(value.getvalue())
        case tuple((str() as name, bytes() | io.BytesIO() as content)):
            return _plain(content) | {"name": name}
        case dict():
            return {key: _plain(each) for key, each in value.items()}
        case list() | tuple():
            return [_plain(each) for each in value]
        case datetime.date():
            return value.isoformat()
        case decimal.Decimal():
            return float(value)
        case uuid.UUID():
            return str(value)
    return value


def request_of(sent):
    content = base64.b64decode(sent["content"])
    headers = {name: value.encode() for name, value in sent["headers"].items()}
    stream = httpx2.ByteStream(content)
    request = httpx2.Request(
        sent["method"], sent["url"], headers=headers, stream=stream
    )
    request.read()
    return request


class Model(SimpleNamespace):
    """What a C# model's properties gave, under Python's names for them."""

    def __getattr__(self, name):
        return self.properties[name.replace("_", "").lower()]

    def to_dict(self):
        def written(value):
            is_bytes = isinstance(value, bytes)
            return base64.b64encode(value).decode() if is_bytes else value

        sent = {wire: written(value) for wire, value in self.sent.items()}
        return sent | self.additional_properties


def objects(data):
    """The driver's account of a value, as Python's objects."""
    match data:
        case {"$class": name, "fields": fields, "unknown": unknown}:
            read = [(wire, own, is_set, objects(v)) for wire, own, is_set, v in fields]
            return type(name, (Model,), {})(
                properties={
                    own.replace("_", "").lower(): value for _, own, _, value in read
                },
                sent={wire: value for wire, _, is_set, value in read if is_set},
                additional_properties=unknown,
            )
        case {"$bytes": text}:
            return base64.b64decode(text)
        case {"$time": text}:
            kind = datetime.datetime if "T" in text else datetime.date
            return kind.fromisoformat(text)
        case dict():
            return {key: objects(each) for key, each in data.items()}
        case list():
            return [objects(each) for each in data]
    return data
