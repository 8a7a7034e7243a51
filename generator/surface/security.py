"""An operation's security, under the names that the client gives its credentials."""

from __future__ import annotations

from ..model.api import Api
from ..model.operations import Operation
from ..name.names import CLIENT, Names

Requirement = dict[str, tuple[str, ...] | None]
"""Credentials that are sent together: keyword -> scopes, or None for the scheme's own."""


def requirements(
    api: Api, names: Names, operation: Operation
) -> list[Requirement] | None:
    """The sets of credentials that an operation accepts, in order.

    None means all the credentials that a client has.
    """
    if operation.security_is_unstated and len(api.schemes) > 1:
        return None
    found: list[Requirement] = []
    for way in operation.security:
        keywords = {name: names.find(CLIENT, f"scheme {name}") for name in way}
        plain: Requirement = dict.fromkeys(filter(None, keywords.values()))
        scoped = [
            {**plain, keyword: scopes}
            for name, scopes in operation.scopes
            if (keyword := keywords.get(name))
        ]
        found += scoped or [plain]
    return found
