"""YAML 1.2 text to JSON data, built straight from the C parser's events.

PyYAML's own composer recurses in C, so deep nesting would kill the process; it is
also slower, and lets aliases share nodes that later steps edit in place.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import yaml

from .limits import MAX_BYTES, MAX_COPIED_VALUES, MAX_DEPTH, MAX_VALUES
from .parsed import (
    Parsed,
    Place,
    TextProblem,
    duplicate_key,
    refuse_far_too_many,
    too_deep,
    too_many_values,
)
from .yaml_scalars import plain_value

# Untyped, since the stubs call an event's marks optional; the parser always sets them.
_Alias: Any = yaml.AliasEvent
_Scalar: Any = yaml.ScalarEvent
_MappingStart: Any = yaml.MappingStartEvent
_MappingEnd: Any = yaml.MappingEndEvent
_SequenceEnd: Any = yaml.SequenceEndEvent

_HARD_SPACE = re.compile(r"(?:^[ -]*|:)\xa0", re.MULTILINE)
_TABBED_COMMENT = re.compile(r"^ *\t[ \t]*(?=#|\r?$)", re.MULTILINE)
_STANDARD = "tag:yaml.org,2002:"
_TYPED_TAGS = {_STANDARD + name for name in ("int", "float", "bool", "null")}
_HARMLESS_TAGS = {"!", *_TYPED_TAGS} | {
    _STANDARD + name for name in ("str", "map", "seq", "binary", "timestamp", "merge")
}


class _Anchor(NamedTuple):
    value: Any
    place: Place
    values: int
    characters: int


def parse_yaml(text: str) -> Parsed:
    refuse_far_too_many(text, (",", "[", "- ", ": ", ":\n", ":\r"))
    try:
        return _document(text)
    except yaml.MarkedYAMLError as error:
        raise _syntax_problem(error, text) from None
    except yaml.reader.ReaderError as error:
        offset = len(text.encode()[: error.position].decode(errors="ignore"))
        message = f"YAML does not allow the character {text[offset:offset + 1]!r}"
        fix = "Remove it, or write it as an escape in a double-quoted string."
        raise TextProblem("invalid-yaml", message, offset, fix) from None


def _document(text: str) -> Parsed:
    try:
        return _Builder(text).document()
    except yaml.MarkedYAMLError:
        if not _TABBED_COMMENT.search(text):
            raise
    return _Builder(_without_comment_tabs(text)).document()


def _without_comment_tabs(text: str) -> str:
    """YAML 1.2 allows tabs on a blank line or before a comment, but libyaml does not.

    Each becomes one space, so positions hold. Those inside a scalar are its text.
    """
    spaced = _TABBED_COMMENT.sub(lambda found: " " * len(found[0]), text)
    tokens: Any = yaml.scan(spaced, yaml.CBaseLoader)
    pieces, position = [], 0
    for token in tokens:
        if type(token) is yaml.ScalarToken:
            start, end = token.start_mark.index, token.end_mark.index
            pieces += [spaced[position:start], text[start:end]]
            position = end
    return "".join([*pieces, spaced[position:]])


def _syntax_problem(error: yaml.MarkedYAMLError, text: str) -> TextProblem:
    offset = error.problem_mark.index if error.problem_mark else 0
    cause = ", ".join(filter(None, (error.context, error.problem)))
    # The scanner looks ahead, so libyaml's own, higher limit may be met first.
    if "nesting" in cause:
        return too_deep(offset)
    if offset >= len(text.rstrip()):
        fix = "Close what is open. If the file was cut off, fetch it again."
    elif text[offset] == "\t":
        fix = "Indent with spaces, not tabs."
    elif text.startswith("```", offset):
        fix = "Remove the Markdown fence (```) around the document."
    elif hard_space := _HARD_SPACE.search(text, max(offset - 300, 0), offset + 300):
        offset = hard_space.end() - 1
        fix = "This is a no-break space (U+00A0). Write an ordinary one."
    else:
        fix = "Check the indentation here, and quote text that holds ': ' or ' #'."
    return TextProblem("invalid-yaml", f"not valid YAML: {cause}", offset, fix)


def _members(place: Place) -> Mapping[str, Place]:
    return place[3] or {}


class _Builder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._next: Any = yaml.CBaseLoader(text).get_event
        self._anchors: dict[str, _Anchor] = {}
        self._flaws: list[TextProblem] = []
        self._values = 0
        self._copied_values = 0
        self._copied_characters = 0

    def document(self) -> Parsed:
        data: Any = None
        root: Place = (0, 0, 0, None)
        self._next()
        while type(self._next()) is yaml.DocumentStartEvent:
            value, place = self._node(self._next(), 1)
            self._next()
            if value is None:
                continue
            if data is not None:
                message = "the file holds more than one YAML document"
                fix = "Give each document a file of its own."
                raise TextProblem("invalid-yaml", message, place[0], fix)
            data, root = value, place
        return Parsed(data, self._values, root, _members, self._flaws)

    def _node(self, event: Any, depth: int, at: int = -1) -> tuple[Any, Place]:
        kind, start = type(event), event.start_mark.index
        if at < 0:
            at = start
        if kind is _Alias:
            return self._alias(event, depth, at)
        values, copied = self._values, self._copied_characters
        self._values = values + 1
        if values >= MAX_VALUES:
            raise too_many_values(start)
        plain = kind is _Scalar and event.implicit[0]
        if event.tag is not None:
            plain = self._is_typed(event)
        if kind is _Scalar:
            value = plain_value(event.value) if plain else event.value
            place = (at, start, event.end_mark.index, None)
        elif depth > MAX_DEPTH:
            raise too_deep(start)
        else:
            read = self._mapping if kind is _MappingStart else self._sequence
            value, members, end = read(depth + 1)
            place = (at, start, end, members)
        if event.anchor is not None:
            characters = place[2] - start + self._copied_characters - copied
            anchor = _Anchor(value, place, self._values - values, characters)
            self._anchors[event.anchor] = anchor
        return value, place

    def _is_typed(self, event: Any) -> bool:
        if event.tag not in _HARMLESS_TAGS:
            message = f"the YAML tag {event.tag!r} is ignored"
            fix = "Write the value itself, or use $ref to include a file."
            offset = event.start_mark.index
            self._flaws.append(TextProblem("unknown-tag", message, offset, fix))
        return event.tag in _TYPED_TAGS

    def _sequence(self, depth: int) -> tuple[Any, Any, int]:
        items: list[Any] = []
        places: dict[str, Place] = {}
        while type(event := self._next()) is not _SequenceEnd:
            item, places[str(len(items))] = self._node(event, depth)
            items.append(item)
        return items, places, event.end_mark.index

    def _mapping(self, depth: int) -> tuple[Any, Any, int]:
        found: dict[str, Any] = {}
        places: dict[str, Place] = {}
        merged: set[str] = set()
        while type(event := self._next()) is not _MappingEnd:
            at = event.start_mark.index
            is_simple = type(event) is _Scalar and event.anchor is None
            key = event.value if is_simple else self._unusual_key(event, depth)
            value, place = self._node(self._next(), depth, at)
            if key == "<<" and is_simple and not event.style:
                merged.update(_merge(value, place, found, places))
                continue
            if key in found:
                if key not in merged:
                    self._flaws.append(duplicate_key(key, at))
                merged.discard(key)
            found[key], places[key] = value, place
        if found.get("type") == "string":
            self._keep_spelling(found, places)
        return found, places, event.end_mark.index

    def _unusual_key(self, event: Any, depth: int) -> str:
        key, place = self._node(event, depth)
        if isinstance(key, dict | list):
            message = "a key must be text, not an object or a list"
            fix = "Quote text that starts with { or [."
            raise TextProblem("invalid-yaml", message, place[0], fix)
        return key if isinstance(key, str) else self._spelling(place)

    def _spelling(self, place: Place) -> str:
        """A number or boolean as it is written, without any anchor or tag."""
        words = self._text[place[1] : place[2]].split()
        return words[-1].strip("'\"") if words else ""

    def _keep_spelling(self, schema: dict[str, Any], places: dict[str, Place]) -> None:
        """In a string schema, `enum: [1.10, 007]` does not mean "1.1" and "7"."""
        slots: list[tuple[Any, Any, Place]] = [
            (schema, key, places[key]) for key in ("default", "const") if key in schema
        ]
        if isinstance(enum := schema.get("enum"), list):
            slots += [(enum, int(i), at) for i, at in _members(places["enum"]).items()]
        numbers = [
            (holder, key, self._spelling(place))
            for holder, key, place in slots
            if type(holder[key]) in (int, float)
        ]
        if any(str(holder[key]) != text for holder, key, text in numbers):
            for holder, key, text in numbers:
                holder[key] = text

    def _alias(self, event: Any, depth: int, at: int) -> tuple[Any, Place]:
        start = event.start_mark.index
        anchor = self._anchors.get(event.anchor)
        if anchor is None:
            message = f"the alias *{event.anchor} has no finished anchor before it"
            fix = "Use $ref for recursion, and quote text that starts with *."
            raise TextProblem("invalid-yaml", message, start, fix)
        self._values += anchor.values
        self._copied_values += anchor.values
        self._copied_characters += anchor.characters
        if (
            self._copied_values > MAX_COPIED_VALUES
            or self._copied_characters > MAX_BYTES
        ):
            message = (
                f"YAML aliases expand past the limit of {MAX_COPIED_VALUES:,} values"
                f" or {MAX_BYTES >> 20} MB"
            )
            raise TextProblem("too-large", message, start, "Use $ref instead.")
        return _copy(anchor.value, depth, start), (at, *anchor.place[1:])


def _copy(value: Any, depth: int, offset: int) -> Any:
    if not isinstance(value, dict | list):
        return value
    if depth > MAX_DEPTH:
        raise too_deep(offset)
    if isinstance(value, list):
        return [_copy(item, depth + 1, offset) for item in value]
    return {key: _copy(item, depth + 1, offset) for key, item in value.items()}


def _merge(
    value: Any, place: Place, found: dict[str, Any], places: dict[str, Place]
) -> list[str]:
    """Apply a `<<` key, where what came earlier wins. Gives the keys that it added."""
    parts = [(value, place)]
    if isinstance(value, list):
        parts = list(zip(value, _members(place).values(), strict=True))
    added = []
    for part, part_place in parts:
        if not isinstance(part, dict):
            message = "the merge key << takes an object or a list of objects"
            raise TextProblem("invalid-yaml", message, place[0])
        for key, item in part.items():
            if key not in found:
                found[key], places[key] = item, _members(part_place)[key]
                added.append(key)
    return added
