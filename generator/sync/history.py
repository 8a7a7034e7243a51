"""A spec's history: its files as each commit has them, and the commits that change them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ..core.config import Config
from ..read.locations import is_url, split_revision
from .repository import Repository, literal, refusal

# What a spec that cannot be read may yet refer to.
_ANY_DOCUMENT = [f":(icase)*.{ending}" for ending in ("json", "yaml", "yml")]


class SpecHistory:
    """Follows first parents, so a merge is one change and no branch is seen half done."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._former: dict[str, list[str]] = {}
        self.repository, self.revision = _home(config.spec)
        self.tip = self.repository.commit_of(self.revision) or ""
        self._paths = {
            name: self.repository.inside(path)
            for name in (*config.spec, *config.overlays)
            for revision, path in [_parts(name)]
            if not is_url(name)
            and revision in (None, self.revision)
            and Repository.around(path) == self.repository
        }
        """The specs and overlays that move with the history; others are read as they are."""

    def require_committed(self) -> None:
        for name, path in self._paths.items():
            if not (self.tip and self.repository.has(self.tip, path)):
                message = f"{self.revision} of {self.repository.top} has no such file"
                fix = "Check the path, and commit the file."
                raise refusal("missing-file", message, fix, name)

    def at(self, commit: str) -> Config:
        """The settings that read `commit`, less the files that did not exist yet."""

        def then(names: Iterable[str]) -> tuple[str, ...]:
            found = (
                (
                    self._named_at(commit, self._paths[name])
                    if name in self._paths
                    else name
                )
                for name in names
            )
            return tuple(filter(None, found))

        config = self._config
        missing = self._argument(commit, self._paths[config.spec[0]])
        return replace(
            config, spec=then(config.spec) or (missing,), overlays=then(config.overlays)
        )

    def watched(self, read: Iterable[Path] | None) -> list[str]:
        """Pathspecs for the files that were `read`; None if the spec was unreadable."""
        paths, top = set(self._paths.values()), self.repository.top
        for path in read or ():
            # Git tells of a change to a link's target under the target's name.
            inner = (each for each in (path, path.resolve()) if top in each.parents)
            paths.update(each.relative_to(top).as_posix() for each in inner)
        return [*map(literal, sorted(paths)), *(_ANY_DOCUMENT if read is None else ())]

    def last_change(self, commit: str, watched: list[str]) -> str:
        """The commit, `commit` or an earlier one, that left these files as they are."""
        found = self.repository.commits(
            "-1", "--first-parent", commit, touching=watched
        )
        return found[0] if found else commit

    def next_change(self, commit: str, watched: list[str]) -> str | None:
        span, commits = f"{commit}..{self.tip}", self.repository.commits
        # If `commit` was on a branch, the main line lacks its changes until the merge.
        descendants = set(commits("--ancestry-path", span))
        line = [
            c for c in commits("--first-parent", "--reverse", span) if c in descendants
        ]
        if line and self.parent(line[0]) != commit:
            return line[0]
        changes = set(commits("--first-parent", span, touching=watched))
        return next((each for each in line if each in changes), None)

    def parent(self, commit: str) -> str | None:
        return self.repository.commit_of(f"{commit}^")

    def uncommitted(self) -> list[str]:
        """The specs and overlays that differ on disk from what is followed."""
        if self.revision != "HEAD":
            return []
        paths = map(literal, self._paths.values())
        listed = self.repository.git("diff", "--name-only", "-z", "HEAD", "--", *paths)
        return listed.split("\0")[:-1]

    def _argument(self, commit: str, path: str) -> str:
        short = self.repository.git("rev-parse", "--short=12", commit).strip()
        return f"{short}:{self.repository.top / path}"

    def _named_at(self, commit: str, path: str) -> str | None:
        if self.repository.has(commit, path):
            return self._argument(commit, path)
        if path not in self._former:
            options = ("--follow", "--first-parent", "--no-show-signature", "--format=")
            listed = self.repository.git(
                "log", *options, "--name-status", "-z", self.tip, "--", literal(path)
            )
            self._former[path] = _old_names(listed)
        names = (old for old in self._former[path] if self.repository.has(commit, old))
        return next((self._argument(commit, old) for old in names), None)


def _old_names(listed: str) -> list[str]:
    """From `--name-status -z`, where a rename or a copy has two names."""
    found, words = [], iter(listed.split("\0")[:-1])
    for status in words:
        name = next(words)
        if status.strip()[0] in "RC":
            next(words)
            found += [name] if status.strip()[0] == "R" else []
    return found


def _parts(name: str) -> tuple[str | None, Path]:
    revision, path = split_revision(name) or (None, name)
    is_bare = revision and not (os.path.isabs(path) or path.startswith(("./", "../")))
    here = Repository.around(Path()) if is_bare else None
    if here and here.has(revision or "", path):
        return revision, here.top / path
    return revision, Path(path)


def _home(specs: tuple[str, ...]) -> tuple[Repository, str]:
    if not specs:
        fix = "Name a spec on the command line, or as `spec` in fluentgen.yaml."
        raise refusal("no-spec", "no spec was given", fix)
    homes = set()
    for name in specs:
        revision, path = _parts(name)
        repository = None if is_url(name) else Repository.around(path)
        if repository is None:
            message = "the spec is in no git repository, so it has no commits to follow"
            fix = "Name it in a clone of its repository, or use `fluentgen generate`."
            raise refusal("no-history", message, fix, "" if is_url(name) else name)
        homes.add((repository, revision or "HEAD"))
    if len(homes) > 1:
        message = "the specs are in different repositories or revisions"
        fix = "One history can be followed. Use `fluentgen generate`."
        raise refusal("no-history", message, fix)
    return homes.pop()
