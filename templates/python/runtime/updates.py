"""Carries out an update: reads first where it must, and shows the result afterwards."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import httpx2

from .changes import Changes, removed
from .errors import SdkError, UsageError
from .exchange import fetch
from .flow import Flow
from .media import dig, is_object
from .operation import Operation, Updating
from .options import Options
from .patches import in_media_type, patch_for
from .payload import without_files
from .pending import settle
from .request import Arguments, prepare
from .responses import json_of


def resolved(
    options: Options, operation: Operation, arguments: Arguments
) -> Flow[Arguments]:
    """The arguments to send, with a real body in place of a builder's changes."""
    changes, updating = arguments.get("body"), operation.updating
    if not (updating and isinstance(changes, Changes)):
        return arguments
    updating = in_media_type(updating, options.headers.get("content-type"))
    patch = patch_for(updating, changes, None if updating.read else changes.held)
    headers = dict(arguments.get("headers", {}))
    if patch.needs and updating.read:
        response = yield from _read(options, updating, arguments)
        current = _resource(updating, json_of(response))
        if current is None:
            raise SdkError(
                "Reading the resource did not give its data, so the update could erase "
                "its other fields. Nothing was changed."
            )
        patch = patch_for(updating, changes, current)
        _guard(options, headers, updating, response, current)
    query = dict(arguments.get("query", {}))
    if updating.mask and query.get(updating.mask) is None and is_object(patch.body):
        if not patch.body:
            raise UsageError("The update sets nothing, and an empty mask means all.")
        query[updating.mask] = ",".join(patch.body)
    return {
        **arguments,
        "body": patch.body,
        "content_type": patch.media_type,
        "headers": headers,
        "query": query,
    }


def settled(
    options: Options, operation: Operation, arguments: Arguments, answer: Any
) -> Flow[Any]:
    """An update's answer, once the resource is read again if the answer lacks it."""
    changes, updating = arguments.get("body"), operation.updating
    fresh = None
    if updating and updating.read and isinstance(changes, Changes):
        is_stale = answer is None if updating.gives_resource else changes.show
        if is_stale:
            # The write is done, and must not look failed because this read is.
            with suppress(SdkError):
                response = yield from _read(options, updating, arguments)
                fresh = _resource(updating, json_of(response))
    return shown(operation, arguments, answer, fresh)


def shown(
    operation: Operation, arguments: Arguments, answer: Any, fresh: Any = None
) -> Any:
    """An update's answer, or else the resource as it is known to be now."""
    changes, updating = arguments.get("body"), operation.updating
    if not (updating and isinstance(changes, Changes)):
        return answer
    from .codec import encode

    envelope = updating.answer_envelope
    if updating.gives_resource:
        data = encode(answer)
        if dig(data, envelope) if envelope else data:
            return answer
    if fresh is None:
        fresh = _expected(updating, changes)
    if updating.gives_resource:
        return {envelope: fresh} if envelope else fresh
    if changes.show:
        changes.show(fresh)
    return answer


def _expected(updating: Updating, changes: Changes) -> dict[str, Any]:
    """The resource with the changes made here, for when the service does not show it."""
    held, wrapper = changes.held or {}, updating.wrapper
    data = changes.applied({wrapper: held} if wrapper else held, changes.data)
    data = (data[wrapper] or {}) if wrapper else data
    for path in updating.unreadable:
        data, _ = removed(data, path)
    return {**held, **without_files(data)}


def _read(
    options: Options, updating: Updating, arguments: Arguments
) -> Flow[httpx2.Response]:
    def shared(values: Mapping[str, object]) -> dict[str, object]:
        return {name: values[name] for name in values if name in updating.shared}

    assert updating.read
    own = Arguments(
        path=arguments.get("path", ()),
        query=shared(arguments.get("query", {})),
        headers=shared(arguments.get("headers", {})),
        cookies=shared(arguments.get("cookies", {})),
    )
    outgoing = prepare(options.for_later_calls(), updating.read, own)
    response = yield from fetch(outgoing)
    return (yield from settle(outgoing, response, own, fluent=True))


def _resource(updating: Updating, data: Any) -> Mapping[str, Any] | None:
    inside = dig(data, updating.read_envelope) if updating.read_envelope else data
    return inside if is_object(inside) else None


def _guard(
    options: Options,
    headers: dict[str, object],
    updating: Updating,
    response: httpx2.Response,
    current: Mapping[str, Any],
) -> None:
    """Makes the write fail if the resource has changed since it was read."""
    declared = next((name for name in headers if name.lower() == "if-match"), None)
    if declared and headers[declared]:
        return
    if "if-match" in options.headers:
        headers.pop(declared or "", None)
        return
    # A field called `etag` is meant for the header only where the API has that header.
    tags = [response.headers.get("etag"), current.get("etag") if declared else None]
    # If-Match compares strongly, so a weak tag would never match (RFC 9110, 13.1.1).
    strong = (t for t in tags if isinstance(t, str) and t and t[:2].upper() != "W/")
    if tag := next(strong, None):
        headers[declared or "If-Match"] = tag
    elif updating.needs_etag:
        raise UsageError(
            "The service gave no strong entity tag for If-Match. Pass one to apply()."
        )
