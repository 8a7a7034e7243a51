"""Bringing an output folder in step with generated files, without losing hand edits."""

from .apply import apply_changes, locked
from .changes import Changes, Conflict, OnConflict, Place
from .document import Editor
from .lockfile import read_lock
from .paths import LOCK_NAME
from .plan import plan_changes
from .survey import edited_members, unchanged

__all__ = [
    "LOCK_NAME",
    "Changes",
    "Conflict",
    "Editor",
    "OnConflict",
    "Place",
    "apply_changes",
    "edited_members",
    "locked",
    "plan_changes",
    "read_lock",
    "unchanged",
]
