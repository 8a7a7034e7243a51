"""Compares the fluent layer: resources, their members, and what those give."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.diagnostics import Origin
from ..infer.answers import common_fields
from ..infer.calls import fluent_variants_of
from ..infer.outcomes import outcome_of
from ..infer.tree import Member, Node, Role
from ..name.dialect import Of
from ..name.fluent import property_id
from ..name.names import GROUPS, OPERATIONS, keys_of, members_of
from ..plan.setters import path_id
from ..surface.markdown import text as as_prose
from .changes import Findings, quoted
from .scopes import Scope, compare_names
from .versions import Version, Versions

_NAMED = (Role.ACTION, Role.METHOD)


def _operation_of(id_: str) -> tuple[str, str]:
    """A variant's id as its operation's, and the rest."""
    for kind in ("begin", "iter", "stream"):
        if id_.endswith(suffix := f" ({kind})"):
            return id_.removesuffix(suffix), suffix
    return id_, ""


def _same_method(versions: Versions, id_: str) -> str:
    operation, suffix = _operation_of(id_)
    return versions.operations.get(operation, operation) + suffix


def compare_inner(versions: Versions, found: Findings) -> None:
    def scope(version: Version) -> Scope:
        def origins(id_: str) -> list[Origin]:
            return [version.api.operations[_operation_of(id_)[0]].origin]

        return Scope(OPERATIONS, version.inner(""), origins)

    old, new = versions.old, versions.new
    compare_names(
        versions, found, scope(old), scope(new), lambda id_: _same_method(versions, id_)
    )
    for group, name in old.table(GROUPS).items():
        if (now := new.table(GROUPS).get(group, name)) != name:
            found.add("sdk-name-changed", name, None, f"is now {quoted(now)}")


def compare_resources(versions: Versions, found: Findings) -> None:
    for id_, old in versions.old.nodes.items():
        new = versions.new.nodes.get(id_)
        _roles(versions, found, old, new)
        if new is None:
            continue
        _class(versions, found, old, new)
        _keys(versions, found, old, new)
        compare_names(
            versions,
            found,
            _scope(versions.old, old, found.broken),
            _scope(versions.new, new, found.mentioned),
            lambda each: _same_method(versions, each),
        )


def _scope(version: Version, node: Node, reported: set[Origin]) -> Scope:
    def origins(id_: str) -> Sequence[Origin]:
        if child := version.nodes.get(id_):
            # A child comes or goes with its operations only if they all do.
            below = [m.operation.origin for each in child.walk() for m in each.members]
            return [each for each in below if each not in reported] or below
        if operation := version.api.operations.get(_operation_of(id_)[0]):
            return [operation.origin]
        ways = common_fields(version.api, node.schema)
        way = next(way for way in ways if property_id(path_id(way)) == id_)
        # A resource's fields come and go with the operation that shows them.
        shown_by = [
            origin
            for each in (node, node.above)
            if each
            for member in each.members
            if member.binds is node
            for origin in (
                member.operation.origin,
                *(response.origin for response in member.operation.successes),
            )
        ]
        return [*(field.origin for field in reversed(way)), *shown_by]

    return Scope(members_of(node.id), f"{version.class_of(node)}.", origins)


def _class(versions: Versions, found: Findings, old: Node, new: Node) -> None:
    name, now = versions.old.class_of(old), versions.new.class_of(new)
    if name != now:
        found.add("sdk-name-changed", name, None, f"is now {quoted(now)}")
    if old.is_reference and not new.is_reference:
        text = f"is now a {new.kind}, not a {old.kind}"
        found.add("sdk-role-changed", name, None, text)


def _keys(versions: Versions, found: Findings, old: Node, new: Node) -> None:
    name = versions.old.class_of(old)
    names = versions.new.table(keys_of(new.id))
    for position, key in versions.old.table(keys_of(old.id)).items():
        if (now := names.get(position, key)) != key:
            at = new.keys[int(position)].origin
            found.add("sdk-name-changed", f"{name}({key})", at, f"is now {quoted(now)}")
    before, after = old.address, new.address
    if not (before and old.schema and new.schema):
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


def _roles(versions: Versions, found: Findings, old: Node, new: Node | None) -> None:
    before, after = versions.old, versions.new
    kept = []
    for member in old.members:
        same = versions.operations.get(member.operation.id)
        if same is None:
            continue
        now = next(
            (
                each
                for each in (new.members if new else ())
                if each.operation.id == same
                and (each.role is member.role or {each.role, member.role} <= {*_NAMED})
            ),
            None,
        )
        symbol = f"{before.class_of(old)}.{before.fluent_name(old, member)}"
        if now:
            kept.append(now)
            _result(versions, found, symbol, member, now)
            if new and _loses_its_reference(old, member, new, now):
                text = f"now gives {_gives(after, now)}, not a reference"
                found.add("sdk-result-changed", symbol, now.operation.origin, text)
        elif symbol not in after.fluent.get(same, ()) or new:
            text = f"is now {' and '.join(map(quoted, after.fluent.get(same, ())))}"
            origin = after.api.operations[same].origin
            found.add(
                "sdk-role-changed", symbol, origin, text, also=member.operation.origin
            )
    for member in new.members if new else ():
        origin = member.operation.origin
        if (
            new
            and member not in kept
            and member.role not in _NAMED
            and origin not in found.mentioned
        ):
            symbol = f"{after.class_of(new)}.{after.fluent_name(new, member)}"
            found.add("sdk-added", symbol, origin, "was added")


def _loses_its_reference(old: Node, was: Member, new: Node, now: Member) -> bool:
    """A create or an update that is answered with no body gives a reference."""
    for kind in ("", "begin"):
        before, after = outcome_of(old, was, kind), outcome_of(new, now, kind)
        if (
            before
            and not before.has_data
            and not (after and after.node.id == before.node.id)
        ):
            return True
    return False


def _gives(version: Version, member: Member) -> str:
    if member.binds:
        one = f"the resource {quoted(version.class_of(member.binds))}"
    elif member.result:
        one = f"the data {quoted(version.type_name(member.result))}"
    else:
        return "nothing"
    inside = f", from {quoted(member.envelope.name)}" if member.envelope else ""
    return f"{'items, each ' * bool(member.paging)}{one}{inside}"


def _result(
    versions: Versions, found: Findings, symbol: str, old: Member, new: Member
) -> None:
    def shape(member: Member) -> tuple[object, ...]:
        envelope = member.binds and member.envelope and member.envelope.name
        return member.binds and member.binds.id, bool(member.paging), envelope

    origin = new.operation.origin
    if origin in found.broken and old.operation.origin in found.broken:
        return
    if old.keyed != new.keyed:
        text = "now takes a key" if new.keyed else "no longer takes a key"
        found.add("sdk-role-changed", symbol, origin, text)
    if shape(old) != shape(new) and (old.result or old.binds):
        was, now = _gives(versions.old, old), _gives(versions.new, new)
        found.add("sdk-result-changed", symbol, origin, f"now gives {now}, not {was}")
    variants = fluent_variants_of(new, versions.new.tree)
    for kind in fluent_variants_of(old, versions.old.tree):
        if kind not in variants and old.role not in _NAMED:
            name = quoted(
                versions.old.spell(
                    Of.OPERATION, f"{kind} {old.role}" if kind == "begin" else kind
                )
            )
            found.add("sdk-removed", symbol, origin, f"lost its variant {name}")
