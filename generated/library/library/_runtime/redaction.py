"""Keeps secrets out of error text and out of the HTTP library's log."""

from __future__ import annotations

import json
import logging
import re
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from urllib.parse import quote, quote_plus

from .media import is_array, is_object

MASK = "***"
_SHORTEST_ECHO = 8
# Specs often fail to mark a secret, and plain data carries no marks at all.
_SENSITIVE = (
    r"(?i)passw(or)?d|passphrase|secret$|(?<!page)(?<!next)token$|authorization|cookie"
    r"|(api|access|account|private|secret|subscription|auth).?key$|signature|^sig$"
)
_HARMLESS_HEADER = r"(?i)accept|content-|connection|user-agent|version"
_CREDENTIAL_NAME = re.compile(
    r"(?i)auth(?!or$)|cookie|passw|secret|session|signature|(?<!page)(?<!next)token$"
    r"|(api|access|account|app|application|private|subscription).?key$|^(x-)?key$"
)


def is_credential_name(name: str) -> bool:
    """Whether a header or query parameter of this name usually holds a credential."""
    return bool(_CREDENTIAL_NAME.search(name))


class Secrets:
    """The secret values of one call."""

    def __init__(self, *data: object) -> None:
        self._texts: set[str] = set()
        # Any header of the client may be a key, so messages show none of them.
        self._private: set[str] = set()
        # Searched only when text is shown, which most calls never do.
        self._data: list[tuple[object, str | None]] = [(item, None) for item in data]

    def add(self, value: object) -> None:
        self._texts.update(_leaves(value))

    def add_header(self, name: str, value: str) -> None:
        """Add a credential, whole and without its prefix, such as `Bearer`."""
        if name == "cookie":
            values = (cookie.partition("=")[2] for cookie in value.split(";"))
            self.add([each for each in values if len(each) >= _SHORTEST_ECHO])
        else:
            self.add([value, value.partition(" ")[2]])

    def add_headers(self, headers: Mapping[str, str]) -> None:
        for name, value in headers.items():
            if is_credential_name(name):
                self.add_header(name, value)
            if not re.search(_HARMLESS_HEADER, name):
                self._private.update(_leaves([value, value.partition(" ")[2]]))

    def search(self, data: object, annotation: str | None = None) -> None:
        """Also hide the secret fields of a model, or of JSON data."""
        self._data.append((data, annotation))

    def with_those_of(self, data: object) -> Secrets:
        """A copy that also hides the secret fields of an answer."""
        both = Secrets(data)
        both._texts, both._private = set(self._all()), self._private
        return both

    def __contains__(self, text: str) -> bool:
        return text in self._all()

    def _all(self) -> set[str]:
        while self._data:
            self._texts.update(secret_fields(*self._data.pop()))
        return self._texts

    def hide(self, text: str) -> str:
        """The text without any secret, however that was escaped."""
        text = _masked(text, self._all() | self._private, 4)
        return re.sub(r"([?&]([^?&=\s]+)=)[^&\s'\"]+", _hide_pair, text)

    def hide_echo(self, text: str) -> str:
        """As `hide`, for an answer that programs read: it changes as little as it can."""
        return _masked(text, self._all(), _SHORTEST_ECHO)


def _masked(text: str, secrets: set[str], shortest: int) -> str:
    """A secret below the `shortest` length is hidden only where it is a whole word."""
    forms = {form for secret in secrets for form in _forms(secret)}
    for form in sorted(forms, key=len, reverse=True):
        if len(form) >= shortest:
            text = text.replace(form, MASK)
        else:
            text = re.sub(rf"(?<!\w){re.escape(form)}(?!\w)", MASK, text)
    return text


def _hide_pair(match: re.Match[str]) -> str:
    return match[1] + MASK if re.search(_SENSITIVE, match[2]) else match[0]


def _forms(secret: str) -> set[str]:
    raw = secret.encode(errors="replace")
    escaped = {quote(raw, safe=""), quote(raw), quote_plus(raw)}
    in_json = {json.dumps(secret, ensure_ascii=flag)[1:-1] for flag in (True, False)}
    return {secret, *escaped, *in_json}


def _leaves(value: object) -> Iterator[str]:
    if is_object(value) or is_array(value):
        for item in value.values() if is_object(value) else value:
            yield from _leaves(item)
    elif isinstance(value, str) and value:
        yield value


def secret_fields(data: object, annotation: str | None = None) -> set[str]:
    """The values in a model or in plain data that are marked or named as secrets."""
    if data is None:
        return set()
    from . import codec

    return {*codec.secrets_in(data, annotation), *_named_secrets(data)}


def _named_secrets(data: object) -> Iterator[str]:
    from .fields import Record, contents

    pending = [data]
    while pending:
        value = pending.pop()
        value = contents(value) if isinstance(value, Record) else value
        if is_array(value):
            pending += value
        elif is_object(value):
            pending += value.values()
            for name, item in value.items():
                if item and isinstance(item, str) and re.search(_SENSITIVE, str(name)):
                    yield item


_sending: ContextVar[Secrets | None] = ContextVar("sending", default=None)


def _filter(record: logging.LogRecord) -> bool:
    secrets = _sending.get()
    if secrets is not None:
        record.msg, record.args = secrets.hide(record.getMessage()), ()
    return True


@contextmanager
def hidden_from_logs(secrets: Secrets) -> Generator[None]:
    """Within this, httpx2's log of URLs and response headers shows no secret."""
    for name in ("httpx2", "httpcore2.http11", "httpcore2.http2"):
        logging.getLogger(name).addFilter(_filter)
    token = _sending.set(secrets)
    try:
        yield
    finally:
        _sending.reset(token)
