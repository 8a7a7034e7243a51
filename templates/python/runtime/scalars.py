"""Dates, durations and bytes, to and from their forms on the wire.

Each reader returns what it cannot read unchanged. A value whose spelling a writer
would not reproduce remembers it, so that it goes back as it came.
"""

from __future__ import annotations

import base64
import re
from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum
from os import PathLike
from typing import IO, Annotated, Any, TypeAlias

from .exact_json import number

UnixTime: TypeAlias = Annotated[datetime, "unixtime"]
"""A moment that travels as seconds since 1970."""
HttpDate: TypeAlias = Annotated[datetime, "date-time-rfc1123"]
"""A moment that travels as in `Mon, 06 May 2024 07:08:09 GMT`."""
Base64UrlBytes: TypeAlias = Annotated[bytes, "base64url"]
"""Bytes that travel in base64's URL-safe alphabet."""
FileContent: TypeAlias = (
    bytes
    | IO[bytes]
    | PathLike[str]
    | tuple[str, bytes | IO[bytes] | PathLike[str]]
    | tuple[str, bytes | IO[bytes] | PathLike[str], str]
)
"""A file or its path, alone or as `(filename, content)` or `(filename, content, type)`."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_NUMBER = r"(\d+(?:[.,]\d+)?)"
# Years and months have no fixed length, so only zero of them can be read.
_DURATION = (
    rf"([-+]?)P(?=.)(?:0+Y)?(?:0+M)?(?:{_NUMBER}W)?(?:{_NUMBER}D)?"
    rf"(?:T(?=.)(?:{_NUMBER}H)?(?:{_NUMBER}M)?(?:{_NUMBER}S)?)?"
)
_UNITS = ("weeks", "days", "hours", "minutes", "seconds")


class _Moment(datetime):
    """A datetime with its format and spelling. What is computed from it has neither."""

    __slots__ = ("spelling",)
    spelling: tuple[str, Any]

    def _plain(self) -> datetime:
        return datetime.combine(self.date(), self.timetz())

    def __reduce_ex__(self, protocol: object) -> Any:
        if hasattr(self, "spelling"):
            return _moment, (self._plain(), self.spelling)
        return self._plain().__reduce__()

    def __repr__(self) -> str:
        return repr(self._plain())


class _Duration(timedelta):
    spelling: tuple[str, str]

    def __reduce__(self) -> tuple[Any, ...]:
        return (*super().__reduce__(), vars(self))

    def __repr__(self) -> str:
        return repr(+self)


class _Bytes(bytes):
    spelling: tuple[str, str]


def _moment(value: datetime, spelling: tuple[str, Any]) -> datetime:
    moment = _Moment.combine(value, value.timetz())
    moment.spelling = spelling
    return moment


_read_plain, _read_spelled = datetime.fromisoformat, _Moment.fromisoformat


def read_datetime(value: Any) -> Any:
    """Reads RFC 3339. Digits past the microsecond are kept only in the spelling."""
    try:
        if value[4::3] == "--T::Z" and len(value) == 20:
            return _read_plain(value)
        if value[10] not in "Tt ":
            return value
        moment = _read_spelled(value.upper() if value[-1] == "z" else value)
    except (TypeError, LookupError, ValueError):
        return value
    moment.spelling = ("date-time", value)
    return moment


def read_date(value: Any) -> Any:
    """Reads `2024-02-29`."""
    if type(value) is not str or len(value) != 10 or value[4::3] != "--":
        return value
    try:
        return date.fromisoformat(value)
    except ValueError:
        return value


def read_time(value: Any) -> Any:
    """Reads a time of day, if it would be written the same way."""
    try:
        parsed = time.fromisoformat(value)
    except (TypeError, ValueError):
        return value
    return parsed if parsed.isoformat() == value else value


def read_http_date(value: Any) -> Any:
    """Reads RFC 1123."""
    from email.utils import parsedate_to_datetime

    if type(value) is not str:
        return value
    try:
        moment = _aware(parsedate_to_datetime(value))
    except (ValueError, OverflowError):
        return value
    return _moment(moment, ("date-time-rfc1123", value))


def read_unix_time(value: Any) -> Any:
    """Reads seconds since 1970."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    try:
        moment = _EPOCH + timedelta(0, value)
    except (ValueError, OverflowError):
        return value
    return moment if type(value) is int else _moment(moment, ("unixtime", value))


def read_duration(value: Any) -> Any:
    """Reads an ISO 8601 duration."""
    match = re.fullmatch(_DURATION, value) if type(value) is str else None
    if match is None:
        return value
    sign, *numbers = match.groups("0")
    amounts = (float(sign + part.replace(",", ".")) for part in numbers)
    try:
        duration = _Duration(**dict(zip(_UNITS, amounts, strict=True)))
    except OverflowError:
        return value
    duration.spelling = ("duration", value)
    return duration


def is_calendar_duration(value: object) -> bool:
    """Whether `value` is text such as `P1M`, which no `timedelta` can stand for."""
    pattern = rf"[-+]?P({_NUMBER}[YM])+({_NUMBER}[WD])*(T({_NUMBER}[HMS])+)?"
    return isinstance(value, str) and re.fullmatch(pattern, value) is not None


def _read_bytes(value: Any, format: str) -> Any:
    if type(value) is not str:
        return value
    # GitHub breaks its base64 into lines, and many services leave out the padding.
    text = value.replace("\n", "").replace("\r", "").rstrip("=")
    try:
        content = base64.b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
    except ValueError:
        return value
    if write(content, format) == value:
        return content
    spelled = _Bytes(content)
    spelled.spelling = (format, value)
    return spelled


FORMATS: dict[str, tuple[type, Callable[[Any], Any]]] = {
    "date-time": (datetime, read_datetime),
    "date-time-rfc1123": (datetime, read_http_date),
    "unixtime": (datetime, read_unix_time),
    "date": (date, read_date),
    "time": (time, read_time),
    "duration": (timedelta, read_duration),
    "base64": (bytes, lambda value: _read_bytes(value, "base64")),
    "base64url": (bytes, lambda value: _read_bytes(value, "base64url")),
}
"""Each format's Python type and reader."""


def _aware(moment: datetime) -> datetime:
    return moment.replace(tzinfo=UTC) if moment.utcoffset() is None else moment


def _write_moment(moment: datetime, format: str | None) -> str | int:
    moment = _aware(moment)
    if format == "unixtime":
        return (moment - _EPOCH) // timedelta(seconds=1)
    if format == "date-time-rfc1123":
        from email.utils import format_datetime

        return format_datetime(moment.astimezone(UTC), usegmt=True)
    if format == "date":
        return moment.date().isoformat()
    text = moment.isoformat()
    return text[:-6] + "Z" if text.endswith("+00:00") else text


def _write_duration(duration: timedelta) -> str:
    sign = "-" if duration < timedelta() else ""
    duration = abs(duration)
    minutes, seconds = divmod(duration.seconds, 60)
    hours, minutes = divmod(minutes, 60)
    exact = f"{seconds}.{duration.microseconds:06}".rstrip("0").rstrip(".")
    parts = (f"{hours}H", f"{minutes}M", f"{exact}S")
    clock = "".join(part for part in parts if part[:-1] != "0")
    days = f"{duration.days}D" if duration.days else ""
    return f"{sign}P{days}T{clock or '0S'}" if clock or not days else f"{sign}P{days}"


def write(value: object, format: str | None = None) -> Any:
    """One value that JSON has no type for, as JSON data."""
    if isinstance(value, _Moment | _Duration | _Bytes) and hasattr(value, "spelling"):
        known, spelling = value.spelling
        if known == format or (not format and known in ("date-time", "duration")):
            return spelling
    if isinstance(value, datetime):
        return _write_moment(value, format)
    if isinstance(value, date) and format in ("date-time", "unixtime"):
        return _write_moment(datetime.combine(value, time()), format)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        return _write_duration(value)
    if isinstance(value, bytes | bytearray | memoryview):
        if format == "base64url":
            return base64.urlsafe_b64encode(value).decode().rstrip("=")
        return base64.b64encode(value).decode()
    return _write_other(value, format)


def _write_other(value: object, format: str | None) -> Any:
    from decimal import Decimal
    from uuid import UUID

    if isinstance(value, UUID):
        return str(value)
    if isinstance(value, Decimal):
        if format == "string" or not value.is_finite():
            return f"{value:f}"
        return int(value) if value == value.to_integral_value() else number(str(value))
    raise TypeError(f"A value of type {type(value).__name__} cannot be sent as JSON.")


def to_text(value: object, format: str | None = None) -> str:
    """One value of a parameter, as text."""
    if isinstance(value, Enum):
        value = value.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, date | time | timedelta | bytes | bytearray | memoryview):
        return str(write(value, format))
    return str(value)
