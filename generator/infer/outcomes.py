"""What a fluent method makes of the inner layer's answer."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from .calls import answers_of
from .tree import Member, Node, Role


class Whose(StrEnum):
    """Where the result's key comes from."""

    SUBJECT = auto()
    """It is what the method was called on."""
    ARGUMENTS = auto()
    """It is the collection's item that the call names."""
    UNDER = auto()
    """It is an item of the collection, and the answer tells its key."""
    ELSEWHERE = auto()
    """The answer tells its parents' keys too."""


class Outcome(NamedTuple):
    node: Node
    whose: Whose
    has_data: bool
    """A resource, and not just a reference."""
    located: bool = False
    """The answer's `Location` may tell its key."""


def outcome_of(node: Node, member: Member, kind: str) -> Outcome | None:
    """For the call of this kind (`begin`, `iter` or plain); None if it gives the answer."""
    # The `Location` of a long-running operation is where to poll, not the resource.
    located = member.role is Role.CREATE and kind != "begin"
    target = member.binds
    if target and (kind == "iter") == bool(member.paging):
        if target is node:
            return Outcome(target, Whose.SUBJECT, True)
        if target is not node.item:
            return Outcome(target, Whose.ELSEWHERE, True, located)
        if member.keyed:
            return Outcome(target, Whose.ARGUMENTS, True)
        return Outcome(target, Whose.UNDER, True, located)
    if member.result is not None or any(answers_of(member.operation)):
        return None
    if member.role is Role.UPDATE:
        return Outcome(node, Whose.SUBJECT, False)
    if member.role is not Role.CREATE or not node.item:
        return None
    if member.keyed:
        return Outcome(node.item, Whose.ARGUMENTS, False)
    return Outcome(node.item, Whose.UNDER, False, True) if located else None
