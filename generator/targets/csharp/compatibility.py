"""What breaks only in C#, which passes by position and has stricter types."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Set
from functools import cached_property

from ...model.types import AliasType, EnumType, Field, ObjectType
from ...surface.build import Surface
from ...surface.models import ancestors
from ...surface.signatures import Argument, Arguments, Result
from ..compatibility import Compatibility, SignatureRules, TypeChange
from .context import Context
from .properties import Properties
from .signatures import CANCELLATION
from .types import JSON, CType

_MODEL = re.compile(r"\bModels\.(\w+)")
_INVARIANT = re.compile(r"(?<!IEnumerable)<")
_STRUCTS = {"long", "double", "bool", "DateOnly", "DateTimeOffset", "TimeSpan"}
_AS_JSON = {"string", "long", "double", "bool"}


class CSharpCompatibility(Compatibility):
    fields_have_aliases = True

    @cached_property
    def _context(self) -> Context:
        return Context(Surface(self.analysis))

    def client_setting(self, name: str) -> str:
        return f"ClientOptions.{name}"

    def unnamed_types(self) -> set[str]:
        return {
            id_
            for id_, each in self.analysis.api.types.items()
            if isinstance(each, AliasType) and not self._context.types.is_class(each)
        }

    def models_without_aliases(self, received: Set[str]) -> set[str]:
        """A former name is a subclass: it serves only where a model is sent by itself."""
        api, names = self.analysis.api, self.analysis.names
        objects = {i for i, each in api.types.items() if isinstance(each, ObjectType)}
        bases = {base for id_ in objects for base in ancestors(api, id_)}
        held = {name for each in self._invariant() for name in _MODEL.findall(each)}
        sent = {id_ for id_ in objects if names.model(id_) not in held}
        return api.types.keys() - (sent - received - bases)

    def signature_rules(
        self, new: Surface, renamed: Mapping[str, str]
    ) -> SignatureRules:
        return _Rules(self._context, Context(new), renamed)

    def _invariant(self) -> Iterator[str]:
        """The types, such as `IList<T>`, that take no subclass for their argument."""
        context = self._context
        properties = Properties(context)
        for model in context.api.types.values():
            if isinstance(model, ObjectType):
                names = (each.type.name for each in properties.of(model).values())
                yield from (name for name in names if "<" in name)
        for request in context.surface.requests.values():
            names = (
                context.signatures.argument_type(a).taken for a in request.arguments
            )
            yield from (name for name in names if _INVARIANT.search(name))


class _Rules:
    def __init__(self, old: Context, new: Context, renamed: Mapping[str, str]) -> None:
        self._old, self._new, self._renamed = old, new, renamed
        self._old_properties, self._new_properties = Properties(old), Properties(new)
        self._new_ids = {new.types.model(id_): id_ for id_ in new.api.types}
        self._enums = {
            old.types.model(id_)
            for id_, each in old.api.types.items()
            if isinstance(each, EnumType)
        }

    def field(
        self, old: ObjectType, new: ObjectType, name: str, *, received: bool
    ) -> TypeChange:
        was = self._old_properties.of(old)[name].type
        now = self._new_properties.of(new)[name].type
        return self._change(was, now, received)

    def newly_required(self, old: ObjectType, new: ObjectType) -> list[Field]:
        return []

    def argument(self, old: Argument, new: Argument) -> TypeChange:
        was = self._old.signatures.argument_type(old)
        now = self._new.signatures.argument_type(new)
        return self._change(was, now, received=False)

    def result(self, old: Result, new: Result) -> TypeChange:
        was = self._old.signatures.value_type(old)
        now = self._new.signatures.value_type(new)
        return self._change(was, now, received=True) if was and now else None

    def shifted(self, old: Arguments, new: Arguments) -> list[str]:
        # The lock keeps the order, so only a newcomer moves anything: the token.
        pairs = zip(old, new, strict=False)
        moved = [was.name for was, now in pairs if was.name != now.name]
        return moved + [CANCELLATION] * (len(new) > len(old))

    def _change(self, old: CType, new: CType, received: bool) -> TypeChange:
        name = _MODEL.sub(lambda m: f"Models.{self._renamed.get(m[1], m[1])}", old.name)
        if not received:
            # Most wider types convert from the narrower one by themselves.
            breaks = name != new.name and (
                name not in _AS_JSON
                if new.name == JSON.name
                else old.name in self._enums and new.name in _AS_JSON
            )
        elif name == new.name:
            is_struct = name in _STRUCTS or old.name in self._enums
            breaks = is_struct and old.nullable and not new.nullable
        else:
            breaks = not self._extends(new.name, name)
        was, now = (_MODEL.sub(r"\1", str(each)) for each in (old, new))
        return (was, now) if breaks else None

    def _extends(self, narrow: str, wide: str) -> bool:
        id_ = self._new_ids.get(narrow)
        bases = ancestors(self._new.api, id_) if id_ else ()
        return wide in map(self._new.types.model, bases)
