"""Calls every operation of real specs against their fakes, and judges the answers.

    python benchmarks/fake_corpus.py [SPEC ...] [--slice N] [--spread COUNT]

The specs are chosen by directory.py, and must be OpenAPI 3 in one JSON file.

Each operation is called through the generated SDK twice: on a new fake, where it must
succeed, and on one that the other operations have been creating and deleting in. Every
JSON answer is judged by jsonschema, against the spec's file and not our model of it.
"""

from __future__ import annotations

import argparse
import contextlib
import importlib
import json
import re
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import directory
import fluentgen
from fluentgen.core.config import Config
from fluentgen.core.diagnostics import Report
from fluentgen.name.names import BODY, parameters_of
from fluentgen.pipeline import analyse
from fluentgen.targets.samples import Examples
from jsonschema import Draft4Validator, Draft202012Validator, FormatChecker, validators
from referencing import Registry
from referencing.jsonschema import DRAFT4

ORDER = {"POST": 0, "PUT": 1, "GET": 2, "DELETE": 4}
FORMATS = FormatChecker(["date", "date-time", "uuid"])


def nullable(keyword: str) -> Any:
    """One of Draft 4's keywords, which OpenAPI 3.0's `nullable` lets null past."""

    def check(validator: Any, value: Any, instance: Any, schema: Any) -> Any:
        if instance is not None or schema.get("nullable") is not True:
            original = Draft4Validator.VALIDATORS[keyword]
            yield from original(validator, value, instance, schema)

    return check


def required(validator: Any, names: Any, instance: Any, schema: Any) -> Any:
    """A write-only property is required only in requests."""
    fields = schema.get("properties", {})
    names = [name for name in names if not fields.get(name, {}).get("writeOnly")]
    yield from Draft4Validator.VALIDATORS["required"](
        validator, names, instance, schema
    )


def pattern(validator: Any, text: Any, instance: Any, schema: Any) -> Any:
    """One that Python cannot read, such as `\\p{L}`, is not judged."""
    with contextlib.suppress(re.error):
        yield from Draft4Validator.VALIDATORS["pattern"](
            validator, text, instance, schema
        )


NULLABLE = {
    name: nullable(name) for name in ("type", "enum", "allOf", "anyOf", "oneOf")
}
KEYWORDS = {**NULLABLE, "required": required, "pattern": pattern}
OpenApi30 = validators.extend(Draft4Validator, KEYWORDS)  # type: ignore[no-untyped-call]


class Judge:
    def __init__(self, path: Path) -> None:
        self._spec = json.loads(path.read_bytes())
        resource = DRAFT4.create_resource(self._spec)
        self._registry: Any = Registry().with_resource("urn:spec", resource)
        is_old = self._spec["openapi"].startswith("3.0")
        self._validator = OpenApi30 if is_old else Draft202012Validator

    def _at(self, pointer: str) -> tuple[Any, str]:
        node = self._spec
        for step in pointer.split("/")[1:]:
            key = step.replace("~1", "/").replace("~0", "~")
            node = node[int(key) if isinstance(node, list) else key]
        return (
            self._at(unquote(node["$ref"][1:])) if "$ref" in node else (node, pointer)
        )

    def objection(self, pointer: str, response: Any) -> str:
        """What is wrong with the answer to the operation at a pointer, if anything."""
        declared, status = (
            self._at(pointer)[0].get("responses", {}),
            response.status_code,
        )
        names = (str(status), f"{status // 100}XX", "default")
        name = next((each for each in names if each in declared), None)
        if name is None:
            has_success = any(each.startswith("2") for each in declared)
            return f"{status} is not declared" if status < 400 and has_success else ""
        node, pointer = self._at(f"{pointer}/responses/{name}")
        contents, media = node.get("content", {}), response.headers.get("content-type")
        if not response.content:
            needed = any(each.get("schema") for each in contents.values())
            exempt = status in (204, 304) or response.request.method == "HEAD"
            return "the body is missing" if needed and not exempt else ""
        key = (
            media if media in contents else next((m for m in contents if "*" in m), "")
        )
        if contents and not key and status < 400:
            return f"{media} is not declared"
        if "json" not in media or "schema" not in contents.get(key, {}):
            return ""
        pointer += f"/content/{key.replace('~', '~0').replace('/', '~1')}/schema"
        schema = {"$ref": f"urn:spec#{quote(pointer)}"}
        validator = self._validator(
            schema, registry=self._registry, format_checker=FORMATS
        )
        try:
            error = next(validator.iter_errors(response.json()), None)
        except Exception as problem:
            return f"cannot be judged: {problem!r}"
        return (
            f"{error.json_path} breaks {error.validator}: {error.message[-150:]}"
            if error
            else ""
        )


class Trial:
    """One spec's SDK."""

    def __init__(self, spec: Path, folder: Path, package: str) -> None:
        fluentgen.generate(spec, folder, package=package)
        sys.path.insert(0, str(folder))
        self._testing = importlib.import_module(f"{package}.testing")
        exchange = importlib.import_module(f"{package}._runtime.exchange")
        self._capture = exchange.capture_responses
        self._analysis = analyse(Config(spec=(str(spec),)), Report())
        self._examples = Examples(self._analysis.api)
        self._judge = Judge(spec)

    def outcomes(self) -> Iterator[tuple[str, str, str]]:
        """Each operation's name, what became of it, and why."""
        shared = self._testing.FakeService(assume_exists=True)
        for operation in sorted(self._analysis.api.operations.values(), key=turn):
            fresh = self._testing.FakeService(assume_exists=True)
            outcome, why = self._try(fresh, operation, must_succeed=True)
            later = self._try(shared, operation, must_succeed=False)
            yield operation.label, *((outcome, why) if why else later)

    def _try(self, service: Any, operation: Any, must_succeed: bool) -> tuple[str, str]:
        name = self._analysis.names.inner(operation.id)
        method = reduce(getattr, filter(None, name), service.client().inner)
        with self._capture() as responses:
            try:
                method(**self._arguments(operation))
            except Exception as error:
                if must_succeed or not hasattr(error, "status_code"):
                    return "not callable", repr(error)[-250:]
        reached = service.requests[-1].operation
        if reached != operation.label:
            return "misrouted", f"taken for {reached}"
        why = self._judge.objection(operation.origin.pointer, responses[-1])
        return ("misfit", why) if why else ("fits", "")

    def _arguments(self, operation: Any) -> dict[str, Any]:
        values = {
            each.id: self._examples.argument(each)
            for each in operation.parameters
            if each.required and not each.on_client
        }
        if operation.body:
            content = operation.body.contents[0]
            values[BODY] = self._examples.value(content.type)
        scope, names = parameters_of(operation.id), self._analysis.names
        return {name: v for k, v in values.items() if (name := names.find(scope, k))}


def turn(operation: Any) -> tuple[int, int]:
    """Parents are created first, and deleted last."""
    sign = -1 if operation.method == "DELETE" else 1
    return ORDER.get(operation.method, 3), sign * operation.path.count("/")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    directory.add_arguments(parser)
    specs = directory.chosen(parser, parser.parse_intermixed_args())
    warnings.simplefilter("ignore")
    counts: Counter[str] = Counter()
    for number, (name, spec) in enumerate(specs.items()):
        with tempfile.TemporaryDirectory() as folder:
            trial = Trial(spec, Path(folder), f"sdk{number}")
            for label, outcome, why in trial.outcomes():
                counts[outcome] += 1
                if why:
                    print(f"{name}: {label}: {outcome}: {why}", flush=True)
    totals = ", ".join(f"{outcome} {count}" for outcome, count in counts.most_common())
    print(f"{len(specs)} specs, {counts.total()} operations: {totals}")
    return int(counts["fits"] < counts.total())


if __name__ == "__main__":
    sys.exit(main())
