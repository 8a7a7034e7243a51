"""Finds the hand edits that would no longer work in the new SDK.

Names are followed through declared types, as in `self._api.pets.delete`. What is certain
becomes the edit's `problem`; a likely match gives only a warning.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from ..core.lock import Lock, Table
from .classes import Class, Classes, is_in
from .edits import Edit
from .imports import import_units
from .merge import FileMerge
from .records import load_records
from .units import Import, Kind, Parameter, Unit, Use

_REMOVED = "removed from "
_MEMBERS = (Kind.METHOD, Kind.PROPERTY, Kind.FIELD)


class Name(NamedTuple):
    """A member of a class, or with no `member`, something at the top of a file."""

    path: str
    owner: str
    member: str = ""

    def __str__(self) -> str:
        return f"{self.owner}.{self.member}" if self.member else self.owner


class Target(NamedTuple):
    """Where following a dotted name has led."""

    members: Sequence[Unit] = ()
    removed: Name | None = None


class ProblemFinder:
    def __init__(self, classes: Classes, old: Lock, new: Lock) -> None:
        self._classes, self._old, self._new = classes, old, new
        self._removed_uses: list[tuple[Edit, Name]] = []

    def still_used(self, merges: Iterable[FileMerge]) -> Table:
        """The removed names that these files' edits use, as entries for `Lock.sources`."""
        staying = {id(edit) for merge in merges for edit in merge.staying}
        table: Table = {}
        for edit, name in self._removed_uses:
            if id(edit) in staying:
                table.setdefault(_REMOVED + name.path, {})[str(name)] = ""
        return table

    @cached_property
    def _just_removed(self) -> set[Name]:
        deprecated = {name for table in self._new.aliases.values() for name in table}
        gone = _only_in(self._old.files, self._new.files)
        return {name for name in gone if name.member or name.owner not in deprecated}

    @cached_property
    def _removed(self) -> set[Name]:
        return self._just_removed | {
            Name(scope.removeprefix(_REMOVED), *name.split(".", 1))
            for scope, names in self._old.sources.items()
            if scope.startswith(_REMOVED)
            for name in names
        }

    @cached_property
    def _just_added(self) -> set[Name]:
        # A file that the old lock has no unit of would seem to be all new.
        before = self._old.files
        known = {
            path: entry
            for path, entry in self._new.files.items()
            if not before.get(path, "").startswith("text=")
        }
        return _only_in(known, before)

    def check(self, merge: FileMerge) -> Iterator[tuple[Edit, str]]:
        """Sets the edits' problems, and gives the warnings."""
        lost: set[str] = set()
        for edit in merge.staying:
            for unit in edit.units():
                for each in filter(self._is_broken, unit.imports):
                    lost.add(each.name)
                    cause = f"needs `{each.name}`, which the SDK no longer has there"
                    _set(edit, cause, unit.kind is Kind.IMPORT and len(edit.key) == 1)
        for edit in merge.staying:
            if edit.yours is None:
                self._check_deletion(merge, edit)
            for owner, unit in _with_owners(edit):
                self._check_name(merge.path, owner, unit, edit)
                self._check_callers(merge.path, owner, unit, edit)
                for use in self._classes.uses(unit):
                    if use.names[0] in lost:
                        cause = f"uses `{use.names[0]}`, which the SDK no longer has"
                        _set(edit, cause, use.on_import)
                    elif warning := self._check_use(merge.path, owner, use, edit):
                        yield edit, warning

    def _is_broken(self, found: Import) -> bool:
        texts = self._classes.texts
        if not any(
            p in self._old.files or p in self._new.files for p, _ in found.targets
        ):
            return False
        return not any(
            path in texts and re.search(rf"\b{word}\b" if word else "", texts[path])
            for path, word in found.targets
        )

    def _check_deletion(self, merge: FileMerge, edit: Edit) -> None:
        assert edit.new
        if edit.new.kind not in (Kind.CLASS, Kind.DEFINITION) or len(edit.key) > 1:
            return
        name, units = edit.new.name, self._classes.units
        own = Unit("", children=units(merge.path))
        if name in {each.name for unit in import_units(own) for each in unit.imports}:
            return
        uses = (
            use for u in own.walk() if name in u.names for use in self._classes.uses(u)
        )
        is_used = any(use.names[0] == name for use in uses) or any(
            (merge.path, name) in each.targets
            for path, text in self._classes.texts.items()
            if name in text
            for unit in import_units(Unit("", children=units(path)))
            for each in unit.imports
        )
        if is_used:
            _set(edit, "was deleted by hand, but other code uses it", True)

    def _check_name(self, path: str, owner: str, unit: Unit, edit: Edit) -> None:
        """Whether an added member meets a generated one in a base class or a subclass."""
        if edit.new or not owner or unit.kind not in _MEMBERS:
            return
        for other in self._relatives(path, owner, unit.name):
            for member in other.members(unit.name):
                name = Name(other.path, other.unit.name, unit.name)
                entry = self._new.files.get(other.path, "")
                if other.path == path and other.unit.name == owner:
                    continue
                if f" {unit.name}\n" not in entry or _is_other_overload(unit, member):
                    continue
                is_data = Kind.METHOD not in (unit.kind, member.kind)
                if name in self._just_added or not (
                    is_data or unit.kind is member.kind
                ):
                    kind = member.kind.name.lower()
                    _set(edit, f"has the name of the spec's {kind} `{name}`", False)

    def _relatives(self, path: str, owner: str, member: str) -> Iterator[Class]:
        classes = self._classes
        parts = classes.find([owner], path)
        yield from classes.with_bases(parts)
        for other, entry in self._new.files.items():
            if f" {member}\n" in entry and owner in classes.texts.get(other, ""):
                for unit in classes.units(other):
                    bases = classes.with_bases([Class(other, unit)])[1:]
                    if any(base.unit is part.unit for base in bases for part in parts):
                        yield Class(other, unit)

    def _check_callers(self, path: str, owner: str, unit: Unit, edit: Edit) -> None:
        """Whether the SDK's own calls of a method still fit its hand-written signature."""
        own = unit.code.parameters if unit.code else None
        generated = edit.new.code.parameters if edit.new and edit.new.code else None
        if (
            own is None
            or generated is None
            or edit.is_whole
            or _accepts(own, generated)
        ):
            return
        parts = self._classes.find([owner], path)
        members = [member for part in parts for member in part.members(unit.name)]
        unnamed = sum(each.is_required and each.is_positional for each in generated)
        for other, top, caller in self._callers(unit.name):
            for use in self._classes.uses(caller):
                if use.positional is None:
                    use = use._replace(positional=unnamed)
                if use.names[-1] == unit.name and not _fits(use, own):
                    reached = self._follow(other, top.name, use).members
                    if any(one is each for one in reached for each in members):
                        where = f"{top.name}.{caller.name}"
                        _set(edit, f"no longer fits its caller `{where}`", False)

    def _callers(self, name: str) -> Iterator[tuple[str, Unit, Unit]]:
        """The units that call some method of this name, with their files and classes."""
        call = f".{name}("
        for path, text in self._classes.texts.items():
            for top in self._classes.units(path) if call in text else ():
                yield from ((path, top, u) for u in top.walk() if call in u.own_code)

    def _check_use(self, path: str, owner: str, use: Use, edit: Edit) -> str:
        """Gives a warning, if there is one."""
        target = self._follow(path, owner, use)
        if gone := target.removed:
            self._removed_uses.append((edit, gone))
            _set(edit, f"uses `{gone}`, which the spec no longer has", use.on_import)
        elif target.members:
            signatures = (e.code.parameters if e.code else None for e in target.members)
            if not any(_fits(use, each) for each in signatures):
                cause = f"calls `{use.names[-1]}` with arguments that it does not take"
                _set(edit, cause, False)
        elif likely := min(
            filter(self._may_mean(use), self._just_removed), default=None
        ):
            return f"may use `{likely}`, which the spec no longer has"
        return ""

    def _may_mean(self, use: Use) -> Callable[[Name], bool]:
        def may_mean(name: Name) -> bool:
            if not name.member:
                is_type = use.names[0] == name.owner and name.owner[0].isupper()
                return is_type and not self._classes.is_defined(name.owner)
            if name.member not in use.names[1:]:
                return False
            receiver = use.names[use.names.index(name.member, 1) - 1]
            stem = receiver.replace("_", "").casefold().removesuffix("s")
            return (len(stem) > 2 and stem in name.owner.casefold()) or not any(
                f" {name.member}\n" in entry for entry in self._new.files.values()
            )

        return may_mean

    def _follow(self, path: str, owner: str, use: Use) -> Target:
        classes, names = self._classes, use.names
        if names[0] == "self":
            parts, rest = classes.find([owner], path), names[1:]
        else:
            # A class may be named with its folder, and that with the package.
            for count in range(1, min(len(names), 3) + 1):
                if parts := classes.find(names[:count], path):
                    break
                if count > 1 and (
                    gone := self._removed_class(*names[count - 2 : count])
                ):
                    return Target(removed=gone)
            rest = names[count:]
        members: list[Unit] = []
        for name in rest:
            lineage = classes.with_bases(parts)
            holders = [each for each in lineage if each.members(name)]
            if not holders:
                names_there = (Name(c.path, c.unit.name, name) for c in lineage)
                removed = next((n for n in names_there if n in self._removed), None)
                return Target(removed=removed)
            members = holders[0].members(name)
            results = members[0].code.types if members[0].code else ()
            if results != (("self",),):
                parts = classes.find(results[0], holders[0].path) if results else []
        return Target(members)

    def _removed_class(self, package: str, name: str) -> Name | None:
        if self._classes.is_defined(name, package):
            return None
        gone = (n for n in self._removed if (n.owner, n.member) == (name, ""))
        return min((each for each in gone if is_in(each.path, package)), default=None)


def _set(edit: Edit, problem: str, breaks_import: bool) -> None:
    if not edit.problem or (breaks_import and edit.can_keep):
        edit.problem = problem
    edit.can_keep = edit.can_keep and not breaks_import


def _with_owners(edit: Edit) -> Iterator[tuple[str, Unit]]:
    """The edit's units, each with the class that it is in."""
    for unit in edit.units():
        is_top = len(edit.names) == 1 and unit is edit.yours
        yield ("" if is_top else edit.names[0]), unit


def _only_in(one: Mapping[str, str], other: Mapping[str, str]) -> set[Name]:
    def names(path: str, entry: str) -> set[Name]:
        tops = [] if entry.startswith("text=") else load_records(entry)
        return {Name(path, top.name) for top in tops} | {
            Name(path, top.name, each.name) for top in tops for each in top.children
        }

    return {
        name
        for path, entry in one.items()
        if entry != other.get(path)
        for name in names(path, entry) - names(path, other.get(path, ""))
    }


def _is_other_overload(one: Unit, other: Unit) -> bool:
    overloads = {unit.code.overload if unit.code else "" for unit in (one, other)}
    return len(overloads - {""}) > 1


def _accepts(own: Sequence[Parameter], generated: Sequence[Parameter]) -> bool:
    """Whether every call that fits the generated signature is sure to fit this one."""
    extra = [each for each in own if each not in generated]
    return set(generated) <= set(own) and not any(each.is_required for each in extra)


def _fits(use: Use, parameters: Sequence[Parameter] | None) -> bool:
    if use.keywords is None or parameters is None:
        return True
    if use.positional is None:
        return set(use.keywords) <= {each.name for each in parameters}
    positional = [each.name for each in parameters if each.is_positional]
    given = {*positional[: use.positional], *use.keywords}
    return (
        use.positional <= len(positional)
        and given <= {each.name for each in parameters}
        and all(each.name in given for each in parameters if each.is_required)
    )
