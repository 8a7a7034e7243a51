"""The words and identifiers that one spec uses."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain, pairwise

from .dictionary import own_words
from .english import looks_foreign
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

    def replace(self, changes: Mapping[str, str]) -> None:
        for old in changes:
            self.counts.subtract(self.words.pop(old))
        for new in set(changes.values()).difference(self.words):
            self.words[new] = rough_words(new)
            self.counts.update(self.words[new])
        self.__dict__.pop("mostly_english", None)
        self.__dict__.pop("_pairs", None)

    def count(self, word: str) -> int:
        """How often lower-case `word` is used, with or without a capital."""
        return self.counts[word] + self.counts[word.capitalize()]

    def phrase_count(self, first: str, second: str) -> int:
        """How often the two lower-case words follow each other, plural or not."""
        stem = second.removesuffix("s")
        if not self.count(first) or not (self.count(stem) or self.count(stem + "s")):
            return 0
        return self._pairs[first, stem] + self._pairs[first, stem + "s"]

    @cached_property
    def _pairs(self) -> Counter[tuple[str, str]]:
        return Counter(
            pairwise(" . ".join(map(" ".join, self.words.values())).lower().split())
        )

    @cached_property
    def mostly_english(self) -> bool:
        foreign = own_words("foreign")
        suspects = (w for w in self.words.values() if not foreign.isdisjoint(w))
        accented = sum(map(_has_foreign_letters, self.words))
        return (sum(map(looks_foreign, suspects)) + accented) * 20 <= len(self.words)


def _has_foreign_letters(text: str) -> bool:
    return not text.isascii() and any(c > "\x7f" and c.isalpha() for c in text)
