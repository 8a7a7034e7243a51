"""Finds where to break a long line, in the languages that have braces."""

from __future__ import annotations

import re
from collections.abc import Callable

_TOKEN = re.compile(r"""(["'`])(?:(?!\1)[^\\]|\\.)*+\1|=>|[()\[\]{}<>,]""")


def widest_list(code: str, is_list: Callable[[str, int, int], bool]) -> list[int]:
    """Where the widest outermost brackets open, their commas, and where they close.

    `is_list` is given the code and the two brackets' places. Empty if it accepts none.
    """
    depth, groups = 0, []
    cuts: list[int] = []
    for token in _TOKEN.finditer(code):
        text, place = token[0], token.start()
        if text in "([{<":
            depth += 1
            cuts = [place] if depth == 1 else cuts
        elif text in ")]}>":
            depth -= 1
            if depth < 0:
                break
            if depth == 0 and is_list(code, cuts[0], place):
                groups.append([*cuts, place])
        elif text == "," and depth == 1:
            cuts.append(place)
    return max(groups, key=lambda each: each[-1] - each[0], default=[])
