"""Writes an error in the shape that the spec gives errors."""

from __future__ import annotations

import re
from collections import Counter
from http import HTTPStatus
from typing import Any

from .checks import Checker
from .data import Data, squashed
from .description import Description
from .fitting import Fitter
from .messages import Refusal, Reply

_MESSAGES = (
    "message",
    "errormessage",
    "errordescription",
    "detail",
    "description",
    "msg",
    "error",
    "errors",
    "title",
    "reason",
)
_MESSAGE = re.compile("message|msg|text|desc|detail|fault|problem|error(?!code|id)")
_CODES = ("code", "errorcode", "status", "statuscode", "title", "reason", "type", "id")
_TARGETS = ("target", "field", "param", "parameter")
_DEEPEST = 3


def code_for(status: int) -> str:
    known = {each.value: each.phrase for each in HTTPStatus}
    return known.get(status, "Error").title().replace(" ", "")


class Errors:
    def __init__(self, description: Description) -> None:
        self._description = description
        self._schemas = description.schemas
        self._checker = Checker(self._schemas, "example")
        self._fitter = Fitter(self._schemas)

    def reply(self, refusal: Refusal, operation: Data | None) -> Reply:
        told = {"code": code_for(refusal.status), "message": refusal.message}
        if refusal.target:
            told["target"] = refusal.target
        body: Any = {"error": told} if self._description.is_azure else told
        if schema := self._schema(refusal.status, operation or {}):
            shaped = self._shaped(refusal, schema, 1)
            body = self._fitter.fit(told if shaped is None else shaped, schema)
        headers = {"retry-after": "0"} if refusal.status == 429 else {}
        return Reply(refusal.status, body, headers)

    def _schema(self, status: int, operation: Data) -> Data | None:
        """The operation's own, or else the one that the service uses most."""
        names = (str(status), f"{status // 100}XX", "default")
        for operations in [operation], self._description.operations.values():
            declared = [each.get("errors", {}) for each in operations]
            found = [d[name] for d in declared for name in names if name in d]
            if found:
                counts = Counter(map(repr, found))
                best: Data = max(found, key=lambda schema: counts[repr(schema)])
                return best
        return None

    def _shaped(self, refusal: Refusal, schema: Data, depth: int) -> Any:
        """A value that holds the message; None if the schema has no place for it."""
        schema = self._schemas.options(schema)[0]
        if schema.get("type") == "array" and depth <= _DEEPEST:
            item = self._shaped(refusal, schema["items"], depth + 1)
            return None if item is None else [item]
        if "properties" not in schema or depth > _DEEPEST:
            return (
                refusal.message if self._checker.fits(refusal.message, schema) else None
            )
        fields: dict[str, Data] = schema["properties"]
        names = {squashed(name): name for name in fields}
        likely = [names[word] for word in _MESSAGES if word in names]
        likely += [name for word, name in names.items() if _MESSAGE.search(word)]
        for name in likely:
            value = self._shaped(refusal, fields[name], depth + 1)
            if value is not None:
                return {**self._details(refusal, fields), name: value}
        return None

    def _details(self, refusal: Refusal, fields: dict[str, Data]) -> Data:
        details: Data = {}
        for name, field in fields.items():
            word, options = squashed(name), list[object]()
            if word in _CODES:
                options = [code_for(refusal.status), refusal.status]
            elif word in _TARGETS and refusal.target:
                options = [refusal.target]
            elif word in ("ok", "success"):
                options = [False]
            for option in reversed(options):
                if self._checker.fits(option, field):
                    details[name] = option
        return details
