"""Which values are credentials, judged by their names."""

from __future__ import annotations

import re
from functools import cache

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_SECRET_WORDS = {"password", "passwd", "pwd", "passphrase", "passcode", "secret"}
_SECRET_WORDS |= {"credential", "credentials", "apikey", "cvc", "cvv"}
_SECRET_WORDS |= {"accesstoken", "connectionstring", "privatekey"}
_SECRET_KEYS = {
    *("access", "account", "admin", "api", "app", "application", "auth", "client"),
    *("encryption", "instrumentation", "license", "master", "primary", "private"),
    *("sas", "secondary", "secret", "shared", "signing", "storage", "subscription"),
}
# Tokens that mark a place or a request, and prove nothing about who asks.
_PLAIN_TOKENS = {
    *("next", "page", "paging", "pagination", "continuation", "continue", "skip"),
    *("prev", "previous", "start", "starting", "sync", "delta", "change", "cursor"),
    *("idempotency", "client", "request", "resume", "forward", "backward"),
}
_VALUE_LIKE = {"value", "data", "stringdata", "plaintext", "secretvalue", "keyvalue"}


@cache
def is_secret_name(name: str) -> bool:
    """`adminPassword` is; `passwordPolicy`, `secretUrl` and `nextPageToken` are not."""
    words = [word.lower() for word in _WORD.findall(name)]
    if len(words) > 1 and words[-1] in ("value", "pem"):
        words.pop()
    if not words:
        return False
    *before, last = words
    if last == "authorization":
        return before in ([], ["proxy"], ["x"])
    if last == "token":
        return _PLAIN_TOKENS.isdisjoint(before)
    if last == "key":
        return bool(before) and before[-1] in _SECRET_KEYS
    return last in _SECRET_WORDS or words[-2:] in (
        ["connection", "string"],
        ["secret", "string"],
    )


@cache
def is_value_like(name: str) -> bool:
    return name.lower().replace("_", "") in _VALUE_LIKE


def holds_secret(schema_name: str, field_name: str) -> bool:
    """Whether a field is the value of something like a `StorageAccountKey`."""
    if not is_value_like(field_name):
        return False
    words = {word.lower() for word in _WORD.findall(schema_name)}
    return is_secret_name(schema_name) or bool(words & {"secret", "password"})
