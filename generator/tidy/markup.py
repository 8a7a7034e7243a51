"""Takes HTML and inline Markdown out of a description, keeping what they say.

Regular expressions do the work because a large spec has 20,000 descriptions, on which
Markdown and HTML parsers spend seconds, and because those parsers drop `<placeholders>`.
Every pattern stops at its own opening character, so that time stays linear.
"""

from __future__ import annotations

import html
import re

CODE_SPAN = r"(?<!`)(?:```[^`]+```|``(?:[^`]|`(?!`))+``|`[^`]+`)"

_PARAGRAPHS = frozenset(
    {"p", "para", "div", "blockquote", "section", "details", "summary", "remarks"}
    | {"table", "dl", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "center"}
    | {"note", "important", "fullname"}  # AWS
)
_LISTS = frozenset({"ul", "ol"})
_CODE = frozenset({"code", "tt", "kbd", "samp", "c"})
_STYLES = frozenset(
    {"b", "strong", "i", "em", "u", "span", "font", "small", "sup", "sub", "var"}
    | {"thead", "tbody", "tfoot", "caption", "abbr", "cite", "mark", "replaceable"}
)
_OTHERS = frozenset({"a", "br", "img", "li", "pre", "tr", "td", "th", "dt", "dd"})
_KNOWN = _PARAGRAPHS | _LISTS | _CODE | _STYLES | _OTHERS
_NEED_NO_END = frozenset({"p", "br", "hr", "img", "li", "ul", "ol"})

_TAG = re.compile(
    CODE_SPAN + r"|<!--[^<>]*-->|<(/?)([A-Za-z][A-Za-z0-9]*)((?:\s[^<>]*|/)?)>"
)
_END_TAG = re.compile(r"</([a-z][a-z0-9]*)\s*>")
_HREF = re.compile(r"""href\s*=\s*["']?([^\s"']+)""", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")
_SPACE = re.compile(r"\s+")

_INLINE = re.compile(
    CODE_SPAN
    + r"|\\(?P<escaped>[_*`\[\]<>#|()])"
    + r"|!?\[(?P<label>(?:[^\[\]]|\[[^\[\]]*\])*+)\]"
    + r"\((?P<target>(?:[^\s()]|\([^\s()]*\))*+)(?: \"[^\"()]*\")?\)"
    + r"|<(?P<address>https?://[^\s<>]+)>"
    + r"|https?://[^\s`*\\]+"
    + r"|(?<![\w*/])(?P<stars>\*{1,3})(?P<starred>[^\s*/.,)'\"][^*]*+)(?<!\s)(?P=stars)(?![\w*])"
    + r"|(?<!\w)(?P<bars>__?)(?P<barred>[^\s_][^_]*+)(?<!\s)(?P=bars)(?!\w)"
    + r"|(?P<entity>&#?\w{1,10};)"
)
_MAY_HAVE_INLINE = re.compile(r"[\\*&]|\]\(|<http|_(?<!\w_)")


def without_inline(text: str) -> str:
    """One paragraph without emphasis and escapes, its links as `label (URL)`."""
    return _INLINE.sub(_plain, text) if _MAY_HAVE_INLINE.search(text) else text


def _plain(match: re.Match[str]) -> str:
    kind = match.lastgroup
    if kind is None:
        return match[0]
    if kind == "target":
        return _link(without_inline(match["label"]), _unescaped(match["target"]))
    if kind == "entity":
        return html.unescape(match[0])
    if kind == "barred" and match["bars"] == "__" and match[kind].islower():
        return match[0]  # __init__, __typename
    if kind in ("starred", "barred"):
        return without_inline(match[kind])
    return match[kind]


def _link(label: str, target: str) -> str:
    # A relative link leads nowhere outside the site that it was written for.
    if not target.startswith(("http://", "https://", "mailto:")):
        return label
    return target if label.strip() in ("", target) else f"{label} ({target})"


def _unescaped(text: str) -> str:
    # html.unescape alone would also read the `&copy=1` of a URL as an entity.
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def html_as_markdown(text: str) -> str:
    """`text` with its HTML as Markdown. A tag that is never closed is a placeholder."""
    tags = _NEED_NO_END | _KNOWN.intersection(_END_TAG.findall(text.lower()))
    writer = _Writer()
    done = 0
    for match in _TAG.finditer(text):
        name = (match[2] or "").lower()
        if name in tags or match[0].startswith("<!--"):
            writer.text(text[done : match.start()])
            done = match.end()
            if match[1]:
                writer.end(name)
            elif name:
                writer.start(name, match[3])
    writer.text(text[done:])
    return "".join(writer.parts)


class _Writer:
    _DEEPEST = 6

    def __init__(self) -> None:
        self.parts: list[str] = []
        self._lists: list[int | None] = []
        self._code = ""
        """The tag that opened the code being written."""
        self._target = ""
        self._in_row = False
        self._after_break = False

    def text(self, text: str) -> None:
        if self._code:
            text = _unescaped(text)
        elif self._after_break:
            text = text.lstrip()
        if (self._lists or self._in_row) and self._code != "pre":
            text = _SPACE.sub(" ", text)
        if text:
            self.parts.append(text)
            self._after_break = False

    def start(self, name: str, attributes: str) -> None:
        if self._code:
            self.text("\n" if name == "br" else "")
        elif name in _CODE or name == "pre":
            self._code = name
            self.parts.append("\n\n```\n" if name == "pre" else "`")
        elif name == "a":
            href = _HREF.search(attributes)
            self._target = href[1] if href else ""
            self.text("[" if href else "")
        elif name in _LISTS:
            self._paragraph()
            self._lists.append(0 if name == "ol" else None)
        elif name == "li":
            self._item()
        elif name == "tr":
            self._in_row = True
            self._break("\n| ")
        elif name in ("br", "dt", "dd"):
            self._break(" " if self._lists or self._in_row else "  \n")
        elif name in _PARAGRAPHS:
            self._paragraph()

    def end(self, name: str) -> None:
        if self._code:
            if name == self._code:
                self._code = ""
                self.parts.append("\n```\n\n" if name == "pre" else "`")
                self._after_break = name == "pre"
        elif name == "a" and self._target:
            self.text(f"]({self._target})")
            self._target = ""
        elif name in _LISTS:
            del self._lists[-1:]
            self._paragraph()
        elif name in ("td", "th"):
            self._break(" | ")
        elif name in ("tr", "table"):
            self._in_row = False
            self._break("\n\n" if name == "table" else "")
        elif name == "br" or name in _PARAGRAPHS:
            self.start(name, "")

    def _item(self) -> None:
        marker = "-"
        if self._lists and (number := self._lists[-1]) is not None:
            self._lists[-1] = number + 1
            marker = f"{number + 1}."
        indent = "  " * min(len(self._lists) - 1, self._DEEPEST)
        self._break(f"\n{indent}{marker} ")

    def _paragraph(self) -> None:
        self._break(" " if self._lists or self._in_row else "\n\n")

    def _break(self, text: str) -> None:
        self.parts.append(text)
        self._after_break = True
