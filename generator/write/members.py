"""Whose version of one member wins."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from .document import Member
from .history import History


class Verdict(NamedTuple):
    yours: Member | None
    """The person's version, as it is to be kept; None if they deleted it."""
    conflict: str = ""
    """Why it stays only on request."""
    is_about_doc: bool = False


def judge(
    key: str, disk: Member | None, new: Member | None, history: History
) -> Verdict | None:
    """None where the person changed nothing, so that the generated version wins."""
    if disk is None:
        return _deleted(key, new, history) if new else None
    is_edited = disk.is_edited
    if not disk.mark and history.had_hash(key, disk.hash):
        is_edited = disk.has_comments
    if new is None:
        return _dropped(key, disk, is_edited, history)

    is_doc_ours = disk.doc == new.doc or history.had_doc(key, disk.doc)
    yours = replace(disk, mark=new.mark)
    if is_doc_ours and disk.doc != new.doc and disk.text[2]:
        above, head, _, body = disk.text
        yours = replace(yours, doc=new.doc, text=(above, head, new.text[2], body))

    if not is_edited or (disk.hash == new.hash and not disk.has_comments):
        if is_doc_ours:
            return None
        return Verdict(yours, _doc_conflict(history), is_about_doc=True)
    if disk.hash == new.hash or (disk.mark and disk.mark == new.mark):
        return Verdict(yours)
    if not history.had_member(key):
        return Verdict(yours, "was added by hand, and the spec now has one too")
    if not disk.mark and history.had_hash(key, new.mark):
        return Verdict(replace(yours, mark=""))
    return Verdict(yours, "was changed both by hand and by the spec")


def _deleted(key: str, new: Member, history: History) -> Verdict | None:
    if not history.had_member(key):
        return None
    if history.had_hash(key, new.mark):
        return Verdict(None)
    return Verdict(None, "seems to have been deleted by hand, and changed by the spec")


def _dropped(
    key: str, disk: Member, is_edited: bool, history: History
) -> Verdict | None:
    if not history.had_member(key):
        return Verdict(disk)
    if not is_edited and history.had_doc(key, disk.doc):
        return None
    was = "was" if is_edited or history.knows_docs else "may have been"
    cause = f"{was} changed by hand, and the spec no longer has it"
    return Verdict(replace(disk, mark=""), cause)


def _doc_conflict(history: History) -> str:
    if history.knows_docs:
        return "has documentation that was changed by hand"
    return "has documentation that may have been changed by hand"
