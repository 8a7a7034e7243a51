"""A C# file as tokens, each with the gap before it: space, comments and directives."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...write.units import Unreadable

STEP = "    "

_CHARACTER = r"'(?:[^'\\\n]|\\.[0-9A-Fa-f]*+)'"
_RAW = "|".join(rf'\$*+"{{{n}}}(?s:.*?)"{{{n}}}' for n in range(8, 2, -1))
_PLAIN = r'"(?:[^"\\\n]++|\\.)*+"|@"(?:[^"]++|"")*+"'


def _hole(depth: int) -> str:
    """The code in braces in an interpolated string, nested up to `depth` deep."""
    code = rf"""[^{{}}"'$@]++|{_strings(depth - 1)}|{_CHARACTER}|['@]"""
    return rf"\{{(?:{code}|\{{(?:[^{{}}]++|\{{[^{{}}]*+\}})*+\}})*+\}}"


def _strings(depth: int) -> str:
    """Any string but a raw one."""
    if not depth:
        return _PLAIN
    hole = _hole(depth)
    return (
        rf'{_PLAIN}|\$"(?:[^"\\{{\n]++|\\.|\{{\{{|{hole})*+"'
        rf'|(?:\$@|@\$)"(?:[^"{{]++|""|\{{\{{|{hole})*+"'
    )


_INTERPOLATED = re.compile(r'(?:\$@?|@\$)"(?!"")').match
_IN_INTERPOLATED = re.compile(rf"\{{\{{|({_hole(3)})")
_REMARK = r"//.*+|/\*(?s:.*?)\*/|#.*+"
LITERAL = f"{_RAW}|{_strings(3)}|{_CHARACTER}"
"""Any string or character."""
_TOKEN = re.compile(
    rf"(\s*+(?:(?:{_REMARK})\s*+)*+)(\w++|[.,;(){{}}\[\]]|{LITERAL}"
    r"|@\w++|=>|[=!<>]=|\+\+|--|&&|/\*|\S|\Z)"
)
# A comment on a declaration's last line goes with it.
_TAIL = re.compile(r"(?:[ \t]*+(?://.*+|/\*(?s:.*?)\*/))*+")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_UNFINISHED = {'"': "a string", "'": "a character", "/*": "a comment"}
_NOTABLE = {*_CLOSERS, *_CLOSERS.values(), *_UNFINISHED}
_UNDECODED = re.compile("[\0\udc80-\udcff]")

remarks_in = re.compile(_REMARK).findall
"""The comments and directives in a gap."""


class Tokens:
    """`words` ends with an empty one, which has the end of the file as its gap."""

    def __init__(self, text: str) -> None:
        if "\0" in text or (not text.isascii() and _UNDECODED.search(text)):
            raise Unreadable("it is not UTF-8 text")
        pieces = _TOKEN.split(text)
        self.gaps: list[str] = pieces[1::3]
        self.words: list[str] = pieces[2::3]
        self.closer: dict[int, int] = {}
        """Where each opening bracket is closed."""
        self._pieces = pieces
        self._counted = self._line = 0
        self._pair_brackets()

    def _pair_brackets(self) -> None:
        words = self.words
        opened: list[int] = []
        for at in [at for at, word in enumerate(words) if word in _NOTABLE]:
            word = words[at]
            if word in _CLOSERS:
                opened.append(at)
            elif word in _UNFINISHED:
                raise self.error(at, f"{_UNFINISHED[word]} is never closed")
            elif opened and _CLOSERS[words[opened[-1]]] == word:
                self.closer[opened.pop()] = at
            else:
                raise self.error(at, f"unexpected `{word}`")
        if opened:
            raise self.error(opened[-1], f"`{words[opened[-1]]}` is never closed")

    def error(self, at: int, cause: str) -> Unreadable:
        return Unreadable(f"line {self.line(at) + 1}: {cause}")

    def line(self, at: int) -> int:
        """The line of a word, from 0. It is quickest to ask in order."""
        piece = 3 * at + 2
        low, high = sorted((self._counted, piece))
        lines = "".join(self._pieces[low:high]).count("\n")
        self._line += lines if piece == high else -lines
        self._counted = piece
        return self._line

    def parted(self, at: int) -> tuple[str, str]:
        """The gap between two declarations: what ends one, and what leads the other."""
        gap = self.gaps[at]
        tail = _TAIL.match(gap) if at else None
        cut = tail.end() if tail else 0
        return gap[:cut], gap[cut:]

    def remarks(self, start: int, stop: int) -> list[str]:
        """The comments and directives between these words."""
        between = "\n".join(self.gaps[start + 1 : stop])
        return remarks_in(between) if "/" in between or "#" in between else []

    def text(self, start: int, stop: int, indent: str) -> str:
        """These words as written, but moved to `indent`. Strings are left alone."""
        pieces = self._pieces[3 * start + 2 : 3 * stop]
        own = self.gaps[start].rpartition("\n")[2]
        if own != indent and not own.strip():
            for n in range(2, len(pieces), 3):
                gap = pieces[n].replace(f"\n{own}", f"\n{indent}")
                pieces[n] = gap.replace("\t", STEP)
        return indent + "".join(pieces)


def split_words(text: str) -> tuple[list[str], list[str]]:
    """The gaps and the words, as `Tokens` has them."""
    pieces = _TOKEN.split(text)
    return pieces[1::3], pieces[2::3]


def code_of(words: list[str]) -> str:
    """The words, free of layout. Formatters differ over trailing commas."""
    code = "\0".join(words)
    if "$" in code:
        code = "\0".join(map(_flat, words))
    code = code.replace(",\0}", "}").replace(",\0]", "]")
    return code.replace("\0", " ")


def _flat(word: str) -> str:
    """Formatters lay out the code inside an interpolated string too."""

    def flat(found: re.Match[str]) -> str:
        words = (_flat(each) for _, each in _TOKEN.findall(found[0]))
        return " ".join(filter(None, words)) if found[1] else found[0]

    return _IN_INTERPOLATED.sub(flat, word) if _INTERPOLATED(word) else word


def squeezed(remarks: Iterable[str]) -> str:
    """Comments without their layout, which includes where their lines break."""
    return "".join("".join(remark.lstrip("/") for remark in remarks).split())
