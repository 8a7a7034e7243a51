"""The SDK's side: what its commits say, and how a new one is made."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from ..core.diagnostics import InputError
from ..write import LOCK_NAME
from .repository import Repository, literal, refusal

SUBJECT = "Generated from "
_SYNCED = re.compile(SUBJECT + r"([0-9a-f]{40}|[0-9a-f]{64})")
_UNFINISHED = ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD")
# Our pre-commit hooks compare with the spec on disk, which may be several commits ahead.
_OUR_HOOKS = "fluentgen-check,fluentgen-generate"


def spec_commit_in(subject: str) -> str | None:
    found = _SYNCED.fullmatch(subject)
    return found[1] if found else None


class Checkout:
    def __init__(self, folder: Path) -> None:
        repository = Repository.around(folder)
        if repository is None:
            message = "the SDK's folder is in no git repository"
            raise refusal("no-history", message, "Run `git init` there.", folder)
        self.repository = repository
        self.folder = repository.inside(folder)
        self.lock = self._path(LOCK_NAME)

    def last_written(self, revision: str = "HEAD") -> str | None:
        """The commit that last changed the lock, as every change of output does."""
        commit = self.repository.commit_of(revision)
        if not (commit and self.repository.has(commit, self.lock)):
            return None
        last = self.repository.commits("-1", commit, touching=[literal(self.lock)])
        return last[0] if last else None

    def synced(self, revision: str = "HEAD") -> str | None:
        """The spec commit that the SDK stems from, if `sync` was the last to write it."""
        last = self.last_written(revision)
        return spec_commit_in(self.repository.message(last)) if last else None

    def commits_since(self, base: str) -> list[tuple[str, str]]:
        """Each commit that `sync` made after `base`, and its spec commit; oldest first."""
        repository, lock = self.repository, [literal(self.lock)]
        made = repository.commits(
            "--reverse", "--topo-order", f"{base}..HEAD", touching=lock
        )
        sources = (spec_commit_in(repository.message(each)) for each in made)
        return [(a, b) for a, b in zip(made, sources, strict=True) if b]

    def require_ready(self, config_file: Path | None) -> None:
        """Refuse, before anything is written, whatever would spoil a commit."""
        repository, top = self.repository, self.repository.top
        if dirty := self._dirty(config_file):
            names = ", ".join(dirty[:3]) + (", ..." if len(dirty) > 3 else "")
            message = f"the working tree has uncommitted changes ({names})"
            raise refusal("sync-dirty", message, "Commit or stash them.", top)
        if any(map(repository.commit_of, _UNFINISHED)):
            message = "a merge, cherry-pick or revert is under way"
            raise refusal("sync-dirty", message, "Finish or abort it.", top)
        if repository.succeeds("check-ignore", "--quiet", "--", f"./{self.lock}"):
            fix = "An SDK is committed with its lock. Take it out of .gitignore."
            raise refusal("sync-ignored", f"git ignores {self.lock}", fix, top)
        for role in "AUTHOR", "COMMITTER":
            if not repository.succeeds("var", f"GIT_{role}_IDENT"):
                fix = "Set user.name and user.email with `git config`."
                raise refusal("sync-identity", "git has no one to commit as", fix, top)

    def commit(self, changed: Iterable[str], message: str) -> str | None:
        """Commit these files of the SDK, or else put them back. None if git sees no change."""
        git = self.repository.git
        paths = "".join(f"{self._path(name)}\0" for name in changed)
        git(
            "update-index",
            "--add",
            "--remove",
            "--replace",
            "-z",
            "--stdin",
            stdin=paths,
        )
        staged = git("diff", "--cached", "--name-only", "--no-renames", "-z")
        if not staged:
            return None
        skipped = ",".join(filter(None, [os.environ.get("SKIP"), _OUR_HOOKS]))
        try:
            options = ("--quiet", "--cleanup=whitespace", "--file=-")
            git("commit", *options, stdin=message, env={"SKIP": skipped})
        except (InputError, KeyboardInterrupt):
            self._put_back(set(staged.split("\0")[:-1]) & set(paths.split("\0")))
            raise
        return self.repository.commit_of("HEAD")

    def _put_back(self, paths: Iterable[str]) -> None:
        git = self.repository.git
        source = self.repository.commit_of("HEAD") or git("mktree").strip()
        git(
            *("restore", f"--source={source}", "--staged", "--worktree"),
            *("--pathspec-from-file=-", "--pathspec-file-nul"),
            stdin="".join(f"{literal(path)}\0" for path in paths),
        )

    def _path(self, name: str) -> str:
        return posixpath.normpath(f"{self.folder}/{name}")

    def _dirty(self, config_file: Path | None) -> list[str]:
        options = ("--untracked-files=all", "--ignore-submodules=all", "--no-renames")
        listed = self.repository.git("status", "--porcelain", "-z", *options)

        def is_harmless(path: str) -> bool:
            """Another repository (the spec's, in CI), Python's caches, or the settings."""
            is_config = (
                config_file and config_file.resolve() == self.repository.top / path
            )
            return path.endswith("/") or "__pycache__/" in path or bool(is_config)

        return [
            entry[3:]
            for entry in listed.split("\0")[:-1]
            if not (entry.startswith("??") and is_harmless(entry[3:]))
        ]
