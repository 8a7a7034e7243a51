"""A dataclass that is never changed once it is made."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(*, kw_only: bool = False) -> Callable[[type[T]], type[T]]:
    """Like `dataclass(frozen=True)`, but only the type checker enforces it.

    A frozen object takes four times as long to make, and a spec has very many.
    """
    return dataclass(slots=True, unsafe_hash=True, kw_only=kw_only)
