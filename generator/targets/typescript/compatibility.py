"""What breaks only in TypeScript, and what cannot break there."""

from __future__ import annotations

from collections.abc import Mapping

from ...infer.tree import Role
from ...model.types import ObjectType, Type
from ...surface.analysis import Analysis
from ...surface.signatures import Argument, Arguments, Result
from ..compatibility import Compatibility, SignatureRules, TypeChange
from .types import Types


class TypeScriptCompatibility(Compatibility):
    uses_wire_names = True

    def client_setting(self, name: str) -> str:
        return f"ClientOptions.{name}"

    def signature_rules(
        self, new: Analysis, renamed: Mapping[str, str]
    ) -> SignatureRules:
        return _Rules(self.analysis, new)


class _Rules:
    def __init__(self, old: Analysis, new: Analysis) -> None:
        self._old, self._new = Types(old.api, old.names), Types(new.api, new.names)
        self._positional_bodies = {
            member.operation.body.origin
            for node in new.tree.root.walk()
            for member in node.members
            if member.role in (Role.CREATE, Role.UPDATE) and member.operation.body
        }

    def field(
        self, old: ObjectType, new: ObjectType, name: str, *, received: bool
    ) -> TypeChange:
        """A program may read a field as a number, or write a bigint to it."""
        before, after = old.field(name), new.field(name)
        assert before and after
        was = self._old.held(before.type, before.facets)
        now = self._new.held(after.type, after.facets)
        if _refuses_bigint(*((now, was) if received else (was, now))):
            return was, now
        return None if received else self._taken(before.type, after.type)

    def argument(self, old: Argument, new: Argument) -> TypeChange:
        return self._taken(old.type, new.type)

    def result(self, old: Result, new: Result) -> TypeChange:
        return None

    def shifted(self, old: Arguments, new: Arguments) -> list[str]:
        """A `create` or an `update` takes its body before its options."""
        has_gained = not any(each.body for each in old) and any(
            each.body and each.body.origin in self._positional_bodies for each in new
        )
        return ["options"] * has_gained

    def _taken(self, old: Type, new: Type) -> TypeChange:
        """A call or a setter takes a bigint for any integer, but for no other number."""
        was, now = self._old.taken(old), self._new.taken(new)
        return (was, now) if _refuses_bigint(was, now) else None


def _refuses_bigint(given: str, taken: str) -> bool:
    big = "number | bigint"
    return big in given and big not in taken and "unknown" not in taken
