"""A model's fields by their names on the wire."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, MutableMapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar

import pydantic
from pydantic.fields import FieldInfo

from .type_info import (
    ANY,
    CUSTOM,
    Object,
    Tagged,
    TypeInfo,
    leaf_types,
    parse,
    type_info_of,
)

_ALWAYS = "x-always-sent"


def Wire(
    name: str, /, *, default: Any = ..., secret: bool = False, always: bool = False
) -> Any:
    """`pydantic.Field(alias=name)`, but type checkers expect the attribute's name.

    Args:
        default: Makes the field optional. It is not sent unless `always` is set.
        secret: Keeps the value out of `repr` and error text.
        always: New models start with the default set, as a discriminator must.
    """
    extra: Any = {_ALWAYS: True} if always else None
    return pydantic.Field(default, alias=name, repr=not secret, json_schema_extra=extra)


class Renamed:
    """An attribute's former name, which still works and warns."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.former = ""

    def __set_name__(self, owner: type, former: str) -> None:
        self.former = former

    def current(self) -> str:
        """The name to use, after a warning."""
        message = f"{self.former} is deprecated; use {self.name}."
        warnings.warn(message, DeprecationWarning, stacklevel=3)
        return self.name

    def __get__(self, model: object, owner: object = None) -> Any:
        return self if model is None else getattr(model, self.current())


class Field:
    """What the runtime needs to know of one of pydantic's fields."""

    def __init__(self, name: str, info: FieldInfo) -> None:
        self.name = name
        self.wire = name if info.alias is None else info.alias
        self.required = info.is_required()
        self.has_factory = info.default_factory is not None
        self.default = None if self.required or self.has_factory else info.default
        self.secret = not info.repr
        extra = info.json_schema_extra
        self.always = isinstance(extra, dict) and _ALWAYS in extra
        # pydantic moves the notes of an `Annotated` to `metadata`.
        notes = [note for note in info.metadata if isinstance(note, TypeInfo | str)]
        self.annotation: Any = info.annotation
        if notes:
            self.annotation = Annotated[self.annotation, notes[-1]]
        self.type = type_info_of(self.annotation)
        self.custom = CUSTOM in leaf_types(self.type)


@cache
def built(cls: Any) -> Any:
    """`cls`, ready to validate. It waits for any thread that is building the class.

    In that time pydantic 2.11 would use the validator of the base class.
    """
    cls.model_rebuild()
    return cls


@cache
def _fields(cls: Any) -> tuple[dict[str, Field], dict[str, Field]]:
    cls.model_rebuild()
    fields = [Field(name, info) for name, info in cls.model_fields.items()]
    return {f.name: f for f in fields}, {f.wire: f for f in fields}


class Layout:
    """The fields of one model class. Reading them makes pydantic finish the class."""

    def __init__(self, cls: Any) -> None:
        self.cls = cls
        self.type = Object(cls)

    @property
    def by_name(self) -> dict[str, Field]:
        """The fields by attribute name, in the order of their declaration."""
        return _fields(self.cls)[0]

    @property
    def by_wire(self) -> dict[str, Field]:
        """The fields by wire name."""
        return _fields(self.cls)[1]

    @property
    def extra(self) -> TypeInfo:
        """The type of undeclared properties."""
        return parse(self.cls.__extra__) if self.cls.__extra__ else ANY

    def type_at(self, wire: str) -> TypeInfo:
        """The type of a property, declared or not."""
        field = self.by_wire.get(wire)
        return field.type if field else self.extra


class Record:
    """The part of `ApiModel` that the rest of the runtime relies on."""

    __slots__ = ()
    if TYPE_CHECKING:
        __layout__: ClassVar[Layout]
        __tagged__: ClassVar[Tagged | None]
        __extra__: ClassVar[str | None]
    else:
        __tagged__ = __extra__ = None

    @property
    def __wire__(self) -> MutableMapping[str, Any]:
        """What is set, under wire names. Changing it changes the model."""
        return _WireView(self)


RecordT = TypeVar("RecordT", bound=Record)


def contents(model: Any) -> dict[str, Any]:
    """All that is set in a model, under wire names, with its discriminator first."""
    values, given = vars(model), model.model_fields_set
    fields = model.__layout__.by_name.values()
    data = {f.wire: values[f.name] for f in fields if f.name in given or f.has_factory}
    if model.model_extra:
        data = {**data, **model.model_extra, **data}
    tags = [model.__tagged__.name] if model.__tagged__ else []
    tags += [field.wire for field in fields if field.always]
    return {**{tag: None for tag in tags if tag in data}, **data} if tags else data


class _WireView(MutableMapping[str, Any]):
    def __init__(self, model: Any) -> None:
        self._model = model
        self._fields: dict[str, Field] = model.__layout__.by_wire

    def __getitem__(self, wire: str) -> Any:
        return contents(self._model)[wire]

    def __setitem__(self, wire: str, value: Any) -> None:
        if field := self._fields.get(wire):
            vars(self._model)[field.name] = value
            self._model.model_fields_set.add(field.name)
        else:
            self._model.model_extra[wire] = value

    def __delitem__(self, wire: str) -> None:
        if field := self._fields.get(wire):
            vars(self._model)[field.name] = None if field.always else field.default
            self._model.model_fields_set.discard(field.name)
        else:
            del self._model.model_extra[wire]

    def __iter__(self) -> Iterator[str]:
        return iter(contents(self._model))

    def __len__(self) -> int:
        return len(contents(self._model))
