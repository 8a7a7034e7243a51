"""The documents of one API, and the references between them."""

from __future__ import annotations

import posixpath
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ..core.diagnostics import Diagnostic, InputError, Origin, Source
from .identifiers import Identifiers, joined
from .library import Library
from .locations import Unreadable, is_url
from .pointers import keys_of, member
from .source import SourceFile
from .suggest import did_you_mean

Node = tuple[Any, Origin]


class Documents:
    """Data is plain JSON data. One node always has one equal `Origin`."""

    def __init__(self, roots: list[SourceFile], library: Library) -> None:
        self.roots: list[tuple[dict[str, Any], Origin]] = [
            (root.data, Origin(root)) for root in roots
        ]
        self._library = library
        self._identifiers: dict[Source, Identifiers] = {}
        self._named: dict[str, tuple[SourceFile, str]] = {}
        self._resolved: dict[tuple[Source, str, str], Node] = {}
        self._followed: dict[Origin, Node | InputError] = {}
        self._crossing: set[Origin] = set()
        self._files: dict[SourceFile, None] = {}
        for root in roots:
            self._add(root)

    def files(self) -> list[Node]:
        """The roots and all that they refer to, except files of examples."""
        return [(source.data, Origin(source)) for source in self._files]

    def mentions(self, text: str) -> bool:
        """Whether any file read so far has this text, overlays too."""
        return any(text in source.text for source in self._library.sources)

    def inputs(self) -> dict[str, str]:
        """The name of each file read so far, overlays too -> its SHA-256, in hex."""
        sources = self._library.sources
        return {source.name: sha256(source.raw).hexdigest() for source in sources}

    def paths(self) -> list[Path]:
        """Where those files are; for one read from git, its place in the checkout."""
        found = self._library.locations.values()
        return [Path(each.path) for each in found if not is_url(each.name)]

    def relative_name(self, origin: Origin) -> str:
        """The POSIX path of a node's file from the first root's folder; "" for it."""
        first = self.roots[0][1].source
        if origin.source is first:
            return ""
        locations = self._library.locations
        folder = posixpath.dirname(locations[first].path)
        return posixpath.relpath("/" + locations[origin.source].path, "/" + folder)

    def resolve(self, ref: str, at: Origin) -> Node:
        """One hop from the node `at`, which holds `ref`. Raises `InputError`."""
        if not isinstance(ref, str):
            raise _broken("a $ref must be text", at, _QUOTE_IT)
        scope = self._identifiers[at.source].scope(at.pointer)
        key = (at.source, scope, ref)
        if key not in self._resolved:
            self._resolved[key] = self._find(ref, at, scope)
        return self._resolved[key]

    def follow(self, node: Any, at: Origin) -> Node:
        """Through any chain of references. Raises `InputError`, also for a loop."""
        # Each link remembers how its chain ended, so a long one is walked only once.
        chain: dict[Origin, None] = {}
        try:
            end = self._chain_end(node, at, chain)
        except InputError as error:
            self._followed.update(dict.fromkeys(chain, error))
            raise
        self._followed.update(dict.fromkeys(chain, end))
        return end

    def _chain_end(self, node: Any, at: Origin, chain: dict[Origin, None]) -> Node:
        while isinstance(node, dict) and isinstance(ref := node.get("$ref"), str):
            node, at = self.resolve(ref, at)
            if at in chain:
                message = f"the $ref {node['$ref']!r} leads back to itself"
                raise _broken(message, at, "Point it at a definition.", "ref-loop")
            chain[at] = None
            end = self._followed.get(at, (node, at))
            if isinstance(end, InputError):
                raise InputError(*end.diagnostics)
            node, at = end
        return node, at

    def has_identifiers(self, source: Source) -> bool:
        """Whether the meaning of a reference depends on where in `source` it is."""
        return bool(self._identifiers[source].bases)

    def _add(self, source: SourceFile) -> None:
        if source not in self._files:
            self._files[source] = None
            identifiers = Identifiers(source, self._library.address(source))
            self._identifiers[source] = identifiers
            for pointer, uri in identifiers.bases.items():
                self._named.setdefault(uri, (source, pointer))

    def _find(self, ref: str, at: Origin, scope: str) -> Node:
        address, _, fragment = ref.strip().partition("#")
        source = at.source
        assert isinstance(source, SourceFile)
        if address:
            try:
                source, scope = self._document(address, source, at.pointer)
            except Unreadable as error:
                message = f"the $ref {ref!r} cannot be read: {error.cause}"
                code = "dangling-ref" if error.code == "missing-file" else error.code
                raise _broken(message, at, error.fix, code) from None
        # Specs with an $id on a schema still write `#/components/...` inside it, and
        # many leave a `%` in a name unescaped.
        fixes = []
        for start in dict.fromkeys((scope, "")):
            for spelling in dict.fromkeys((unquote(fragment), fragment)):
                found = self._inside(source, start, spelling)
                if not isinstance(found, str):
                    return found
                fixes.append(found)
        raise _broken(f"the $ref {ref!r} points at nothing", at, fixes[-1])

    def _document(
        self, address: str, referrer: SourceFile, pointer: str
    ) -> tuple[SourceFile, str]:
        """The file, and the part of it, that a reference names before its `#`."""
        identifiers = self._identifiers[referrer]
        uri = joined(identifiers.base(pointer), address)
        named = self._named.get(uri)
        if named and (is_url(named[0].name) or not is_url(referrer.name)):
            return named
        # Documents that name themselves by where they will be published are, until
        # then, files in the same arrangement.
        candidates = [address]
        if home := identifiers.bases.get(""):
            folder = home.rpartition("/")[0] + "/"
            if uri.startswith(folder):
                candidates.insert(0, uri.removeprefix(folder))
        if uri != joined(identifiers.address, address):
            candidates.append(uri)
        errors = []
        for candidate in dict.fromkeys(candidates):
            try:
                source = self._library.load(self._library.target(candidate, referrer))
            except Unreadable as error:
                errors.append(error)
            else:
                self._add(source)
                return source, ""
        raise errors[-1]

    def _inside(self, source: SourceFile, scope: str, fragment: str) -> Node | str:
        """The node, or else advice on fixing the reference."""
        pointer: str | None = scope + fragment
        if fragment and not fragment.startswith("/"):
            pointer = self._identifiers[source].anchor(scope, fragment)
        if pointer is None:
            return "No $anchor has that name. A JSON pointer starts with '#/'."
        node, keys = source.data, keys_of(pointer)
        for index, key in enumerate(keys):
            try:
                node = member(node, key)
            except LookupError:
                if beyond := self._beyond(node, Origin(source), keys, index):
                    return beyond
                parent = Origin(source).child(*keys[:index]).pointer
                known = node if isinstance(node, dict) else ()
                advice = did_you_mean(key, known) or "Define it, or fix the $ref."
                return f"{source.name}#{parent} has no {key!r}. {advice}"
        return node, Origin(source).child(*keys)

    def _beyond(
        self, node: Any, root: Origin, keys: Sequence[str], index: int
    ) -> Node | None:
        """Where a pointer leads through a `$ref`, as in `schemas: {$ref: all.yaml}`."""
        at = root.child(*keys[:index])
        if at in self._crossing or not (isinstance(node, dict) and "$ref" in node):
            return None
        self._crossing.add(at)
        try:
            node, end = self.follow(node, at)
            assert isinstance(end.source, SourceFile)
            found = self._inside(end.source, end.child(*keys[index:]).pointer, "")
        finally:
            self._crossing.remove(at)
        return None if isinstance(found, str) else found


_QUOTE_IT = "In YAML, quote it: an unquoted # starts a comment."


def _broken(
    message: str, at: Origin, fix: str, code: str = "dangling-ref"
) -> InputError:
    return InputError(Diagnostic(code, message, at.child("$ref"), fix))
