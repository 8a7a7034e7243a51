"""Compares request bodies, responses and webhooks."""

from __future__ import annotations

from collections.abc import Sequence

from ..infer.wire import sends_null
from ..model.operations import Content, Format, Operation, Response
from ..model.types import Primitive, Type, union
from ..name.names import BODY
from .changes import Slot, listed, quoted
from .notes import compare_notes
from .rules import Direction
from .schemas import Schemas


def compare_body(schemas: Schemas, old: Operation, new: Operation) -> None:
    before, after, found = old.body, new.body, schemas.found
    if before is None:
        if after:
            symbol = schemas.versions.new.argument(new, BODY)
            code = "required-body-added" if after.required else "request-body-added"
            text = "was added" + ", and is required" * after.required
            found.add(code, symbol, after.origin, text)
        return
    symbol = schemas.versions.old.argument(old, BODY)
    if after is None:
        found.add("request-body-removed", symbol, before.origin, "was removed")
        return
    slot = Slot(symbol, after.origin, before.origin, Direction.REQUEST, is_held=False)
    if after.required and not before.required:
        schemas.report("now-required", slot, "is now required")
    elif before.required and not after.required:
        schemas.report("now-optional", slot, "is now optional")
    if sends_null(before) and not after.required:
        text = "is now left out, where it was sent as null"
        found.add("encoding-changed", symbol, after.origin, text)
    _contents(schemas, before.contents, after.contents, slot)
    compare_notes(found, symbol, before, after)


def _contents(
    schemas: Schemas, old: Sequence[Content], new: Sequence[Content], slot: Slot
) -> None:
    before, after = ({each.media_type: each for each in side} for side in (old, new))
    first, leading = old[0].media_type, new[0].media_type
    if first != leading:
        text = f"is now {quoted(leading)}, not {quoted(first)}"
        schemas.report("media-type-changed", slot, text)
        if first not in after and leading not in before:
            schemas.compare(
                old[0].type, new[0].type, slot, old[0].facets, new[0].facets
            )
    for name, was in before.items():
        if now := after.get(name):
            _content(schemas, was, now, slot)
        elif name != first:
            schemas.report(
                "media-type-removed", slot, f"can no longer be {quoted(name)}"
            )
    for name in after:
        if name not in before and name != leading:
            schemas.report("media-type-added", slot, f"can now be {quoted(name)}")


def _content(schemas: Schemas, old: Content, new: Content, slot: Slot) -> None:
    if old.format is not new.format:
        schemas.report("type-changed", slot, f"is now {new.format}, not {old.format}")
        return
    schemas.compare(old.type, new.type, slot, old.facets, new.facets)
    if old.format in (Format.FORM, Format.MULTIPART) and old.encodings != new.encodings:
        holder = schemas.versions.old.api.object(old.type)
        names = {each.name for each in set(old.encodings) ^ set(new.encodings)}
        if parts := sorted(n for n in names if not holder or holder.field(n)):
            text = f"now writes {listed(map(quoted, parts))} differently"
            schemas.found.add("encoding-changed", slot.symbol, slot.origin, text)
    if old.examples != new.examples:
        text = "changed in its examples"
        schemas.found.add("docs-changed", slot.symbol, slot.origin, text)


def _result(responses: Sequence[Response]) -> Type:
    return union(
        *(r.contents[0].type if r.contents else Primitive.NULL for r in responses)
    )


def compare_responses(schemas: Schemas, old: Operation, new: Operation) -> None:
    found, symbol = schemas.found, schemas.versions.old.method(old.id)
    before, after = (
        {(r.status, r.is_error): r for r in op.responses} for op in (old, new)
    )
    for key, response in before.items():
        if key in after:
            _response(schemas, response, after[key], symbol)
    gone = [each for key, each in before.items() if key not in after]
    added = [each for key, each in after.items() if key not in before]
    lost, gained = ([r for r in side if not r.is_error] for side in (gone, added))
    # A range, or `default`, still covers the status that it replaces.
    if lost and gained and all(r.status.isdecimal() for r in (*lost, *gained)):
        was, now = (listed(r.status for r in side) for side in (lost, gained))
        text = f"now answers {now}, not {was}"
        found.add("status-changed", symbol, gained[0].origin, text)
        gone, added = ([r for r in side if r.is_error] for side in (gone, added))
    for response in gone:
        text = f"no longer answers {quoted(response.status)}"
        found.add("status-removed", symbol, response.origin, text)
        heir = response.is_error and _heir(response, added)
        if heir and response.contents and heir.contents:
            part = f"in its {quoted(response.status)} response"
            slot = Slot(symbol, heir.origin, response.origin, Direction.RESPONSE, part)
            _contents(schemas, response.contents, heir.contents, slot)
    for response in added:
        text = f"may now answer {quoted(response.status)}"
        found.add("status-added", symbol, response.origin, text)
    if (lost or gained) and any(r.contents for r in old.successes):
        slot = Slot(symbol, new.origin, old.origin, Direction.RESPONSE, "in its result")
        schemas.compare(_result(old.successes), _result(new.successes), slot)


def _heir(error: Response, added: Sequence[Response]) -> Response | None:
    """The new range, or `default`, that takes over an error's status."""
    ranges = f"{error.status[0]}XX", "default"
    return next((r for r in added if r.is_error and r.status in ranges), None)


def _response(schemas: Schemas, old: Response, new: Response, symbol: str) -> None:
    part = f"in its {quoted(old.status)} response"
    slot = Slot(symbol, new.origin, old.origin, Direction.RESPONSE, part)
    if old.contents and new.contents:
        _contents(schemas, old.contents, new.contents, slot)
    elif old.contents:
        schemas.report("body-removed", slot, "no longer has a body")
    elif new.contents:
        schemas.report("body-added", slot, "now has a body")
    if old.doc != new.doc:
        text = f"changed in the description of its {quoted(old.status)} response"
        schemas.found.add("docs-changed", symbol, new.origin, text)
    if old.headers or new.headers:
        _headers(schemas, old, new, slot)


def _headers(schemas: Schemas, old: Response, new: Response, slot: Slot) -> None:
    before, after = ({h.name.lower(): h for h in each.headers} for each in (old, new))
    for name, was in before.items():
        header = f"the header {quoted(was.name)}"
        if now := after.get(name):
            own = Slot(
                slot.symbol,
                now.origin,
                was.origin,
                slot.direction,
                f"in {header}",
                False,
            )
            schemas.compare(was.type, now.type, own, was.facets, now.facets)
            if was.required != now.required:
                word = "required" if now.required else "optional"
                schemas.report(
                    f"now-{word}", own._replace(part=""), f"now has {header} as {word}"
                )
        else:
            text = f"no longer gives {header}, {slot.part}"
            schemas.found.add("header-removed", slot.symbol, was.origin, text)
    for name, now in after.items():
        if name not in before:
            text = f"now gives the header {quoted(now.name)}, {slot.part}"
            schemas.found.add("header-added", slot.symbol, now.origin, text)


def compare_webhooks(schemas: Schemas) -> None:
    """What the service sends is judged as a response is."""
    versions = schemas.versions
    before, after = (
        {webhook.name: webhook.payloads for webhook in each.api.webhooks}
        for each in (versions.old, versions.new)
    )
    for name, payloads in before.items():
        if name not in after:
            schemas.found.add("webhook-removed", name, None, "is no longer sent")
        elif payloads and after[name]:
            slot = Slot(name, None, None, Direction.RESPONSE, "in its payload")
            _contents(schemas, payloads, after[name], slot)
    for name in after:
        if name not in before:
            schemas.found.add("webhook-added", name, None, "is a new webhook")
