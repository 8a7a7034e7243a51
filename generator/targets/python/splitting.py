"""Splits generated Python into units by its indentation, without parsing it.

`syntax.py` finds the same units in any Python, and shares the rules for their names.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache

from ...write.formats import first_words
from ...write.records import layout_free_digest
from ...write.units import Code, Kind, Unit
from .brackets import STEP

GUARD = "if TYPE_CHECKING"
_LISTS = ("__all__", "_NAMES")
"""Most changes of a spec add to these, so each of their items is a unit."""
_DOCSTRING = r'''"""(?:[^"]++|"(?!""))*+"""\n'''
"""A generated one never has three quotes in a row inside it."""
_NAME = re.compile(
    r"^[ \t]*(?:(?:async[ \t]+)?def[ \t]+(\w+)|class[ \t]+(\w+)|(\w+)[ \t]*[:=]"
    r"""|((?:from|import)[ \t]+[\w.]+)|[rRuU]?(["']))""",
).match
_ITEM = re.compile(r"""(\s*)(["']([\w.]+)["'](?:\s*:\s*["'][\w.]+["'])?)""").match


@lru_cache(maxsize=1 << 14)
def name_of(first_line: str) -> str:
    """A statement's name, from its first line below any decorators."""
    found = _NAME(first_line)
    if found is None:
        words = first_words(first_line.partition(":")[0]).split()
        return " ".join(words[: 2 if words[0] == "if" else 1])
    if found[5]:
        return "docstring"
    return found[1] or found[2] or found[3] or " ".join(found[4].split())


def split_module(text: str) -> Unit:
    content = text.rstrip("\n") + "\n" if text.strip("\n") else ""
    return Unit("", children=_block(content, ""), tail=text[len(content) :])


@cache
def _statements(columns: int) -> re.Pattern[str]:
    indent = r"\ " * columns
    bracketed = rf"(?:(?:{indent}\ .*\n)++{indent}[)\]}}].*\n)*+"
    return re.compile(
        rf"""(\n*)(?:
            ((?:{indent}\#(?!\ GENMHASH:).*\n)++)
          | ({indent}{_DOCSTRING})
          | ( (?:{indent}\#\ GENMHASH:(\S+)\n)?
              (?:{indent}@.*\n{bracketed})*+
              (.+)\n{bracketed} )
            (\ *{_DOCSTRING})?
            ((?:\n*+{indent}(?:\ |(?:else|elif|except|finally)\b).*\n)*+)
        )""",
        re.VERBOSE,
    )


def _block(text: str, indent: str) -> list[Unit]:
    units = []
    found = _statements(len(indent)).findall(text)
    for gap, comment, string, head, mark, line, doc, body in found:
        if not head:
            name = first_words(comment) if comment else "docstring"
            kind = Kind.COMMENT if comment else Kind.PROSE
            units.append(Unit(name, kind, comment or string, gap=gap))
            continue
        unit = Unit(name_of(line), Kind.OTHER, head, doc, body, gap=gap, mark=mark)
        if not indent:
            is_guard = line == f"{GUARD}:" and "\nel" not in body
            if is_guard or (line.startswith("class ") and head.endswith(":\n")):
                unit.body, unit.children = "", _block(body, STEP)
            split_items(unit)
        units.append(unit)
    return units


def split_items(unit: Unit) -> None:
    """Makes children of the items of a list of names, unless it holds anything else."""
    text = unit.head
    opening = unit.name in _LISTS and re.search(r"=[^\[{]*[\[{]", text)
    if not opening or unit.doc or unit.body:
        return
    items, end = [], opening.end()
    at = end
    while found := _ITEM(text, at):
        gap, item, name = found.groups()
        code = Code(layout_free_digest(item), names={name})
        items.append(Unit(name, head=item, gap=gap, code=code))
        end = found.end()
        if not text.startswith(",", end):
            break
        at = end + 1
    if items and re.match(r",?\s*[\]}]", text[end:]):
        unit.head, unit.tail = text[: opening.end()], text[end:]
        unit.children, unit.separator = items, ","
