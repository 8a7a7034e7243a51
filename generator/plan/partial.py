"""Child builders for updates, which do not demand what only a create requires."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from ..core.lock import Lock
from ..infer import answers
from ..infer.tree import Role, Tree
from ..model.api import Api
from ..model.types import Field, ObjectType, Type
from .builders import UPDATE_CHILDREN, Does, Setter, partial_id


class PartialChildren:
    """An update shares a create's child builder, unless that one's stages are in the way."""

    def __init__(self, api: Api, tree: Tree, lock: Lock) -> None:
        self._api, self._tree = api, tree
        self._locked = lock.tree.get(UPDATE_CHILDREN, {})
        self.decisions: dict[str, str] = {}
        """`partial` or `shared`, by the id of each object that an update opens."""

    def child_of(self, setter: Setter) -> str:
        """The id of the builder that `setter` opens in an update."""
        target = self._api.object(setter.type) if setter.child else None
        # An appended item is new, and so whole, unless a merge key says which it is.
        is_new = setter.does is Does.APPEND and not _merge_key(setter.path[-1])
        if not target or is_new:
            return setter.child
        if target.id not in self.decisions:
            self.decisions[target.id] = self._locked.get(target.id) or (
                "partial" if self._is_needed(target) else "shared"
            )
        is_partial = self.decisions[target.id] == "partial"
        return partial_id(setter.child) if is_partial else setter.child

    def requires(self, schema: str, field: Field) -> bool:
        """Whether an update must give a field that its schema requires."""
        is_key = (schema, field.name) in self._keys
        return is_key or field.declared_by not in self._whole

    def _is_needed(self, target: ObjectType) -> bool:
        return any(
            each.required
            and each.writable
            and each.client_default is None
            and not self.requires(holder.id, each)
            for holder in self._reachable([target], only_merged=True)
            for each in holder.fields
        )

    @cached_property
    def _keys(self) -> set[tuple[str, str]]:
        """Each object that is an item of a merged list, with the name of its key."""
        return {
            (item.id, key)
            for holder in self._api.types.values()
            if isinstance(holder, ObjectType)
            for each in holder.fields
            if (key := _merge_key(each))
            and (item := self._api.object(answers.item_of(self._api, each.type)))
        }

    @cached_property
    def _whole(self) -> set[str]:
        """The objects in resources and creates, whose `required` is not about updates."""
        types: list[Type | None] = []
        for node in self._tree.root.walk():
            create = node.member(Role.CREATE)
            body = create.operation.body if create else None
            types += [node.schema, body.contents[0].type if body else None]
        tops = [top for each in types for top in answers.objects_of(self._api, each)]
        return {
            field.declared_by
            for holder in self._reachable(tops, only_merged=False)
            for field in holder.fields
        }

    def _reachable(
        self, tops: list[ObjectType], *, only_merged: bool
    ) -> Iterator[ObjectType]:
        """`tops` and the objects inside them; with `only_merged`, not in replaced lists."""
        pending, seen = list(tops), set()
        while pending:
            holder = pending.pop()
            if holder.id not in seen:
                seen.add(holder.id)
                yield holder
                for each in holder.fields:
                    enters = not only_merged or _merge_key(each)
                    item = answers.item_of(self._api, each.type) if enters else None
                    if each.writable or not only_merged:
                        pending += answers.objects_of(self._api, item or each.type)


def _merge_key(field: Field) -> str:
    return str(field.facets.get("mergeKey", ""))
