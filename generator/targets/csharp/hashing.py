"""Putting each generated member's hash above it."""

from __future__ import annotations

from ...core.output import File
from ...write.outline import outline_of
from .syntax import MARK, read_file


def stamp(text: str) -> File:
    """`text`, with the member's hash on each line that holds only `///GENMHASH`.

    The hashes come from the reader that later looks for hand edits, so the two agree.
    """
    if MARK not in text:
        return File(text)
    document = read_file(text)
    lines = text.split("\n")
    for member in document.members.values():
        for number in member.lines:
            if lines[number].strip() == MARK:
                lines[number] += f":{member.hash}"
                break
    return File("\n".join(lines), str(outline_of(document)))
