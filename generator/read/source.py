"""One JSON or YAML file: its bytes, its text, its data, and where each node is."""

from __future__ import annotations

import codecs
import gc
import json
import os
import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Literal

from ..core.diagnostics import Diagnostic, InputError, Origin, Position
from .json_text import parse_json
from .limits import MAX_BYTES
from .locations import LocalFile, Unreadable
from .parsed import Parsed, Place, TextProblem
from .pointers import escaped, keys_of, member

_LINE_END = re.compile(r"\r\n?|\n")
_MARKUP = re.compile(r"\s*<(?!<)")
_JSON = re.compile(r"\s*[\[{/]")
_CONFLICT = re.compile(r"^<{7} ", re.MULTILINE)
_NUL_ESCAPE = re.compile(r"\\(?:0|x00|u0000|U0{8})")
_PROSE = ("description", "summary", "title")


def load_file(path: str | os.PathLike[str]) -> SourceFile:
    """Read and parse a local file. Raises `InputError`."""
    location = LocalFile(os.fspath(path))
    try:
        return SourceFile(location.name, location.read())
    except Unreadable as error:
        raise InputError(error.about_file(location.name)) from None


class SourceFile:
    """Implements `diagnostics.Source`. Raises `InputError` for what it cannot parse."""

    def __init__(self, name: str, raw: bytes) -> None:
        self.name = name
        self.raw = raw
        self._moved: dict[int, tuple[Any, dict[str, Origin | str]]] = {}
        # JSON and YAML share their encodings, and the way to tell them apart.
        self.codec = json.detect_encoding(raw)
        self.text = self._decode()
        """Without the byte-order mark, and with the line ends that the file has."""
        self.format: Literal["json", "yaml"] = "json"
        self._parsed = self._parse()
        self.data: Any = self._parsed.data
        self.values = self._parsed.values
        self.flaws = [self._located(flaw, "warning") for flaw in self._parsed.flaws]
        """Problems that leave the meaning clear, such as a repeated key."""
        if "\0" in self.text or _NUL_ESCAPE.search(self.text):
            _drop_nuls_from_prose(self.data)

    def __repr__(self) -> str:
        return f"SourceFile({self.name!r})"

    def encode(self, text: str) -> bytes:
        """`text` as this file is saved: `encode(self.text) == self.raw`."""
        if self.raw.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
            return ("\ufeff" + text).encode(self.codec + "-be")
        return text.encode(self.codec)

    def position(self, pointer: str) -> Position:
        """Where the key of `pointer`, or of its nearest written ancestor, starts."""
        with collector_paused():
            return self.position_at(self._trace(pointer)[0][0])

    def span(self, pointer: str) -> tuple[int, int, int]:
        """The offsets in `text` of a node's key, and of its value's start and end."""
        return self._trace(pointer)[0][:3]

    def position_at(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset)
        return Position(line, offset - self._line_starts[line - 1] + 1)

    def line(self, number: int, start: int = 0, stop: int = MAX_BYTES) -> str:
        """A line, or a slice of it, without its line end."""
        first, end = [*self._line_starts[number - 1 : number + 1], len(self.text)][:2]
        return self.text[first + start : min(first + stop, end)].rstrip("\r\n")

    def spelling(self, pointer: str) -> str:
        """A number as it is written: `1.10`, where the data has 1.1."""
        source, pointer = self.written_at(pointer)
        assert isinstance(source, SourceFile)
        _, start, end, _ = source._trace(pointer)[0]
        return source.text[start:end].split()[-1].strip("'\"")

    def string_spans(self) -> dict[str, tuple[int, int]]:
        """By pointer, the offsets in `text` of each string value as it is written.

        A span includes quotes, and any YAML anchor, tag or block header. Pointers
        that come from one YAML anchor share its span.
        """
        spans = {}
        pending = [("", self.data, self._parsed.root)]
        while pending:
            pointer, node, place = pending.pop()
            if isinstance(node, str):
                spans[pointer] = place[1:3]
            elif isinstance(node, dict | list):
                pending += [
                    (f"{pointer}/{escaped(key)}", member(node, key), inner)
                    for key, inner in reversed(
                        list(self._parsed.members(place).items())
                    )
                ]
        return spans

    def moved(self, container: Any) -> dict[str, Origin | str]:
        """For an overlay to fill in: members that are not where the text has them.

        Each maps to the key that it had in the text, or to its place in the overlay.
        """
        return self._moved.setdefault(id(container), (container, {}))[1]

    @property
    def edited(self) -> bool:
        """Whether an overlay has put something in the data that the text lacks."""
        return bool(self._moved)

    def written_at(self, pointer: str) -> Origin:
        """The node itself or, if an overlay added it, its place in that overlay."""
        return (self.edited and self._trace(pointer)[1]) or Origin(self, pointer)

    def _trace(self, pointer: str) -> tuple[Place, Origin | None]:
        """The nearest place in this text, and the place in an overlay if it has one."""
        node, place, added = self.data, self._parsed.root, None
        for key in keys_of(pointer):
            was = self._moved.get(id(node), (node, {}))[1].get(key, key)
            if isinstance(was, Origin):
                added = was
            elif added:
                added = added.child(was)
            elif inner := self._parsed.members(place).get(was):
                place = inner
            else:
                break
            try:
                node = member(node, key)
            except LookupError:
                node = None
        return place, added

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(end.end() for end in _LINE_END.finditer(self.text))]

    def _decode(self) -> str:
        try:
            return self.raw.decode(self.codec)
        except UnicodeDecodeError as error:
            self.text = error.object[: error.start].decode(self.codec, "replace")
            byte, codec = error.object[error.start], self.codec.removesuffix("-sig")
            message = f"the file is not {codec.upper()} text (byte 0x{byte:02X})"
            fix = "Save it as UTF-8. If it is compressed, unpack it."
            problem = TextProblem("invalid-encoding", message, len(self.text), fix)
            raise InputError(self._located(problem)) from None

    def _parse(self) -> Parsed:
        parsed: Parsed | None
        try:
            with collector_paused():
                parsed = self._parse_by_content()
            if parsed.data is None:
                fix = "If it was downloaded, fetch it again."
                raise TextProblem("empty-file", "the file is empty", 0, fix)
        except TextProblem as problem:
            raise InputError(self._located(self._merge_marker() or problem)) from None
        except MemoryError:
            parsed = None
        # Out here, the half-built data has been freed.
        if parsed is None:
            message = "there is not enough memory to read the file"
            raise InputError(Diagnostic("too-large", message, file=self.name))
        return parsed

    def _merge_marker(self) -> TextProblem | None:
        if marker := _CONFLICT.search(self.text):
            message, fix = "the file has merge markers", "Finish the merge."
            return TextProblem("merge-markers", message, marker.start(), fix)
        return None

    def _parse_by_content(self) -> Parsed:
        if _MARKUP.match(self.text):
            message = "this is an HTML or XML page, not JSON or YAML"
            fix = "If it is a login or viewer page, download the raw file instead."
            raise TextProblem("html-page", message, 0, fix)
        if _JSON.match(self.text):
            try:
                return parse_json(self.text)
            except TextProblem as problem:
                # YAML's flow style, and a file of paths, start the way JSON does.
                if problem.code != "invalid-json" or not self._may_be_yaml():
                    raise
        from .yaml_text import parse_yaml

        self.format = "yaml"
        return parse_yaml(self.text)

    def _may_be_yaml(self) -> bool:
        suffix = os.path.splitext(self.name)[1].lower()
        if suffix in (".json", ".yaml", ".yml"):
            return suffix != ".json"
        return not re.match(r'\s*{\s*"', self.text)

    def _located(
        self, problem: TextProblem, severity: Literal["error", "warning"] = "error"
    ) -> Diagnostic:
        return Diagnostic(
            problem.code,
            problem.message,
            origin=Origin(self),
            fix=problem.fix,
            severity=severity,
            file=self.name,
            position=self.position_at(problem.offset),
        )


@contextmanager
def collector_paused() -> Iterator[None]:
    """Parsing makes no garbage, and collecting meanwhile takes most of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _drop_nuls_from_prose(data: Any) -> None:
    """Source code cannot hold a NUL. Wire values keep theirs, and are escaped."""
    pending = [data]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += node
        elif isinstance(node, dict):
            pending += node.values()
            for key in _PROSE:
                if isinstance(node.get(key), str):
                    node[key] = node[key].replace("\0", " ")
