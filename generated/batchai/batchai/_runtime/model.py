"""The base class of every model."""

from __future__ import annotations

import json
import threading
from abc import ABCMeta
from collections.abc import Iterator, Mapping
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from pydantic import BaseModel, ConfigDict

from . import codec
from .encoding import detached
from .fields import Field, Layout, Record, Renamed, Wire, contents, holding
from .masking import masked
from .shapes import PACKAGE

if TYPE_CHECKING:
    from pydantic._internal._model_construction import ModelMetaclass
else:
    ModelMetaclass = type(BaseModel)

__all__ = ["ApiModel", "Renamed", "Wire"]

_SPLITTING = threading.Lock()


class _OnFirstUse:
    """A class attribute that pydantic expects, built when it is first read."""

    def __init__(self, module: str, function: str) -> None:
        self.module = module
        self.function = function

    def __get__(self, model: object, cls: type) -> Any:
        return getattr(import_module(self.module, __package__), self.function)(cls)


class _PydanticParts:
    """What pydantic's metaclass would have put on each class."""

    __slots__ = ()
    if not TYPE_CHECKING:
        __pydantic_core_schema__ = _OnFirstUse(".validation", "model_schema")
        __pydantic_validator__ = _OnFirstUse(".validation", "model_validator")
        __pydantic_serializer__ = _OnFirstUse(".dumping", "model_serializer")
        __signature__ = _OnFirstUse(".describing", "signature")
        __class_vars__ = frozenset()
        __private_attributes__ = MappingProxyType({})
        __pydantic_complete__ = True
        __pydantic_computed_fields__ = MappingProxyType({})
        __pydantic_custom_init__ = False
        __pydantic_extra_info__ = None
        __pydantic_generic_metadata__ = MappingProxyType(
            {"origin": None, "args": (), "parameters": ()}
        )
        __pydantic_post_init__ = None
        __pydantic_private__ = None

        @classmethod
        def model_rebuild(cls, *, _parent_namespace_depth=2, **options):
            if _is_generated(cls.__module__):
                return None
            depth = _parent_namespace_depth and _parent_namespace_depth + 1
            return super().model_rebuild(_parent_namespace_depth=depth, **options)


def _is_generated(module: str) -> bool:
    return module == __name__ or f"{module}.".startswith(f"{PACKAGE}.models.")


@dataclass_transform(kw_only_default=True, field_specifiers=(Wire,))
class _ModelType(ModelMetaclass):
    """Defines the SDK's classes without pydantic's analysis of their annotations.

    That analysis takes most of a millisecond for each class, and a schema needs every
    model that the class can reach: about 400 in Stripe's API.
    """

    def __new__(
        mcs,
        name: str,
        bases: tuple[type, ...],
        namespace: dict[str, Any],
        **kwargs: Any,
    ) -> Any:
        cls: Any
        if _is_generated(namespace.get("__module__", "")):
            for attribute, annotation in namespace.get("__annotations__", {}).items():
                if not attribute.startswith("_"):
                    namespace[attribute] = _field(attribute, annotation, namespace)
            namespace["__pydantic_fields__"] = _OnFirstUse(".describing", "field_infos")
            cls = ABCMeta.__new__(mcs, name, bases, namespace, **kwargs)
        else:
            # A user's subclass may have validators and types that only pydantic knows.
            from .describing import adopt_fields, publish_fields

            publish_fields(bases)
            cls = super().__new__(mcs, name, bases, namespace, **kwargs)
            adopt_fields(cls)
        cls.__layout__ = Layout(cls)
        return cls

    @classmethod
    def __prepare__(cls, *args: Any, **kwargs: Any) -> dict[str, object]:
        return {}


def _field(name: str, annotation: Any, namespace: dict[str, Any]) -> Field:
    field = namespace.get(name)
    if not isinstance(field, Field):
        field = Field(name, field) if name in namespace else Field(name)
    field.name, field.annotation = name, annotation
    return field


class ApiModel(_PydanticParts, BaseModel, Record, metaclass=_ModelType):
    """An object of the API, with snake_case attributes.

    A field that is not set reads as None and is not sent; one that is set to None is
    sent as null. `del model.field` unsets it. The constructor and `model_validate`
    validate, while responses and `from_dict` keep whatever they are given.
    """

    __slots__ = ("__wire__",)
    model_config = ConfigDict(
        extra="allow",
        populate_by_name=True,
        protected_namespaces=(),
        hide_input_in_errors=True,
        arbitrary_types_allowed=True,
    )

    @classmethod
    def blank(cls) -> Self:
        """A model with nothing set but its constants. Nothing is validated."""
        return codec.blank(cls)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Reads data under wire names as a response is read, losing nothing."""
        return codec.convert(data, cls)

    def to_dict(self) -> dict[str, Any]:
        """What is set, as JSON data under wire names, unknown fields included."""
        data: dict[str, Any] = codec.encode(self)
        return data

    def to_json(self, *, indent: int | None = None) -> str:
        """`to_dict()` as JSON text."""
        return json.dumps(self.to_dict(), indent=indent)

    @property
    def additional_properties(self) -> dict[str, Any]:
        """The fields that the spec does not list, by wire name. Changes are kept."""
        with _SPLITTING:
            unknown = self.__unknown__
            if unknown is None:
                data, fields = self.__wire__, self.__layout__.by_wire
                unknown = {k: v for k, v in data.items() if k not in fields}
                object.__setattr__(self, "__unknown__", unknown)
                if unknown:
                    known = {k: v for k, v in data.items() if k in fields}
                    object.__setattr__(self, "__wire__", known)
            return unknown

    def model_copy(
        self, *, update: Mapping[str, Any] | None = None, deep: bool = False
    ) -> Self:
        """A copy, with the attributes in `update` set and not validated."""
        copy = self.__deepcopy__() if deep else self.__copy__()
        for name, value in (update or {}).items():
            if name in self.__layout__.by_name or self.__extra__ is None:
                setattr(copy, name, value)
            else:
                copy.additional_properties[name] = value
        return copy

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any, /) -> Any:
        if _is_generated(cls.__module__):
            return dict(cls.__pydantic_core_schema__)
        return handler(source)

    def __copy__(self) -> Self:
        return self.__variant(dict(contents(self)))

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self.__variant(detached(contents(self), self.__layout__.shape))

    def __variant(self, data: dict[str, Any]) -> Self:
        variant = holding(type(self), data)
        if self.__pydantic_private__:
            variant.__pydantic_private__ = dict(self.__pydantic_private__)
        return variant

    def __getstate__(self) -> dict[Any, Any]:
        private = self.__pydantic_private__
        return {"__wire__": dict(contents(self)), "__pydantic_private__": private}

    def __setstate__(self, state: dict[Any, Any]) -> None:
        for name, value in state.items():
            object.__setattr__(self, name, value)

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        fields = self.__layout__.by_wire
        shown = masked(contents(self), [self.__layout__.shape])
        yield from (
            (f.name, shown[wire]) for wire, f in fields.items() if wire in shown
        )
        unknown = {wire: value for wire, value in shown.items() if wire not in fields}
        if unknown:
            yield "additional_properties", unknown

    # Type checkers see the constructor that the fields give, and no catch-all access.
    if not TYPE_CHECKING:

        def __init__(self, /, **values):
            if _is_generated(type(self).__module__):
                from .validation import from_keywords

                object.__setattr__(self, "__wire__", from_keywords(type(self), values))
            else:
                super().__init__(**values)

        __init__.__pydantic_base_init__ = True

        def __setattr__(self, name, value):
            if name in self.__private_attributes__:
                super().__setattr__(name, value)
            elif name in self.__layout__.by_name or hasattr(type(self), name):
                object.__setattr__(self, name, value)
            else:
                raise ValueError(
                    f'"{type(self).__name__}" object has no field "{name}"'
                )

        def __delattr__(self, name):
            object.__delattr__(self, name)

        def __getattr__(self, name):
            if name in self.__private_attributes__:
                return super().__getattr__(name)
            if not name.startswith("_") and name not in self.__layout__.by_wire:
                unknown = contents(self)
                if name in unknown:
                    return unknown[name]
            return object.__getattribute__(self, name)

        # pydantic reads and writes an instance through the three properties below.

        @property
        def __dict__(self):
            return {name: getattr(self, name) for name in self.__layout__.by_name}

        @__dict__.setter
        def __dict__(self, values):
            fields = self.__layout__.by_name
            data = {fields[k].wire: v for k, v in values.items() if k in fields}
            object.__setattr__(self, "__wire__", data)

        @property
        def __pydantic_fields_set__(self):
            fields = self.__layout__.by_wire
            known = {fields[wire].name for wire in self.__wire__ if wire in fields}
            return known | (
                contents(self).keys() - fields.keys() - self.__dict__.keys()
            )

        @__pydantic_fields_set__.setter
        def __pydantic_fields_set__(self, names):
            for name, field in self.__layout__.by_name.items():
                if name not in names and not field.always:
                    self.__wire__.pop(field.wire, None)

        @property
        def __pydantic_extra__(self):
            return self.additional_properties

        @__pydantic_extra__.setter
        def __pydantic_extra__(self, values):
            object.__setattr__(self, "__unknown__", values)
