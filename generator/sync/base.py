"""The commit that a pull request is compared with, and its settings, lock and spec."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.config import Config
from ..core.diagnostics import InputError
from ..core.lock import Lock
from ..read.git import GitFile
from ..read.locations import Unreadable, is_url, split_revision
from ..read.settings import CONFIG_NAMES, config_in
from ..read.source import SourceFile
from ..run import DEFAULT_OUTPUT, overridden
from ..write import LOCK_NAME
from ..write.lockfile import parse_lock
from .checkout import Checkout
from .github import PullRequest
from .history import SpecHistory
from .repository import FETCH_ALL, Repository, literal, refusal
from .summary import UNCOMPARED


class Base:
    """Raises `InputError` if the checkout lacks the base or the pull request itself."""

    def __init__(self, pull: PullRequest, flags: Mapping[str, Any]) -> None:
        self._flags = flags
        named = Path(flags["config"]) if flags.get("config") else None
        repository = Repository.around(Path()) or (
            named and Repository.around(named.parent)
        )
        if not repository:
            message = "the project is in no git repository"
            raise refusal("no-history", message, "Run actions/checkout first.")
        self._config_file = named
        self.repository = repository
        self.commit = _base_commit(repository, pull)

    def config(self) -> Config:
        """The base's own configuration, with the command line's flags laid over it."""
        files = [self._config_file] if self._config_file else self._default_configs()
        for file in files:
            path = self._inside(file)
            if path is None:  # The workflow's own file, which no pull request changes.
                source = SourceFile(str(file), file.read_bytes())
            elif self.repository.has(self.commit, path):
                name = f"{self.commit[:12]}:{path}"
                source = SourceFile(name, self._read(path))
            else:
                continue
            return overridden(config_in(source, file.parent), **self._flags)
        return overridden(Config(), **self._flags)

    def lock(self, config: Config) -> Lock | None:
        """The lock of the SDK that the base's `config` describes."""
        path = self._inside((config.output or DEFAULT_OUTPUT) / LOCK_NAME)
        if path is None or not self.repository.has(self.commit, path):
            return None
        return parse_lock(self._read(path).decode("utf-8-sig", "replace"), path)

    def lost_an_sdk(self) -> bool:
        """Whether the pull request moves or deletes any SDK's lock."""
        options = ("--quiet", "--no-renames", "--diff-filter=D")
        locks = f":(glob)**/{LOCK_NAME}"
        return not self.repository.succeeds("diff", *options, self.commit, "--", locks)

    def differs_in(self, place: Path) -> bool:
        """Whether the pull request changes a file, or anything in a folder."""
        path = self._inside(place)
        return path is None or not self.repository.succeeds(
            "diff", "--quiet", self.commit, "--", literal(path)
        )

    def inputs(self, config: Config) -> Config | None:
        """`config`, reading the specs and overlays that the base's SDK stems from.

        None if they are outside this repository, and nothing says which version that is.
        """
        checkout = Checkout(config.output or DEFAULT_OUTPUT)
        is_here = all(self._inside_name(name) for name in config.spec)
        made_by_sync = checkout.commits_since(self.commit)
        if made_by_sync and not any(map(is_url, config.spec)):
            history = SpecHistory(config)
            synced = self._synced_before(checkout, history, made_by_sync[0])
            # A commit's subject is the pull request's own word, so it must fit the base.
            if synced and (
                history.repository != self.repository
                or self.repository.is_ancestor(synced, self.commit)
            ):
                return history.at(synced)
        if is_here:
            return replace(
                config,
                spec=tuple(map(self._as_it_was, config.spec)),
                overlays=tuple(map(self._as_it_was, config.overlays)),
            )
        synced = checkout.synced(self.commit)
        return SpecHistory(config).at(synced) if synced else None

    def _synced_before(
        self, checkout: Checkout, history: SpecHistory, first: tuple[str, str]
    ) -> str | None:
        """The spec commit behind the base's SDK, given the pull request's first by `sync`."""
        if synced := checkout.synced(self.commit):
            return synced
        made, source = first
        starts_at_base = checkout.last_written(f"{made}^") == checkout.last_written(
            self.commit
        )
        if starts_at_base and UNCOMPARED not in self.repository.message(made, "%b"):
            return history.parent(source)
        return None

    def _as_it_was(self, name: str) -> str:
        """A SPEC argument for the base's version of a file; others stay as they are."""
        path = self._inside_name(name)
        if path is None:
            return name
        try:
            file = self._file(self._former(path)).in_its_repository()
        except Unreadable as error:
            raise InputError(error.about_file(name)) from None
        return f"{file.tree[:12]}:{file.path}"

    def _former(self, path: str) -> str:
        """What the base calls a file that the pull request may have renamed."""
        if self.repository.has(self.commit, path):
            return path
        options = ("--find-renames", "--diff-filter=R", "--name-status", "-z")
        words = self.repository.git("diff", *options, self.commit, "--").split("\0")
        return dict(zip(words[2::3], words[1::3], strict=True)).get(path, path)

    def _inside_name(self, name: str) -> str | None:
        """The path of a SPEC argument, if this repository or a submodule holds the file."""
        if is_url(name) or split_revision(name):
            return None
        path = self._inside(Path(name))
        owner = Repository.around(Path(name).parent)
        if path and owner and owner != self.repository:
            folder = self._inside(owner.top)
            if not (folder and self._file(folder).is_submodule()):
                return None
        return path

    def _inside(self, path: Path) -> str | None:
        """`path` as git writes it. Links stay, since the base's may lead elsewhere."""
        top = self.repository.top
        for each in Path(os.path.abspath(path)), path.resolve():
            if each.is_relative_to(top):
                return each.relative_to(top).as_posix()
        return None

    def _default_configs(self) -> list[Path]:
        here = f"{self.commit}:{self._inside(Path())}".removesuffix(".")
        if not self.repository.succeeds("cat-file", "-e", here):
            return []
        names = self.repository.git("ls-tree", "--name-only", "-z", here).split("\0")
        found = [name for name in names if name.lower() in CONFIG_NAMES]
        return [Path(name) for name in sorted(found, key=CONFIG_NAMES[0].__ne__)]

    def _file(self, path: str) -> GitFile:
        return GitFile(self.repository.top, self.commit[:12], self.commit, path)

    def _read(self, path: str) -> bytes:
        try:
            return self._file(path).read()
        except Unreadable as error:
            raise InputError(error.about_file(path)) from None


def _base_commit(repository: Repository, pull: PullRequest) -> str:
    # GitHub checks out a merge, whose first parent may be newer than the event's base.
    if repository.commit_of("HEAD^2") == pull.head:
        return repository.required_commit("HEAD^")
    base = repository.required_commit(pull.base)
    if repository.is_shallow and not repository.succeeds("merge-base", base, "HEAD"):
        message = "the commit that this branch started from is missing"
        raise refusal("unknown-revision", message, FETCH_ALL, repository.top)
    head = repository.commit_of(pull.head)
    # On `pull_request_target`, GitHub checks out the base, which would equal itself.
    if (head or pull.checks_out_base) and not (
        head and repository.is_ancestor(head, "HEAD")
    ):
        message = "the pull request's commits are not checked out"
        fix = "Run the workflow on `pull_request`, and give actions/checkout no `ref`."
        raise refusal("unknown-revision", message, fix, repository.top)
    return repository.git("merge-base", base, "HEAD").strip()
