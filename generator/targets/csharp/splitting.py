"""Splits generated C# into units by its indentation, without parsing it.

`syntax.py` finds the same units in any C#, and shares the rules for their names.
"""

from __future__ import annotations

import re
from functools import cache

from ...write.formats import first_words
from ...write.units import Kind, Unit
from .syntax_tokens import STEP

_HEAD = re.compile(r"[^{=;]*").match
_TYPE_ARGUMENTS = re.compile(r"<[^<>]*>")
_TYPE = re.compile(
    r"\b(?:class|struct|interface|record|enum) (?!class |struct )@?(\w+)"
)
_TUPLE = re.compile(r"(?<![\w\]])\([^()]*\)")


def name_of(code: str) -> str:
    """A declaration's name, from its code after any attributes, in single spaces."""
    if code.startswith(("using ", "global using ", "namespace ")):
        return re.split("[;=]", code)[0].strip()
    found = _HEAD(code)
    head = found[0] if found else code
    if " operator " in head:
        return "operator"
    count = head.count("<")
    while count:
        head, count = _TYPE_ARGUMENTS.subn("", head)
    head = _TUPLE.sub("", head).partition("(")[0]
    if found := _TYPE.search(head.partition(":")[0]):
        return found[1]
    return head.rstrip().rpartition(" ")[2].partition("[")[0] or "declaration"


def is_container(head: str) -> bool:
    """Whether a declaration's members are units: it is a type, but no enum."""
    found = _TYPE.search(head.partition("(")[0].partition(":")[0].partition("=")[0])
    return found is not None and not found[0].startswith("enum")


def split_file(text: str) -> Unit:
    content = text.rstrip("\n") + "\n" if text.strip("\n") else ""
    return Unit("", children=_block(content, ""), tail=text[len(content) :])


@cache
def _declarations(columns: int) -> re.Pattern[str]:
    indent = r"\ " * columns
    return re.compile(
        rf"""(\n*)(?:
            ((?:(?:{indent}//(?!/)|\#).*\n)++)
          | ((?:{indent}///(?!GENMHASH).*\n)*+)
            ( (?:{indent}///GENMHASH:?(\S*)\n)?
              (?:{indent}\[.*\n)*
              (.+)\n
              (?:\n*+{indent}[\ {{}}\[\])].*\n)*+ )
        )""",
        re.VERBOSE,
    )


def _block(text: str, indent: str) -> list[Unit]:
    units = []
    pattern = _declarations(len(indent))
    for gap, comment, doc, code, mark, line in pattern.findall(text):
        if comment:
            units.append(Unit(first_words(comment), Kind.COMMENT, comment, gap=gap))
            continue
        unit = Unit(name_of(line.lstrip()), doc=doc, body=code, gap=gap, mark=mark)
        opening, closing = f"\n{indent}{{\n", f"{indent}}}\n"
        if (
            not mark
            and code.endswith(closing)
            and opening in code
            and is_container(line)
        ):
            head, _, inside = code.partition(opening)
            unit.body, unit.tail = head + opening, closing
            unit.children = _block(inside.removesuffix(closing), indent + STEP)
        units.append(unit)
    return units
