"""Candidates for a made-up string or number, the most natural first."""

from __future__ import annotations

import datetime
import email.utils
import math
import re
from collections.abc import Iterator
from typing import Any

from .data import Data, squashed
from .patterns import texts_for

START = datetime.datetime(2024, 1, 1, tzinfo=datetime.UTC)

_FORMATS = {
    "uuid": "00000000-0000-4000-8000-{:012}",
    "guid": "00000000-0000-4000-8000-{:012}",
    "uri": "https://example.com/{}",
    "url": "https://example.com/{}",
    "email": "user{}@example.com",
    "hostname": "host{}.example.com",
    "ipv4": "192.0.2.{}",
    "ipv6": "2001:db8::{}",
    "duration": "PT{}S",
    "time": "12:00:00Z",
    "byte": "ZGF0YQ==",
    "base64url": "ZGF0YQ",
}
_LONGEST = 100_000
_FARTHEST = 2**63


def moment(schema: Data, seconds: int = 0) -> Any:
    """A time on the fake's clock, as a schema writes it."""
    time = START + datetime.timedelta(seconds=seconds)
    if schema.get("type") in ("integer", "number"):
        return int(time.timestamp())
    if schema.get("format") == "date-time-rfc1123":
        return email.utils.format_datetime(time, usegmt=True)
    text = time.strftime("%Y-%m-%dT%H:%M:%SZ")
    return text[:10] if schema.get("format") == "date" else text


def is_time(schema: Data) -> bool:
    return schema.get("format") in (
        "date",
        "date-time",
        "date-time-rfc1123",
        "unixtime",
    )


def candidates(schema: Data, name: str, number: int) -> Iterator[Any]:
    """Never empty. Another `number` gives other values, where the schema has room."""
    if "enum" in schema:
        turn = (number - 1) % len(schema["enum"])
        yield from schema["enum"][turn:] + schema["enum"][:turn]
    if is_time(schema):
        yield moment(schema, number - 1)
    kind = schema.get("type")
    if kind == "boolean":
        yield squashed(name) in ("ok", "success", "succeeded", "successful")
    elif kind in ("integer", "number"):
        yield from _numbers(schema, number)
    else:
        yield from _texts(schema, name, number)


def _numbers(schema: Data, number: int) -> Iterator[float]:
    """Counts up from the allowed value nearest to 1, and then down from it."""
    low = max(schema.get(name, -_FARTHEST) for name in ("minimum", "exclusiveMinimum"))
    high = min(schema.get(name, _FARTHEST) for name in ("maximum", "exclusiveMaximum"))
    low, high = max(low, -_FARTHEST), min(high, _FARTHEST)
    own = schema.get("multipleOf") or 1
    # Whole numbers read best, and have no rounding errors.
    for step in max(own, 1), own:
        first, last = math.ceil(low / step), math.floor(high / step)
        first += first * step == schema.get("exclusiveMinimum")
        last -= last * step == schema.get("exclusiveMaximum")
        if first <= last:
            start = min(max(first, 1), last)
            count = start + (number - 1) % (last - first + 1)
            yield (count if count <= last else start - (count - last)) * step
    yield (low + high) / 2


def _texts(schema: Data, name: str, number: int) -> Iterator[str]:
    by_name = (
        each for each in ("url", "uri", "email") if squashed(name).endswith(each)
    )
    format_ = schema.get("format") or next(by_name, "")
    if format_ in _FORMATS:
        yield _FORMATS[format_].format(number)
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name) or ["text"]
    least = min(int(schema.get("minLength", 0)), _LONGEST)
    most = int(schema.get("maxLength", _LONGEST))
    for text in "-".join([*words, str(number)]), "".join([*words, str(number)]):
        text = text.lower().rjust(least, "x")
        yield text[max(len(text) - most, 0) :]
    if "pattern" in schema:
        yield from texts_for(schema["pattern"], least, number)
        yield from (each.format(number) for each in _FORMATS.values())
        # Patterns that look ahead are mostly rules for passwords.
        yield from (
            moment({}),
            f"Change-me{number}",
            f"Changeme{number}!",
            f"Changeme{number}",
        )
