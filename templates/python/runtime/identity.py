"""Who a client acts as: its credentials, and the cookies that it has been given."""

from __future__ import annotations

import enum
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Final

import httpx2

from .operation import Scheme, Security


class NotGiven(enum.Enum):
    """The default of a credential, for which None means signed out."""

    NOT_GIVEN = enum.auto()


NOT_GIVEN: Final = NotGiven.NOT_GIVEN


@dataclass(frozen=True, repr=False, eq=False)
class Identity:
    """The credentials and cookies of one user of the service.

    Attributes:
        credentials: By client keyword.
        current: The keywords that were given last. An older credential is sent only
            where an operation needs it together with one of these, as an
            application's key goes with each user's token.
        cookies: Those that the service has set.
    """

    credentials: Mapping[str, object] = field(default_factory=dict[str, object])
    current: frozenset[str] = frozenset()
    cookies: httpx2.Cookies = field(default_factory=httpx2.Cookies)

    def replaced(
        self, given: Mapping[str, object], in_headers: Collection[str] = ()
    ) -> Identity:
        """Another identity. `in_headers` are the keywords given as plain headers."""
        merged = {**self.credentials, **dict.fromkeys(in_headers), **given}
        credentials = {k: v for k, v in merged.items() if v is not None and v != ""}
        current = (given.keys() & credentials.keys()).union(in_headers)
        return Identity(credentials, frozenset(current))

    def keywords_for(
        self, security: Security | None, schemes: Mapping[str, Scheme]
    ) -> list[str]:
        """The credentials to send: the first alternative that this identity has."""
        if security is None:
            given = sorted(self.current & self.credentials.keys(), reverse=True)
            return sorted({schemes[name].place: name for name in given}.values())
        known = self.current.union(self.credentials)
        for way in security:
            if known.issuperset(way) and not self.current.isdisjoint(way):
                return [name for name in way if name in self.credentials]
        return []
