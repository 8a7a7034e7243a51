"""The words and identifiers that one spec uses."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain, pairwise

from .dictionary import own_words
from .english import Company, is_english, looks_foreign
from .prose import Survey
from .scan import rough_words

PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
"""One word of an identifier."""


class Names:
    """A spec's identifiers, which no fix changes."""

    def __init__(self, found: Survey) -> None:
        self.all = set(rough_words(" ".join(chain(found.wire_names, found.labels))))
        self.folded = {name.lower() for name in self.all}
        self.parts = {part.lower() for part in PART.findall(" ".join(self.all))}


class Usage:
    """How a spec's prose uses words."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.words = {text: rough_words(text) for text in texts}
        self.counts = Counter(chain.from_iterable(self.words.values()))
        self._pairs: Counter[tuple[str, str]] | None = None

    def replace(self, changes: Mapping[str, str]) -> None:
        gone = [self.words.pop(old) for old in changes]
        fresh = {t: rough_words(t) for t in changes.values() if t not in self.words}
        self.words.update(fresh)
        self.counts.subtract(chain.from_iterable(gone))
        self.counts.update(chain.from_iterable(fresh.values()))
        if self._pairs is not None:
            self._pairs.subtract(_pairs_in(gone))
            self._pairs.update(_pairs_in(fresh.values()))
        self.__dict__.pop("company", None)

    def count(self, word: str) -> int:
        """How often lower-case `word` is used, with or without a capital."""
        return self.counts[word] + self.counts[word.capitalize()]

    def phrase_count(self, first: str, second: str) -> int:
        """How often the two lower-case words follow each other, plural or not."""
        stem = second.removesuffix("s")
        if not self.count(first) or not (self.count(stem) or self.count(stem + "s")):
            return 0
        if self._pairs is None:
            self._pairs = Counter(_pairs_in(self.words.values()))
        return self._pairs[first, stem] + self._pairs[first, stem + "s"]

    @cached_property
    def company(self) -> Company:
        foreign = own_words("foreign")
        suspects = (w for w in self.words.values() if not foreign.isdisjoint(w))
        accented = sum(map(_has_foreign_letters, self.words))
        others = sum(map(looks_foreign, suspects)) + accented
        if others * 20 <= len(self.words):
            return "english"
        rest = [text for text in self.words if not is_english(text, "mixed")]
        others = sum(
            looks_foreign(self.words[text]) or _has_foreign_letters(text)
            for text in rest
        )
        return "mixed" if len(self.words) - len(rest) > others else "foreign"


def _pairs_in(texts: Iterable[list[str]]) -> Iterable[tuple[str, str]]:
    return pairwise(" . ".join(map(" ".join, texts)).lower().split())


def _has_foreign_letters(text: str) -> bool:
    return not text.isascii() and any(c > "\x7f" and c.isalpha() for c in text)
