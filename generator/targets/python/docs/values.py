"""Values for examples: data that fits a schema, and the Python that spells it."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from itertools import chain
from typing import Any

from ....fake import Examples
from ....model.api import Api
from ....model.operations import Parameter
from ....model.types import (
    EnumType,
    Facets,
    Field,
    ListOf,
    MapOf,
    Named,
    Primitive,
    Type,
    UnionOf,
)
from ..code import dict_of, list_of, literal
from .phrases import phrases

_LONGEST = 400
"""Characters of a spec's example beyond which it would drown the chain around it."""
_MOMENT = "datetime.datetime(2025, 1, 15, 9, 30, tzinfo=datetime.UTC)"
_NOT_JSON = {
    Primitive.DATE: "datetime.date(2025, 1, 15)",
    Primitive.DATE_TIME: _MOMENT,
    Primitive.HTTP_DATE: _MOMENT,
    Primitive.UNIX_TIME: _MOMENT,
    Primitive.DURATION: "datetime.timedelta(hours=1)",
    Primitive.BASE64: 'b"example"',
    Primitive.BASE64_URL: 'b"example"',
    Primitive.BINARY: 'b"example"',
}


class Values:
    def __init__(self, api: Api) -> None:
        self._api, self._examples = api, Examples(api)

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

    def code(self, data: Any, type_: Type) -> str:
        type_ = self._api.resolve(type_)
        if data is None:
            return "None"
        if isinstance(type_, UnionOf):
            fitting = (m for m in type_.members if self._examples.fits(data, m, {}))
            return self.code(data, next(fitting, Primitive.ANY))
        if isinstance(type_, Primitive) and type_ in _NOT_JSON:
            return _dated(data, type_) or _NOT_JSON[type_]
        if isinstance(data, list):
            item = type_.item if isinstance(type_, ListOf) else Primitive.ANY
            return list_of(self.code(each, item) for each in data)
        if isinstance(data, dict):
            return dict_of(
                (key, self.code(each, self._type_at(type_, key)))
                for key, each in data.items()
            )
        return literal(int(data) if type_ is Primitive.INTEGER else data)

    def _type_at(self, holder: Type, key: str) -> Type:
        if isinstance(holder, MapOf):
            return holder.value
        model = self._api.object(holder)
        field = model.field(key) if model else None
        return field.type if field else Primitive.ANY


def _dated(data: Any, type_: Primitive) -> str:
    """The day or moment that `data` names, if it is one."""
    if type_ not in (Primitive.DATE, Primitive.DATE_TIME):
        return ""
    try:
        at = datetime.datetime.fromisoformat(data)
    except (TypeError, ValueError):
        return ""
    day = f"{at.year}, {at.month}, {at.day}"
    if type_ is Primitive.DATE:
        return f"datetime.date({day})"
    return f"datetime.datetime({day}, {at.hour}, {at.minute}, tzinfo=datetime.UTC)"
