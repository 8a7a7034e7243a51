"""What an unquoted scalar means in YAML 1.2's core schema.

PyYAML follows YAML 1.1, where `no` is false, `12:30` is 750 and `2024-01-15` a date.
"""

from __future__ import annotations

import re
from typing import Any

from .json_text import finite_number

_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
# `.inf` and `.nan` stay text, since JSON has no such numbers.
_NUMBER = re.compile(
    r"(?P<decimal>[-+]?[0-9]+)"
    r"|(?P<prefixed>0o[0-7]+|0x[0-9a-fA-F]+)"
    r"|[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?"
)
_LONGEST_NUMBER = 500


def plain_value(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in "0123456789+-." or len(text) > _LONGEST_NUMBER:
        return text
    number = _NUMBER.fullmatch(text)
    if number is None:
        return text
    if number.lastgroup is None:
        return finite_number(text)
    return int(text, 10 if number.lastgroup == "decimal" else 0)
