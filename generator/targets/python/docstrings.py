"""A spec's titles and descriptions as docstrings."""

from __future__ import annotations

import textwrap
from functools import cache

from ...model.types import Doc
from ...surface.prose import prose, spaced
from ...tidy.readable import wrapped

_LINE = 88


@cache
def describe(doc: Doc, indent: int, *more: str, otherwise: str = "") -> str:
    """The summary, the description and `more` paragraphs, wrapped for `indent`."""
    paragraphs = [prose(doc) or otherwise, *more]
    return wrapped("\n\n".join(filter(None, paragraphs)), _LINE - indent - 6)


@cache
def with_arguments(text: str, *arguments: tuple[str, Doc]) -> str:
    """A method's docstring, with an `Args:` section for the documented arguments."""
    entries = [entry for name, doc in arguments if (entry := _argument(name, doc))]
    return "\n".join([f"{text}\n\nArgs:", *entries]) if entries else text


@cache
def _argument(name: str, doc: Doc) -> str:
    text = prose(doc)
    if not text:
        return ""
    separator = "\n" if text.startswith(("```", "- ")) else " "
    first, *rest = wrapped(f"{name}:{separator}{text}", _LINE - 16).split("\n")
    return "\n".join(
        [f"    {first}", *(f"        {line}" if line else "" for line in rest)]
    )


@cache
def quoted(text: str, indent: int) -> str:
    """`text` as an indented docstring that black leaves alone."""
    text = spaced(text).strip().replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    margin = " " * indent
    opening = f'{margin}""" ' if text.startswith('"') else f'{margin}"""'
    first, _, rest = text.partition("\n")
    if not rest:
        return opening + first + (' """' if first.endswith('"') else '"""')
    if rest.lstrip("\n").startswith(" "):
        rest = textwrap.dedent(rest)
    lines = ((margin + line).rstrip() for line in rest.split("\n"))
    return "\n".join([opening + first.rstrip(), *lines, f'{margin}"""'])
