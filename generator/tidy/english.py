"""What is English: its words, and whether a text is written in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from string import ascii_lowercase
from typing import Literal

from ..core.english import in_dictionary
from .dictionary import own_words

Company = Literal["english", "mixed", "foreign"]
"""A spec's texts: hardly any are foreign, fewer than are English, or no fewer."""

_LETTERS = re.compile(r"[^\W\d_]+")


def is_word(word: str) -> bool:
    """Whether lower-case `word` is in an English dictionary or is common jargon."""
    return in_dictionary(word) or word in own_words("jargon")


def neighbours(word: str) -> Iterator[str]:
    """All that is one slip away: a letter dropped, added, changed or swapped."""
    for index in range(len(word) + 1):
        head, tail = word[:index], word[index:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


def looks_foreign(words: Iterable[str]) -> bool:
    present = set(words)
    return len(present & own_words("foreign")) > len(present & own_words("english"))


def is_english(text: str, around: Company) -> bool:
    """Whether `text` is English. One that is too short to tell goes by its company."""
    words = set(_LETTERS.findall(text.lower()))
    english = len(words & own_words("english"))
    foreign = len(words & own_words("foreign"))
    accented = sum(not word.isascii() for word in words)
    if english > foreign + accented:
        return True
    # An accent alone proves little: English has its cafés and its Zürich.
    if foreign or accented > max(english, 1) or around == "foreign":
        return False
    if accented or around == "mixed":
        known = sum(map(is_word, words))
        return known >= 2 + accented and known * 2 > len(words)
    # Capitals mark names and identifiers, which belong to no language.
    unknown = sum(w.islower() and not is_word(w) for w in set(_LETTERS.findall(text)))
    return unknown <= 2 or unknown * 2 < len(words)
