"""A spec's text as Markdown that shows that text and does nothing else."""

from __future__ import annotations

import re
from functools import cache

from ..model.types import Doc
from ..tidy.readable import readable
from .prose import spaced

_LONGEST = 200
_LONGEST_INTRODUCTION = 500
# A URL is shown as code, which reads better than its escapes and is no link either.
_CODE_SPAN = re.compile(
    r"((?<!`)`[^`|]+`(?!`)|(?<![^ (])https?://[\w./#?=&%+~-]*[\w/](?![^ ).,;:]))"
)
# An underscore inside a word is no emphasis. `://`, `www.` and `@` would become links,
# and `{{` and `{%` are Liquid's on GitHub Pages.
_SPECIAL = re.compile(
    r"[\\`*\[\]<>|&~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|(?<=\{)[{%]"
)
_BLOCK_START = re.compile(r"^(\d*)([-+=.)])(?![^ =-])")
_SENTENCE_END = re.compile(r"(?<=[a-z0-9)`]{2}[.!?]) (?=[A-Z])")
_BACKTICKS = re.compile(r"`+")


def one_line(words: str) -> str:
    return spaced(words).replace("\n", " ").strip()


def text(words: str) -> str:
    """For a paragraph, a heading or a table's cell. Simple code spans stay code."""
    pieces = _CODE_SPAN.split(one_line(words))
    pieces[::2] = [_SPECIAL.sub(r"\\\g<0>", piece) for piece in pieces[::2]]
    pieces[1::2] = [f"`{piece.strip('`')}`" for piece in pieces[1::2]]
    return _BLOCK_START.sub(r"\1\\\2", "".join(pieces))


def code(words: str) -> str:
    """A code span."""
    words = one_line(words)
    if "`" not in words:
        return f"`{words}`"
    fence = "`" * (1 + max(map(len, _BACKTICKS.findall(words))))
    return f"{fence} {words} {fence}"


def cell(words: str) -> str:
    """A code span in a table, where a bar ends the cell even inside code."""
    return code(words).replace("|", "\\|")


def paragraph(prose: str) -> str:
    """The first paragraph of a description."""
    first = readable(prose).partition("\n")[0]
    return "" if first.startswith(("```", "|")) else first


def introduction(doc: Doc) -> str:
    """What a README says of its API."""
    about = paragraph(doc.description) or paragraph(doc.summary)
    if len(about) > _LONGEST_INTRODUCTION:
        about = about[:_LONGEST_INTRODUCTION].rsplit(" ", 1)[0] + " …"
    return text(about)


@cache
def gist(doc: Doc) -> str:
    return text(first_sentence(doc))


def first_sentence(doc: Doc) -> str:
    """Of the summary, or else of the description, as plain text."""
    # A title such as `tax_param` is the name of a schema, and says nothing.
    summary = "" if doc.summary.isidentifier() and "_" in doc.summary else doc.summary
    first = paragraph(summary) or paragraph(doc.description)
    sentence = _SENTENCE_END.split(first, maxsplit=1)[0]
    if len(sentence) > _LONGEST:
        sentence = sentence[:_LONGEST].rsplit(" ", 1)[0] + " …"
    return sentence
