"""GENMHASH for C#: of a member's tokens, so that layout and comments do not count."""

from __future__ import annotations

from ...core.hashes import member_hash
from ...core.output import File
from .syntax_declarations import Declaration, declarations
from .syntax_tokens import Tokens, squeezed

MARK = "///GENMHASH"
"""Alone on a line of a template's output, it stands for the hash of the member below."""


def hash_of(tokens: Tokens, member: Declaration) -> str:
    remarks = tokens.remarks(member.start, member.stop)
    directives = squeezed(remark for remark in remarks if remark[0] == "#")
    return member_hash(
        tokens.code(member.start, member.body) + directives,
        tokens.code(member.body, member.stop),
    )


def stamp(text: str) -> File:
    """`text`, with the member's hash on each line that holds only `///GENMHASH`."""
    if MARK not in text:
        return File(text)
    tokens = Tokens(text)
    gaps = list(tokens.gaps)

    def stamp_block(start: int) -> None:
        for found in declarations(tokens, start):
            is_enum = "enum" in tokens.words[found.start : found.body]
            has_block = found.body in tokens.closer and not is_enum
            if found.kind in ("type", "namespace") and has_block:
                stamp_block(found.body + 1)
            above, mark, below = gaps[found.start].rpartition(f" {MARK}\n")
            if mark:
                hash_ = hash_of(tokens, found)
                gaps[found.start] = f"{above} {MARK}:{hash_}\n{below}"

    stamp_block(0)
    return File("".join(map(str.__add__, gaps, tokens.words)))
