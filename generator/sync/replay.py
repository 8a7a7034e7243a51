"""Regenerates and commits the SDK for each new commit of its spec."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..core.config import Config
from ..core.diagnostics import InputError, Report
from ..diff import compare
from ..pipeline import analyse
from ..read import Documents, read_documents
from ..run import DEFAULT_OUTPUT, language_of, run
from ..surface.analysis import Analysis
from ..write import OnConflict, read_lock
from ..write.result import Result
from .checkout import Checkout
from .history import SpecHistory
from .repository import FETCH_ALL, refusal
from .summary import FIRST, UNCOMPARED, commit_message, summary_of

_MOST_TRIED = 30
"""Spec commits that an SDK of unknown origin is compared with; each costs a run."""


@dataclass(slots=True)
class Step:
    """What became of one spec commit."""

    commit: str
    subject: str = ""
    analysis: Analysis | None = None
    read: list[Path] | None = None
    """The files of the spec; None if it is unusable."""
    error: InputError | None = None
    result: Result | None = None
    made: str | None = None
    """The SDK's new commit."""
    summary: str = ""
    is_repeated: bool = False
    """The SDK already stems from it, and it is tried only for a change of settings."""


class Replay:
    def __init__(
        self,
        config: Config,
        *,
        fresh: bool = False,
        on_conflict: OnConflict = None,
        note: Callable[[str], None] = lambda text: None,
    ) -> None:
        self._fresh, self._on_conflict, self._note = fresh, on_conflict, note
        self._history = SpecHistory(config)
        self._folder = config.output or DEFAULT_OUTPUT
        self._checkout = Checkout(self._folder)
        origin = config.origin
        self._checkout.require_ready(Path(origin.source.name) if origin else None)
        self._history.require_committed()
        self._lock = read_lock(self._folder)
        self._language = language_of(config, self._lock, self._folder)

    def steps(self, since: str | None = None) -> Iterator[Step]:
        """Ends early at a conflict. Raises `InputError` if the newest spec is unusable."""
        history = self._history
        for path in history.uncommitted():
            self._note(f"{path} has uncommitted changes, which are left out.")
        start, replays = self._start(since)
        old = self._read(start) if start else Step("")
        commit = self._after(old) if replays else None
        # With no new commit, the configuration or fluentgen may still have changed.
        commit = commit or self._newest(old if replays else None)
        unusable: list[str] = []
        while commit:
            step = self._generate(commit, write=True)
            step.is_repeated = commit == start
            commit = self._after(step)
            if step.error and not commit:
                raise step.error
            if step.error:
                unusable.append(step.commit)
            elif step.result and step.result.changes.conflicts:
                commit = None
            else:
                self._commit(step, old, unusable)
                old, unusable = step, []
            yield step

    def _start(self, since: str | None) -> tuple[str | None, bool]:
        """The spec commit that the SDK stems from, and whether the history goes on from it."""
        spec, tip = self._history.repository, self._history.tip
        if since:
            start = spec.required_commit(since)
            if not spec.is_ancestor(start, tip):
                message = f"{since} is not in the history of {self._history.revision}"
                raise refusal(
                    "sync-start", message, "Name an earlier commit.", spec.top
                )
            return start, True
        if self._lock is None:
            self._note(
                "A first sync takes the newest spec; --since REV replays from REV."
            )
            return None, False
        synced = self._checkout.synced()
        known = spec.commit_of(synced) if synced else None
        if known and spec.is_ancestor(known, tip):
            return known, True
        lost = f"the SDK stems from {synced}, which is not in the spec's history here"
        if known and spec.is_ancestor(tip, known):
            raise refusal(
                "sync-start", lost, "Pull: this checkout is behind.", spec.top
            )
        if synced and spec.is_shallow:
            raise refusal("sync-start", lost, FETCH_ALL, spec.top)
        if found := self._matching():
            return found, True
        written = None if synced else self._checkout.last_written()
        if written and spec.is_ancestor(written, tip):
            return written, True  # One repository: the spec was committed with the SDK.
        if synced and not known and spec != self._checkout.repository:
            fix = "Pull the spec. If its history was rewritten, pass --since REV."
            raise refusal("sync-start", lost, fix, spec.top)
        self._note(
            "No recent spec commit gives this SDK, so it moves to the newest at once."
        )
        return known, False

    def _matching(self) -> str | None:
        """The newest commit that gives the SDK as it is: after `generate`, or a rebase."""
        commit: str | None = self._history.tip
        for _ in range(_MOST_TRIED):
            if commit is None:
                break
            step = self._generate(commit, write=False)
            commit = self._history.last_change(commit, self._history.watched(step.read))
            if step.result and step.result.up_to_date:
                return commit
            commit = self._history.parent(commit)
        return None

    def _after(self, step: Step) -> str | None:
        history = self._history
        found = history.next_change(step.commit, history.watched(step.read))
        retries = step.read is None and step.commit != history.tip
        return found or (history.tip if retries else None)

    def _newest(self, unchanged: Step | None) -> str:
        if unchanged:
            return unchanged.commit
        tip = self._history.tip
        read = read_documents(self._history.at(tip), Report()).paths()
        return self._history.last_change(tip, self._history.watched(read))

    def _read(self, commit: str) -> Step:
        step, config = Step(commit), self._history.at(commit)
        try:
            documents = read_documents(config, Report())
            step.read = documents.paths()
            step.analysis = analyse(
                config, Report(), self._lock, self._language, documents=documents
            )
        except InputError as error:
            step.error = error
        return step

    def _generate(self, commit: str, *, write: bool) -> Step:
        step = Step(commit, self._history.repository.message(commit))

        def analysed(analysis: Analysis, documents: Documents) -> None:
            step.analysis, step.read = analysis, documents.paths()

        try:
            step.result = run(
                self._history.at(commit),
                write=write,
                fresh=self._fresh and write,
                on_conflict=self._on_conflict if write else None,
                analysed=analysed,
            )
        except InputError as error:
            if step.analysis:
                raise  # The spec is sound, so no other commit would fare better.
            step.error = error
        return step

    def _commit(self, step: Step, old: Step, unusable: list[str]) -> None:
        assert step.result and step.analysis
        if not step.result.changed:
            return
        is_first = self._lock is None
        self._lock = read_lock(self._folder)
        if is_first or not old.analysis:
            step.summary = FIRST if is_first else UNCOMPARED
        else:
            step.summary = summary_of(compare(old.analysis, step.analysis))
        message = commit_message(
            step.commit,
            step.subject,
            step.summary,
            unusable,
            step.result.changes.settled,
        )
        step.made = self._checkout.commit(step.result.changed, message)
