"""The names that a document gives its own parts: `$self`, `$id` and `$anchor`."""

from __future__ import annotations

import re
from typing import Any
from urllib.parse import urljoin

from ..core.diagnostics import Origin
from .source import SourceFile
from .structure import objects, origin_of

_ANCHORS = ("$anchor", "$dynamicAnchor")
_KEYWORD = re.compile(r"\$(?:id|anchor|dynamicAnchor)\b")


class Identifiers:
    def __init__(self, source: SourceFile, address: str) -> None:
        """`address` is the URI of the file, against which relative names resolve."""
        self.address = address
        self.bases: dict[str, str] = {}
        """The pointer of each part that has a URI of its own -> that URI."""
        self._anchors: dict[tuple[str, str], str] = {}
        if isinstance(source.data, dict):
            self._declare("", source.data.get("$self"))
        if source.edited or _KEYWORD.search(source.text):
            for node, trail, name_map in objects(source.data, Origin(source), set()):
                if not name_map and not node.keys().isdisjoint(("$id", *_ANCHORS)):
                    self._add(node, origin_of(trail).pointer)

    def scope(self, pointer: str) -> str:
        """The pointer of the nearest part around `pointer` that has its own URI."""
        if not self.bases:
            return ""
        while pointer and pointer not in self.bases:
            pointer = pointer.rpartition("/")[0]
        return pointer

    def base(self, pointer: str) -> str:
        return self.bases.get(self.scope(pointer), self.address)

    def anchor(self, scope: str, name: str) -> str | None:
        return self._anchors.get((scope, name))

    def _add(self, node: dict[str, Any], pointer: str) -> None:
        names = [node.get(key) for key in _ANCHORS]
        identifier = node.get("$id")
        # Up to draft 7, an anchor was written `$id: "#name"`.
        if isinstance(identifier, str) and identifier.startswith("#"):
            names.append(identifier[1:])
        else:
            self._declare(pointer, identifier)
        for name in names:
            if isinstance(name, str):
                self._anchors.setdefault((self.scope(pointer), name), pointer)

    def _declare(self, pointer: str, identifier: Any) -> None:
        if isinstance(identifier, str) and identifier:
            self.bases[pointer] = joined(self.base(pointer), identifier.split("#")[0])


def joined(base: str, reference: str) -> str:
    try:
        return urljoin(base, reference)
    except ValueError:
        return reference
