"""How a model declares its fields, and where it keeps their values.

A model holds one dict under wire names, and each attribute is a view of one key. So
absent and null differ, no wire name can collide with an attribute, and decoding an
object costs little more than copying a dict.
"""

from __future__ import annotations

import warnings
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from .shapes import ANY, Object, Shape, Tagged, shape_of

_REQUIRED: Any = object()


class Field:
    """One declared property."""

    name = ""
    annotation: Any = "Any"

    def __init__(
        self,
        wire: str,
        default: Any = _REQUIRED,
        secret: bool = False,
        always: bool = False,
    ) -> None:
        self.wire = wire
        self.required = default is _REQUIRED
        self.default = None if self.required else default
        self.secret = secret
        self.always = always
        self.unset = None if always else self.default

    @cached_property
    def shape(self) -> Shape:
        """The parsed annotation."""
        return shape_of(self.annotation)

    def __get__(self, model: Record | None, owner: object = None) -> Any:
        if model is None:
            # As in pydantic, which would otherwise take this object for a default.
            raise AttributeError(self.name)
        return model.__wire__.get(self.wire, self.unset)

    def __set__(self, model: Record, value: object) -> None:
        model.__wire__[self.wire] = value

    def __delete__(self, model: Record) -> None:
        model.__wire__.pop(self.wire, None)


def Wire(
    name: str,
    /,
    *,
    default: Any = _REQUIRED,
    secret: bool = False,
    always: bool = False,
) -> Any:
    """Declares a field by its name on the wire.

    Args:
        default: Makes the field optional. It is not sent unless `always` is set.
        secret: Keeps the value out of `repr` and error text.
        always: New models start with the default set, as a discriminator must.
    """
    return Field(name, default, secret, always)


class Renamed:
    """An attribute's former name, which still works and warns."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.former = ""

    def __set_name__(self, owner: type, former: str) -> None:
        self.former = former

    def current(self, stacklevel: int = 3) -> str:
        """The name to use, after a warning."""
        message = f"{self.former} is deprecated; use {self.name}."
        warnings.warn(message, DeprecationWarning, stacklevel=stacklevel)
        return self.name

    def __get__(self, model: object, owner: object = None) -> Any:
        return self if model is None else getattr(model, self.current())

    def __set__(self, model: object, value: Any) -> None:
        setattr(model, self.current(4), value)


class Layout:
    """The fields of one model class, inherited ones included."""

    def __init__(self, cls: type[Record]) -> None:
        self.cls = cls
        self.shape = Object(cls)

    @cached_property
    def by_wire(self) -> dict[str, Field]:
        """The fields by wire name, in the order of their declaration."""
        by_name = {
            name: member
            for base in reversed(self.cls.__mro__)
            for name, member in vars(base).items()
            if isinstance(member, Field)
        }
        return {field.wire: field for field in by_name.values()}

    @cached_property
    def by_name(self) -> dict[str, Field]:
        """The fields by attribute name."""
        return {field.name: field for field in self.by_wire.values()}

    @cached_property
    def extra(self) -> Shape:
        """The shape of undeclared properties."""
        return shape_of(self.cls.__extra__) if self.cls.__extra__ else ANY

    def shape_at(self, wire: str) -> Shape:
        """The shape of a property, declared or not."""
        field = self.by_wire.get(wire)
        return field.shape if field else self.extra


class Record:
    """What the runtime needs of a model, so that it can work without pydantic."""

    __slots__ = ()
    __layout__: ClassVar[Layout]
    __tagged__: ClassVar[Tagged | None] = None
    __extra__: ClassVar[str | None] = None
    __wire__: dict[str, Any]
    __unknown__: dict[str, Any] | None = None
    """The undeclared properties, which leave `__wire__` when first asked for."""


RecordT = TypeVar("RecordT", bound=Record)


def holding(cls: type[RecordT], data: dict[str, Any]) -> RecordT:
    """A model whose storage is `data` itself."""
    model = object.__new__(cls)
    object.__setattr__(model, "__wire__", data)
    return model


def contents(model: Record) -> dict[str, Any]:
    """All that is set, under wire names. The result must not be changed."""
    data, unknown = model.__wire__, model.__unknown__
    return {**data, **unknown, **data} if unknown else data
