"""Decodes a request for its operation, and finds where it breaks the spec."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl

from . import forms
from .checks import Checker, Problem, Use
from .data import Data
from .description import Description
from .messages import Call, Request

_DELIMITERS = {"spaceDelimited": " ", "pipeDelimited": "|", "tabDelimited": "\t"}
_PLACES = {"path": "path value", "query": "query parameter"}


def essence(media_type: str) -> str:
    return media_type.partition(";")[0].strip().lower()


class Reader:
    def __init__(self, description: Description) -> None:
        self._description = description
        self._schemas = description.schemas

    def parameters(self, call: Call) -> list[tuple[str, Problem]]:
        """Fill in the request's query. Gives each problem with its kind of place."""
        request, checker = call.request, Checker(self._schemas, "create")
        declared: list[Data] = call.operation.get("parameters", [])
        pairs = request.url.params.multi_items()
        query = forms.nested(pairs, (each["name"] for each in declared))
        request.query = forms.typed(self._schemas, query, {})
        problems = []
        for each in declared:
            name, place = each["name"], str(_PLACES.get(each["in"], each["in"]))
            given = query.get(name) if each["in"] == "query" else _given(request, each)
            if not self._is_legible(each, given):
                continue
            if given is None:
                if "required" in each:
                    problems.append((place, Problem(name, "is required")))
                continue
            delimiter = _DELIMITERS.get(each.get("style", ""), ",")
            exploded = each["in"] == "query" and "joined" not in each
            value = forms.typed(
                self._schemas, given, each, "" if exploded else delimiter
            )
            if each["in"] == "query":
                request.query[name] = value
            problems += [(place, p) for p in checker.problems(value, each, name)]
        return problems

    def _is_legible(self, parameter: Data, given: Any) -> bool:
        """Whether a parameter's value can be told from the request, to be checked."""
        style, place = parameter.get("style"), parameter["in"]
        if place == "querystring" or style in ("label", "matrix", "document"):
            return False
        if "client" in parameter or parameter["name"].lower() == "authorization":
            # The fake asks for no account, and speaks any version of the API.
            return given is None and place == "query"
        options = self._schemas.options(parameter)
        options += [self._schemas.resolve(o["items"]) for o in options if "items" in o]
        # Most styles spread an object's members among the other parameters.
        spread = any(each.get("type") == "object" for each in options)
        return isinstance(given, dict) or not spread

    def body(self, call: Call, content: bytes) -> Iterator[Problem]:
        """Fill in the request's body, and give its problems."""
        request, contents = call.request, call.operation.get("body", [])
        request.body = content or None
        media_type = request.headers.get("content-type", "")
        fitting = (c for c in contents if essence(c["media"]) == essence(media_type))
        chosen: Data = next(fitting, contents[0] if contents else {"schema": {}})
        format_ = chosen.get("format", "json")
        if not content and not (format_ != "json" and media_type):
            if "needsBody" in call.operation:
                yield Problem("", "is required")
            return
        call.body_schema = chosen["schema"]
        if not contents and "json" not in media_type:
            return
        try:
            request.body = self._decoded(call, format_, media_type, content)
        except ValueError as error:
            yield Problem("", f"is not valid {format_.upper()}: {error}")
        if not isinstance(request.body, bytes):
            null_unsets = request.method == "PATCH" or self._description.is_azure
            checker = Checker(self._schemas, self._use(call, media_type), null_unsets)
            yield from checker.problems(request.body, call.body_schema)
            yield from self._patch_problems(call)

    def _patch_problems(self, call: Call) -> Iterator[Problem]:
        """A patch with no shape of its own is held to the resource's fields."""
        body, operation = call.request.body, call.operation
        is_patch = call.request.method == "PATCH" and operation.get("role") == "update"
        if not (is_patch and isinstance(body, dict)):
            return
        if not self._schemas.fields(call.body_schema, body):
            own = self._description.kinds[operation["resource"]].get("schema", {})
            shape = {"type": "object", "properties": self._schemas.fields(own, body)}
            yield from Checker(self._schemas, "patch").problems(body, shape)

    def _decoded(
        self, call: Call, format_: str, media_type: str, content: bytes
    ) -> Any:
        pairs: list[tuple[str, Any]]
        if (
            essence(media_type) == "application/x-www-form-urlencoded"
            and format_ == "form"
        ):
            pairs = [*parse_qsl(content.decode(), keep_blank_values=True)]
        elif essence(media_type).startswith("multipart/") and format_ != "binary":
            pairs = [*forms.parts(media_type, content)]
        elif format_ in ("json", "form", "multipart"):
            raw = self._schemas.resolve(call.body_schema).get("type") == "binary"
            return content if raw else forms.parse_json(content)
        else:
            return content
        data = forms.nested(pairs, self._schemas.fields(call.body_schema))
        return forms.typed(self._schemas, data, call.body_schema)

    def _use(self, call: Call, media_type: str) -> Use:
        operation = call.operation
        if call.request.method != "PATCH":
            return "update" if operation.get("role") == "update" else "create"
        kind = self._description.kinds.get(operation.get("resource", ""), {})
        # Many a PATCH borrows the whole resource's schema, and means "any of these".
        whole = kind.get("schema") == call.body_schema
        return "patch" if whole or "merge-patch" in media_type else "update"


def _given(request: Request, parameter: Data) -> list[str] | None:
    name = parameter["name"]
    if parameter["in"] == "path":
        return [request.path_values[name]]
    if parameter["in"] == "header":
        return [request.headers[name]] if name in request.headers else None
    cookies = (c.strip() for c in request.headers.get("cookie", "").split(";"))
    return [v for n, v in parse_qsl("&".join(cookies), True) if n == name] or None
