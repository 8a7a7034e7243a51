"""Runs an earlier release, taken from git's history, to make what its users have stored."""

import io
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "ad4d96e"
"""The commit that released version 1 of `fluentgen.yaml` and of `fluentgen.lock`."""
SECOND_RELEASE = "04287ed"
"""The commit that released 0.2.0."""
_COMMANDS = {RELEASE: "fluentgen.cli", SECOND_RELEASE: "fluentgen.cli.main"}


@cache
def _unpacked(commit):
    done = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if done.returncode:
        pytest.skip(f"needs commit {commit} in git's history")
    folder = tempfile.TemporaryDirectory(prefix="fluentgen-release-")
    root = Path(folder.name)
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(root, filter="data")
    package = (root / "generator").rename(root / "fluentgen")
    (root / "templates").rename(package / "templates")
    return folder


def release_folder(commit=RELEASE):
    """The release's files, with its package importable from this folder."""
    return Path(_unpacked(commit).name)


def run_release(*arguments, cwd, commit=RELEASE):
    """Runs the release's `fluentgen` command, which must succeed."""
    start = (
        f"import sys; sys.path.insert(0, {str(release_folder(commit))!r}); "
        f"from {_COMMANDS[commit]} import main; main()"
    )
    command = [sys.executable, "-c", start, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
