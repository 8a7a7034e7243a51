"""GENMHASH for C#: of a member's tokens, so that layout and comments do not count."""

from __future__ import annotations

from collections.abc import Iterable

from ...core.hashes import member_hash
from .syntax_declarations import ENDS_HEAD, Declaration
from .syntax_tokens import Tokens, code_of, remarks_in, split_words, squeezed

MARK = "///GENMHASH"
"""Alone on a line of a template's output, it stands for the hash of the member below."""
_NESTING = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


def hash_of(tokens: Tokens, member: Declaration) -> str:
    """Of a member in a file that has been parsed."""
    words, remarks = tokens.words, tokens.remarks(member.start, member.stop)
    head, body = words[member.start : member.body], words[member.body : member.stop]
    return _hash(head, body, remarks)


def hash_of_text(text: str) -> str:
    """The same, of the member that `text` begins with."""
    gaps, words = split_words(text)
    body = depth = at = 0
    for at, word in enumerate(words):
        # A constructor's call of `base` or `this` is something that it does.
        if not (body or depth) and (
            word in ENDS_HEAD or (word == ":" and words[at - 1] == ")")
        ):
            body = at
        depth += _NESTING.get(word, 0)
        if body and not depth and _is_last(words, body, at):
            break
    remarks = remarks_in("\n".join(gaps[1 : at + 1])) if "#" in text else []
    return _hash(words[:body], words[body : at + 1], remarks)


def _is_last(words: list[str], body: int, at: int) -> bool:
    if words[at] == "}" and words[body] in "{:":
        # A property may have an initial value after its accessors.
        return words[at + 1] not in ("=", ";")
    return words[at] == ";"


def _hash(head: list[str], body: list[str], remarks: Iterable[str]) -> str:
    directives = squeezed(remark for remark in remarks if remark[0] == "#")
    return member_hash(code_of(head) + directives, code_of(body))
