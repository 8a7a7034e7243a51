"""Models as pydantic describes them: `model_fields`, signatures and JSON Schema."""

from __future__ import annotations

import inspect
import operator
from functools import cache, reduce
from typing import Any, Literal

from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, PydanticUndefined
from pydantic_core import core_schema as core

from .fields import Field, Record
from .scalars import FORMATS
from .shapes import Choice, Formatted, ListOf, MapOf, Object, Plain, Shape
from .validation import leaf_schema

_GENERICS: Any = (list, dict, Literal)


def _annotation(shape: Shape, around: tuple[Shape, ...] = ()) -> Any:
    """The evaluated annotation. An alias that contains itself ends in `Any`."""
    if shape in around:
        return Any
    list_of, dict_of, literal = _GENERICS
    members: list[Any] = []
    for option in shape.options:
        if isinstance(option, ListOf | MapOf):
            item = _annotation(option.item, (*around, shape))
            is_list = isinstance(option, ListOf)
            members.append(list_of[item] if is_list else dict_of[str, item])
        elif isinstance(option, Object):
            members.append(option.cls)
        elif isinstance(option, Choice):
            members.append(option.enum or literal[option.values])
        elif isinstance(option, Formatted):
            members.append(FORMATS[option.format][0])
        elif isinstance(option, Plain):
            members.append(Any if option.kind is object else option.kind)
    return reduce(operator.or_, members) if members else Any


@cache
def field_infos(cls: type[Record]) -> dict[str, FieldInfo]:
    """The class's `model_fields`."""
    return {
        name: FieldInfo(
            annotation=_annotation(field.shape),
            default=PydanticUndefined if field.required else field.default,
            alias=field.wire,
            validation_alias=field.wire,
            serialization_alias=field.wire,
            repr=not field.secret,
        )
        for name, field in cls.__layout__.by_name.items()
    }


def signature(cls: type[Record]) -> inspect.Signature:
    """The constructor's signature, for `help` and editors."""
    return inspect.Signature(
        [
            inspect.Parameter(
                name,
                inspect.Parameter.KEYWORD_ONLY,
                default=inspect.Parameter.empty if field.required else field.default,
                annotation=field.annotation,
            )
            for name, field in cls.__layout__.by_name.items()
        ]
    )


def publish_fields(bases: tuple[Any, ...]) -> None:
    """Stores `model_fields` on generated bases, where pydantic looks for them."""
    for cls in {cls for base in bases for cls in base.__mro__}:
        if "__layout__" in vars(cls):
            cls.__pydantic_fields__ = cls.__pydantic_fields__


def adopt_fields(cls: Any) -> None:
    """Gives storage to the fields that a user's subclass adds or redefines."""
    inherited = super(cls, cls).__layout__.by_name
    for name, info in cls.__pydantic_fields__.items():
        if name in inherited and name not in inspect.get_annotations(cls):
            continue
        base = inherited.get(name) or Field(name)
        wire = base.wire if info.alias is None else info.alias
        field = Field(wire, secret=base.secret or not info.repr)
        if not info.is_required():
            # What a factory makes is stored at once, or changes to it would be lost.
            made = info.default_factory is not None
            field = Field(wire, None if made else info.default, field.secret, made)
        field.name, field.annotation = name, info.annotation
        setattr(cls, name, field)


def complete_schema(root: type[Record]) -> CoreSchema:
    """A schema of the class and all that it reaches, to make JSON Schema from."""
    classes = [root]

    def describe(shape: Shape, around: tuple[Shape, ...] = ()) -> CoreSchema:
        if shape in around:
            return core.any_schema()
        members: list[Any] = []
        for option in shape.options:
            if isinstance(option, Object):
                if option.cls not in classes:
                    classes.append(option.cls)
                members.append(core.definition_reference_schema(_ref(option.cls)))
            elif isinstance(option, ListOf):
                members.append(
                    core.list_schema(describe(option.item, (*around, shape)))
                )
            elif isinstance(option, MapOf):
                item = describe(option.item, (*around, shape))
                members.append(core.dict_schema(core.str_schema(), item))
            elif isinstance(option, Choice):
                members.append(core.literal_schema(list(option.values)))
            else:
                members.append(leaf_schema(option))
        return core.union_schema(members) if members else core.any_schema()

    definitions: list[CoreSchema] = []
    for cls in classes:  # It grows as fields are described.
        fields = {
            name: core.typed_dict_field(
                describe(field.shape),
                required=field.required,
                validation_alias=field.wire,
                serialization_alias=field.wire,
            )
            for name, field in cls.__layout__.by_name.items()
        }
        title = {"pydantic_js_updates": {"title": cls.__name__}}
        definitions.append(
            core.typed_dict_schema(fields, ref=_ref(cls), metadata=title)
        )
    reference = core.definition_reference_schema(_ref(root))
    return core.definitions_schema(reference, definitions)


def _ref(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}:{id(cls)}"
