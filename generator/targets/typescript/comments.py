"""A spec's titles and descriptions as documentation comments."""

from __future__ import annotations

import re
from functools import cache

from ...model.types import Doc
from ...surface.prose import prose, spaced
from ...tidy.readable import wrapped
from .formatting import WIDTH

# `@internal` and its like would change what the compiler gives.
_TAG = re.compile(r"(?<![\w`])@(?=\w)|@(?=internal|ts-)")


@cache
def comment(doc: Doc | str, indent: int, *notes: str, otherwise: str = "") -> str:
    """The spec's text and then our notes, for a line that is already indented.

    Only a note can hold a tag, such as `@deprecated`.
    """
    text = (prose(doc) if isinstance(doc, Doc) else doc) or otherwise
    text = "\n\n".join(filter(None, (_TAG.sub("&#64;", text), *notes)))
    text = wrapped(spaced(text), WIDTH - indent - 3).replace("*/", "*\\/")
    if "\n" not in text and len(text) <= WIDTH - indent - 7:
        return f"/** {text} */" if text else ""
    margin = "\n" + " " * indent
    lines = (f"{margin} * {line}".rstrip() for line in text.split("\n"))
    return f"/**{''.join(lines)}{margin} */"


def parameter_tag(name: str, doc: Doc) -> str:
    text = _TAG.sub("&#64;", prose(doc))
    return f"@param {name} {text}" if text else ""
