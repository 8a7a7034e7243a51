"""Spells the types of builders, of their stages and of their setters."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...plan.builders import Does
from ...surface.members import BuilderClass, ChildSetter, Setter, Stage
from .signatures import class_name
from .types import Types

_PARENT = "TParent"


class Overload(NamedTuple):
    """One of the forms in which a setter takes its value."""

    takes: str
    """The name of its parameter: `value`, `id` or `resource`."""
    parameters: str
    note: str = ""
    format: str = ""


class BuilderTypes:
    """A child builder with only one possible parent names it. Any other is generic."""

    def __init__(self, builders: Iterable[BuilderClass]) -> None:
        parents: dict[BuilderClass, set[BuilderClass | Stage]] = defaultdict(set)
        pending = []
        for builder in builders:
            pending += [builder] if builder.parent else []
            for child in _children(builder.setters):
                parents[child].add(builder)
            for stage in builder.stages:
                for child in _children(stage.setters) if stage.next else ():
                    # From here it leads back to the next stage's interface.
                    parents[child].add(stage)
        self._only_parent: dict[BuilderClass, BuilderClass] = {}
        while pending:
            parent = pending.pop()
            for child in _children(parent.setters):
                if parents[child] == {parent}:
                    self._only_parent[child] = parent
                    pending.append(child)

    def parent_type(self, builder: BuilderClass) -> str:
        if builder.parent:
            return class_name(builder.parent, "Builders")
        only = self._only_parent.get(builder)
        return only.name if only else _PARENT

    def impl_type(self, builder: BuilderClass, parent: str = _PARENT) -> str:
        return self.chain_type(builder, None, parent)

    def stage_types(self, builder: BuilderClass) -> list[str]:
        return [self.chain_type(builder, stage) for stage in builder.stages]

    def chain_type(
        self, builder: BuilderClass, stage: Stage | None, parent: str = _PARENT
    ) -> str:
        """The type of a chain at `stage`, or the builder's own if there is none."""
        is_generic = not builder.parent and builder not in self._only_parent
        return (stage or builder).name + (f"<{parent}>" if is_generic else "")


def overloads(types: Types, setter: Setter) -> Iterator[Overload]:
    type_ = types.of(setter.type)
    value = f"{type_.taken} value"
    if setter.does is Does.PUT:
        yield Overload("value", f"string key, {value}", "Sets one entry.", type_.format)
    else:
        yield Overload("value", value, format=type_.format)
    if setter.does is Does.SET_ID:
        yield Overload("id", "string id", "Takes the id.")
        yield Overload("resource", "ReferenceBase resource", "Takes a resource's id.")


def child_note(setter: ChildSetter) -> str:
    is_item = setter.does is Does.APPEND
    what = "the definition of one more item" if is_item else "its definition"
    return f"Starts {what}; `Attach` comes back here."


def _children(setters: Iterable[Setter]) -> set[BuilderClass]:
    return {each.child for each in setters if isinstance(each, ChildSetter)}
