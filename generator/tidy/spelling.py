"""The rules that correct one word. Each needs firmer ground than a likeness."""

from __future__ import annotations

from typing import NamedTuple

from ..core.config import TypoSettings
from .compounds import pulled_apart
from .dictionary import look_up, own_words
from .english import is_word, neighbours
from .vocabulary import PART, Names, Usage

LONGEST_WORD = 40
# Shorter "typos" are mostly abbreviations and names: ba, nd, ser, Hel.
_SHORTEST_SURE = 5


class Correction(NamedTuple):
    right: str
    rule: str


class Speller:
    def __init__(self, names: Names, usage: Usage, settings: TypoSettings) -> None:
        self._names = names
        self._usage = usage
        self._protected = {word.lower() for word in settings.protect}
        self._configured = {k.lower(): v for k, v in settings.corrections.items()}
        parts = {part.lower() for part in PART.findall(" ".join(usage.counts))}
        self.misspellings = look_up(parts | names.parts)

    def is_protected(self, word: str) -> bool:
        return word.lower() in self._protected

    def is_kept(self, word: str) -> bool:
        """Whether `word` is the user's or the spec's to spell."""
        lower = word.lower()
        return lower in self._protected or lower in self._names.folded

    def correct(self, word: str, *, mid_sentence: bool = False) -> Correction | None:
        """What should stand for `word`, if that is sure."""
        lower = word.lower()
        if self.is_kept(word):
            return None
        if lower in self._configured:
            return Correction(cased_like(word, self._configured[lower]), "configured")
        if len(word) > LONGEST_WORD or word.isupper():
            return None
        if not is_plain(word):
            return None if is_word(lower) else self._identifier(word)
        if lower in self.misspellings:
            right, rule = self._misspelt(word, mid_sentence), "dictionary"
        elif self._is_known(lower):
            return None
        else:
            right, rule = pulled_apart(word, self._usage), "run-together"
        return Correction(cased_like(word, right), rule) if right else None

    def _misspelt(self, word: str, mid_sentence: bool) -> str | None:
        choices = self.misspellings[word.lower()]
        if len(word) < _SHORTEST_SURE:
            if len(word) < 3 or len(choices) > 1:
                return None
            may_be_name = len(word) == 3 or (word.istitle() and mid_sentence)
            if may_be_name and choices[0] not in own_words("english"):
                return None
        if len(choices) > 1:
            # Choosing by likeness, or by what the prose uses, is wrong one time in five.
            choices = [choice for choice in choices if choice in self._names.parts]
        return choices[0] if len(choices) == 1 else None

    def _uses(self, word: str) -> int:
        return self._usage.count(word) + (word in self._names.parts)

    def _identifier(self, word: str) -> Correction | None:
        """The spec's own identifier, if `word` is that with one of its words misspelt."""
        found = set()
        for part in PART.finditer(word):
            lower = part[0].lower()
            choices = self.misspellings.get(lower, [])
            if (
                not choices
                and len(lower) >= _SHORTEST_SURE
                and not self._is_known(lower)
            ):
                choices = list(self._names.parts.intersection(neighbours(lower)))
            for choice in choices:
                right = cased_like(part[0], choice)
                found.add(word[: part.start()] + right + word[part.end() :])
        found = {name for name in found if name.lower() in self._names.folded}
        if len(found) == 1:
            return Correction(found.pop(), "identifier")
        return self._camel_case(word) if word.isalpha() else None

    def _camel_case(self, word: str) -> Correction | None:
        """A term made of the spec's words, unless its names share the misspelling."""
        right = self.respelt(word)
        if right == word:
            return None
        old, new = ({p.lower() for p in PART.findall(w)} for w in (word, right))
        # Brands clip short words on purpose: SecurID.
        is_slip = all(len(part) > _SHORTEST_SURE for part in old - new)
        is_ours = all(map(self._uses, new))
        if is_slip and is_ours and self._names.parts.isdisjoint(old - new):
            return Correction(right, "identifier")
        return None

    def guess(self, word: str) -> list[str]:
        """What `word`, which no rule corrects, may have been meant as."""
        lower = word.lower()
        if self.is_kept(word) or word.isupper() or not 3 < len(word) <= LONGEST_WORD:
            return []
        if not is_plain(word):
            right = self.respelt(word)
            return [right] if right != word else []
        choices = sorted(self.misspellings.get(lower, []), key=lambda c: -self._uses(c))
        is_rare = self._usage.count(lower) <= 3 and len(word) > _SHORTEST_SURE
        if not choices and is_rare and not self._is_known(lower):
            used = {n for n in neighbours(lower) if self._usage.count(n) and is_word(n)}
            choices = sorted(used, key=lambda n: (-self._usage.count(n), n))[:1]
        return [cased_like(word, choice) for choice in choices]

    def _is_known(self, word: str) -> bool:
        stem = word.removesuffix("s")
        return is_word(word) or is_word(stem) or word in self._names.parts

    def respelt(self, name: str) -> str:
        """An identifier with the dictionary's spelling for each of its words."""
        result = name
        for part in reversed(list(PART.finditer(name))):
            choices = self.misspellings.get(part[0].lower())
            is_sure = len(part[0]) >= _SHORTEST_SURE and not self.is_protected(part[0])
            if choices and is_sure:
                right = cased_like(
                    part[0], max(choices, key=self._uses).replace(" ", "")
                )
                result = result[: part.start()] + right + result[part.end() :]
        return result


def is_plain(word: str) -> bool:
    """Whether `word` is written as a word, not as an identifier."""
    return word.isalpha() and word[1:].islower()


def cased_like(model: str, word: str) -> str:
    if not word.islower():
        return word
    if word.capitalize() in own_words("capitalised"):
        word = word.capitalize()
    if model.isupper():
        return word.upper()
    return word[0].upper() + word[1:] if model[0].isupper() else word
