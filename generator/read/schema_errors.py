"""jsonschema's errors as located diagnostics, in words that quote no whole object."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from ..core.diagnostics import Diagnostic, Origin
from .suggest import did_you_mean

_KINDS = {
    "object": "an object",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "null",
}


def schema_problems(name: str, data: Any, at: Origin, code: str) -> list[Diagnostic]:
    """The problems of `data`, by the schema file `name` of this package.

    `name#form` is one of the file's `$defs`.
    """
    name, _, form = name.partition("#")
    schema = json.loads(files(__package__).joinpath(name).read_bytes())
    schema |= {"$ref": f"#/$defs/{form}"} if form else {}
    errors = Draft202012Validator(schema).iter_errors(data)
    found = (
        problem
        for error in errors
        for problem in explain(error, at.child(*error.absolute_path), code)
    )
    return list(dict.fromkeys(found))


def explain(error: ValidationError, at: Origin, code: str) -> Iterator[Diagnostic]:
    """`at` is the place of the value that the error is about."""
    schema = error.schema if isinstance(error.schema, dict) else {}
    value: Any = error.instance
    rule: Any = error.validator_value
    if error.validator == "additionalProperties":
        known, patterns = schema.get("properties", {}), schema.get("patternProperties")
        for key in value:
            if key not in known and not any(re.search(p, key) for p in patterns or ()):
                fix = did_you_mean(key, known) or _choices("keys", known)
                yield Diagnostic(code, f"unknown key {key!r}", at.child(key), fix)
    elif error.validator == "required" and isinstance(rule, list):
        for key in rule:
            if key not in value:
                wanted = schema.get("properties", {}).get(key)
                fixed = isinstance(wanted, dict) and "const" in wanted
                fix = f"Add `{key}: {wanted['const']}`." if fixed else "Add it."
                yield Diagnostic(code, f"the key {key!r} is missing", at, fix)
    else:
        message, fix = _wrong_value(error, value, rule)
        yield Diagnostic(code, message, at, fix)


def _wrong_value(error: ValidationError, value: Any, rule: Any) -> tuple[str, str]:
    if error.validator == "type":
        kinds = rule if isinstance(rule, list) else [rule]
        wanted = " or ".join(_KINDS.get(str(kind), str(kind)) for kind in kinds)
        quote = "string" in kinds and isinstance(value, int | float)
        return f"expected {wanted}, not {shown(value)}", "Quote it." if quote else ""
    if error.validator == "const":
        fix = "Remove the quotes." if value == shown(rule) else ""
        return f"expected {shown(rule)}, not {shown(value)}", fix
    if error.validator == "enum":
        words = [word for word in rule if isinstance(word, str)]
        close = did_you_mean(value, words) if isinstance(value, str) else ""
        fix = close or _choices("values", map(shown, rule))
        return f"{shown(value)} is not allowed here", fix
    if error.validator in ("anyOf", "oneOf"):
        count = "none" if error.context else "more than one"
        return f"{shown(value)} fits {count} of the allowed forms", ""
    examples = error.schema.get("examples") if isinstance(error.schema, dict) else None
    if error.validator == "pattern" and examples:
        return (
            f"{shown(value)} has the wrong form",
            f"Write it like {shown(examples[0])}.",
        )
    if error.validator == "not":
        keys = rule.get("required") if isinstance(rule, dict) else None
        if keys:
            return f"{' and '.join(map(repr, keys))} cannot be given here", ""
        return f"{shown(value)} is not allowed here", ""
    return error.message.replace(repr(value), shown(value), 1)[:300], ""


def _choices(what: str, choices: Any) -> str:
    names = list(choices)
    more = ", ..." if len(names) > 20 else "."
    return f"The {what} here are {', '.join(names[:20])}{more}" if names else ""


def shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else text[:57] + "..."
