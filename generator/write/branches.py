"""Settles a file that git could not merge, by merging the two branches' hand edits.

Each side's edits are found against that side's lock. Whatever else differs between the
sides is generated text, which comes from the merged spec.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from .compare import find_edits
from .edits import BOTH_CHANGED, Edit, Edits, without_marks
from .meaning import unit_meaning
from .patch import patched
from .records import records_of
from .units import Unit

_BOTH_EDITED = "was edited differently on the two branches"
_UNKNOWN = "differs between the two sides of a merge, perhaps by a hand edit"


def three_way(base: Edits, ours: Edits, theirs: Edits) -> Edits:
    """The edits of both branches, less those that one of them has undone."""
    merged = Edits(spare={**ours.spare, **theirs.spare}, is_stale=True)
    for key in sorted({*ours.found, *theirs.found}):
        before, one, other = (side.found.get(key) for side in (base, ours, theirs))
        if edit := _merged(before, one, other):
            merged.found[key] = edit
    for key, edit in merged.found.items():
        outer = (merged.found.get(key[:depth]) for depth in range(1, len(key)))
        if any(each and each.is_whole for each in outer):
            edit.conflict, edit.can_keep = _BOTH_EDITED, False
    return merged


def _merged(before: Edit | None, one: Edit | None, other: Edit | None) -> Edit | None:
    if one and other and _is_same(one, other):
        return _settled(one, other)
    if _is_same(one, before):
        return other
    if _is_same(other, before):
        return one
    if not (one and other):
        edit = one or other
        assert edit
        return replace(edit, conflict=edit.conflict or (BOTH_CHANGED if before else ""))
    if before and (inside := _merged_inside(before, one, other)):
        return replace(_settled(one, other), yours=inside)
    return replace(one, other=other, conflict=_BOTH_EDITED, can_keep=False)


def _merged_inside(before: Edit, one: Edit, other: Edit) -> Unit | None:
    """Two branches may change different parts of a class that a person wrote."""
    if not (before.is_whole and before.yours and one.yours and other.yours):
        return None
    base = Unit("", children=[before.yours])
    ours, theirs = (
        find_edits(Unit("", children=[unit]), records_of(base), base)
        for unit in (one.yours, other.yours)
    )
    edits = three_way(Edits(), ours, theirs).found.values()
    if any(edit.conflict for edit in edits):
        return None
    return next(iter(patched(base, edits).children or ()), None)


def _is_same(one: Edit | None, other: Edit | None) -> bool:
    if one is None or other is None:
        return one is other
    return (one.yours is None) == (other.yours is None) and _words(one) == _words(other)


def _words(edit: Edit) -> list[str]:
    """An edit's text, with only the spacing that means something."""
    mark = edit.yours.mark if edit.yours else ""
    meanings = [unit_meaning(without_marks(unit)) for unit in edit.units()]
    return edit.text.replace(mark, "").split() + meanings


def _settled(*versions: Edit) -> Edit:
    """Picks one copy of an edit that both sides have, preferring one not in conflict.

    The choice is the same whichever branch is merged into the other.
    """

    def order(edit: Edit) -> tuple[object, ...]:
        is_kept = bool(edit.record and edit.record.kept)
        return bool(edit.conflict), not is_kept, edit.position or (), edit.text

    return min(versions, key=order)


def with_later_work(
    branches: Edits, sides: list[Edits], known_lines: set[str], has_markers: bool
) -> Edits:
    """The two branches' edits, updated with what was since settled in the working file.

    `sides` are the edits that seem to be on each side of its markers. Such a side is a
    blend of both branches, so a unit that only mixes their lines is no edit.
    """
    result = replace(branches, found=dict(branches.found))
    for key in sorted({*branches.found, *(k for side in sides for k in side.found)}):
        one, other = (side.found.get(key) for side in sides)
        written = [
            edit
            for edit in (one, other)
            if edit and not known_lines.issuperset(lines_of([edit.text]))
        ]
        if written:
            edit = _merged(None, written[0], written[-1])
            assert edit
            result.found[key] = edit
        elif key in branches.found and one and other and _is_same(one, other):
            result.found[key] = _resolved(branches.found[key], _settled(one, other))
        elif has_markers and not (one or other):
            del result.found[key]
    return result


def _resolved(merged: Edit, on_disk: Edit) -> Edit:
    return merged if merged.can_keep and _is_same(merged, on_disk) else on_disk


def lines_of(texts: Iterable[str]) -> set[str]:
    """The texts' lines, without final commas or indentation, which parsing may change."""
    lines = (line.strip().rstrip(",") for text in texts for line in text.split("\n"))
    return set(filter(None, lines))


def without_history(ours: Edits, theirs: Edits) -> Edits:
    """Merges the two sides of a file's markers when git no longer knows the branches."""
    merged = three_way(Edits(), ours, theirs)
    for key, edit in list(merged.found.items()):
        if (key in ours.found and key in theirs.found) or edit.new is None:
            continue
        if edit.yours is None:
            # Most likely the other branch's spec added it.
            del merged.found[key]
        elif edit.is_doc or not edit.yours.mark:
            edit.conflict = edit.conflict or _UNKNOWN
    return merged


def against_both_locks(one: Edits, other: Edits) -> Edits:
    """The edits of a file that git merged, when it could not merge the file's records."""
    merged = Edits(spare={**one.spare, **other.spare}, is_stale=True)
    for key in sorted({*one.found, *other.found}):
        versions = [side.found[key] for side in (one, other) if key in side.found]
        if len(versions) == 2 or versions[0].yours is None:
            merged.found[key] = _settled(*versions)
    return merged
