"""Between JSON data and Python values, for the rest of the runtime.

An annotation is text such as `"list[models.Job]"`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from .decoding import decoder
from .encoding import to_data
from .errors import SdkError
from .fields import RecordT
from .masking import masked
from .type_info import ANY, TypeInfo, parse
from .unions import with_tag


def _type(annotation: str | None) -> TypeInfo:
    return parse(annotation) if annotation else ANY


def decode(annotation: str, data: Any) -> Any:
    """JSON data as the annotated type. What does not fit stays as it came.

    Raises:
        SdkError: A validator that was added to a model refused the data.
    """
    try:
        return decoder(parse(annotation))(data)
    except RecursionError:
        return data
    except ValidationError as error:
        raise SdkError(f"A validator refused the service's answer: {error}") from error


def encode(value: Any, annotation: str | None = None) -> Any:
    """`value` as JSON data. Plain dicts are taken to be under wire names.

    Raises:
        TypeError: Something in it has no form in JSON.
    """
    type_ = _type(annotation)
    return to_data(with_tag(type_, value), type_)


def encode_form(value: Any, annotation: str | None = None) -> Any:
    """Like `encode`, but file contents are left alone."""
    type_ = _type(annotation)
    return to_data(with_tag(type_, value), type_, keep_files=True)


def secrets_in(value: Any, annotation: str | None = None) -> set[str]:
    """The text of every secret field in `value`. Plain data needs the annotation."""
    found: list[Any] = []
    masked(value, [_type(annotation)], found)
    return set(_texts(found)) - {""}


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, bytes):
        yield value.decode(errors="replace")
        yield encode(value)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item)
    elif isinstance(data := encode_form(value), dict):
        yield from _texts(list(data.values()))
    elif data is not None and not isinstance(data, bool):
        yield str(data)


def blank(cls: type[RecordT]) -> RecordT:
    """A model with nothing set but the fields that are always sent."""
    fields = cls.__layout__.by_name.values()
    model: RecordT = cls.__layout__.cls.model_construct()
    vars(model).update({field.name: None for field in fields if field.required})
    model.__wire__.update(
        {f.wire: decoder(f.type)(f.default) for f in fields if f.always}
    )
    return model


def convert(value: Any, cls: type[RecordT]) -> RecordT:
    """The same wire data as a model of class `cls`. None gives a blank one."""
    if isinstance(value, cls):
        return value
    if value is None:
        return blank(cls)
    type_ = cls.__layout__.type
    data = to_data(value, type_, keep_files=True)
    if not isinstance(data, dict):
        raise TypeError(f"{cls.__name__} needs an object, not {type(value).__name__}.")
    model: RecordT = decoder(type_)(data)
    return model
