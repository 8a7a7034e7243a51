"""JSON text whose numbers keep their digits, which a `float` alone would round."""

from __future__ import annotations

import json
import os
import re
from typing import Any, Self


class ExactFloat(float):
    """A float with the text that it was read from. Arithmetic gives plain floats."""

    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> Self:
        value = super().__new__(cls, text)
        value.text = text
        return value

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.text,)


def number(text: str) -> float:
    """A JSON number: a plain float, unless that would be written differently."""
    value = float(text)
    return value if repr(value) == text else ExactFloat(text)


def loads(text: str | bytes) -> Any:
    """`json.loads`, keeping the digits of numbers."""
    return json.loads(text, parse_float=number)


def dumps(data: object, **options: Any) -> str:
    """`json.dumps`, writing numbers with the digits that they were read with."""
    # `json` has no way to write a number's own text. So the text goes in as a string
    # with a random mark, and the mark and quotes are taken off afterwards.
    mark = os.urandom(16).hex()

    def marked(value: object) -> object:
        if isinstance(value, dict):
            return {key: marked(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [marked(item) for item in value]
        return mark + value.text if isinstance(value, ExactFloat) else value

    text = json.dumps(marked(data), **options)
    return re.sub(f'"{mark}([^"]*)"', r"\1", text) if mark in text else text
