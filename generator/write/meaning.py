"""The spaces, quotes, commas and parentheses of a text that mean something.

Each function gives the same result before and after a run of a code formatter.
"""

from __future__ import annotations

import re

from .units import Kind, Unit

_QUOTED = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"'
_STRING = rf"""{_QUOTED}|'(?:[^'\\\n]++|\\.)*+'"""
_IN_PYTHON = rf"""\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|{_STRING}|\#\ .*"""
_IN_OTHERS = (
    r'@"(?:[^"]|"")*+"|`(?<!``)(?!`)(?:[^`\\]|\\.)*+`'  # C#'s and TypeScript's strings
    r"|//(?<!://).*|/\*(?s:.*?)\*/"
    r"|/(?![\s>])(?:[^/\\\n\[]|\\.|\[(?:[^\]\\\n]|\\.)*+\])++/"  # a regular expression
    r"|<!--(?s:.*?)-->|>[^<>]*+</"  # XML's comments and text
)
_find_quoted = re.compile(_QUOTED).findall
_split_block = re.compile(f"({_IN_PYTHON})").split
_split = re.compile(f"({_IN_PYTHON}|{_IN_OTHERS})").split
_BRACKETED = r"[(\[{](?:[^()\[\]{}]|[(\[{][^()\[\]{}]*+[)\]}])*+[)\]}]"
_find_brackets = re.compile(
    r"\((?:\s*+\)|(?<![\w)\]>.]\()(?<!import \()(?<!with \()"
    rf"(?=(?:[^,:()\[\]{{}}]|{_BRACKETED})++,\s*+\)(?!\s*+=>)))"
).findall
"""Empty brackets, and the start of a tuple of one."""
_may_have_brackets = re.compile(r"[(,]\s*+\)").search
_operators_after = re.compile(
    r"\)\s*+([-+*/%^&|<>?\[]|[=!]=|\.(?!\.)|(?:and|or|is)\b)"
).findall
# prettier starts a long union with a `|`, which is no operator.
_operators_before = re.compile(
    r"(?:([-+*/%^!~]|\b(?:and|or|not))|[\w)\]}>]\s*+([&|]++))\s*+\("
).findall
"""Formatters neither add nor remove parentheses that have an operator outside them."""
_may_group = re.compile(r"\((?:(?<!\w\()|(?<=\b(?:and|not)\()|(?<=\bor\())").search
"""Finds a parenthesis that follows no name. It is far quicker than `_operators_before`."""
_without_brackets = re.compile(_BRACKETED).subn
_indents = re.compile(r"(?m)^ *(?=\S)").findall
_may_mean = re.compile(r"""["'`#/(,]""").search
_XML_PADDING = re.compile(r"(<\w[^<>/]*>) | (?=</)")
_second_indent = re.compile(r"\n+([ \t]*)").search
_is_list_item = re.compile(r" *(?:[-*+]|\d+\.) ").match


def unit_meaning(unit: Unit) -> str:
    """Of its own code, without documentation and children."""
    return meaning_of(unit.kind, unit.head, unit.body + unit.tail)


def meaning_of(kind: Kind, head: str, rest: str) -> str:
    """Of a unit's text, which is `head + rest`."""
    if kind == Kind.PROSE:
        return prose_meaning(head + rest)
    if kind == Kind.JSON:
        return "".join(_find_quoted(head + rest))
    return _code_meaning(head, rest)


def prose_meaning(text: str) -> str:
    """Documentation, apart from where its lines wrap and how far all of it is indented."""
    text = text.replace('"""', "").replace("'''", "").replace("///", "").rstrip()
    if text.startswith("|"):
        return "|".join(cell.strip() for cell in text.split("|"))
    words = ">" * text[:1].isspace() + " ".join(map(str.strip, text.split("\n")))
    if "</" in words:
        words = _XML_PADDING.sub(r"\1", words)
    second = _second_indent(text)
    if second and not _is_list_item(text):
        # How many lines are indented further, as an example's are.
        words += ">" * text.count(f"\n{second[1]} ")
    return words


def _code_meaning(head: str, rest: str) -> str:
    """The strings, comments and parentheses of some code, and Python's indentation."""
    if not (rest or _may_mean(head)):
        return ""
    is_block = head.endswith(":\n") and bool(rest) and "//" not in head
    parts = (_split_block if is_block else _split)(head + rest)
    found = [_piece(parts, at, is_block) for at in range(1, len(parts), 2)]
    code = "_".join(parts[::2])
    if "(" in code:
        found += _parentheses(code)
    if is_block or head.startswith("```py"):
        found.append(_indentation(parts))
    elif code.endswith(",\n") and "=" in code:
        found.append("(")
    if head.startswith("```"):
        found.append(" ".join(re.findall(r"\w+", code)))  # A command's arguments.
    return "".join(found)


def _parentheses(code: str) -> list[str]:
    """A sign for each that is not layout: `f()`, `(a,)`, `(a + b) * c` and `not (a or b)`."""
    found = [f"){operator}" for operator in _operators_after(code)]
    if _may_group(code):
        found += (f"{''.join(operator)}(" for operator in _operators_before(code))
    if _may_have_brackets(code):
        found += (each[-1] for each in _find_brackets(code))
    return found


def _piece(parts: list[str], at: int, is_block: bool) -> str:
    """What counts of the string or the comment at one of the odd places in `parts`."""
    before, text, after = parts[at - 1 : at + 2]
    if "{" in text and (text[0] == "`" or before.endswith(("f", "fr"))):
        # Formatters choose the quotes of the code in a string too.
        text = re.sub(r"\{.*\}", lambda code: code[0].replace("'", '"'), text)
    if text[0] not in "\"'" or text[:3] in ('"""', "'''"):
        lines = text.strip("\"'></").split("\n")
        return " ".join(filter(None, (each.strip("#/ \t") for each in lines))) + " "
    content = text[1:-1].replace('\\"', '"').replace("\\'", "'")
    if not is_block and after.startswith((":", "?:")) and content.isidentifier():
        return ""  # prettier takes the quotes off a key.
    # ruff joins strings that stand side by side.
    continues = at > 1 and parts[at - 2][0] in "\"'" and before.strip() in ("", "f")
    return content if continues else "\0" + content


def _indentation(parts: list[str]) -> str:
    """How deep each Python statement is. `parts` are code and strings in turn."""
    code = "".join(
        "" if p[:1] == "#" else "_" if n % 2 else p for n, p in enumerate(parts)
    )
    count = 1
    while count:
        code, count = _without_brackets("_", code)
    widths = list(map(len, _indents(code.replace("\\\n", "").expandtabs(4))))
    levels = sorted(set(widths))
    return str([levels.index(width) for width in widths])
