"""GENMHASH for a TypeScript method. Layout, and so a run of a formatter, does not count."""

from __future__ import annotations

import re

from ...core.hashes import member_hash

MARK = "// GENMHASH"
_LAYOUT = re.compile(
    r'("(?:[^"\\\n]++|\\.)*+")'
    r"|(?:(?<=[:(<=,\[])|(?<==>))\s*+\||[\s;]++|,(?=\s*+[)\]}>])"
)


def hash_of(head: str, body: str) -> str:
    """`head` is all before the body's braces, and `body` what is inside them."""
    return member_hash(without_layout(head), without_layout(body))


def without_layout(code: str) -> str:
    return "".join(filter(None, _LAYOUT.split(code)))
