"""What a spec says, for other generators, about the SDK that it should give."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.config import PagingSettings
from ..core.diagnostics import Origin


class CallHint(NamedTuple):
    chain: tuple[str, ...] | None
    """The groups from the client down; None leaves them to inference."""
    method: str
    """Empty leaves it to inference."""


@dataclass(frozen=True, slots=True)
class Hints:
    calls: dict[str, CallHint] = field(default_factory=dict)
    """By operation id, like `paging` and `left_out`."""
    paging: dict[str, tuple[PagingSettings, Origin]] = field(default_factory=dict)
    left_out: dict[str, Origin] = field(default_factory=dict)
    types: dict[Origin, str] = field(default_factory=dict)
    """The names of schemas."""
    members: dict[Origin, str] = field(default_factory=dict)
    """The names of properties and parameters."""
    values: dict[Origin, dict[str, str]] = field(default_factory=dict)
    """The names of each enum's values."""
