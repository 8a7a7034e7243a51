"""Writes the fields of a form."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from . import media
from .errors import UsageError
from .media import is_array, is_json, is_object
from .operation import Body, Param, Part
from .payload import is_content
from .styles import as_texts, query_pairs


def fields_of(value: object, body: Body) -> dict[str, Any]:
    from . import codec

    fields = codec.encode_form(value, body.type)
    if not is_object(fields):
        raise UsageError("A form takes a model, or a mapping from names to values.")
    clears = {name for name, part in (body.parts or {}).items() if part.clears}
    return {
        name: _cleared(item) if name in clears else item
        for name, item in fields.items()
        if item is not None
    }


def _cleared(value: Any) -> Any:
    """A value with each empty list as "", which is how Stripe is told to clear one."""
    if is_object(value):
        return {name: _cleared(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_cleared(item) for item in value] or ""
    return value


def styled(name: str, part: Part) -> Param | None:
    """How a field is written, if the API gives it a style and not a media type."""
    if part.style is None and part.explode is None:
        return None
    return Param("query", name, part.style, part.explode)


def documents(name: str, value: Any, part: Part) -> Iterator[tuple[str, str | None]]:
    """The text and media type of a field with no style: one for each item of a list."""
    declared = declared_type(part)
    if part.text and isinstance(value, str):
        yield value, declared
        return
    as_json = is_json(declared or "")
    whole = not is_array(value) or (as_json and not any(map(is_object, value)))
    for item in [value] if whole else value:
        if is_object(item) or is_array(item) or (as_json and not is_content(item)):
            param = Param("query", name, media_type=media.JSON)
            yield as_texts(item, param), declared or media.JSON
        elif item is not None:
            yield as_texts(item, Param("query", name)), declared


def form_pairs(value: object, body: Body) -> list[str]:
    """The encoded pairs of an `application/x-www-form-urlencoded` document."""
    pairs: list[str] = []
    for name, item in fields_of(value, body).items():
        part = (body.parts or {}).get(name, Part())
        if param := styled(name, part):
            pairs += query_pairs(param, item)
        else:
            texts = [text for text, _ in documents(name, item, part)]
            pairs += query_pairs(Param("query", name), texts)
    return pairs


def declared_type(part: Part) -> str | None:
    """A part's media type, unless the API gives a choice."""
    declared = part.content_type
    return None if not declared or "," in declared or "*" in declared else declared
