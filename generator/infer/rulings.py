"""The roles and names that the configuration, the lock and hints leave no choice about."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..core.config import OperationSettings
from ..core.lock import Source
from .tree import Call, Role
from .verbs import role_named

NAMED = (Role.ACTION, Role.METHOD)
_RULES = {
    Source.CONFIGURATION: "configured",
    Source.LOCK: "locked",
    Source.HINT: "hinted",
}


@dataclass(frozen=True, slots=True)
class Ruling:
    """What the configuration, the lock or a hint has already decided for an operation."""

    roles: tuple[Role, ...]
    """Empty leaves them to inference."""
    source: Source
    place: str = ""
    """The id of its node, from the lock."""
    name: str = ""
    """What to call it, beside any role that it gets."""

    @property
    def has_role(self) -> bool:
        return any(role not in NAMED for role in self.roles)

    @property
    def rule(self) -> str:
        return _RULES[self.source]


def rulings_of(
    calls: Mapping[str, Call],
    locked_places: Mapping[str, str],
    settings: Mapping[str, tuple[str, OperationSettings]],
) -> dict[str, Ruling]:
    """By operation id, like the arguments."""
    rulings = {}
    for id_, call in calls.items():
        if call.method:
            role = role_named(call.method)
            rulings[id_] = Ruling(
                (role,) if role else (), call.source, name=call.method
            )
    for id_, text in locked_places.items():
        names, _, place = text.partition(" ")
        roles = tuple(role for role in Role if role in names.split("+"))
        is_configured = id_ in calls and calls[id_].source is Source.CONFIGURATION
        if roles and not is_configured:
            rulings[id_] = Ruling(roles, Source.LOCK, place)
    for id_, (_, chosen) in settings.items():
        if chosen.role:
            role, before = Role(chosen.role), rulings.get(id_)
            ruling = Ruling((role,), Source.CONFIGURATION)
            if before and before.source is Source.CONFIGURATION:
                ruling = replace(ruling, name=before.name)
            elif before and role in before.roles:
                ruling = replace(ruling, place=before.place)
            rulings[id_] = ruling
    return rulings
