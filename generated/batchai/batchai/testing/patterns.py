"""Matches the regular expressions of a spec, and makes text that matches them."""

from __future__ import annotations

import importlib
import re
import string
import warnings
from collections.abc import Iterator
from functools import cache
from typing import Any

_ALPHABET = string.ascii_lowercase + string.digits + string.ascii_uppercase
_OTHERS = "-_." + string.punctuation + " "
_CATEGORIES = {"DIGIT": r"\d", "WORD": r"\w", "SPACE": r"\s"}
_LONGEST = 4096
_SAFE_LENGTH = 16


@cache
def _compiled(pattern: str) -> re.Pattern[str] | None:
    """None for the dialects that Python cannot read, such as `\\p{L}`."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return re.compile(pattern)
        except (re.error, OverflowError):
            return None


def matches(pattern: str, text: str) -> bool:
    compiled = _compiled(pattern)
    if compiled is None or (len(text) > _SAFE_LENGTH and _may_explode(_tree(pattern))):
        return True
    return compiled.search(text) is not None


@cache
def _tree(pattern: str) -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        # The standard library has no public parser of its expressions.
        return importlib.import_module("re._parser").parse(pattern)


def _may_explode(tree: Any, repeated: bool = False) -> bool:
    """Whether it repeats a repeat with no literal between, as `(\\w*)*` does.

    Refusing a text then takes twice as long for each character, and `re` has no timeout.
    """
    repeated = repeated and all(str(code) != "LITERAL" for code, _ in tree)
    for code, argument in tree:
        name = str(code)
        endless = name.endswith("_REPEAT") and argument[1] > _SAFE_LENGTH
        if endless and repeated:
            return True
        if name == "BRANCH":
            inner = argument[1]
        elif name == "SUBPATTERN" or name.endswith("_REPEAT"):
            inner = [argument[-1]]
        else:
            continue
        if any(_may_explode(each, repeated or endless) for each in inner):
            return True
    return False


def texts_for(pattern: str, length: int, number: int) -> Iterator[str]:
    """Texts that are likely to match. Another `number` gives others, if there are any."""
    if _compiled(pattern) is None:
        return
    tree = _tree(pattern)
    counts = [3, 1, 0]
    short, longer = (len(_places(tree, count)) for count in (2, 3))
    if longer > short:
        # The fewest repeats that make the text long enough.
        counts.append(2 - (short - length) // (longer - short))
    for repeats in [*counts, length, length - 1]:
        places = _places(tree, max(repeats, 0))
        characters, rest = [], number - 1
        for choices in reversed(places):
            rest, index = divmod(rest, len(choices))
            characters.append(choices[index])
        yield "".join(reversed(characters))


def _places(tree: Any, repeats: int) -> list[str]:
    """For each character of a match, the characters that it can be."""
    places: list[str] = []
    for code, argument in tree:
        name = str(code)
        if name == "LITERAL":
            places.append(chr(argument))
        elif name == "ANY":
            places.append(_ALPHABET)
        elif name == "NOT_LITERAL":
            places.append(_ALPHABET.replace(chr(argument), ""))
        elif name == "IN":
            places.append(_members(argument))
        elif name == "BRANCH":
            branches = (_places(branch, repeats) for branch in argument[1])
            places += next(filter(None, branches), [])
        elif name == "SUBPATTERN":
            places += _places(argument[-1], repeats)
        elif name.endswith("_REPEAT"):
            least, most, inner = argument
            once = _places(inner, repeats)
            count = max(least, min(most, repeats if len(once) < 2 else 0))
            places += (once * min(count, _LONGEST))[:_LONGEST]
    return places


def _members(items: Any) -> str:
    negated = str(items[0][0]) == "NEGATE"
    for pool in _ALPHABET, _OTHERS:
        found = [c for c in pool if any(_holds(k, a, c) for k, a in items) != negated]
        if found:
            return "".join(found)
    first = items[-1][1]
    return chr(first[0] if isinstance(first, tuple) else first)


def _holds(code: object, argument: Any, character: str) -> bool:
    name = str(code)
    if name == "CATEGORY":
        words = str(argument).split("_")
        return bool(re.match(_CATEGORIES[words[-1]], character)) != ("NOT" in words)
    if name == "RANGE":
        return bool(argument[0] <= ord(character) <= argument[1])
    return name == "LITERAL" and argument == ord(character)
