"""Editors for the files that an SDK in any language has: Markdown, TOML, JSON and XML."""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from .records import layout_free_digest
from .units import Code, Editor, Kind, Unit, Unreadable

_WORDS = re.compile(r"[\w./-]+").findall
_NAMING_WORDS = 3


def editor_for(path: str, language: Editor) -> Editor:
    editors = (language, *_FORMATS)
    return next(each for each in editors if path.endswith(each.suffixes))


def first_words(text: str) -> str:
    """A name for what has none, such as a paragraph or a comment."""
    return " ".join(_WORDS(text[:120])[:_NAMING_WORDS]) or "text"


@dataclass(frozen=True)
class _Format:
    suffixes: tuple[str, ...]
    read: Callable[[str], Unit]

    def parse(self, path: str, text: str) -> Unit:
        try:
            return self.read(text if text.endswith("\n") else text + "\n")
        except (ValueError, SyntaxError, RecursionError) as error:
            raise Unreadable(str(error)) from None

    def split(self, path: str, text: str) -> Unit:
        try:
            return self.parse(path, text)
        except Unreadable:
            return _whole(text)

    def uses(self, unit: Unit) -> tuple[()]:
        return ()


def _whole(text: str) -> Unit:
    return Unit("", children=[Unit("text", Kind.PROSE, text)])


_LIST_ITEM = r" *(?:[-*+]|\d+\.) "
_BLOCKS = re.compile(
    rf"""(?P<gap>(?:[ \t]*\n)*+)(?:
        (?P<heading>\#{{1,6}}\ .*\n)
      | (?P<example>(?P<fence>`{{3,}}+|~{{3,}}+).*\n(?:.*\n)*?(?P=fence)\ *\n)
      | (?P<row>\|.*\n)
      | .+\n(?:(?!\#{{1,6}}\ |```|~~~|\||(?-x:{_LIST_ITEM})|[ \t]*\n).+\n)*
    )""",
    re.VERBOSE,
).match


def _markdown(text: str) -> Unit:
    """Sections hold paragraphs, list items, table rows and examples."""
    sections: list[Unit] = []
    blocks, end = sections, 0
    while found := _BLOCKS(text, end):
        gap, end = found["gap"], found.end()
        block = found[0][len(gap) :]
        if found["heading"]:
            is_title = block.startswith("# ")
            name = "title" if is_title else " ".join(_WORDS(block)) or "section"
            blocks = []
            sections.append(Unit(name, Kind.PROSE, block, children=blocks, gap=gap))
        elif found["example"]:
            # Formatters lay out the code in Markdown too.
            code = Code(layout_free_digest(block))
            name = first_words(re.sub(r"\n[ \t]*\.", ".", block))
            blocks.append(Unit(name, head=block, gap=gap, code=code))
        else:
            label = block.split("|")[1] if found["row"] else block.partition(": ")[0]
            blocks.append(Unit(first_words(label), Kind.PROSE, block, gap=gap))
    return Unit("", children=sections, tail=text[end:])


def _toml(text: str) -> Unit:
    """Tables hold keys."""
    tomllib.loads(text)
    tables: list[Unit] = []
    keys, gap = tables, ""
    for entry, data in _toml_entries(text):
        code = entry.lstrip()
        if not code:
            gap += entry
            continue
        if code.startswith("#"):
            keys.append(Unit(first_words(entry), Kind.COMMENT, entry, gap=gap))
        elif code.startswith("["):
            keys = []
            name = "".join(code.partition("]")[0].split()).lstrip("[")
            tables.append(Unit(name, head=entry, children=keys, gap=gap))
        else:
            comments = "".join("".join(re.findall("#.*", entry)).split())
            name = first_words(code.partition("=")[0])
            keys.append(
                Unit(name, head=entry, gap=gap, code=Code(repr(data), comments))
            )
        gap = ""
    return Unit("", children=tables, tail=gap)


def _toml_entries(text: str) -> Iterator[tuple[str, object]]:
    """An entry ends on the first line where it is valid TOML by itself."""
    entry = ""
    for line in re.findall(r".*\n", text):
        entry += line
        with suppress(tomllib.TOMLDecodeError):
            yield entry, tomllib.loads(entry)
            entry = ""


_JSON_KEY = re.compile(r'(\s*)("(?:[^"\\]|\\.)*+")\s*:\s*').match
_JSON_COMMA = re.compile(r"\s*,").match
_JSON_END = re.compile(r"\s*\}").match
_OPENS_LINES = re.compile(r'\{ *\n\s*"').match
_decode = json.JSONDecoder().raw_decode


def _json(text: str) -> Unit:
    """An object that is written over several lines holds its keys."""
    json.loads(text)
    start = len(text) - len(text.lstrip())
    top, end = _json_value("object", text, 0, start)
    return Unit("", children=[top], tail=text[end:])


def _json_value(name: str, text: str, start: int, value: int) -> tuple[Unit, int]:
    """The unit that begins at `start` and has its value at `value`, and its end."""
    if not _OPENS_LINES(text, value):
        end = _decode(text, value)[1]
        return Unit(name, Kind.JSON, text[start:end]), end
    children, at, comma = [], value + 1, None
    while key := _JSON_KEY(text, at):
        label = key[2][1:-1] if key[2].isprintable() else ascii(key[2])
        child, at = _json_value(label.strip() or "key", text, key.start(2), key.end())
        child.gap = key[1]
        children.append(child)
        if found := _JSON_COMMA(text, at):
            comma, at = comma or found[0], found.end()
    closing = _JSON_END(text, at)
    assert closing
    head = text[start : value + 1]
    unit = Unit(name, Kind.JSON, head, children=children, tail=closing[0])
    unit.separator = comma or ","
    return unit, closing.end()


_XML_TOKENS = re.compile(
    r"""(\s*)(<!--.*?-->|<!\[CDATA\[.*?\]\]>|<(?:[^>"']|"[^"]*"|'[^']*')*>|[^<]+)""",
    re.DOTALL,
).findall


def _xml(text: str) -> Unit:
    """An element holds the elements in it."""
    from xml.etree import ElementTree

    ElementTree.fromstring(text)
    content = text.rstrip()
    root = Unit("", children=[], tail=text[len(content) :])
    opened = [root]
    for gap, token in _XML_TOKENS(content):
        parent = opened[-1]
        assert parent.children is not None
        if token.startswith("</"):
            parent.tail = gap + token
            if not any(child.head.startswith("<") for child in parent.children):
                parent.head, parent.children, parent.tail = parent.text, None, ""
            opened.pop()
            continue
        unit = Unit(first_words(token.removesuffix("/>")), head=token, gap=gap)
        parent.children.append(unit)
        if re.match(r"<[^!?]", token) and not token.endswith("/>"):
            unit.children = []
            opened.append(unit)
    return root


_FORMATS = (
    _Format((".md",), _markdown),
    _Format((".toml",), _toml),
    _Format((".json",), _json),
    _Format((".xml", "proj"), _xml),
    _Format(("",), _whole),
)
