"""The kinds of credentials that a client takes, and the tokens made from them."""

from __future__ import annotations

import functools
import math
import time
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from .flow import Flow, Lock, invoke


class AccessToken(Protocol):
    """A bearer token and its end, in Unix seconds."""

    @property
    def token(self) -> str: ...

    @property
    def expires_on(self) -> float: ...


class TokenCredential(Protocol):
    """A source of tokens, such as any credential of `azure.identity`."""

    def get_token(self, *scopes: str) -> AccessToken: ...


class SupportsTokenInfo(Protocol):
    """Azure's newer form of `TokenCredential`."""

    def get_token_info(self, *scopes: str) -> AccessToken: ...


class AsyncTokenCredential(Protocol):
    """A source of tokens, such as any credential of `azure.identity.aio`."""

    def get_token(self, *scopes: str) -> Awaitable[AccessToken]: ...


class AsyncSupportsTokenInfo(Protocol):
    """Azure's newer form of `AsyncTokenCredential`."""

    def get_token_info(self, *scopes: str) -> Awaitable[AccessToken]: ...


Secret: TypeAlias = str | Callable[[], str]
"""A key or token, or a function that gives it for each request."""
BasicAuth: TypeAlias = tuple[str, str] | Callable[[], tuple[str, str]]
"""A user and a password, or a function that gives them for each request."""
BearerAuth: TypeAlias = Secret | TokenCredential | SupportsTokenInfo | tuple[str, str]
"""A token, a source of tokens, or an OAuth2 client's id and secret."""
AsyncSecret: TypeAlias = Secret | Callable[[], Awaitable[str]]
AsyncBasicAuth: TypeAlias = BasicAuth | Callable[[], Awaitable[tuple[str, str]]]
AsyncBearerAuth: TypeAlias = (
    BearerAuth | AsyncSecret | AsyncTokenCredential | AsyncSupportsTokenInfo
)

REFRESH_MARGIN = 300


class Token(NamedTuple):
    text: str
    refresh_at: float = math.inf
    kind: str = "Bearer"


class TokenCache:
    """Tokens by what they were made from. Calls that need one wait for one fetch."""

    def __init__(self) -> None:
        self._entries: dict[Hashable, tuple[Token, object]] = {}
        self._lock = Lock()

    def get(
        self, key: Hashable, source: object, fetch: Callable[[], Flow[Token]]
    ) -> Flow[Token]:
        def refresh() -> Flow[Token]:
            token = self._fresh(key) or (yield from fetch())
            # The source is held so that its id, in the key, cannot become another's.
            self._entries[key] = token, source
            return token

        return self._fresh(key) or (yield from self._lock.holding(refresh()))

    def _fresh(self, key: Hashable) -> Token | None:
        entry = self._entries.get(key)
        return entry[0] if entry and time.time() < entry[0].refresh_at else None

    def forget(self, key: Hashable) -> None:
        self._entries.pop(key, None)


def is_token_credential(value: object) -> bool:
    return hasattr(value, "get_token") or hasattr(value, "get_token_info")


def credential_token(
    credential: Any, scopes: Sequence[str], claims: str | None
) -> Flow[Token]:
    """Ask an Azure credential for a token."""
    extra: dict[str, object] = {"claims": claims} if claims else {}
    if hasattr(credential, "get_token_info"):
        options = {"options": extra} if extra else {}
        ask = functools.partial(credential.get_token_info, **options)
    else:
        ask = functools.partial(credential.get_token, **extra)
    answer = yield invoke(ask, *scopes, slow=True)
    refresh_at = (
        getattr(answer, "refresh_on", None) or answer.expires_on - REFRESH_MARGIN
    )
    return Token(answer.token, refresh_at, getattr(answer, "token_type", "Bearer"))
