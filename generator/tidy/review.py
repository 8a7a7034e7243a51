"""Everything that the typo pass has to say about a spec, with where it is written."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core.config import TypoSettings
from ..core.diagnostics import Origin, Position
from ..read.source import SourceFile
from ..read.structure import origin_of
from .fixes import Fix, applied
from .proofread import Proofreader
from .prose import Survey, survey
from .scalars import Scalar


class Finding(NamedTuple):
    file: str
    position: Position
    pointer: str
    wrong: str
    right: str
    rule: str


@dataclass(slots=True)
class Rewrite:
    """What to change in one file."""

    edits: list[Fix] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)
    """By pointer, what the changed strings must then read as."""


@dataclass(slots=True)
class Review:
    fixes: list[Finding] = field(default_factory=list)
    shared: list[Finding] = field(default_factory=list)
    """Fixes that cannot be written: a YAML anchor also makes the text a value."""
    suggestions: list[Finding] = field(default_factory=list)
    wire_names: list[Finding] = field(default_factory=list)
    rewrites: dict[SourceFile, Rewrite] = field(default_factory=dict)


class _Site(NamedTuple):
    """A text as it is written once, though YAML's aliases may use it many times."""

    source: SourceFile
    scalar: Scalar
    pointers: list[str]
    is_shared: bool

    def finding(self, start: int, wrong: str, right: str, rule: str) -> Finding:
        position = self.source.position_at(self.scalar.offset(start))
        wrong = " ".join(wrong.split())
        return Finding(self.source.name, position, self.pointers[0], wrong, right, rule)


def review(files: list[tuple[Any, Origin]], settings: TypoSettings) -> Review:
    """Look at `files`, which no overlay has changed, and change nothing."""
    result = Review()
    if not settings.enabled:
        return result
    found = survey(files)
    reader = Proofreader(found, settings)
    sites = _Sites(found)
    fixes = reader.fixes()
    for text in found.passages:
        if text in fixes:
            for site in sites.of(text):
                _add_fixes(result, site, text, fixes[text])
        fixed = {at for fix in fixes.get(text, ()) for at in range(fix.start, fix.end)}
        guesses = [g for g in reader.guesses(text) if g[0].start() not in fixed]
        for site in sites.of(text) if guesses else ():
            result.suggestions += [
                site.finding(word.start(), word[0], choices[0], "guess")
                for word, choices in guesses
            ]
    for name, trail in found.wire_names.items():
        right = reader.speller.respelt(name)
        if right != name and not reader.speller.is_protected(name):
            source, pointer = origin_of(trail)
            place = (source.name, source.position(pointer), pointer)
            result.wire_names.append(Finding(*place, name, right, "dictionary"))
    for findings in (
        result.fixes,
        result.shared,
        result.suggestions,
        result.wire_names,
    ):
        findings.sort()
    return result


def _add_fixes(result: Review, site: _Site, text: str, fixes: list[Fix]) -> None:
    findings = result.shared if site.is_shared else result.fixes
    findings += [
        site.finding(fix.start, text[fix.start : fix.end], fix.right, fix.rule)
        for fix in fixes
    ]
    if not site.is_shared:
        rewrite = result.rewrites.setdefault(site.source, Rewrite())
        rewrite.edits += map(site.scalar.spelt, fixes)
        rewrite.values.update(dict.fromkeys(site.pointers, applied(text, fixes)))


class _Sites:
    def __init__(self, found: Survey) -> None:
        self._found = found
        self._spans: dict[SourceFile, dict[str, tuple[int, int]]] = {}
        self._uses: dict[SourceFile, Counter[tuple[int, int]]] = {}

    def of(self, text: str) -> list[_Site]:
        places: dict[tuple[SourceFile, tuple[int, int]], list[str]] = defaultdict(list)
        for passage in self._found.passages[text]:
            source, pointer = passage.origin
            assert isinstance(source, SourceFile)
            if source not in self._spans:
                self._spans[source] = source.string_spans()
                self._uses[source] = Counter(self._spans[source].values())
            places[source, self._spans[source][pointer]].append(pointer)
        return [
            _Site(
                source,
                Scalar(text, source.text, span),
                sorted(pointers),
                is_shared=self._uses[source][span] > len(pointers),
            )
            for (source, span), pointers in places.items()
        ]
