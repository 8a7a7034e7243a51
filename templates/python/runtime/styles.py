"""Writes parameter values in OpenAPI's styles."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import quote

from . import exact_json
from .errors import UsageError
from .media import is_array, is_json, is_object, json_text
from .operation import Param

Escape = Callable[[str], str]
Pair = tuple[str, str]

_DELIMITERS = {"spaceDelimited": " ", "pipeDelimited": "|", "tabDelimited": "\t"}
# Even where reserved characters are allowed, those that would end the value are not.
_SPARED_IN_PATH = {
    "all": "",
    "slashes": "/",
    "reserved": "/:@!$&'()*+,;=%",
    "none": "/:@!$&'()*+,;=%",
}
_SPARED_IN_QUERY = {
    "all": "",
    "slashes": "/",
    "reserved": "/:@!$'()*,;=?[]%",
    "none": "/:@!$&'()*+,;=?[]%",
}


def percent_encode(text: str, spared: str = "") -> str:
    """Percent-encode; a spared `%` survives only where it starts an escape."""
    quoted = quote(text, safe=spared)
    return re.sub(r"%(?![0-9A-Fa-f]{2})", "%25", quoted) if "%" in spared else quoted


def as_texts(value: Any, param: Param) -> Any:
    """A value as text, or as lists and dicts of text. Null members are left out."""
    if param.media_type and (is_json(param.media_type) or not isinstance(value, str)):
        from . import codec

        data = codec.encode(value)
        plain = isinstance(data, str) and not is_json(param.media_type)
        return data if plain else json_text(data)
    texts = _texts(value, param)
    if param.item_style and is_array(texts):
        delimiter = _DELIMITERS.get(param.item_style, ",")
        return [_joined(item, str, delimiter, False) for item in texts]
    return texts


def _texts(value: Any, param: Param) -> Any:
    if type(value) in (str, int):
        return str(value)
    if value is None:
        return ""
    if is_object(value):
        return {
            _texts(key, param): _texts(item, param)
            for key, item in value.items()
            if item is not None
        }
    if is_array(value):
        return [_texts(item, param) for item in value]
    if _is_compound(value):
        from . import codec

        return _texts(codec.encode(value), param)
    from . import scalars

    return scalars.to_text(value, param.format)


def _is_compound(value: object) -> bool:
    return hasattr(value, "to_dict") or isinstance(value, set | frozenset)


def _flat(value: Any) -> str:
    """No style but `deepObject` says how to nest, so inner structures are JSON."""
    return value if isinstance(value, str) else json_text(value)


def _joined(value: Any, escape: Escape, delimiter: str, explode: bool) -> str:
    if is_object(value):
        between = "=" if explode else delimiter
        return delimiter.join(
            escape(key) + between + escape(_flat(item)) for key, item in value.items()
        )
    if is_array(value):
        return delimiter.join(escape(_flat(item)) for item in value)
    return escape(value)


def bracketed(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """`deepObject`, nested the way Stripe, Rails and PHP read it."""
    if is_object(value):
        for key, item in value.items():
            yield from bracketed(f"{name}[{key}]", item)
    elif is_array(value):
        stem = name.removesuffix("[]")
        scalars = not any(is_object(item) or is_array(item) for item in value)
        for index, item in enumerate(value):
            yield from bracketed(f"{stem}[{'' if scalars else index}]", item)
    else:
        yield name, value


def _exploded(name: str, value: Any) -> Iterator[Pair]:
    if is_object(value):
        for key, item in value.items():
            yield from (bracketed if is_object(item) else _exploded)(key, item)
    elif is_array(value):
        for item in value:
            yield name, _flat(item)
    else:
        yield name, value


def named_texts(param: Param, value: Any, escape: Escape = str) -> list[Pair]:
    """The names and escaped values that the result of `as_texts` is sent as."""
    style = param.style or "form"
    explode = style in ("form", "cookie") if param.explode is None else param.explode
    if style != "deepObject" and not explode:
        delimiter = escape(_DELIMITERS[style]) if style in _DELIMITERS else ","
        return [(param.name, _joined(value, escape, delimiter, False))]
    spread = bracketed if style == "deepObject" else _exploded
    return [(name, escape(text)) for name, text in spread(param.name, value)]


def query_pairs(param: Param, value: object) -> list[str]:
    """Encoded `name=value` pairs, for a query or a form."""
    escape = functools.partial(percent_encode, spared=_SPARED_IN_QUERY[param.escape])
    pairs = named_texts(param, as_texts(value, param), escape)
    return [f"{percent_encode(name, '$')}={text}" for name, text in pairs]


def path_text(param: Param, value: Any) -> str:
    """What stands for `{name}` in a path, given the result of `as_texts`."""
    escape = functools.partial(percent_encode, spared=_SPARED_IN_PATH[param.escape])
    explode = bool(param.explode)
    if param.style == "label":
        return "." + _joined(value, escape, "." if explode else ",", explode)
    if param.style == "matrix":
        pairs = named_texts(
            param._replace(style="form", explode=explode), value, escape
        )
        return "".join(
            f";{percent_encode(name)}={text}".removesuffix("=") for name, text in pairs
        )
    delimiter = percent_encode(_DELIMITERS.get(param.style or "", ","), ",")
    return _joined(value, escape, delimiter, explode)


def header_text(param: Param, value: object) -> str:
    texts = as_texts(value, param)
    if is_json(param.media_type or ""):
        # Servers read headers as ASCII or Latin-1, and JSON has escapes for the rest.
        return exact_json.dumps(exact_json.loads(texts), separators=(",", ":"))
    delimiter = _DELIMITERS.get(param.style or "", ",")
    return _joined(texts, str, delimiter, bool(param.explode))


def cookie_pairs(param: Param, value: object) -> list[str]:
    """`name=value` pairs. The `cookie` style sends values without escaping them."""
    escape = _whole_cookie if param.style == "cookie" else percent_encode
    pairs = named_texts(param, as_texts(value, param), escape)
    return [percent_encode(name, "!#$&'*+^`|[]:") + f"={text}" for name, text in pairs]


def _whole_cookie(text: str) -> str:
    if ";" in text:
        raise UsageError("A cookie's value cannot hold ';'. Percent-encode it first.")
    return text


def checked_header(name: str, value: object) -> str:
    """A header's value, once it is sure to be sent as one header."""
    if not re.fullmatch(r"[!#$%&'*+\-.^_`|~0-9A-Za-z]+", name):
        raise UsageError(f"{name!r} is not a valid header name.")
    text = str(value)
    if re.search(r"[\x00-\x08\x0a-\x1f\x7f\ud800-\udfff]", text):
        # The value stays out of the message: it is often a token read from a file.
        raise UsageError(
            f"The value of the header {name} holds a line break or a control character."
        )
    return text.strip(" \t")
