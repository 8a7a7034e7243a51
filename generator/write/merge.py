"""Merging one file's hand edits into its newly generated version."""

from __future__ import annotations

from collections.abc import Iterable, Set
from dataclasses import dataclass, field

from .changes import Conflict, OnConflict, Place
from .document import Document, Editor, Import, Member, Part, Patch
from .history import History
from .members import Verdict, judge
from .outline import fact
from .overloads import aligned
from .record import Record


@dataclass(slots=True)
class Merged:
    patch: Patch = field(default_factory=Patch)
    kept: list[Place] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)
    """Those over members."""
    trouble: str = ""
    """Why the file as a whole is in conflict, if it is."""
    kept_docs: dict[str, str] = field(default_factory=dict)
    is_current: bool = True
    """Every member on disk is already as it should be."""


class Merge:
    def __init__(
        self, path: str, disk: Document, new: Document, record: Record, editor: Editor
    ) -> None:
        keys = list(new.members)
        disk, new = aligned(disk, new, record)
        self._own_keys = dict(zip(new.members, keys, strict=True))
        """What the generated file, and so the next lock, calls each of its members."""
        self._path, self._disk, self._new = path, disk, new
        self._record, self._editor = record, editor
        self._history = History(record, disk, new)
        self._defined = {part.name: part for part in new.parts if part.name}
        self._result = Merged()

    def run(self, on_conflict: OnConflict) -> Merged:
        verdicts = self._verdicts()
        by_hand = [v.yours for v in verdicts.values() if v.yours]
        if not self._history.parts_are_intact(self._support(by_hand)):
            self._trouble("was changed by hand outside its methods")
            # The file may be a ruin, in which nothing was deleted on purpose.
            verdicts = {key: v for key, v in verdicts.items() if v.yours}

        staying = self._settle(verdicts, on_conflict)
        members = [member for member in staying.values() if member]
        support = self._support(m for m in members if m.owner in self._defined)
        self._place_members(staying, {part.name for part in support})
        self._place_parts(support)
        needs = {name for member in members for name in member.needs}
        self._place_imports(needs.union(*map(self._needs_of, support)))
        return self._result

    def _trouble(self, cause: str) -> None:
        self._result.trouble = self._result.trouble or cause

    def _verdicts(self) -> dict[str, Verdict]:
        disk, new = self._disk.members, self._new.members
        verdicts = {}
        for key in {**disk, **new}:
            mine, generated = disk.get(key), new.get(key)
            if verdict := judge(key, mine, generated, self._history):
                verdicts[key] = verdict
            elif not (mine and generated and _alike(mine, generated)):
                self._result.is_current = False
        return verdicts

    def _settle(
        self, verdicts: dict[str, Verdict], on_conflict: OnConflict
    ) -> dict[str, Member | None]:
        """The person's versions that stay."""
        staying = {}
        for key, verdict in verdicts.items():
            new = self._new.members.get(key)
            version = f"{fact(new.mark + new.doc):x}" if new else ""
            is_settled = self._record.kept_docs.get(key) == version
            if verdict.conflict and not is_settled:
                self._result.conflicts.append(self._conflict(key, verdict.conflict))
                self._result.is_current = False
                if on_conflict == "overwrite":
                    continue
            if verdict.is_about_doc or is_settled:
                self._result.kept_docs[self._own_keys.get(key, key)] = version
            staying[key] = verdict.yours
        return staying

    def _conflict(self, key: str, cause: str) -> Conflict:
        mine, new = self._disk.members.get(key), self._new.members.get(key)
        yours, generated = (self._editor.show(m) if m else "" for m in (mine, new))
        line = mine.lines.start + 1 if mine else 1
        return Conflict(self._path, key, cause, yours, generated, line)

    def _support(self, members: Iterable[Member]) -> list[Part]:
        """The definitions that `members` use, and that only the file on disk has."""
        spare = [p for p in self._disk.parts if p.name and p.name not in self._defined]
        needs = {name for member in members for name in member.needs}
        found: list[Part] = []
        while more := [p for p in spare if p.name in needs and p not in found]:
            found += more
            needs.update(*map(self._needs_of, more))
        return found

    def _needs_of(self, part: Part) -> set[str]:
        members = self._disk.members.values()
        return set(part.needs).union(
            *(m.needs for m in members if m.owner == part.name)
        )

    def _place_members(
        self, staying: dict[str, Member | None], carried: Set[str]
    ) -> None:
        patch, new = self._result.patch, self._new.members
        anchors: dict[str, Member] = {}
        for key, old in {**self._disk.members, **new}.items():
            if key in new:
                anchors[old.owner] = new[key]
            if key not in staying or old.owner in carried:
                continue
            member = staying[key]
            if key in new:
                patch.replaced[self._own_keys[key]] = member
            elif member and old.owner in self._defined:
                patch.added.append((anchors.get(old.owner), member))
            else:
                cause = f"has hand edits in {old.owner}, which the spec no longer has"
                self._trouble(cause)
                continue
            self._result.kept.append(Place(self._path, old.owner, old.name))

    def _place_parts(self, support: list[Part]) -> None:
        anchor = None
        for part in self._disk.parts:
            anchor = self._defined.get(part.name, anchor)
            if part in support:
                self._result.patch.parts.append((anchor, part))

    def _place_imports(self, needs: Set[str]) -> None:
        new = {found.key: found for found in self._new.imports}
        sources = {found.name: found.code for found in new.values()}
        staying: dict[str, Import] = {}
        for found in self._disk.imports:
            if found.key in new:
                if found.comments and found.comments != new[found.key].comments:
                    self._trouble(f"has a comment added to `{found.code}`")
            elif not self._history.had_import(found) or found.comments:
                staying[found.key] = found
                self._result.kept.append(Place(self._path))
            elif found.name in needs and found.name not in (*sources, *self._defined):
                staying[found.key] = found
        conditions = {found.condition for found in staying.values()} - {""}
        for found in self._disk.imports:
            if found.name in conditions and found.key not in new:
                staying.setdefault(found.key, found)
        for found in staying.values():
            clashes = sources.get(found.name, found.code) != found.code
            if found.name and (clashes or found.name in self._defined):
                self._trouble(f"imports {found.name}, a name that generated code uses")
            else:
                self._result.patch.imports.append(found)
        self._check_removed_imports()

    def _check_removed_imports(self) -> None:
        """An import that a hand edit made unused may go; one still in use may not."""
        bound = {found.name for found in self._disk.imports}
        users: list[Member | Part] = [*self._disk.parts, *self._disk.members.values()]
        for found in self._new.imports:
            if found.name in bound or not self._history.had_import(found):
                continue
            if not found.name or any(found.name in user.needs for user in users):
                self._trouble(f"has lost `{found.code}`")


def _alike(mine: Member, generated: Member) -> bool:
    return (mine.hash, mine.doc) == (generated.hash, generated.doc)
