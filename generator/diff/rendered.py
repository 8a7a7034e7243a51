"""What only the SDKs' files can tell. Rendering is slow, so it is put off."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from difflib import unified_diff
from functools import cache
from itertools import count, repeat
from operator import attrgetter
from pathlib import Path
from typing import Any

from ..core.diagnostics import Diagnostic, Origin
from ..core.lock import Lock
from ..core.output import File, Output
from ..infer.tree import Node
from ..surface.analysis import Analysis
from ..targets.registry import target_for
from ..write import Conflict, Editor, may_have_edits, plan_changes
from ..write.edits import without_marks
from ..write.units import Kind, Unit

Files = Mapping[str, File]


def changed_files(old: Analysis, new: Analysis) -> list[str]:
    parts = ("api", "tree", "plan", "names", "language", "package_version")
    seen: set[Node] = set()
    if all(_equal(getattr(old, part), getattr(new, part), seen) for part in parts):
        return []
    package = target_for(new.language).package_for(old.api.title)
    return _differing(render(old, package), render(new, package))


def _equal(old: Any, new: Any, seen: set[Node]) -> bool:
    """`==`, but blind to where things are written, and not to examples."""
    if old is new:
        return True
    kind: Any = old.__class__
    if kind is not new.__class__:
        return False
    if kind is str:
        return bool(old == new)
    if kind is Origin or kind is Diagnostic:
        return True
    if kind is dict:
        return old.keys() == new.keys() and all(
            map(_equal, old.values(), map(new.get, old), repeat(seen))
        )
    if kind is Node:
        if old in seen:
            return bool(old.id == new.id)
        seen.add(old)
    if values := _values_of(kind):
        old, new = values(old), values(new)
    if isinstance(old, (tuple, list)):
        return len(old) == len(new) and all(map(_equal, old, new, repeat(seen)))
    return bool(old == new)


@cache
def _values_of(kind: Any) -> Callable[[Any], Any] | None:
    if not is_dataclass(kind):
        return None
    return attrgetter("__class__", *(each.name for each in fields(kind)))


def render(analysis: Analysis, package: str) -> Files:
    return target_for(analysis.language).render(analysis, package)


def _differing(old: Files, new: Files) -> list[str]:
    return sorted(
        path
        for path in old.keys() | new.keys()
        if path not in old or path not in new or old[path].text != new[path].text
    )


def code_diff(old: Files, new: Files, editor: Editor) -> str:
    """The members and definitions whose code changed, each under its own heading."""
    lines: list[str] = []
    for path in _differing(old, new):
        if path.startswith("tests/"):
            continue
        before, after = (_pieces(path, side.get(path), editor) for side in (old, new))
        changed: list[str] = []
        for key in dict.fromkeys([*after, *before]):
            was, now = before.get(key, ("", "")), after.get(key, ("", ""))
            if was[0] != now[0]:
                changed += _hunks(key, was[1], now[1])
        if changed:
            lines += [f"--- a/{path}", f"+++ b/{path}", *changed]
    return "".join(f"{line}\n" for line in lines)


def _pieces(path: str, file: File | None, editor: Editor) -> dict[str, tuple[str, str]]:
    """By name: what tells two versions apart, and the text."""
    if file is None or not path.endswith(editor.suffixes):
        return {}
    found: dict[str, tuple[str, str]] = {}
    for top in editor.parse(path, file.text).children or ():
        if top.kind in (Kind.CLASS, Kind.DEFINITION):
            others = [each for each in top.children or () if not each.mark]
            text = _shown(replace(top, children=others))
            found[top.name] = text, text
        for member in top.children or ():
            key = f"{top.name}.{member.name}"
            if member.mark:
                key = next(k for k in _numbered(key) if k not in found)
                found[key] = member.mark, _shown(without_marks(member))
    return found


def _shown(unit: Unit) -> str:
    return "\n".join(filter(str.strip, unit.text.split("\n")))


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}#{number}" for number in count(2))


def _hunks(name: str, old: str, new: str) -> Iterator[str]:
    lines = unified_diff(old.splitlines(), new.splitlines(), lineterm="", n=2)
    for line in list(lines)[2:]:
        yield f"@@ {name} @@" if line.startswith("@@") else line


def has_edits(folder: Path, lock: Lock) -> bool:
    return may_have_edits(folder, lock, target_for(lock.language).editor())


def conflicts(new: Analysis, files: Files, folder: Path, lock: Lock) -> list[Conflict]:
    output, editor = (
        Output(files, new.lock(lock.package)),
        target_for(lock.language).editor(),
    )
    changes = plan_changes(output, folder, lock, editor)
    return changes.conflicts + changes.warnings
