"""Spells the values of examples in Python."""

from __future__ import annotations

import datetime
from typing import Any

from ....model.types import ListOf, MapOf, Primitive, Type, UnionOf
from ...values import ExampleValues
from ..code import dict_of, list_of, literal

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


class Values(ExampleValues):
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
