"""Splits generated TypeScript into units by its indentation, without parsing it.

`syntax.py` finds the same units in any TypeScript, and shares the rules for their names.
"""

from __future__ import annotations

import re
from functools import cache

from ...write.formats import first_words
from ...write.units import Kind, Unit

STEP = "  "
_SOURCE = re.compile(
    r"""(import|export)\b[^"'(=]*?(?:\bfrom\s*)?["']([^"']*)["']"""
).match
_NAME = re.compile(
    r"(?:(?:export|declare|default|abstract|async|static|override|readonly|public|private"
    r"|protected|get|set|const|let|var|function|class|interface|type|namespace|enum)"
    r"""[\s*]+(?![\s(<:=?]))*\*?(?:"([^"\n]*)"|'([^'\n]*)'|([\w$#]+))"""
).match
_CONTAINER = re.compile(
    r"(?:(?:export|declare|default|abstract)\s+)*(?:class|interface|namespace)\s+[\w$]"
).match


def name_of(code: str) -> str:
    """A declaration's name, or what an import or an export is from."""
    found = _SOURCE(code)
    if found and (found[1] == "import" or re.match(r"export (type )?[*{]", code)):
        return f"{found[1]} {found[2]}"
    found = _NAME(code)
    name = found and (found[1] or found[2] or found[3])
    return (
        name.strip() if name and name.strip() and name.isprintable() else "declaration"
    )


def split_file(text: str) -> Unit:
    content = text.rstrip("\n") + "\n" if text.strip("\n") else ""
    return Unit("", children=_block(content, ""), tail=text[len(content) :])


@cache
def _declarations(columns: int) -> re.Pattern[str]:
    indent = r"\ " * columns
    return re.compile(
        rf"""(\n*)(?:
            ((?:{indent}//(?!\ GENMHASH).*\n)++)
          | ({indent}//\ GENMHASH:(\S*)\n)?
            ({indent}(?>/\*\*(?s:.*?)\*/)\n(?!\n))?
            ({indent}(?>/\*(?s:.*?)\*/)\n | .+\n(?:\n*+{indent}[\ }}\])].*\n)*+)
        )""",
        re.VERBOSE,
    )


def _block(text: str, indent: str) -> list[Unit]:
    units = []
    for gap, comment, head, mark, doc, code in _declarations(len(indent)).findall(text):
        start = code.lstrip()
        if comment or (start.startswith("/*") and not (head or doc)):
            comment = comment or code
            units.append(Unit(first_words(comment), Kind.COMMENT, comment, gap=gap))
            continue
        unit = Unit(name_of(start), head=head, doc=doc, body=code, gap=gap, mark=mark)
        closing = f"{indent}}}\n"
        if code.endswith(f"\n{closing}") and "{\n" in code and _CONTAINER(start):
            opening, _, inside = code.partition("{\n")
            unit.body, unit.tail = f"{opening}{{\n", closing
            unit.children = _block(inside.removesuffix(closing), indent + STEP)
        elif code.endswith(" {}\n") and _CONTAINER(start):
            unit.body, unit.children, unit.tail = code[:-2], [], "}\n"
        units.append(unit)
    return units
