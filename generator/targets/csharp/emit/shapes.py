"""The C# types of builders and of their stages."""

from __future__ import annotations

from collections import defaultdict

from ....name.names import BUILDERS, stage
from ....plan.builders import Builder, Mode
from .context import Context

PARENT = "TParent"


class Shapes:
    """A child that can lead back to only one class names it. Any other is generic."""

    def __init__(self, context: Context) -> None:
        self._context = context
        parents: dict[str, set[str | None]] = defaultdict(set)
        builders = context.plan.builders
        for builder in builders.values():
            for setter in builder.setters:
                parents[setter.child].add(builder.id)
            for index, each in enumerate(builder.stages):
                for setter in each.setters if _needs_more(builder, index + 1) else ():
                    # From there it leads back to the next stage's interface.
                    parents[setter.child].add(None)
        self._only: dict[str, Builder] = {}
        pending = [each for each in builders.values() if each.mode is not Mode.CHILD]
        while pending:
            parent = pending.pop()
            for child in {setter.child for setter in parent.setters} - {""}:
                if parents[child] == {parent.id}:
                    self._only[child] = parent
                    pending.append(builders[child])

    def name(self, builder: Builder) -> str:
        return self._context.names.of(BUILDERS, builder.id)

    def model(self, builder: Builder) -> str:
        schema = builder.schema
        return self._context.types.model(schema) if schema else "ApiModel"

    def parent(self, child: Builder) -> str:
        return self.name(self._only[child.id]) if child.id in self._only else PARENT

    def impl(self, builder: Builder, parent: str = PARENT) -> str:
        return self.name(builder) + self._arguments(builder, parent)

    def stage(self, builder: Builder, index: int, parent: str = PARENT) -> str:
        id_ = stage(builder.id, builder.stages[index].id)
        return self._context.names.of(BUILDERS, id_) + self._arguments(builder, parent)

    def at(self, builder: Builder, index: int, parent: str = PARENT) -> str:
        """What a chain is on reaching stage `index`: the builder, if it needs no more."""
        if _needs_more(builder, index):
            return self.stage(builder, index, parent)
        return self.impl(builder, parent)

    def _arguments(self, builder: Builder, parent: str) -> str:
        is_generic = builder.mode is Mode.CHILD and builder.id not in self._only
        return f"<{parent}>" if is_generic else ""


def _needs_more(builder: Builder, index: int) -> bool:
    return any(each.required for each in builder.stages[index:])
