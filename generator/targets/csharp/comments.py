"""A spec's titles and descriptions as XML documentation."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from xml.sax.saxutils import escape

from ...model.types import Doc
from ...surface.prose import prose, spaced
from ...tidy.readable import wrapped

_WIDTH = 100
_FENCED = re.compile(r"^```.*\n((?s:.*?))\n?^```$", re.MULTILINE)


@cache
def summary(doc: Doc, *notes: str, otherwise: str = "") -> tuple[str, ...]:
    """The first paragraph and `notes` as the summary, and the rest as remarks."""
    first, _, rest = (prose(doc) or otherwise).partition("\n\n")
    if "```" in first:
        first, rest = otherwise, prose(doc)
    lines = _element("summary", " ".join(filter(None, (first, *notes))))
    return (*lines, *_element("remarks", rest)) if rest.strip() else lines


def said(text: str) -> tuple[str, ...]:
    """A summary in the SDK's own words."""
    return _element("summary", text)


def parameters(docs: Iterable[tuple[str, Doc, str]]) -> list[str]:
    """For each name, its description, or else the text that comes after that."""
    return [
        line
        for name, doc, otherwise in docs
        for line in _element("param", prose(doc) or otherwise, f' name="{name}"')
    ]


@cache
def _element(tag: str, text: str, attributes: str = "") -> tuple[str, ...]:
    # U+2028 and its like would end the comment, and XML has no control characters.
    lines = list(_blocks(spaced(text)))
    if len(lines) <= 1:
        return (f"<{tag}{attributes}>{''.join(lines)}</{tag}>",)
    return f"<{tag}{attributes}>", *lines, f"</{tag}>"


def _blocks(text: str) -> Iterator[str]:
    pieces = _FENCED.split(text)
    for index, piece in enumerate(pieces):
        if index % 2:
            yield from ("<code>", *escape(piece).split("\n"), "</code>")
            continue
        paragraphs = [each.strip() for each in piece.split("\n") if each.strip()]
        for paragraph in paragraphs:
            xml = re.sub("`([^`]+)`", r"<c>\1</c>", escape(wrapped(paragraph, _WIDTH)))
            alone = len(pieces) == len(paragraphs) == 1
            yield from (xml if alone else f"<para>{xml}</para>").split("\n")
