"""Every kind of change, and how serious it is. `docs/diff.md` has the same table."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple


class Level(StrEnum):
    """Most serious first."""

    BREAKING = "breaking"
    ADDITIVE = "additive"
    DOCS = "docs"


class Direction(StrEnum):
    REQUEST = "request"
    RESPONSE = "response"


class Rule(NamedTuple):
    code: str
    level: Level

    @property
    def on_wire(self) -> bool:
        """Whether any client can notice it, and not only one that uses the new SDK."""
        return not self.code.startswith(("sdk-", "docs-"))


class Directed(NamedTuple):
    """A change to data, which is a rule in each direction."""

    name: str
    in_request: Level
    in_response: Level
    opposite: str
    """What undoes it. In a response, that is as serious as this is in a request..."""
    unless: str = ""
    """...unless there is this reason."""


_B, _A, _D = Level
_OPEN = "the SDK keeps what it does not know, but loses the name of what is removed"

DIRECTED = (
    Directed("field-added", _A, _A, "field-removed", _OPEN),
    Directed("required-field-added", _B, _A, "field-removed"),
    Directed("field-removed", _B, _B, "field-added", _OPEN),
    Directed("field-renamed", _B, _B, "field-renamed"),
    Directed("now-required", _B, _A, "now-optional"),
    Directed("now-optional", _A, _B, "now-required"),
    Directed("null-allowed", _A, _B, "null-forbidden"),
    Directed("null-forbidden", _B, _A, "null-allowed"),
    Directed("type-widened", _A, _B, "type-narrowed"),
    Directed("type-narrowed", _B, _A, "type-widened"),
    Directed("type-changed", _B, _B, "type-changed"),
    Directed("variant-added", _A, _B, "variant-removed"),
    Directed("variant-removed", _B, _A, "variant-added"),
    Directed("subtype-added", _A, _A, "subtype-removed"),
    Directed("subtype-removed", _B, _A, "subtype-added", _OPEN),
    Directed("discriminator-changed", _B, _B, "discriminator-changed"),
    Directed("enum-value-added", _A, _A, "enum-value-removed", _OPEN),
    Directed("enum-value-removed", _B, _B, "enum-value-added", _OPEN),
    Directed("enum-value-renamed", _B, _B, "enum-value-renamed"),
    Directed("extras-allowed", _A, _A, "extras-forbidden"),
    Directed("extras-forbidden", _B, _A, "extras-allowed", _OPEN),
    Directed("constraint-loosened", _A, _B, "constraint-tightened"),
    Directed("constraint-tightened", _B, _A, "constraint-loosened"),
    Directed("constraint-changed", _B, _B, "constraint-changed"),
    Directed(
        "default-changed", _B, _D, "default-changed", "the SDK fills in no defaults"
    ),
    Directed("body-added", _A, _A, "body-removed", _OPEN),
    Directed("body-removed", _B, _B, "body-added", _OPEN),
    Directed("media-type-added", _A, _A, "media-type-removed", _OPEN),
    Directed("media-type-removed", _B, _B, "media-type-added", _OPEN),
    Directed("media-type-changed", _B, _B, "media-type-changed"),
)

_OTHERS = {
    "operation-added": _A,
    "operation-removed": _B,
    "operation-moved": _B,
    "parameter-added": _A,
    "required-parameter-added": _B,
    "parameter-removed": _B,
    "parameter-renamed": _B,
    "required-body-added": _B,
    "encoding-changed": _B,
    "sent-value-changed": _B,
    "status-added": _A,
    "status-removed": _A,
    "status-changed": _B,
    "header-added": _A,
    "header-removed": _B,
    "paging-added": _A,
    "paging-changed": _B,
    "polling-changed": _B,
    "security-added": _A,
    "security-changed": _B,
    "server-changed": _B,
    "webhook-added": _A,
    "webhook-removed": _B,
    "deprecated": _A,
    "sdk-added": _A,
    "sdk-removed": _B,
    "sdk-renamed": _A,
    "sdk-name-changed": _B,
    "sdk-name-reused": _B,
    "sdk-type-changed": _B,
    "sdk-base-changed": _B,
    "sdk-model-changed": _B,
    "sdk-model-extended": _A,
    "sdk-argument-moved": _B,
    "sdk-arguments-shifted": _B,
    "sdk-base-url-changed": _B,
    "sdk-role-changed": _B,
    "sdk-result-changed": _B,
    "sdk-key-changed": _B,
    "sdk-builder-changed": _B,
    "sdk-setter-changed": _B,
    "sdk-stage-added": _B,
    "sdk-stages-changed": _B,
    "docs-changed": _D,
    "docs-other": _D,
}

_LEVELS = {
    **{f"{Direction.REQUEST}-{each.name}": each.in_request for each in DIRECTED},
    **{f"{Direction.RESPONSE}-{each.name}": each.in_response for each in DIRECTED},
    **_OTHERS,
}
RULES = {code: Rule(code, level) for code, level in _LEVELS.items()}
