"""Makes a page tell the truth about its list: totals, flags, and what comes next."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from .checks import Checker
from .data import MISSING, Data, as_text, dig, squashed
from .description import Description

CURSOR_PART = r"(continuation)?next(?!sync).*(id|key|name|token|marker|cursor|params)"
"""Other names by which a client sees that a list goes on."""


class PageFields:
    """Overwrites the made-up values that a client would read as paging."""

    def __init__(self, description: Description) -> None:
        self._schemas = description.schemas
        self._checker = Checker(self._schemas, "answer")
        self._names = description.page_names

    def write(
        self, body: Data, schema: Data, items: Sequence[str], facts: Data
    ) -> None:
        """Write `facts` beside the array at `items`, and into objects such as `meta`.

        A fact goes by a field's name, or by its kind: `more`, `total` and so on.
        """
        fields = self._schemas.fields(schema, body)
        for name in {**fields, **body}:
            field, value = fields.get(name, {}), body.get(name)
            inside = items[1:] if name in items[:1] else ()
            is_holder = re.fullmatch(self._names["holder"], squashed(name))
            if isinstance(value, dict) and (inside or is_holder):
                self.write(value, field, inside, facts)
            elif name in items[:1]:
                continue
            elif isinstance(value, list) and name.lower().endswith(("link", "links")):
                body[name] = [link for link in value if not _is_next(link)]
            elif (fact := self._fact(name, facts)) is not MISSING:
                self._set(body, name, field, fact)

    def headers(self, operation: Data, facts: Data) -> dict[str, str]:
        """The same for the headers that an operation must send."""
        found = {}
        for response in operation["responses"].values():
            for name in response.get("headers", ()):
                fact = self._fact(
                    re.sub(r"(?i)^x-?(ms|wp|pagination)?", "", name), facts
                )
                if fact is not MISSING:
                    found[name.lower()] = "" if fact is None else as_text(fact)
        return found

    def _fact(self, name: str, facts: Mapping[str, Any]) -> Any:
        word = squashed(name)
        if word in facts:
            return facts[word]
        kinds = (k for k in ("pages", "total", "more", "last") if self._is(k, word))
        if kind := next(kinds, None):
            return facts[kind]
        is_cursor = self._is("next", word) or self._is("cursor", word)
        return None if is_cursor or re.fullmatch(CURSOR_PART, word) else MISSING

    def _is(self, kind: str, word: str) -> bool:
        return re.fullmatch(self._names[kind], word) is not None

    def _set(self, body: Data, name: str, field: Data, fact: Any) -> None:
        resolved = self._schemas.resolve(field)
        if fact is not None and self._checker.fits(fact, field):
            body[name] = fact
        elif (
            fact is not None
            and name != "last"
            and self._checker.fits(as_text(fact), field)
        ):
            body[name] = as_text(fact)
        elif "required" not in resolved and not (
            fact is None and "nullable" in resolved
        ):
            body.pop(name, None)
        elif fact is None:
            body[name] = blank(resolved)


def blank(field: Data) -> Any:
    """What a field that must be there holds where there is no link or cursor."""
    empty = {"string": "", "integer": 0, "number": 0}.get(field.get("type", ""))
    return None if "nullable" in field else empty


def _is_next(link: object) -> bool:
    return "next" in (dig(link, ["rel"]), dig(link, ["relation"]))
