"""A spec's title and description as one text, for any language's documentation."""

from __future__ import annotations

from functools import cache

from ..core.words import squashed
from ..model.types import Doc
from ..tidy.readable import readable


@cache
def prose(doc: Doc) -> str:
    summary, description = readable(doc.summary), readable(doc.description)
    if not (summary and description):
        return _sentence(summary) or description
    # Many specs begin the description by repeating the title.
    if squashed(description[: 2 * len(summary)]).startswith(squashed(summary)):
        return description
    return f"{_sentence(summary)}\n\n{description}"


def spaced(text: str) -> str:
    """`text` with a space for whatever cannot be printed, line feeds apart."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c == "\n" or c.isprintable() else " " for c in text)


def _sentence(text: str) -> str:
    return (
        f"{text}." if " " in text and text[-1].isalpha() and "://" not in text else text
    )
