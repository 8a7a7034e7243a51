"""Validation for constructors and `model_validate`, carried out by pydantic's core.

A class's schema covers its own fields only. The models in them are looked up when a
value arrives, so validating one model never loads all those that it can reach.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import cache, partial
from typing import Any, cast

from pydantic_core import (
    CoreSchema,
    PydanticCustomError,
    PydanticKnownError,
    SchemaValidator,
    ValidationError,
)
from pydantic_core import core_schema as core

from .decoding import decoder
from .dumping import serialization
from .fields import Layout, Record, Renamed, holding
from .masking import HIDDEN
from .scalars import FORMATS
from .shapes import (
    NULL,
    Choice,
    Formatted,
    ListOf,
    MapOf,
    Object,
    OneOf,
    Plain,
    Shape,
    bare,
)
from .unions import choose

_CONFIG = core.CoreConfig(hide_input_in_errors=True)
Validate = Callable[[Any], Any]


def leaf_schema(shape: Shape) -> CoreSchema:
    """The schema of a shape that holds no other."""
    if isinstance(shape, Choice):
        if shape.enum is None:
            return core.literal_schema(list(shape.values))
        return core.str_schema() if issubclass(shape.enum, str) else core.int_schema()
    kind = FORMATS[shape.format][0] if isinstance(shape, Formatted) else object
    kind = shape.kind if isinstance(shape, Plain) else kind
    if kind is bytes:
        return core.bytes_schema(strict=True)
    name = {"NoneType": "none", "object": "any"}.get(kind.__name__, kind.__name__)
    return cast(CoreSchema, {"type": name})


def _schema(shape: Shape) -> CoreSchema:
    if isinstance(shape, ListOf):
        return core.list_schema(_schema(shape.item))
    if isinstance(shape, MapOf):
        return core.dict_schema(core.str_schema(), _schema(shape.item))
    if isinstance(shape, OneOf) and not shape.tagged and shape.members[1:] == (NULL,):
        return core.nullable_schema(_schema(shape.members[0]))
    if isinstance(shape, Plain) and shape.kind is float:
        # 1 must not be sent as 1.0.
        return core.no_info_wrap_validator_function(
            lambda value, check: value if type(value) is int else check(value),
            core.float_schema(),
        )
    if isinstance(shape, Plain) or (isinstance(shape, Choice) and not shape.enum):
        return leaf_schema(shape)
    return core.no_info_plain_validator_function(partial(validate, shape))


@cache
def _validator(shape: Shape) -> Validate:
    if isinstance(shape, Object):
        validator: SchemaValidator = shape.cls.__pydantic_validator__
        return validator.validate_python
    is_leaf = isinstance(shape, Choice | Formatted)
    schema = leaf_schema(shape) if is_leaf else _schema(shape)
    return SchemaValidator(schema, _CONFIG).validate_python


def validate(shape: Shape, value: Any) -> Any:
    """`value` as a `shape`, or a `ValidationError`."""
    options = shape.options
    if value is None and NULL in options:
        return None
    if isinstance(value, Mapping | list) and not isinstance(bare(shape), Object):
        data = value if isinstance(value, list) else _under_wire_names(options, value)
        member = choose(shape, data)
        if member is not None:
            return _validator(member)(value)
        if isinstance(data, dict) and any(isinstance(o, Object) for o in options):
            return decoder(shape)(data)  # Perhaps a variant newer than this SDK.
    if isinstance(value, bytearray | memoryview):
        value = bytes(value)
    if not isinstance(value, Mapping | list):
        value = decoder(shape)(value)
    if any(_is_instance(value, option) for option in options):
        return value
    errors = []
    for option in sorted(options, key=lambda option: option is NULL):
        try:
            return decoder(shape)(_validator(option)(value))
        except ValidationError as error:
            errors.append(error)
    raise errors[0]


def _is_instance(value: object, shape: Shape) -> bool:
    """Whether `value` needs no conversion, so that no other member may convert it."""
    if isinstance(shape, Object):
        return isinstance(value, shape.cls)
    if isinstance(shape, Formatted):
        return isinstance(value, FORMATS[shape.format][0])
    if isinstance(shape, Choice):
        return isinstance(value, shape.enum) if shape.enum else shape.lists(value)
    if not isinstance(shape, Plain):
        return False
    return shape.kind in (type(value), object) or (shape.kind, type(value)) == (
        float,
        int,
    )


def _under_wire_names(
    options: tuple[Shape, ...], data: Mapping[str, Any]
) -> dict[str, Any]:
    """Data under wire names, under attribute names (`model_dump`'s), or mixed."""
    layouts = [o.cls.__layout__ for o in options if isinstance(o, Object)]
    wires = {wire for layout in layouts for wire in layout.by_wire}
    names = {n: f.wire for layout in layouts for n, f in layout.by_name.items()}
    if data.keys() <= wires:
        return dict(data)
    if data.keys() <= names.keys():
        return {names[name]: value for name, value in data.items()}
    taken = wires & data.keys()
    return {
        key if key in wires or names.get(key) in taken else names.get(key, key): value
        for key, value in data.items()
    }


def _fields_schema(layout: Layout, closed: bool) -> CoreSchema:
    fields = {}
    for name, field in layout.by_name.items():
        schema = _schema(field.shape)
        if not field.required and not field.always:
            schema = core.nullable_schema(schema)
        fields[name] = core.typed_dict_field(schema, required=field.required)
    return core.typed_dict_schema(
        fields, extra_behavior="forbid" if closed else "ignore"
    )


def _checked(
    layout: Layout, values: dict[str, Any], unknown: dict[str, Any], check: Validate
) -> dict[str, Any]:
    """A model's storage, from its attributes and its undeclared properties."""
    always = {n: f.default for n, f in layout.by_name.items() if f.always}
    try:
        # The unknown ones are there for `model_validate(extra="forbid")` to refuse.
        unnamed = {k: v for k, v in unknown.items() if k not in layout.by_name}
        values = check({**always, **values, **unnamed})
        if unknown and layout.cls.__extra__:
            unknown = _validator(_extras(layout))(unknown)
    except ValidationError as error:
        failure = _without_input(layout.cls.__name__, error)
    else:
        fields = layout.by_name
        return {fields[n].wire: v for n, v in values.items() if n in fields} | unknown
    raise failure


@cache
def _extras(layout: Layout) -> Shape:
    return MapOf(layout.extra)


def _without_input(title: str, error: ValidationError) -> ValidationError:
    """Any input may hold a secret: a whole object, or a misspelt keyword's value."""
    details: list[Any] = []
    for line in error.errors(include_url=False):
        kind: Any = line["type"]
        message: Any = line["msg"]
        cause = PydanticCustomError(kind, message)
        details.append({"type": cause, "loc": line["loc"], "input": HIDDEN})
    return ValidationError.from_exception_data(title, details, hide_input=True)


@cache
def _keyword_validator(layout: Layout) -> Validate:
    schema = _fields_schema(layout, closed=not layout.cls.__extra__)
    return SchemaValidator(schema, _CONFIG).validate_python


def from_keywords(cls: type[Record], keywords: dict[str, Any]) -> dict[str, Any]:
    """A model's storage, from the keywords of its constructor."""
    layout = cls.__layout__
    values, unknown = {}, {}
    for key, value in keywords.items():
        if key in layout.by_name:
            values[key] = value
        elif isinstance(renamed := getattr(cls, key, None), Renamed):
            values[renamed.current(4)] = value
        elif key in layout.by_wire:
            name = layout.by_wire[key].name
            values[key if name in keywords else name] = value
        elif cls.__extra__:
            unknown[key] = value
        else:
            values[key] = value
    return _checked(layout, values, unknown, _keyword_validator(layout))


def _from_data(layout: Layout, value: Any, check: Validate) -> Any:
    if isinstance(value, layout.cls):
        return value
    if not isinstance(value, Mapping):
        raise PydanticKnownError("model_type", {"class_name": layout.cls.__name__})
    data = _under_wire_names((layout.shape,), value)
    variant = choose(layout.shape, data)
    if variant is not None and variant is not layout.shape:
        return _validator(variant)(value)
    fields = layout.by_wire
    values = {fields[wire].name: item for wire, item in data.items() if wire in fields}
    unknown = {wire: item for wire, item in data.items() if wire not in fields}
    return holding(layout.cls, _checked(layout, values, unknown, check))


def _json_schema(cls: type[Record], schema: object, handler: Any) -> Any:
    from .describing import complete_schema

    # A copy, or a class that refers to itself would contain its own `$defs`.
    return deepcopy(handler.resolve_ref_schema(handler(complete_schema(cls))))


@cache
def model_schema(cls: Any) -> CoreSchema:
    """The class's `__pydantic_core_schema__`."""
    layout = cls.__layout__
    return core.no_info_wrap_validator_function(
        partial(_from_data, layout),
        _fields_schema(layout, closed=False),
        serialization=serialization(cls),
        metadata={"pydantic_js_annotation_functions": [partial(_json_schema, cls)]},
    )


@cache
def model_validator(cls: Any) -> SchemaValidator:
    """The class's `__pydantic_validator__`."""
    config = core.CoreConfig(title=cls.__name__, hide_input_in_errors=True)
    return SchemaValidator(model_schema(cls), config)
