"""Documents as a git commit has them: `REV:path`."""

from __future__ import annotations

import os
import posixpath
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from .limits import MAX_BYTES
from .locations import Location, Unreadable, file_path, too_large

_OF_ONE_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


@dataclass(frozen=True)
class GitFile:
    repository: Path
    revision: str
    tree: str
    """What `revision` meant at first, so that all files come from one commit."""
    inside: str
    """The POSIX path from the top of the repository."""

    @property
    def name(self) -> str:
        return f"{self.revision}:{self.inside}"

    @property
    def key(self) -> str:
        return f"{self.tree}:{self.inside}"

    @property
    def path(self) -> str:
        return (self.repository / self.inside).as_posix()

    def beside(self, reference: str) -> Location:
        path = posixpath.join(posixpath.dirname(self.inside), file_path(reference))
        return replace(self, inside=posixpath.normpath(path))

    @property
    def is_outside(self) -> bool:
        return self.inside.startswith(("/", "../")) or not self.inside.isprintable()

    def read(self) -> bytes:
        file = self
        try:
            name, size = file.blob()
        except Unreadable:
            file = self.in_its_repository()
            name, size = file.blob()
        if size > MAX_BYTES:
            raise too_large()
        return _git(file.repository, "cat-file", "blob", name)

    def is_submodule(self) -> bool:
        return self._submodule_commit() is not None

    def in_its_repository(self) -> GitFile:
        """The same file, in the submodule that holds it if one does."""
        parts = [] if self.is_outside else self.inside.split("/")
        for depth in range(1, len(parts)):
            folder = replace(self, inside="/".join(parts[:depth]))
            if commit := folder._submodule_commit():
                top = Path(folder.path)
                _require_commit(top, commit, folder.inside)
                rest = "/".join(parts[depth:])
                return GitFile(top, commit[:12], commit, rest).in_its_repository()
        return self

    def _submodule_commit(self) -> str | None:
        path = f":(literal){self.inside}"
        entry = _git(self.repository, "ls-tree", self.tree, "--", path).split()
        return entry[2].decode() if entry[1:2] == [b"commit"] else None

    def blob(self) -> tuple[str, int]:
        """The file's object name and size."""
        if self.is_outside:
            raise Unreadable("it is outside the git repository")
        question = os.fsencode(self.key) + b"\n"
        options = ("--batch-check", "--follow-symlinks")
        match _git(self.repository, "cat-file", *options, stdin=question).split():
            case [name, b"blob", size] if size.isdigit():
                return name.decode(), int(size)
            case [_, b"tree", size] if size.isdigit():
                raise Unreadable("it is a folder", "Name the JSON or YAML file in it.")
        cause = f"there is no such file in {self.revision}"
        raise Unreadable(
            cause, "Check the path, and that it is committed.", "missing-file"
        )


def _require_commit(submodule: Path, commit: str, name: str) -> None:
    is_checked_out = (submodule / ".git").exists()
    if not is_checked_out or run_git(submodule, "cat-file", "-e", commit).returncode:
        cause = f"the submodule {name} lacks its commit {commit[:12]} here"
        fix = "Fetch it: give actions/checkout `submodules: true` and `fetch-depth: 0`."
        raise Unreadable(cause, fix, "unknown-revision")


def git_file(revision: str, path: str) -> GitFile:
    """As in git, a bare path starts at the top of the repository, and `./` here.

    A bare path that is not there is tried from the working directory.
    """
    if revision.startswith("-") or "\0" in revision + path:
        raise Unreadable(f"there is no such file, and {revision!r} is no git revision")
    path = path.replace(os.sep, "/")
    here = _at_path(revision, path)
    if os.path.isabs(path) or path.startswith(("./", "../")):
        return here
    from_top = replace(here, inside=posixpath.normpath(path))
    if from_top == here:
        return here
    try:
        from_top.blob()
    except Unreadable:
        return here
    return from_top


def _at_path(revision: str, path: str) -> GitFile:
    """The path picks the repository, so a spec may live in another one."""
    file = Path(os.path.abspath(path))
    folder = next(parent for parent in file.parents if os.path.isdir(parent))
    try:
        answer = _git(folder, "rev-parse", "--show-toplevel")
    except Unreadable as error:
        cause = f"there is no such file, and as REV:path it fails: {error.cause}"
        raise Unreadable(cause, "Check the path.", "missing-file") from None
    top = Path(os.fsdecode(answer).rstrip("\r\n")).resolve()
    try:
        tree = _git(top, "rev-parse", "--verify", "--quiet", revision + "^{tree}")
    except Unreadable:
        cause = f"there is no such file, and git knows no revision {revision!r}"
        fix = "Check the name. In a shallow clone, fetch that revision first."
        raise Unreadable(cause, fix, "unknown-revision") from None
    # Links in the repository are left for git to follow, as that revision has them.
    if not file.is_relative_to(top):
        file = folder.resolve() / file.relative_to(folder)
    inside = os.path.relpath(file, top)
    return GitFile(top, revision, tree.decode().strip(), Path(inside).as_posix())


def run_git(
    folder: Path, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] = {}
) -> subprocess.CompletedProcess[bytes]:
    """`folder` picks the repository, even in a hook, where git's variables name one."""
    inherited = {k: v for k, v in os.environ.items() if k not in _OF_ONE_REPOSITORY}
    # A commit can hold a bare repository, whose settings would name programs to run.
    return subprocess.run(
        ["git", "-c", "safe.bareRepository=explicit", "-C", folder, *arguments],
        input=stdin,
        capture_output=True,
        env={**inherited, **env},
    )


def _git(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    try:
        done = run_git(folder, *arguments, stdin=stdin)
    except OSError as error:
        raise Unreadable(f"git cannot be run ({error.strerror})") from None
    if done.returncode:
        raise Unreadable(done.stderr.decode(errors="replace").strip().split("\n")[0])
    return done.stdout
