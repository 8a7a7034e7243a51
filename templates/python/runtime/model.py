"""The base class of every model."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from pydantic import (
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationError,
)

from . import codec, exact_json
from .core_schemas import json_schema
from .fields import Layout, Record, Renamed, Wire, built, contents
from .masking import HIDDEN, masked
from .model_schema import FROM_CONSTRUCTOR, building, in_progress, model_schema
from .reading import model_reader
from .type_info import NAMESPACE, PACKAGE

__all__ = ["ApiModel", "Renamed", "Wire"]

_BUILDING = threading.RLock()


def _is_generated(cls: type) -> bool:
    return f"{cls.__module__}.".startswith(f"{PACKAGE}.models.")


@dataclass_transform(kw_only_default=True, field_specifiers=(Wire,))
class ApiModel(BaseModel, Record):
    """An object of the API, with snake_case attributes.

    A field that is not set reads as None and is not sent; one that is set to None is
    sent as null. `del model.field` unsets it. The constructor and `model_validate`
    check types, while responses and `from_dict` keep whatever they are given.
    """

    model_config = ConfigDict(
        defer_build=True,
        extra="allow",
        validate_by_name=True,
        loc_by_alias=False,
        hide_input_in_errors=True,
        arbitrary_types_allowed=True,
        protected_namespaces=(),
        ignored_types=(Renamed,),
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
        return exact_json.dumps(self.to_dict(), indent=indent)

    @property
    def additional_properties(self) -> dict[str, Any]:
        """The fields that the spec does not list, by wire name. Changes are kept."""
        return {} if self.model_extra is None else self.model_extra

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        fields = self.__layout__.by_wire
        shown = masked(contents(self), [self.__layout__.type])
        yield from (
            (f.name, shown[wire]) for wire, f in fields.items() if wire in shown
        )
        unknown = {wire: value for wire, value in shown.items() if wire not in fields}
        if unknown:
            yield "additional_properties", unknown

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.__layout__ = Layout(cls)
        if not _is_generated(cls):
            # The inherited annotations would not make sense in a user's module.
            for base in cls.__bases__:
                if issubclass(base, ApiModel) and _is_generated(base):
                    base.model_rebuild()

    @classmethod
    def __reader__(cls) -> Callable[[Any], Any]:
        return model_reader(cls)

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler, /
    ) -> Any:
        return model_schema(cls, handler)

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: Any, handler: GetJsonSchemaHandler, /
    ) -> Any:
        return json_schema(schema, handler)

    # Type checkers keep pydantic's signatures, and the constructor that the fields give.
    if not TYPE_CHECKING:

        @classmethod
        def model_rebuild(cls, **options):
            """pydantic calls this on first use. It supplies the name `models`."""
            if cls in in_progress.get():
                return None
            if _is_generated(cls):
                modules = (sys.modules[base.__module__] for base in cls.__mro__[::-1])
                names = {k: v for module in modules for k, v in vars(module).items()}
                options["_types_namespace"] = NAMESPACE | names
            with _BUILDING, building(cls):
                return super().model_rebuild(**options)

        def __init__(self, /, **keywords):
            cls, values = built(type(self)), {}
            layout = cls.__layout__
            for key, value in keywords.items():
                if isinstance(renamed := getattr(cls, key, None), Renamed):
                    key = renamed.current()
                if key in layout.by_name and key in layout.by_wire:
                    key = layout.by_name[key].wire
                values[key] = value
            if _is_generated(cls) and not cls.__extra__:
                _refuse_unknown(layout, values)
            super().__init__(**values, **{FROM_CONSTRUCTOR: cls})

        def __setattr__(self, name, value):
            cls = type(self)
            if isinstance(renamed := getattr(cls, name, None), Renamed):
                name = renamed.current()
            known = name in cls.__layout__.by_name or hasattr(cls, name)
            if not known and not name.startswith("_"):
                raise ValueError(f'"{cls.__name__}" object has no field "{name}"')
            super().__setattr__(name, value)

        def __delattr__(self, name):
            if field := self.__layout__.by_name.get(name):
                del self.__wire__[field.wire]
            else:
                super().__delattr__(name)


ApiModel.__layout__ = Layout(ApiModel)


def _refuse_unknown(layout: Layout, keywords: Mapping[str, Any]) -> None:
    """A misspelt keyword must not be sent as an unknown field."""
    names, wires = layout.by_name, layout.by_wire
    lines: list[Any] = [
        {"type": "extra_forbidden", "loc": (key,), "input": HIDDEN}
        for key in keywords
        if key not in names
        and (key not in wires or wires[key].name in keywords.keys() - wires.keys())
    ]
    if lines:
        title = layout.cls.__name__
        raise ValidationError.from_exception_data(title, lines, hide_input=True)
