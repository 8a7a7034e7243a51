"""Keywords of a schema that need no other schema: types, formats, enums, facets."""

from __future__ import annotations

from typing import Any

from .nodes import Node, as_text
from .types import Doc, EnumValue, Facets, Primitive, Scalar

_JSON_TYPES = ("object", "array", "string", "integer", "number", "boolean", "null")
_TYPES = {name: name for name in (*_JSON_TYPES, "file")}
_MISSPELT_TYPES = {
    **dict.fromkeys(("int", "int32", "int64", "long"), "integer"),
    **dict.fromkeys(("float", "double", "decimal"), "number"),
    **dict.fromkeys(("str", "text", "date", "datetime", "date-time", "uuid"), "string"),
    "bool": "boolean",
    "list": "array",
    "dict": "object",
}
_PRIMITIVES = {
    "string": Primitive.STRING,
    "file": Primitive.STRING,
    "integer": Primitive.INTEGER,
    "number": Primitive.NUMBER,
    "boolean": Primitive.BOOLEAN,
}
_STRING_FORMATS = {
    "date": Primitive.DATE,
    "date-time": Primitive.DATE_TIME,
    "google-datetime": Primitive.DATE_TIME,
    "date-time-rfc1123": Primitive.HTTP_DATE,
    "date-time-rfc7231": Primitive.HTTP_DATE,
    "http-date": Primitive.HTTP_DATE,
    "duration": Primitive.DURATION,
    "byte": Primitive.BASE64,
    "base64": Primitive.BASE64,
    "base64url": Primitive.BASE64_URL,
}
_BY_CLASS = {str: "string", bool: "boolean", int: "integer", float: "number"}
_NUMERIC_FACETS = {
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems"),
    *("minProperties", "maxProperties"),
}
_FACETS = {
    **dict.fromkeys(_NUMERIC_FACETS, (int, float)),
    **dict.fromkeys(("format", "pattern", "contentMediaType"), (str,)),
    "uniqueItems": (bool,),
    "examples": (list,),
    "default": (object,),
    "example": (object,),
}


def type_names(node: Node) -> tuple[str, ...]:
    """The JSON types that `type` lists."""
    written = node.data.get("type")
    if written in (None, "string", "integer") and _is_int_or_string(node.data):
        return "integer", "string"
    if isinstance(written, str) and written in _TYPES:
        return (written,)
    if written is None:
        return ()
    names: dict[str, None] = {}
    for each in written if isinstance(written, list) else [written]:
        # YAML's unquoted `null` in a list of types.
        word = "null" if each is None else str(each)
        if word not in _TYPES:
            fix = f"Use one of: {', '.join(_JSON_TYPES)}."
            node.warn("unknown-type", f"{word!r} is not a JSON type", fix)
        if name := _TYPES.get(word.lower()) or _MISSPELT_TYPES.get(word.lower()):
            names[name] = None
    return tuple(names)


def _is_int_or_string(keywords: dict[str, Any]) -> bool:
    """Swagger has no unions, so Kubernetes says it with a format or an extension."""
    marked = (
        keywords.get("format") == "int-or-string"
        or keywords.get("x-kubernetes-int-or-string") is True
    )
    return marked and not keywords.keys() & {"oneOf", "anyOf", "allOf", "$ref"}


def primitive(name: str, keywords: dict[str, Any]) -> Primitive:
    format_ = keywords.get("format") or keywords.get("contentEncoding")
    if isinstance(format_, str):
        if name == "string":
            return _STRING_FORMATS.get(format_.lower(), Primitive.STRING)
        if name in ("integer", "number") and format_ == "unixtime":
            return Primitive.UNIX_TIME
    return _PRIMITIVES.get(name, Primitive.ANY)


def says_binary(keywords: dict[str, Any]) -> bool:
    return (
        keywords.get("type") == "file"
        or keywords.get("format") in ("binary", "file")
        or ("contentMediaType" in keywords and "contentEncoding" not in keywords)
    )


def types_of_values(values: list[Any]) -> tuple[str, ...]:
    names = (_BY_CLASS.get(type(each), "") for each in values)
    found = dict.fromkeys(names)
    if "number" in found:
        found.pop("integer", None)
    return () if "" in found else tuple(found)


def coerced(value: Any, types: tuple[str, ...]) -> Any:
    """`value` as its schema's type: specs write `enum: [1, true]` for strings."""
    if types == ("string",) and isinstance(value, int | float):
        return as_text(value)
    if types == ("integer",) and isinstance(value, float) and value.is_integer():
        return int(value)
    if types == ("integer",) and isinstance(value, str):
        digits = value.removeprefix("-")
        return int(value) if digits.isdecimal() and len(digits) < 20 else value
    if types == ("boolean",) and value in ("true", "false"):
        return value == "true"
    return value


def listed_values(node: Node) -> list[Any] | None:
    """What `const` or `enum` allows, null included."""
    data = node.data
    if "const" in data:
        return [data["const"]]
    if "x-ms-enum" in data and (described := _described(node)):
        return [each.data["value"] for each in described]
    return node.values("enum") or None


def enum_values(node: Node, types: tuple[str, ...]) -> dict[Scalar, EnumValue]:
    """The names and descriptions that extensions give to an enum's values."""
    found: dict[Scalar, EnumValue] = {}
    data = node.data
    names = data.get("x-enum-varnames") or data.get("x-enumNames")
    docs = data.get("x-enum-descriptions") or data.get("x-enumDescriptions")
    if names or docs:
        for index, each in enumerate(node.values("enum")):
            if isinstance(value := coerced(each, types), str | int):
                doc = Doc("", _nth(docs, index, value))
                found[value] = EnumValue(value, _nth(names, index, value), doc)
    for entry in _described(node) if "x-ms-enum" in data else ():
        if isinstance(value := coerced(entry.data["value"], types), str | int):
            found[value] = EnumValue(value, entry.text("name"), entry.doc())
    if "const" in data and isinstance(value := data["const"], str | int):
        found[value] = EnumValue(value, "", node.doc("title"))
    return found


def _described(node: Node) -> list[Node]:
    entries = node.child("x-ms-enum").elements("values")
    return [each for each in entries if "value" in each.data]


def _nth(texts: Any, index: int, value: str | int) -> str:
    """From a list parallel to the enum, or from a map by value."""
    text = None
    if isinstance(texts, dict):
        text = texts.get(str(value))
    elif isinstance(texts, list) and index < len(texts):
        text = texts[index]
    return text if isinstance(text, str) else ""


def facets(keywords: dict[str, Any]) -> Facets:
    found: dict[str, Any] = {
        key: value
        for key, value in keywords.items()
        if key in _FACETS and isinstance(value, _FACETS[key])
    }
    strategy = keywords.get("x-kubernetes-patch-strategy")
    if strategy and "merge" in str(strategy).split(","):
        # Empty for a list of plain values, which a patch merges as a set.
        found["mergeKey"] = str(keywords.get("x-kubernetes-patch-merge-key", ""))
    if not found:
        return found
    if "example" in found:
        found["examples"] = [found.pop("example"), *found.get("examples", ())]
    # Before 3.1 these are flags on the plain bounds.
    for flag, bound in ("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum"):
        if isinstance(found.get(flag), bool) and found.pop(flag) and bound in found:
            found[flag] = found.pop(bound)
    return found
