"""Lets a package of thousands of classes import each on first use."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Mapping
from importlib import import_module

from typing_extensions import TypeAliasType


def load_on_first_use(
    package: str, homes: Mapping[str, str], renamed: Mapping[str, str] | None = None
) -> list[str]:
    """Give `package` the names of `homes`, each from its module. Returns the names.

    Type checkers see ordinary imports and not this, so they still catch a wrong name.
    """
    namespace = vars(sys.modules[package])
    successors = renamed or {}
    names = [name for name in homes if name not in successors]

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(import_module(f"{package}.{homes[name]}"), name)
        if isinstance(value, TypeAliasType):
            from .aliases import resolved

            value = resolved(value)
        if name in successors:
            message = f"{name} is deprecated. Use {successors[name]} instead."
            warnings.warn(message, DeprecationWarning, stacklevel=2)
        else:
            namespace[name] = value
        return value

    namespace.update(__getattr__=load, __dir__=lambda: list(names), __all__=names)
    return names
