"""Decides each resource's schema, and which results come back as resources."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Mapping

from ..core.words import singular, squashed, words
from ..model.api import Api
from ..model.types import Named, Type
from . import answers
from .tree import Kind, Member, Node, Role

_GIVE_RESOURCES = (Role.GET, Role.UPDATE, Role.CREATE, Role.LIST)
_RECEIPTS = {"task", "job", "operation", "action"}


def find_results(
    api: Api, node: Node, envelopes: Mapping[str, str], known: Container[str]
) -> None:
    """`envelopes` are the lock's: they stay open when other fields join them.

    `known` are the operations whose results the lock has; those keep their types.
    """
    for member in node.members:
        id_, paging = member.operation.id, member.paging
        member.result = paging.item if paging else answers.result_of(member.operation)
        if member.role not in _GIVE_RESOURCES:
            continue
        holder, name = api.object(member.result), envelopes.get(id_)
        locked = holder.field(name) if holder and name else None
        if locked and answers.objects_of(api, locked.type):
            member.envelope = locked
        elif id_ not in known:
            member.envelope = answers.envelope_field(
                api, member.result, node.word, with_status=not paging
            )
        if member.envelope:
            member.result = member.envelope.type


def witnesses(api: Api, node: Node) -> list[Member]:
    """The members whose results show what a reference's resource is, best first."""
    holders = [node, node.above] if node.kind is Kind.ITEM and node.above else [node]
    order = (Role.GET, Role.LIST, Role.UPDATE, Role.CREATE)
    members = (holder.member(role) for role in order for holder in holders)
    return [
        m
        for m in members
        if m and answers.objects_of(api, m.result) and not _is_receipt(api, m, node)
    ]


def _is_receipt(api: Api, member: Member, node: Node) -> bool:
    """Whether a write answers with the task that will do it, whose `id` is no key."""
    answer = api.object(member.result)
    if not answer or member.role not in (Role.CREATE, Role.UPDATE):
        return False
    said = [word for word in words(answer.hints[0]) if word not in ("response", "ref")]
    if not said or said[-1] not in _RECEIPTS or said[-1] in singular(node.word).lower():
        return False
    readers = (node.member(Role.GET), node.above and node.above.member(Role.LIST))
    return not any(each and api.object(each.result) is answer for each in readers)


def schema_from(api: Api, witness: Member, others: list[Member]) -> Type:
    assert witness.result is not None
    objects = answers.objects_of(api, witness.result)
    if len(objects) == 1:
        return Named(objects[0].id)
    # Stripe's GET gives a customer or a deleted one; its other operations, a customer.
    for other in others:
        single = api.object(other.result)
        if (
            single
            and any(single is each for each in objects)
            and other.role is Role.LIST
        ):
            return Named(single.id)
    return witness.result


def _is_a(api: Api, type_: Type | None, schema: Type | None) -> bool:
    """Whether `type_` is the resource's schema, or a summary or variant of it."""
    given, wanted = answers.objects_of(api, type_), answers.objects_of(api, schema)
    if {each.id for each in given} & {each.id for each in wanted}:
        return True
    ours = {field.name for each in given for field in each.fields}
    theirs = {field.name for each in wanted for field in each.fields}
    return bool(ours) and len(ours & theirs) >= 0.6 * len(ours)


class Binder:
    """Finds the node whose resources a member's results are."""

    def __init__(self, api: Api, nodes: list[Node]) -> None:
        self._api = api
        self._by_schema: dict[Type, list[Node]] = defaultdict(list)
        for node in nodes:
            if node.kind is Kind.ITEM and node.schema and node.member(Role.GET):
                self._by_schema[api.resolve(node.schema)].append(node)

    def target(self, node: Node, member: Member) -> Node | None:
        if member.role not in _GIVE_RESOURCES or member.result is None:
            return None
        own = node if node.is_reference else node.item
        if own and _is_receipt(self._api, member, own):
            return None
        if own:
            return own if _is_a(self._api, member.result, own.schema) else None
        found = self._by_schema.get(self._api.resolve(member.result), [])
        if len(found) > 1:
            # Beside `/repos/{owner}/{repo}`, Gitea has `/repositories/{id}` and
            # `/teams/{id}/repos/{org}/{repo}`.
            found = [
                each for each in found if squashed(each.word) == squashed(node.word)
            ]
            nearest = min((len(each.lineage) for each in found), default=0)
            found = [each for each in found if len(each.lineage) == nearest]
        return found[0] if len(found) == 1 else None
