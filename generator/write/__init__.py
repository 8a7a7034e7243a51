"""Bringing an output folder in step with generated files, without losing hand edits.

An `Editor` splits each file into units, and the lock has a record of each unit as it was
generated. `compare` finds the edits by those records, `patch` puts them into the new
text, `plan` does that for the whole folder, and `apply` writes the result.
`docs/architecture.md` has the steps and the terms.
"""

from .apply import apply_changes, locked
from .changes import Changes, Conflict, OnConflict, Place
from .lockfile import read_lock
from .paths import LOCK_NAME
from .plan import may_have_edits, plan_changes
from .units import Editor

__all__ = [
    "LOCK_NAME",
    "Changes",
    "Conflict",
    "Editor",
    "OnConflict",
    "Place",
    "apply_changes",
    "locked",
    "may_have_edits",
    "plan_changes",
    "read_lock",
]
