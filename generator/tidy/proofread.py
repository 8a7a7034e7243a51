"""Runs the rules over all the prose of a spec."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..core.config import TypoSettings
from .doubles import doubled_punctuation, doubled_words, may_have_doubles
from .english import is_english
from .fixes import Fix, applied, combined
from .prose import Survey
from .scan import prose_only, rough_words, words
from .spelling import Speller
from .vocabulary import Names, Usage

# One fix may uncover another ("teh the"). The bound is for corrections that loop.
_MOST_ROUNDS = 5


class Proofreader:
    def __init__(self, found: Survey, settings: TypoSettings) -> None:
        self._found = found
        self._usage = Usage(found.passages)
        self.speller = Speller(Names(found), self._usage, settings)

    def fixes(self) -> dict[str, list[Fix]]:
        """The fixes for each text that needs any. Their result needs no more."""
        made: dict[str, list[Fix]] = {}
        current = {text: text for text in self._found.passages}
        for _ in range(_MOST_ROUNDS):
            fresh = self._round()
            if not fresh:
                break
            for original, text in current.items():
                if text in fresh:
                    earlier = made.get(original, [])
                    made[original] = combined(original, earlier, fresh[text])
                    current[original] = applied(text, fresh[text])
            self._usage.replace({t: applied(t, fixes) for t, fixes in fresh.items()})
        return made

    def guesses(self, text: str) -> Iterator[tuple[re.Match[str], list[str]]]:
        """The doubtful words of `text`, each with what it may have been meant as."""
        if any(map(self.speller.guess, rough_words(text))):
            prose = self._english_prose(text)
            for word in words(prose):
                if choices := self.speller.guess(word[0]):
                    yield word, choices

    def _round(self) -> dict[str, list[Fix]]:
        suspects = set(filter(self.speller.correct, +self._usage.counts))
        fresh = {}
        for text, rough in self._usage.words.items():
            if suspects.isdisjoint(rough) and not may_have_doubles(text, rough):
                continue
            if fixes := self._fixes_in(self._english_prose(text), suspects):
                fresh[text] = fixes
        return fresh

    def _english_prose(self, text: str) -> str:
        prose = prose_only(text)
        return prose if is_english(prose, self._usage.company) else ""

    def _fixes_in(self, prose: str, suspects: set[str]) -> list[Fix]:
        found = [
            *self._spelling(prose, suspects),
            *doubled_words(prose, self.speller),
            *doubled_punctuation(prose),
        ]
        kept: list[Fix] = []
        for fix in sorted(found):
            is_change = fix.right != prose[fix.start : fix.end]
            if is_change and (not kept or kept[-1].end <= fix.start):
                kept.append(fix)
        return kept

    def _spelling(self, prose: str, suspects: set[str]) -> Iterator[Fix]:
        for word in words(prose):
            if word[0] in suspects:
                start, end = word.span()
                inside = prose[max(start - 2, 0) : start].strip().isalpha()
                if correction := self.speller.correct(word[0], mid_sentence=inside):
                    yield Fix(start, end, *correction)
