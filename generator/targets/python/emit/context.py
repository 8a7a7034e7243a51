"""What every emitter works with."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from ....core.words import snake
from ....surface.analysis import Analysis
from ..annotations import Annotations
from ..code import Method, call, literal


class Flavour(NamedTuple):
    """Sync or async."""

    prefix: str
    """Of its class names."""
    wait: str

    @property
    def is_async(self) -> bool:
        return bool(self.prefix)


FLAVOURS = (Flavour("", ""), Flavour("Async", "await "))


class Context:
    def __init__(self, analysis: Analysis) -> None:
        self.api = analysis.api
        self.tree = analysis.tree
        self.plan = analysis.plan
        self.names = analysis.names
        self.types = Annotations(analysis.api, analysis.names)

    def with_aliases(self, method: Method, scope: str, id_: str) -> list[Method]:
        """`method`, and a deprecated copy under each name that it used to have."""
        old = self.names.formerly(scope, id_)
        return [method, *(deprecated_copy(method, name, method.name) for name in old)]


def deprecated_copy(method: Method, name: str, successor: str) -> Method:
    message = f"Use {successor} instead."
    decorators = [*method.decorators, call("deprecated", literal(message))]
    return replace(
        method, name=name, doc=f"Deprecated. {message}", decorators=decorators
    )


def module_names(stems: Iterable[str]) -> dict[str, str]:
    """A module name for each stem, distinct even where letter case does not count."""
    found: dict[str, str] = {}
    taken: set[str] = set()
    for stem in sorted(set(stems)):
        name = "_" + snake(stem)
        if name in taken or len(name) > 64 or not name.isascii():
            short = name.encode("ascii", "ignore").decode()[:55]
            name = f"{short}_{sha256(stem.encode()).hexdigest()[:8]}"
        taken.add(name)
        found[stem] = name
    return found
