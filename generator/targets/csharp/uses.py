"""What a C# declaration uses and declares, to find edits that no longer work."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...write.units import Parameter, Unit, Use
from .syntax_declarations import Declaration, declarations
from .syntax_tokens import Tokens

Dotted = tuple[str, ...]
_AWAITED = re.compile(r"(?:Value)?Task<(.*)>").fullmatch
_DOTTED = re.compile(r"[\w.]+").match


def uses_in(unit: Unit) -> Iterator[Use]:
    """Each run of names joined by dots. One may begin with a member, without `this`."""
    tokens = Tokens(unit.own_code)
    words, found = tokens.words, next(declarations(tokens, 0), None)
    if found is None or found.kind in ("using", "namespace"):
        return
    for at in range(found.start, found.stop):
        if not words[at].isidentifier():
            continue
        names = _chain(tokens, at)
        if at and words[at - 1] == ".":
            # After a call that was followed, this repeats the end of that chain.
            if not words[at - 2].isidentifier():
                yield Use(("", *names))
        elif names[0] == "this":
            yield Use(("self", *names[1:]))
        else:
            yield Use(names)
            is_type = words[at + 1].isidentifier() or words[at - 1] == "new"
            if at >= found.body and not is_type:
                yield Use(("self", *names))


def _chain(tokens: Tokens, at: int) -> Dotted:
    words, names = tokens.words, [tokens.words[at]]
    while True:
        at += 1
        if words[at] == "(":
            at = tokens.closer[at] + 1
        if words[at] in ("?", "!"):
            at += 1
        if words[at] != "." or not words[at + 1].isidentifier():
            return tuple(names)
        at += 1
        names.append(words[at])


def _split(words: list[str]) -> list[list[str]]:
    """At the commas that are outside any brackets."""
    parts: list[list[str]] = [[]]
    depth = 0
    for word in words:
        depth += (word in ("<", "(", "[")) - (word in (">", ")", "]"))
        if word == "," and not depth:
            parts.append([])
        else:
            parts[-1].append(word)
    return [part for part in parts if part]


def _declared(tokens: Tokens, found: Declaration) -> list[tuple[list[str], bool]]:
    """Each parameter's type and name, and whether it has a default."""
    words = tokens.words[found.parameters + 1 : tokens.closer[found.parameters]]
    return [
        (each[: each.index("=")], True) if "=" in each else (each, False)
        for each in _split(words)
    ]


def overload_of(tokens: Tokens, found: Declaration) -> str:
    if not found.parameters:
        return ""
    return f"({','.join(''.join(each[:-1]) for each, _ in _declared(tokens, found))})"


def parameters_of(tokens: Tokens, found: Declaration) -> tuple[Parameter, ...] | None:
    if not found.parameters:
        return None
    declared = _declared(tokens, found)
    return tuple(
        Parameter("".join(each[-1:]), not default) for each, default in declared
    )


def types_of(tokens: Tokens, found: Declaration) -> tuple[Dotted, ...]:
    """A type's bases, or the type of a member, awaited if it is a task."""
    words = tokens.words[found.start : found.parameters or found.body]
    if found.kind == "type":
        bases = words[words.index(":") + 1 :] if ":" in words else []
        written = ["".join(each) for each in _split(bases)]
    else:
        head = re.sub(r" ?([.<,]) ?| (?=[>?])", r"\1", " ".join(words)).split(" ")
        last = head[-2] if len(head) > 1 else ""
        written = [awaited[1] if (awaited := _AWAITED(last)) else last]
    return tuple(tuple(each[0].split(".")) for each in map(_DOTTED, written) if each)
