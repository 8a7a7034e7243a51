"""Data for examples in any language: it fits its schema, and reads as a person's would."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import chain
from typing import Any

from ..fake.phrases import phrases
from ..model.api import Api
from ..model.operations import Parameter
from ..model.types import EnumType, Facets, Field, Named, Primitive, Type
from .samples import Examples

_LONGEST = 400
"""Characters of a spec's example beyond which it would drown the chain around it."""


class ExampleValues(ABC):
    def __init__(self, api: Api) -> None:
        self._api, self._examples = api, Examples(api)

    @abstractmethod
    def code(self, data: Any, type_: Type) -> str:
        """The data as a target's language writes it."""

    def fits(self, data: Any, type_: Type, facets: Facets) -> bool:
        return (
            data not in (None, "", [], {})
            and len(repr(data)) <= _LONGEST
            and self._examples.fits(data, type_, facets)
        )

    def data(self, type_: Type, facets: Facets, name: str, hint: Any = None) -> Any:
        """`hint` if it fits; otherwise the schema's own example, or made-up data."""
        if self.fits(hint, type_, facets):
            return hint
        return self._examples.value(type_, facets, name)

    def of(self, slot: Field | Parameter, thing: str, hint: Any = None) -> Any:
        """The same, with text that suits a field or a parameter of `thing`."""
        type_, facets = slot.type, slot.facets
        is_text = self._api.resolve(type_) is Primitive.STRING
        if is_text and facets.get("format", "password") == "password":
            is_azure = self._api.convention.startswith("azure")
            given = [hint, *facets.get("examples", ()), facets.get("default")]
            for each in chain(given, phrases(slot.name, slot.doc, thing, is_azure)):
                if self.fits(each, type_, facets):
                    return each
        if isinstance(slot, Parameter) and not self.fits(hint, type_, facets):
            return self._examples.argument(slot)
        return self.data(type_, facets, slot.name, hint)

    def changed(self, data: Any, type_: Type, facets: Facets) -> Any:
        """Another value, so that an update is seen to do something; else `data`."""
        others = self._others(data, self._api.resolve(type_), facets)
        return next((each for each in others if self.fits(each, type_, facets)), data)

    def _others(self, data: Any, type_: Type, facets: Facets) -> Iterator[Any]:
        definition = self._api.types[type_.id] if isinstance(type_, Named) else None
        if isinstance(definition, EnumType):
            yield from (each.value for each in definition.values if each.value != data)
        elif isinstance(data, bool):
            yield not data
        elif isinstance(data, int | float):
            yield from (data + 1, data - 1)
        elif type_ is Primitive.STRING and "format" not in facets:
            if " " in data or data.istitle():
                yield f"{data.rstrip('.')}, revised"
            elif data.replace("-", "").replace("_", "").isalnum():
                yield f"new-{data.removeprefix('my-')}"
