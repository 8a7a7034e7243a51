"""GENMHASH: the fingerprint of a generated member, in any target language."""

from __future__ import annotations

from functools import cache
from hashlib import md5


def member_hash(signature: str, body: str) -> str:
    """Both halves, from code that is already free of layout and documentation."""
    return f"{_half(signature)}:{_half(body)}"


@cache
def _half(code: str) -> str:
    return md5(code.encode(), usedforsecurity=False).hexdigest().upper()
