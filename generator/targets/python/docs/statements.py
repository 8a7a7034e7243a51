"""The statements of an example, laid out for a page or for a test file."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from .. import layout
from ..brackets import STEP, WIDTH, Unsure, element, mask, unmask

_STRING = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")
_IMPORTED = re.compile(
    r"(?<![\w.])(?:(?:datetime|os|resources)(?=\.)|NotFoundError|last_request(?=\())"
)


class Step(NamedTuple):
    """One call of a chain, from its dot on."""

    code: str
    depth: int = 0
    """How many definitions are open around it."""


class Statement(NamedTuple):
    target: str
    """The variable that takes the result, if any."""
    head: str
    steps: Sequence[Step] = ()

    @property
    def lead(self) -> str:
        return f"{self.target} = " if self.target else ""

    @property
    def chain(self) -> str:
        return self.head + "".join(step.code for step in self.steps)

    def tested(self) -> str:
        """Inside a function, as black writes it."""
        lead, chain = self.lead, self.chain
        if len(self.steps) < 2 or fits(lead + chain):
            return layout.statement(lead + chain, len(STEP))
        try:
            if fits(STEP + chain):
                lines = [2 * STEP + chain]
            else:
                pieces = (self.head, *(step.code for step in self.steps))
                lines = [_broken(piece, 2 * STEP) for piece in pieces]
        except Unsure:
            return layout.by_black(f"{STEP}{lead}({chain})", "")
        return "\n".join([f"{STEP}{lead}(", *lines, f"{STEP})"])

    def raising(self, error: str) -> str:
        """A test's statement that this one fails, without its first indent."""
        inside = layout.statement(self.chain, 2 * len(STEP))
        return f"with pytest.raises({error}):\n{inside}"

    def shown(self) -> str:
        """On a page, where a definition's steps are indented under it."""
        flat = self.lead + self.chain
        if len(flat) <= WIDTH and not any(step.depth for step in self.steps):
            return flat
        if not self.steps:
            return _readable(flat, "")
        steps = (Step(self.head), *self.steps)
        lines = [_readable(code, STEP * (depth + 1)) for code, depth in steps]
        return "\n".join([f"{self.lead}(", *lines, ")"])


def mentions(code: str) -> set[str]:
    """The names in `code` that need an import or a definition."""
    return set(_IMPORTED.findall(_STRING.sub("", code)))


def fits(code: str) -> bool:
    """Whether `code` is sure to take one line inside a function."""
    return len(STEP) + len(code) <= WIDTH and code.isascii()


def _broken(code: str, pad: str) -> str:
    if len(pad) + len(code) <= WIDTH and code.isascii():
        return pad + code
    return unmask(element(mask(code), pad))


def _readable(code: str, pad: str) -> str:
    target, equals, value = code.partition(" = ")
    if not target.isidentifier():
        target, equals, value = "", "", code
    try:
        # An assignment is broken as a keyword argument would be.
        broken = _broken(f"{target}={value}" if equals else code, pad)
    except Unsure:
        return pad + code
    return broken.replace("=", equals, 1) if equals else broken
