"""Enums, and those that `x-ms-enum` makes one type by giving them one name."""

from __future__ import annotations

from dataclasses import replace

from .resolved import Kind, Shape
from .types import EnumType, EnumValue, Primitive, Scalar

_BASES = {("string",): (Primitive.STRING, str), ("integer",): (Primitive.INTEGER, int)}


def enum_base(shape: Shape) -> Primitive | None:
    """STRING or INTEGER, if the shape is an enum whose values all are."""
    if shape.kind is not Kind.ENUM or shape.types not in _BASES:
        return None
    base, class_ = _BASES[shape.types]
    return base if all(type(each) is class_ for each in shape.values) else None


def enum_values(shape: Shape) -> tuple[EnumValue, ...]:
    return tuple(
        shape.described.get(each) or EnumValue(each)
        for each in shape.values
        if isinstance(each, str | int)
    )


def shared_name(shape: Shape) -> str:
    if "x-ms-enum" not in shape.keywords.data:
        return ""
    return shape.keywords.child("x-ms-enum").text("name")


def only_value(shape: Shape) -> Scalar | None:
    """The one value that a closed enum or a `const` allows."""
    end = shape.end
    if len(end.values) != 1 or shape.nullable:
        return None
    if "x-ms-enum" in end.keywords.data:
        is_open = end.keywords.child("x-ms-enum").flag("modelAsString", default=True)
        return None if is_open else end.values[0]
    return end.values[0]


def merged(declarations: list[EnumType]) -> EnumType:
    """One enum with the values of all; the fullest declaration sets the order."""
    ordered = sorted(
        declarations,
        key=lambda each: (-len(each.values), [str(v.value) for v in each.values]),
    )
    values: dict[str | int, EnumValue] = {}
    for each in ordered:
        for value in each.values:
            known = values.setdefault(value.value, value)
            values[value.value] = EnumValue(
                value.value,
                known.client_name or value.client_name,
                known.doc if any(known.doc) else value.doc,
            )
    return replace(ordered[0], values=tuple(values.values()))
