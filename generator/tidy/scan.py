"""Finds the words of a description that may be changed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .markup import CODE_SPAN

_NOT_PROSE = re.compile(
    r"(?s:(?P<fence>`{3,}+|~{3,}+).*?(?:(?P=fence)|\Z))"
    + r"|(?is:<(?P<tag>code|pre|tt|kbd|samp|c)(?:\s[^<>]*)?>.*?(?:</(?P=tag)>|\Z))"
    + rf"|{CODE_SPAN}"
    + r"|\n[ \r]*+\n(?:(?: {4}|\t)(?![ \t]*+(?:[-*+]|\d+\.) ).*+\n?)+"  # indented code
    + r"|(?<!\w)(?:https?|ftp)://[^\s<>]+"
    + r"|<[A-Za-z/!][^<>]*>|\{[^{}]*\}|\]\([^()]*\)|\]\[[^\[\]]*\]|&#?\w+;"
    # One word in quotes is a value, whether or not the spec lists it.
    + r"|(?<!\w)['\"\u2018\u201c][\w./-]++['\"\u2019\u201d]"
)
_HIDDEN = "\0"
_CHUNK = re.compile(r"[^\s\0]+")
# Paths, addresses, options, calls, files, dotted names and the like.
_CODE_LIKE = re.compile(
    r"[@=\\$%#^~]|^\W{0,3}[-/.:]\w|\w[.:][a-z0-9]|::|\w\((?!e?s\))|\w\[|/[^/]*/"
    r"|\w-\w++-\w++-|^\W{0,3}[Xx]-|[A-Z]\w{0,40}\.[A-Z]\w"
)
_WORD = re.compile(r"(?<![\w'\u2019])[A-Za-z]\w*+(?!['\u2019]t)|(?<=\W')[A-Za-z]\w*+")

_KEEP_WORDS = bytes(
    byte if chr(byte).isascii() and (chr(byte).isalnum() or byte == ord("_")) else 32
    for byte in range(256)
)


def rough_words(text: str) -> list[str]:
    """Every ASCII word of `text`, prose or not: the quick first look at a spec."""
    return text.encode("ascii", "replace").translate(_KEEP_WORDS).decode().split()


def prose_only(text: str) -> str:
    """`text` with all that is not prose blanked out, so that offsets stay."""
    text = _NOT_PROSE.sub(lambda match: _HIDDEN * len(match[0]), text)
    return _CHUNK.sub(_unless_code, text)


def _unless_code(chunk: re.Match[str]) -> str:
    text = chunk[0]
    return (
        text if text.isalpha() or not _CODE_LIKE.search(text) else _HIDDEN * len(text)
    )


def words(prose: str) -> Iterator[re.Match[str]]:
    return _WORD.finditer(prose)
