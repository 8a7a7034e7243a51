"""The files of a run: each is read once, within the limits, and only if allowed."""

from __future__ import annotations

import os
import re
from urllib.parse import quote, urlsplit

from ..core.config import Config
from ..core.diagnostics import InputError, Report, Source
from .access import Access
from .git import GitFile
from .identifiers import joined
from .limits import MAX_BYTES, MAX_FILES, MAX_VALUES
from .locations import (
    LocalFile,
    Location,
    Unreadable,
    is_url,
    split_revision,
    too_large,
)
from .source import SourceFile

_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+:")


class Library:
    def __init__(self, config: Config, report: Report) -> None:
        self._report = report
        self._remote_refs = config.remote_refs
        self._access = Access(config)
        self._by_key: dict[str, SourceFile | Unreadable | InputError] = {}
        self._bytes = self._values = 0
        self.locations: dict[Source, Location] = {}
        self.sources: list[SourceFile] = []

    def open(self, argument: str) -> SourceFile:
        """A file that the user named. Raises `InputError`."""
        try:
            location = locate(argument)
            if isinstance(location, LocalFile):
                self._access.add_named(location)
            return self.load(location)
        except Unreadable as error:
            name = re.sub(r"(?<=://)[^/]*@", "***@", argument)
            raise InputError(error.about_file(name)) from None

    def load(self, location: Location) -> SourceFile:
        """Raises `Unreadable`, or `InputError` for a problem inside the file."""
        key = location.key
        if key not in self._by_key:
            try:
                self._by_key[key] = self._read(location)
            except (Unreadable, InputError) as error:
                self._by_key[key] = error
        found = self._by_key[key]
        if isinstance(found, Exception):
            raise found.with_traceback(None)
        return found

    def address(self, source: Source) -> str:
        """The URI of a file, which is the base of any `$self` or `$id` in it."""
        location = self.locations[source]
        if is_url(location.name):
            return location.beside("").name
        return "file:///" + quote(location.path.lstrip("/"), errors="replace")

    def target(self, reference: str, source: Source) -> Location:
        """Where a reference in `source` leads. Raises `Unreadable` if it may not."""
        location = self.locations[source]
        if is_url(location.name) or is_url(reference):
            return self._remote_target(reference, location)
        if reference.lower().startswith("file:///"):
            path = urlsplit(reference).path
            reference = re.sub(r"^/(?=[A-Za-z]:)", "", path)
        elif _SCHEME.match(reference):
            raise Unreadable("nothing has that $id, and it is no path or HTTP URL")
        target = location.beside(reference)
        if isinstance(target, LocalFile):
            self._access.require(target)
        elif isinstance(target, GitFile) and target.is_outside:
            # No commit has it, so every revision reads the one on disk.
            on_disk = LocalFile(os.path.normpath(target.path), referred_to=True)
            if self._access.is_listed(on_disk):
                return on_disk
        return target

    def _remote_target(self, reference: str, location: Location) -> Location:
        from .remote import RemoteFile, needs_permission, origin_of

        base = location.beside("").name if is_url(location.name) else ""
        url = joined(base, reference)
        if not is_url(url):
            cause = "a document from the network may refer only to HTTP URLs"
            raise Unreadable(cause, code="remote-ref")
        if not self._remote_refs and not (base and origin_of(url) == origin_of(base)):
            raise needs_permission(url)
        return RemoteFile(url, any_origin=self._remote_refs)

    def _read(self, location: Location) -> SourceFile:
        self._check_totals()
        raw = location.read()
        self._bytes += len(raw)
        self._check_totals()
        source = SourceFile(location.name, raw)
        self._values += source.values
        self._check_totals()
        self._report.extend(source.flaws)
        self.locations[source] = location
        self.sources.append(source)
        return source

    def _check_totals(self) -> None:
        if self._bytes > MAX_BYTES:
            raise too_large()
        if self._values > MAX_VALUES or len(self.sources) >= MAX_FILES:
            cause = (
                f"the input is past the limit of {MAX_VALUES:,} values"
                f" or {MAX_FILES:,} files"
            )
            raise Unreadable(cause, "Split the API into parts.", "too-large")


def locate(text: str) -> Location:
    """What a SPEC argument names: a URL, a file, or `REV:path` in git."""
    if is_url(text):
        from .remote import RemoteFile

        return RemoteFile(text, any_origin=True)
    if revision := split_revision(text):
        from .git import git_file

        return git_file(*revision)
    return LocalFile(text)
