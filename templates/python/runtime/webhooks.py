"""Turns a request that the service has sent into a typed event."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol
from urllib.parse import parse_qsl

from . import exact_json, media
from .codec import decode
from .errors import WebhookError
from .masking import Unmatched
from .signatures import Signing, check_signature
from .type_info import parse


class Headers(Protocol):
    """A dict, or any web framework's headers."""

    def items(self) -> Iterable[tuple[str, str]]: ...


class EventType(NamedTuple):
    """A model, a list or `bytes`, and how to tell that a payload is one."""

    annotation: str
    tags: Mapping[str, Sequence[object]] = {}
    """The values that a field may have. With none, the field must be absent."""
    headers: Mapping[str, Sequence[str]] = {}
    required: Sequence[str] = ()
    """The fields that a payload must have if no tag or header names its type."""

    @property
    def is_model(self) -> bool:
        return self.annotation.startswith("models.")

    def score(self, data: Mapping[str, Any], headers: Mapping[str, str]) -> int:
        """How many tags and headers name this type, or -1 if it is another."""
        matches = [
            given[name] in values
            for given, tags in ((data, self.tags), (headers, self.headers))
            for name, values in tags.items()
            if given.get(name) is not None
        ]
        fits = all(matches) if matches else all(name in data for name in self.required)
        return len(matches) if fits else -1


class Receiver(NamedTuple):
    """What an API's webhooks share."""

    signing: Signing
    variable: str
    """The environment variable that holds the secret."""
    events: Sequence[EventType] = ()

    def unwrap(
        self,
        body: bytes | str,
        headers: Headers,
        secret: str | Sequence[str] | None,
        tolerance: float,
    ) -> Any:
        content = _raw(body)
        by_name = {name.lower(): value for name, value in headers.items()}
        secrets = self._secrets(secret)
        check_signature(self.signing, content, by_name, secrets, tolerance)
        try:
            data = _data(content, by_name.get("content-type", ""))
        except (ValueError, RecursionError):
            if EventType("bytes") in self.events:
                return content
            raise WebhookError("The body is signed, but it is not JSON.") from None
        return self._typed(data, by_name)

    def _secrets(self, given: str | Sequence[str] | None) -> Sequence[str]:
        if given is None:
            given = os.environ.get(self.variable, "").strip()
        secrets = [given] if isinstance(given, str) else list(given)
        if {type(each) for each in secrets} - {str}:
            raise WebhookError("secret takes a string, or a list of them.")
        # Anyone could sign with an empty key.
        if not (secrets := [each for each in secrets if each.strip()]):
            raise WebhookError(f"There is no secret. Pass one, or set {self.variable}.")
        return secrets

    def _typed(self, data: Any, headers: Mapping[str, str]) -> Any:
        models = [each for each in self.events if each.is_model]
        lists = [each for each in self.events if each.annotation.startswith("list[")]
        if media.is_array(data) and lists:
            return decode(_union(lists), data)
        if not (media.is_object(data) and models):
            return data
        scores = [each.score(data, headers) for each in models]
        if max(scores) < 0:
            return Unmatched.of(parse(_union(models)), dict(data))
        pairs = zip(models, scores, strict=True)
        return decode(_union(m for m, score in pairs if score == max(scores)), data)


def _raw(body: object) -> bytes:
    if isinstance(body, str):
        return body.encode(errors="surrogatepass")
    if isinstance(body, bytes | bytearray):
        return bytes(body)
    raise WebhookError(
        f"The signature is of the body's bytes. Pass those, not a {type(body).__name__}."
    )


def _data(content: bytes, content_type: str) -> Any:
    try:
        return exact_json.loads(content)
    except ValueError:
        if media.essence(content_type) != media.FORM:
            raise
    fields: dict[str, list[str]] = {}
    for name, value in parse_qsl(content.decode(), True, strict_parsing=True):
        fields.setdefault(name, []).append(value)
    # GitHub and Slack send their JSON as a form's one field.
    if list(fields) == ["payload"]:
        return exact_json.loads(fields["payload"][0])
    return {name: all_ if len(all_) > 1 else all_[0] for name, all_ in fields.items()}


def _union(events: Iterable[EventType]) -> str:
    return " | ".join(dict.fromkeys(each.annotation for each in events))
