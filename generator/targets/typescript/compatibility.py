"""What breaks only in TypeScript, and what cannot break there."""

from __future__ import annotations

from collections.abc import Mapping

from ...model.types import Field, ObjectType, Type
from ...surface.analysis import Analysis
from ...surface.build import Surface
from ...surface.signatures import Argument, Arguments, Result
from ..compatibility import Compatibility, SignatureRules, TypeChange
from .models import Models
from .types import Types


class TypeScriptCompatibility(Compatibility):
    uses_wire_names = True

    def client_setting(self, name: str) -> str:
        return f"ClientOptions.{name}"

    def signature_rules(
        self, new: Surface, renamed: Mapping[str, str]
    ) -> SignatureRules:
        return _Rules(self.analysis, new)


class _Rules:
    def __init__(self, old: Analysis, new: Surface) -> None:
        self._old = Types(old.api, old.names)
        self._new = Types(new.analysis.api, new.analysis.names)
        self._old_models, self._new_models = Models(self._old), Models(self._new)
        self._positional_bodies = {
            each.body.origin
            for endpoint in new.endpoints
            for each in endpoint.method.arguments
            if each.body and each.positional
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

    def newly_required(self, old: ObjectType, new: ObjectType) -> list[Field]:
        """Nothing fills in a plain object's constants, such as the tag of a subtype."""
        held = {f.name for f in old.fields if self._old_models.is_always_there(old, f)}
        return [
            each
            for each in new.fields
            if self._new_models.is_always_there(new, each) and each.name not in held
        ]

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
