"""Gives out names that do not clash, whatever the order they are asked for in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from ..core.diagnostics import Diagnostic, Origin, Report
from ..core.lock import Lock, Source
from ..model.hints import Hints
from ..model.operations import Parameter
from ..model.types import Field
from .dialect import Dialect, Of
from .names import Names


class Setting(NamedTuple):
    """A name from the configuration."""

    text: str
    origin: Origin | None


class Wish(NamedTuple):
    id: str
    of: Of
    hints: Sequence[str]
    """Best first. Rivals for a hint all go on to their next ones, if they have any."""
    rank: int = 0
    """Lower ranks are served first."""
    setting: Setting | None = None
    source: str = ""
    """When this differs from the lock's, the spec renamed it and the name follows."""
    origin: Origin | None = None
    prefix: str = ""
    """Put before the spelt name, as a group is before its operation."""
    optional: bool = False
    """Goes without a name rather than take a second-best one."""
    formerly: Sequence[str] = ()
    """Deprecated names that the configuration asks for, already spelt."""
    chosen_by: Source = Source.INFERENCE
    """Where the first of `hints` is from."""
    may_take: Collection[str] = ()
    """Reserved names that its owner has no use for."""


class Namer:
    """The state of one naming run, shared by its scopes."""

    def __init__(
        self, dialect: Dialect, lock: Lock, hints: Hints, report: Report
    ) -> None:
        self.dialect, self.lock, self.report = dialect, lock, report
        self.hints, self.names = hints, Names()

    def word_for(self, member: Field | Parameter) -> str:
        """What the spec would have a property or a parameter called."""
        hinted = self.hints.members and self.hints.members.get(member.origin)
        return hinted or member.client_name or member.name

    def scope(self, id_: str, owner: str = "", *, aliased: bool = True) -> Scope:
        return Scope(self, id_, owner, aliased)


class Scope:
    """One namespace. The configuration beats the lock, and the lock a newcomer."""

    def __init__(self, namer: Namer, id_: str, owner: str, aliased: bool) -> None:
        self._namer, self._id, self._owner, self._aliased = namer, id_, owner, aliased
        self._dialect = namer.dialect
        self._locked = namer.lock.names.get(id_, {})
        self._sources = namer.lock.sources.get(id_, {})
        self._taken: set[str] = set()
        self._given = namer.names.tables.setdefault(id_, {})

    def reserve(self, names: Iterable[str]) -> None:
        self._taken.update(names)

    def assign(
        self,
        wishes: Sequence[Wish],
        preferred: Mapping[str, str] = {},
        *,
        later: Collection[str] = (),
        moved: Mapping[str, str] = {},
    ) -> None:
        """`preferred` names go before any new choice: a base class's, for its fields.

        `later` are the ids of the next call, whose locked names no newcomer may take.
        `moved` are locked names, under the ids that their owners have now.
        """
        for wish in wishes:
            if wish.setting:
                self._configure(wish, wish.setting)
        for wish in wishes if moved else ():
            self._try(wish, moved.get(wish.id))
        if self._locked:
            for wish in wishes:
                if self._sources.get(wish.id, "") == wish.source:
                    self._try(wish, self._locked.get(wish.id))
        if preferred:
            for wish in wishes:
                self._try(wish, preferred.get(wish.id))
        # What was renamed chooses before newcomers, and what it leaves is no newcomer's.
        renamed = [
            w for w in wishes if w.id in self._locked and w.id not in self._given
        ]
        self._refuse_takeovers(renamed, wishes)
        spared = {name for name, id_ in self._known() if id_ in later} - self._taken
        self._taken |= spared
        self._choose([wish for wish in renamed if wish.id not in self._given])
        if self._aliased:
            self._keep_old_names(wishes)
        self._choose([wish for wish in wishes if wish.id not in self._given])
        self._taken -= spared
        self._record(wishes)

    def _known(self) -> Iterator[tuple[str, str]]:
        """Every name that users may call, with the id that it stands for."""
        yield from self._namer.lock.aliases.get(self._id, {}).items()
        yield from ((name, id_) for id_, name in self._locked.items())

    def _refuse_takeovers(self, renamed: list[Wish], wishes: Sequence[Wish]) -> None:
        """If two operations swap their ids, neither call may come to mean the other."""
        if not (renamed and self._aliased):
            return
        living = {wish.id for wish in wishes}
        owners = {name: id_ for name, id_ in self._known() if id_ in living}
        for wish in renamed:
            if owners.get(self._spell(wish, wish.hints[0]), wish.id) != wish.id:
                self._try(wish, self._locked[wish.id])

    def _spell(self, wish: Wish, text: str) -> str:
        name = self._dialect.spell(wish.of, text)
        if self._is_reserved(wish, name) and not wish.optional:
            name += "_"
        return wish.prefix + name

    def _is_reserved(self, wish: Wish, name: str) -> bool:
        reserved = self._dialect.reserved(wish.of, self._owner)
        return name in reserved and name not in wish.may_take

    def _claim(self, wish: Wish, name: str) -> bool:
        if self._is_reserved(wish, name.removeprefix(wish.prefix)):
            return False
        claims = self._dialect.claims(wish.of, name)
        if not self._taken.isdisjoint(claims):
            return False
        self._taken.update(claims)
        return True

    def _try(self, wish: Wish, name: str | None) -> bool:
        if name is None or wish.id in self._given:
            return False
        # A lock is a file that anyone can edit, and its names become code.
        if not all(part.isidentifier() for part in name.split(".")) or not self._claim(
            wish, name
        ):
            return False
        self._given[wish.id] = name
        return True

    def _configure(self, wish: Wish, setting: Setting) -> None:
        name = self._spell(wish, setting.text)
        if not self._try(wish, name):
            self._namer.report.error(
                "config-name-clash",
                f"`{name}` is given twice among the {self._id}",
                setting.origin,
                "Choose another name for one of them.",
            )

    def _choose(self, wishes: list[Wish]) -> None:
        if self._all_get_their_way(wishes):
            return
        by_rank: dict[int, list[Wish]] = defaultdict(list)
        for wish in wishes:
            by_rank[wish.rank].append(wish)
        losers: list[Wish] = []
        for _, waiting in sorted(by_rank.items()):
            for turn in count():
                if not waiting:
                    break
                waiting = self._take_turn(waiting, turn, losers)
        for wish in sorted(losers, key=lambda wish: (wish.rank, wish.id)):
            self._second_best(wish)

    def _all_get_their_way(self, wishes: list[Wish]) -> bool:
        """The usual case, settled at once: no first choice clashes with anything."""
        kinds = {wish.of for wish in wishes}
        if len(kinds) != 1:
            return not wishes
        of, spell, claims = kinds.pop(), self._dialect.spell, self._dialect.claims
        spelt = [spell(of, wish.hints[0]) for wish in wishes]
        names = [wish.prefix + name for wish, name in zip(wishes, spelt, strict=True)]
        claimed = [each for name in names for each in claims(of, name)]
        distinct = set(claimed)
        reserved = self._dialect.reserved(of, self._owner)
        if (
            len(distinct) < len(claimed)
            or distinct & self._taken
            or not reserved.isdisjoint(spelt)
        ):
            return False
        self._taken |= distinct
        self._given.update(zip([wish.id for wish in wishes], names, strict=True))
        return True

    def _take_turn(
        self, waiting: list[Wish], turn: int, losers: list[Wish]
    ) -> list[Wish]:
        rivals: dict[str, list[Wish]] = {}
        for wish in waiting:
            rivals.setdefault(self._spell(wish, wish.hints[turn]), []).append(wish)
        again: list[Wish] = []
        for name in sorted(rivals):
            group = rivals[name]
            if len(group) > 1:
                # What the spec already spells this way has the best right to it.
                group.sort(
                    key=lambda wish: (wish.prefix + wish.hints[turn] != name, wish.id)
                )
            for wish in group:
                has_more = turn + 1 < len(wish.hints)
                if (len(group) > 1 and has_more) or not self._try(wish, name):
                    (again if has_more else losers).append(wish)
        return again

    def _second_best(self, wish: Wish) -> None:
        wanted = self._spell(wish, wish.hints[-1])
        if wish.optional:
            return
        name = next(name for name in _variants(wanted) if self._try(wish, name))
        message = (
            f"`{wanted}` is taken among the {self._id}, so `{wish.id}` is `{name}`"
        )
        fix = "Choose a better name under `names` in the configuration."
        self._namer.names.notes.append(
            Diagnostic("name-clash", message, wish.origin, fix, "warning")
        )

    def _keep_old_names(self, wishes: Sequence[Wish]) -> None:
        older = self._namer.lock.aliases.get(self._id, {})
        if not (older or self._locked or any(wish.formerly for wish in wishes)):
            return
        by_id = {wish.id: wish for wish in wishes}
        old = [(name, id_) for name, id_ in older.items() if id_ in by_id]
        old += [(self._locked[id_], id_) for id_ in by_id if id_ in self._locked]
        old += [(name, wish.id) for wish in wishes for name in wish.formerly]
        for name, id_ in old:
            valid = all(part.isidentifier() for part in name.split("."))
            if valid and self._claim(by_id[id_], name):
                self._namer.names.aliases.setdefault(self._id, {})[name] = id_

    def _record(self, wishes: Sequence[Wish]) -> None:
        names = self._namer.names
        for wish in wishes:
            if wish.setting or self._locked or wish.chosen_by is not Source.INFERENCE:
                names.decided_by[self._id, wish.id] = self._decided_by(wish)
            if wish.source:
                names.sources.setdefault(self._id, {})[wish.id] = wish.source

    def _decided_by(self, wish: Wish) -> Source:
        name = self._given.get(wish.id)
        chosen_by = wish.chosen_by
        if name != self._spell(wish, wish.hints[0]):
            chosen_by = Source.INFERENCE
        if wish.setting or chosen_by is Source.CONFIGURATION:
            return Source.CONFIGURATION
        return Source.LOCK if name == self._locked.get(wish.id) else chosen_by


def _variants(name: str) -> Iterator[str]:
    stem = name.rstrip("_")
    yield stem + "_"
    yield from (f"{stem}_{number}" for number in count(2))
