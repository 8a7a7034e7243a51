"""Compares how the fluent layer offers each operation: where, as what, and giving what."""

from __future__ import annotations

from ..surface.endpoints import Endpoint
from ..surface.resources import NodeClass
from .changes import Findings, quoted
from .versions import Version, Versions


def compare_endpoints(versions: Versions, found: Findings, old: NodeClass) -> set[str]:
    """Gives the ids of the members whose operation has another role or place."""
    after, moved = versions.new, set[str]()
    new = after.surface.nodes.get(old.node.id)
    offered = {(e.operation.id, _role(e)): e for e in (new.endpoints if new else ())}
    for was in old.endpoints:
        same, symbol = versions.operations.get(was.operation.id), versions.old.symbol(
            was
        )
        if same is None:
            continue
        if now := offered.get((same, _role(was))):
            _result(versions, found, symbol, was, now)
            if _loses_its_reference(was, now):
                text = f"now gives {_gives(after, now)}, not a reference"
                found.add("sdk-result-changed", symbol, now.operation.origin, text)
            if was.builder and not now.builder:
                name, origins = was.builder.name, was.builder.origins
                if found.broken.isdisjoint(origins):
                    found.add("sdk-removed", name, origins[0], "was removed")
        elif symbol not in after.fluent.get(same, ()) or new:
            text = f"is now {' and '.join(map(quoted, after.fluent.get(same, ())))}"
            origin = after.api.operations[same].origin
            found.add(
                "sdk-role-changed", symbol, origin, text, also=was.operation.origin
            )
            moved.update(each.id for each in was.members)
    return moved


def _role(endpoint: Endpoint) -> str:
    """A program cannot tell an action from a plain method."""
    return endpoint.role if endpoint.is_named_by_role else ""


def _loses_its_reference(old: Endpoint, new: Endpoint) -> bool:
    """A create or an update that is answered with no body gives a reference."""
    was, now = old.method.result.resource, new.method.result.resource
    return bool(was and not old.binds and not (now and now.home == was.home))


def _gives(version: Version, endpoint: Endpoint) -> str:
    if endpoint.binds:
        one = f"the resource {quoted(version.class_of(endpoint.binds))}"
    elif endpoint.result:
        one = f"the data {quoted(version.type_name(endpoint.result))}"
    else:
        return "nothing"
    inside = f", from {quoted(endpoint.envelope.name)}" if endpoint.envelope else ""
    return f"{'items, each ' * bool(endpoint.paging)}{one}{inside}"


def _result(
    versions: Versions, found: Findings, symbol: str, old: Endpoint, new: Endpoint
) -> None:
    def shape(each: Endpoint) -> tuple[object, ...]:
        envelope = each.binds and each.envelope and each.envelope.name
        return each.binds and each.binds.id, bool(each.paging), envelope

    origin = new.operation.origin
    if origin in found.broken and old.operation.origin in found.broken:
        return
    if old.keyed != new.keyed:
        text = "now takes a key" if new.keyed else "no longer takes a key"
        found.add("sdk-role-changed", symbol, origin, text)
    if shape(old) != shape(new) and (old.result or old.binds):
        was, now = _gives(versions.old, old), _gives(versions.new, new)
        found.add("sdk-result-changed", symbol, origin, f"now gives {now}, not {was}")
    variants = {each.id for each in new.variants}
    for each in old.variants if old.is_named_by_role else ():
        if versions.same_member(each.id) not in variants:
            text = f"lost its variant {quoted(each.name)}"
            found.add("sdk-removed", symbol, origin, text)
