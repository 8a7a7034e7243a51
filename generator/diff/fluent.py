"""Compares the classes of the inner and the fluent layer, and their members."""

from __future__ import annotations

from collections.abc import Collection
from operator import attrgetter

from ..core.diagnostics import Origin
from ..infer.tree import Node
from ..surface.markdown import text as as_prose
from ..surface.members import Accessor, Member
from ..surface.resources import NodeClass
from .changes import Findings, quoted
from .endpoints import compare_endpoints
from .scopes import Scope, compare_names, scope_of
from .versions import Version, Versions


def compare_inner(versions: Versions, found: Findings) -> None:
    def scope(version: Version) -> Scope:
        methods = (each for group in version.surface.groups for each in group.methods)
        return scope_of(version.inner(""), methods, name=attrgetter("path"))

    compare_names(found, scope(versions.old), scope(versions.new), versions.same_member)
    classes = {each.name: each.class_name for each in versions.new.surface.groups}
    for group in versions.old.surface.groups:
        now = classes.get(group.name, group.class_name)
        _name(found, group.class_name, now)


def compare_resources(versions: Versions, found: Findings) -> None:
    before, after = versions.old, versions.new
    # A collection's `get` is its item's, so the operations of the two are compared first.
    for classes in ([before.surface.client], *before.surface.resource_files):
        moved = [compare_endpoints(versions, found, each) for each in classes]
        for old, told in zip(classes, moved, strict=True):
            if new := after.surface.nodes.get(old.node.id):
                _class(versions, found, old, new)
                compare_names(
                    found,
                    _scope(before, old, found.broken, without=told),
                    _scope(after, new, found.mentioned),
                    versions.same_member,
                )


def _scope(
    version: Version,
    class_: NodeClass,
    reported: set[Origin],
    without: Collection[str] = (),
) -> Scope:
    def origins(member: Member) -> list[Origin]:
        own = member.origins
        if isinstance(member, Accessor):
            # A child comes or goes with its operations only if they all do.
            return [each for each in own if each not in reported] or own
        if class_.resource and any(each is member for each in class_.resource.members):
            return own + _showing(version, class_.node)
        return own

    members = (each for each in class_.members if each.id not in without)
    return scope_of(f"{version.class_of(class_.node)}.", members, origins)


def _showing(version: Version, node: Node) -> list[Origin]:
    """A resource's members come and go with the operations that show its data."""
    operations = (
        each.operation
        for place in filter(None, (node, node.above))
        for each in version.surface.at(place).endpoints
        if each.binds is node
    )
    return [
        origin
        for each in operations
        for origin in (each.origin, *(answer.origin for answer in each.successes))
    ]


def _name(found: Findings, was: str, now: str) -> None:
    if was != now:
        found.add("sdk-name-changed", was, None, f"is now {quoted(now)}")


def _class(versions: Versions, found: Findings, old: NodeClass, new: NodeClass) -> None:
    name = versions.old.class_of(old.node)
    _name(found, name, versions.new.class_of(new.node))
    if old.node.is_reference and not new.node.is_reference:
        text = f"is now a {new.node.kind}, not a {old.node.kind}"
        found.add("sdk-role-changed", name, None, text)
    for was, now, key in zip(old.keys, new.keys, new.node.keys, strict=False):
        if was.name != now.name:
            text = f"is now {quoted(now.name)}"
            found.add("sdk-name-changed", f"{name}({was.name})", key.origin, text)
    if old.resource and new.resource:
        _address(found, name, old.node, new.node)


def _address(found: Findings, name: str, old: Node, new: Node) -> None:
    """How a resource finds its key in its own data."""
    before, after = old.address, new.address
    if not before:
        return
    fields = after.fields if after else ()
    lost = any(
        path and fields[position : position + 1] != (path,)
        for position, path in enumerate(before.fields)
    )
    links = set(after.links if after else ())
    if lost or (not set(before.links) <= links and not (fields and all(fields))):
        rule = after and after.rule
        text = (
            f"now takes its key from {as_prose(rule)}"
            if rule
            else "no longer finds its key"
        )
        origin = new.keys[0].origin if new.keys else None
        found.add(
            "sdk-key-changed", name, origin, f"{text} in the data of a list or a create"
        )
