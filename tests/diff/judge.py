"""Judges `diff` from outside, by mypy and by the requests that a program sends."""

import importlib
import json
import re
import subprocess
import sys
import warnings
from contextlib import suppress
from dataclasses import dataclass, field

import httpx2
from fluentgen.core.diagnostics import InputError
from fluentgen.diff import compare
from fluentgen.targets.registry import target_for

from tests.diff.helpers import analysed
from tests.diff.mutations import mutated
from tests.diff.programs import program_for

_THING = {
    "id": "by-id",
    "name": "by-name",
    "url": "https://eu.example.test/v1/pets/by-url",
}


@dataclass
class Case:
    """A new spec, and what became of the old program under its SDK."""

    edits: list
    spec: dict
    analysis: object
    faults: list = field(default_factory=list)


def varied(folder, spec, rng, edits):
    """`spec` after any edits at all, and its analysis."""
    analysis = analysed(folder, spec)
    for _ in range(edits):
        changed, _ = mutated(spec, rng)
        with suppress(InputError):
            spec, analysis = changed, analysed(folder, changed)
    return spec, analysis


def harmless_case(folder, spec, old, rng, edits):
    """Random edits, each kept only if `diff` says that nothing has broken so far."""
    case = Case([], spec, old)
    while len(case.edits) < edits:
        changed, name = mutated(case.spec, rng)
        try:
            new = analysed(folder, changed, old.lock())
        except InputError:
            continue
        if compare(old, new).bump != "major":
            case = Case([*case.edits, name], changed, new)
    return case


def judge(folder, old, cases):
    """Fills in the `faults` of `cases`, with one run of mypy. Gives the number of
    lines that the old SDK refuses, and of requests that the program sends."""
    names = [
        f"judged_{folder.name}_{n}".replace("-", "_") for n in range(len(cases) + 1)
    ]
    sdks = [_files(each) for each in (old, *(case.analysis for case in cases))]
    program = program_for(sdks[0])
    for name, files in zip(names, sdks, strict=True):
        _write(folder, name, files, program)
    errors = _type_errors(folder, names)
    expected = _requests(folder, names[0])
    lines = program.split("\n")
    for name, case in zip(names[1:], cases, strict=True):
        # A line that the old SDK does not take is no part of a working program.
        case.faults += [
            f"mypy: {message} in `{lines[line - 1].strip()[:200]}`"
            for line, message in errors[name].items()
            if line not in errors[names[0]]
        ]
        sent = _requests(folder, name)
        case.faults += [
            f"{use} sent {sent[use]}, not {before}"
            for use, before in expected.items()
            if sent[use] != before and "raised" not in before
        ]
    return len(errors[names[0]]), sum(
        len(each) for each in expected.values() if "raised" not in each
    )


def _files(analysis):
    files = target_for("python").render(analysis, "sdk")
    return {
        path.removeprefix("sdk/"): file.text
        for path, file in files.items()
        if path.startswith("sdk/") and not path.startswith("sdk/testing/")
    }


def _write(folder, name, files, program):
    """Once to run and once to check; there, all share one runtime, to spare mypy."""
    files = {**files, "program.py": program.replace("from sdk import", "from . import")}
    for path, text in files.items():
        copies = {f"run/{name}/{path}": text}
        if path.startswith("_runtime/"):
            copies[f"check/shared/{path}"] = text
        else:
            shared = re.sub(r"from \.+_runtime", "from shared._runtime", text)
            copies[f"check/{name}/{path}"] = shared
        for place, content in copies.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            (folder / place).write_text(content, encoding="utf-8")
    (folder / "check/shared/__init__.py").touch()


def _type_errors(folder, names):
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--config-file=",
        "--follow-imports=silent",
    ]
    command += ["--cache-dir", str(folder.parent / "mypy-cache")]
    command += [f"{name}/program.py" for name in names]
    done = subprocess.run(command, cwd=folder / "check", capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    errors = {name: {} for name in names}
    for name, line, message in re.findall(
        r"(?m)^(\w+).program.py:(\d+): error: (.*)", done.stdout
    ):
        errors[name][int(line)] = message
    return errors


def _requests(folder, name):
    sys.path.insert(0, str(folder / "run"))
    importlib.invalidate_caches()
    try:
        with warnings.catch_warnings(action="ignore"):
            program, found, sent = importlib.import_module(f"{name}.program"), {}, []
        http = httpx2.Client(transport=httpx2.MockTransport(lambda r: _answer(r, sent)))
        client = program.Client(
            http_client=http, token="t", max_retries=0, polling_interval=0
        )
        for use in [each for each in vars(program) if each.startswith("use_")]:
            try:
                with warnings.catch_warnings(action="ignore"):
                    getattr(program, use)(client)
            except Exception as error:
                sent += ["raised", repr(error)]
            found[use] = sent.copy()
            sent.clear()
        return found
    finally:
        sys.path.pop(0)
        for module in [each for each in sys.modules if each.partition(".")[0] == name]:
            del sys.modules[module]


def _answer(request, sent):
    # The package's name is in User-Agent, and Accept lists every documented media type.
    left_out = ("user-agent", "accept", "content-length", "idempotency-key")
    headers = sorted(
        pair for pair in request.headers.items() if pair[0] not in left_out
    )
    body = request.read().decode()
    if boundary := request.headers.get("content-type", "").partition("boundary=")[2]:
        body = sorted(body.split(boundary))
        headers = [(key, value.replace(boundary, "")) for key, value in headers]
    elif body:
        body = json.loads(body)
    query = sorted(request.url.params.multi_items())
    sent.append(
        (request.method, request.url.host, request.url.path, query, headers, body)
    )
    items = [_THING] * (len(sent) == 1)
    is_list = request.method == "GET" and request.url.path.endswith("/pets")
    return httpx2.Response(200, json=items if is_list else {**_THING, "value": items})
