"""Checks the code that a user's own templates give."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..write import Editor
from ..write.formats import editor_for
from ..write.units import Unreadable
from .templating import Templates


def require_valid(
    texts: Mapping[str, str], editor: Editor, templates: Templates
) -> None:
    """Blames the templates for a file that does not parse. `texts` are by path."""
    for path, text in texts.items():
        try:
            editor_for(path, editor).parse(path, text)
        except Unreadable as error:
            number = re.search(r"line (\d+)", str(error))
            line = text.split("\n")[int(number[1]) - 1 if number else 0]
            cause = re.sub(r"^line \d+: ", "", str(error))
            raise templates.invalid_output(path, cause, line) from None
