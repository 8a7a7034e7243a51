"""The questions that are asked of a git repository."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..core.diagnostics import Diagnostic, InputError
from ..read.git import run_git


def refusal(code: str, message: str, fix: str = "", file: object = "") -> InputError:
    return InputError(Diagnostic(code, message, fix=fix, file=str(file)))


def literal(path: str) -> str:
    """A pathspec in which `*` and `[` are no wildcards."""
    return f":(literal){path}"


@dataclass(frozen=True)
class Repository:
    top: Path

    @classmethod
    def around(cls, path: Path) -> Repository | None:
        """The one whose working tree has `path`, which need not exist."""
        real = path.resolve()
        folder = next(each for each in (real, *real.parents) if each.is_dir())
        try:
            done = run_git(folder, "rev-parse", "--show-toplevel", env={"LC_ALL": "C"})
        except FileNotFoundError:
            raise refusal("git", "git cannot be run", "Install it.") from None
        if done.returncode == 0:
            return cls(Path(os.fsdecode(done.stdout).rstrip("\r\n")).resolve())
        if b"not a git repository" in done.stderr:
            return None
        raise refusal("git", _one_line(done.stderr), file=folder)

    def git(self, *arguments: str, stdin: str = "", env: Mapping[str, str] = {}) -> str:
        data = stdin.encode("utf-8", "surrogateescape")
        done = run_git(self.top, *arguments, stdin=data, env=env)
        if done.returncode:
            said = _one_line(done.stderr + done.stdout)
            raise refusal("git", f"git {arguments[0]} failed: {said}", file=self.top)
        return done.stdout.decode("utf-8", "surrogateescape")

    def succeeds(self, *arguments: str) -> bool:
        return run_git(self.top, *arguments).returncode == 0

    def inside(self, path: Path) -> str:
        """`path` as git writes it."""
        return path.resolve().relative_to(self.top).as_posix()

    def commit_of(self, revision: str) -> str | None:
        name = f"{revision}^{{commit}}"
        done = run_git(self.top, "rev-parse", "--verify", "--end-of-options", name)
        return None if done.returncode else done.stdout.decode().strip()

    def required_commit(self, revision: str) -> str:
        if commit := self.commit_of(revision):
            return commit
        fix = FETCH_ALL if self.is_shallow else "Check the name."
        message = f"git knows no commit {revision!r}"
        raise refusal("unknown-revision", message, fix, self.top)

    @property
    def is_shallow(self) -> bool:
        return self.git("rev-parse", "--is-shallow-repository").strip() == "true"

    def is_ancestor(self, older: str, newer: str) -> bool:
        return self.succeeds("merge-base", "--is-ancestor", older, newer)

    def has(self, commit: str, path: str) -> bool:
        return self.succeeds("cat-file", "-e", f"{commit}:{path}")

    def text(self, commit: str, path: str) -> str:
        return self.git("cat-file", "blob", f"{commit}:{path}")

    def commits(self, *options: str, touching: Iterable[str] = ()) -> list[str]:
        """`rev-list`. A spec may have more files than a command line has room for."""
        paths = "".join(f"{each}\n" for each in touching)
        stdin = f"--\n{paths}" if paths else ""
        return self.git("rev-list", *options, "--stdin", stdin=stdin).split()

    def message(self, commit: str, part: str = "%s") -> str:
        options = ("-1", "--no-show-signature", "--encoding=UTF-8", f"--format={part}")
        return self.git("log", *options, commit, "--").strip()


FETCH_ALL = (
    "This clone is shallow: run `git fetch --unshallow`, "
    "or give actions/checkout `fetch-depth: 0`."
)


def _one_line(output: bytes) -> str:
    return " ".join(output.decode(errors="replace").split())
