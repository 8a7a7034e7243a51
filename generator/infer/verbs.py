"""What the verb in an operationId says about a role."""

from __future__ import annotations

import re

from ..core.words import words
from ..model.operations import Operation
from .tree import Role

_READ = set(
    "get list read retrieve fetch show describe find view lookup search query "
    "index browse load return download".split()
)
_WRITE = set("put set save upsert replace write upload store".split())
_CREATE = set("create add new insert register make".split())
_UPDATE = set("update edit patch modify change alter rename amend".split())
_DELETE = set(
    "delete remove destroy erase purge drop unregister deregister clear".split()
)
# Only words that are seldom nouns in an operationId: `release`, `run` and `deployment`
# name resources as often as deeds.
_DEEDS = set(
    "accept activate approve authenticate authorize calculate cancel close confirm convert "
    "copy deactivate decline disable dismiss enable evaluate execute invoke login logout "
    "merge move pause publish rebuild redeem regenerate reject render reopen rerun "
    "resend reset restart restore resume retry revoke rotate start stop submit subscribe "
    "suspend terminate transfer trigger unlock unsubscribe validate verify watch".split()
)
_AGREE = {
    Role.LIST: _READ,
    Role.GET: _READ,
    Role.CREATE: _CREATE | _WRITE,
    Role.UPDATE: _UPDATE | _WRITE,
    Role.DELETE: _DELETE,
    Role.DELETE_ALL: _DELETE,
}
_KNOWN = _READ | _WRITE | _CREATE | _UPDATE | _DELETE | _DEEDS
_GROUP = re.compile(r"[A-Z][A-Za-z0-9]*_(?=[A-Z][A-Za-z0-9]*$)|.*[/.]")


def split_id(operation_id: str) -> tuple[str, str]:
    """The group that an operationId begins with, if any, and the rest."""
    found = _GROUP.match(operation_id)
    if not found or found.end() == len(operation_id):
        return "", operation_id
    return found[0][:-1], operation_id[found.end() :]


def veto(operation: Operation, role: Role) -> str:
    """The verb that contradicts `role`, or nothing."""
    if not operation.operation_id:
        return ""
    said = words(split_id(operation.operation_id)[1])
    if operation.method == "DELETE" or _AGREE[role].intersection(said):
        # Cancelling, revoking and unlocking by DELETE all remove what the path names.
        return ""
    # An id made from the method and the path (Stripe's `PostTransfers`) says nothing.
    if said[0] == operation.method.lower():
        said = said[:1]
    return next((word for word in said if word in _KNOWN), "")


def says(operation: Operation, role: Role) -> bool:
    """Whether the operationId has a verb that only `role` goes by."""
    if not operation.operation_id:
        return False
    said = words(split_id(operation.operation_id)[1])
    return bool((_AGREE[role] - _WRITE).intersection(said))


def says_all(operation: Operation) -> bool:
    return not {"all", "collection", "clear"}.isdisjoint(words(operation.operation_id))
