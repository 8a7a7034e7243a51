"""What one run decided, which later runs keep to: the contents of `fluentgen.lock`."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

Table: TypeAlias = dict[str, dict[str, str]]
"""Scope -> wire identity -> text."""
PATH_VALUES = "path values"
"""The table of `Lock.sources` with each operation's path values, in order."""


class Source(StrEnum):
    """What decided a name, strongest first."""

    CONFIGURATION = "configuration"
    LOCK = "lock"
    HINT = "hint"
    INFERENCE = "inference"


@dataclass(slots=True)
class Lock:
    language: str = ""
    package: str = ""
    names: Table = field(default_factory=dict)
    """The public name of everything that has one."""
    sources: Table = field(default_factory=dict)
    """What a name was derived from, by which a rename in the spec is recognised."""
    aliases: Table = field(default_factory=dict)
    """Scope -> deprecated name -> the wire identity that it still stands for."""
    tree: Table = field(default_factory=dict)
    """Decisions of inference: each operation's role and place, each key's length."""
    stages: dict[str, list[str]] = field(default_factory=dict)
    """Builder -> its stages, in order."""
    files: dict[str, str] = field(default_factory=dict)
    """The files that fluentgen owns, by POSIX path in the SDK, with their digests."""
