"""Words and punctuation that were typed twice."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from operator import eq

from .dictionary import own_words
from .english import is_word
from .fixes import Fix
from .spelling import Speller

_PUNCTUATION = re.compile(r"(?<=[A-Za-z]{2}|[a-z]\))([.,;])\1(?=\s|$)")
_WORD = re.compile(r"[^\s\0]+|\0+")


def may_have_doubles(text: str, words: list[str]) -> bool:
    return (
        any(map(eq, words, words[1:]))
        or ".." in text
        or ",," in text
        or ";;" in text
        or ("The the " in text or "An an " in text)
    )


def doubled_punctuation(prose: str) -> Iterator[Fix]:
    for match in _PUNCTUATION.finditer(prose):
        yield Fix(match.start(), match.end(), match[1], "doubled")


def doubled_words(prose: str, speller: Speller) -> Iterator[Fix]:
    before = ""
    chunks = list(_WORD.finditer(prose))
    for first, second in pairwise(chunks):
        word, again = first[0], second[0].rstrip(".,;:!?)")
        gap = prose[first.end() : second.start()]
        is_same = word == again or (word in ("The", "An") and word.lower() == again)
        if is_same and word.isalpha() and _is_slip(word, gap, before, speller):
            yield Fix(first.start(), second.start() + len(again), word, "doubled")
        before = word


def _is_slip(word: str, gap: str, before: str, speller: Speller) -> bool:
    lower = word.lower()
    if lower in own_words("repeated") or word.isupper() or speller.is_protected(word):
        return False
    if lower in own_words("joining") or lower in own_words("english"):
        is_particle = lower in ("in", "on") and before.lower() in own_words("phrasal")
        return gap.count("\n") <= 1 and not is_particle
    # A name may well meet its noun: "the type type".
    return gap == " " and len(word) > 2 and is_word(lower) and not speller.is_kept(word)
