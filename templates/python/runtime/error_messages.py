"""Finds the code and the message in an error's body."""

from __future__ import annotations

from collections.abc import Iterator

from .media import dig, is_array, is_object

_CODES = ("code", "errorcode", "error_code", "__type", "type", "error", "reason")
_MESSAGES = (
    "message",
    "error_description",
    "errormessage",
    "error_message",
    "detail",
    "msg",
    "description",
    "title",
    "error",
    "reason",
)
_LISTS = ("errors", "detail", "details", "message", "errorMessages", "invalid-params")
_FIELDS = ("field", "name", "param")


def code_and_message(data: object) -> tuple[str | None, str | None]:
    """The service's name for the error and its main explanation."""
    code = message = None
    for place in (
        dig(data, "error"),
        dig(data, "odata.error"),
        dig(data, "properties", "error"),
        # A resource that failed to provision has a `type` and a `description` of its own.
        None if dig(data, "properties", "provisioningState") else data,
        _first(dig(data, "errors")),
        # Without a message, it maps fields to their problems.
        (
            dig(data, "errors")
            if isinstance(dig(data, "errors", "message"), str)
            else None
        ),
        _first(data),
    ):
        code = code or _member(place, _CODES)
        message = message or _member(place, _MESSAGES)
    # Slack's `error` is a code; many others' is a sentence.
    return (None if code == message and " " in (code or "") else code), message


def details(data: object) -> list[str]:
    """One line for each problem that an error lists, such as each invalid field."""
    found = (
        dig(place, name) for place in (data, dig(data, "error")) for name in _LISTS
    )
    lists = (value for value in found if is_array(value) or is_object(value))
    return list(dict.fromkeys(line for value in lists for line in _lines(value)))


def _lines(value: object, field: str = "", depth: int = 0) -> Iterator[str]:
    if isinstance(value, str) and value:
        yield f"{field}: {value}" if field else value
    elif is_array(value) and depth < 4:
        for item in value:
            yield from _lines(item, field, depth + 1)
    elif is_object(value) and depth < 4:
        # FastAPI gives the field as a path, under `loc`.
        path = value.get("loc")
        named = ".".join(map(str, path)) if is_array(path) else _member(value, _FIELDS)
        if text := _member(value, _MESSAGES) or _member(value, ("code",)):
            yield from _lines(text, named or field)
        else:
            # Rails and ASP.NET map each field to a list of its problems.
            for name, item in value.items():
                yield from _lines(item, name, depth + 1)


def _first(data: object) -> object:
    return data[0] if is_array(data) and data else None


def _member(place: object, names: tuple[str, ...]) -> str | None:
    if not is_object(place):
        return None
    members = {name.lower(): value for name, value in place.items()}
    for name in names:
        # OData's message is an object with a language and a value.
        value = dig(members, name, "value") or members.get(name)
        if type(value) in (str, int) and value not in ("", "about:blank"):
            return str(value)
    return None
