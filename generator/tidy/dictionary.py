"""Known misspellings: the dictionary of the `typos` program, and our own list."""

from __future__ import annotations

import json
import subprocess
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib import metadata, resources
from typing import Any

from ..core.diagnostics import Diagnostic, InputError

_FOUND_TYPOS = 2


@cache
def _own_list() -> dict[str, Any]:
    data = resources.files(__package__).joinpath("words.toml")
    return tomllib.loads(data.read_text("utf-8"))


@cache
def own_words(group: str) -> frozenset[str]:
    """One of the groups in words.toml."""
    return frozenset(_own_list()[group].split())


def look_up(words: Iterable[str]) -> dict[str, list[str]]:
    """The misspelt ones among lower-case `words`, each with what it may stand for."""
    asked = set(words)
    found = {
        entry["typo"]: entry["corrections"]
        for entry in map(json.loads, _run_typos("\n".join(asked)).splitlines())
        if entry["type"] == "typo" and entry["typo"] in asked and entry["corrections"]
    }
    for word in asked.intersection(_own_list()["corrections"]):
        found[word] = [_own_list()["corrections"][word]]
    for word in own_words("protect"):
        found.pop(word, None)
    return found


def _run_typos(text: str) -> str:
    if not text:
        return ""
    try:
        # --isolated: a typos.toml in the working directory must not change the SDK.
        done = subprocess.run(
            [_program(), "--isolated", "--format", "json", "-"],
            input=text,
            capture_output=True,
            encoding="utf-8",
        )
    except (OSError, metadata.PackageNotFoundError) as error:
        raise _unavailable(str(error)) from error
    if done.returncode not in (0, _FOUND_TYPOS):
        raise _unavailable(done.stderr.strip())
    return done.stdout


@cache
def _program() -> str:
    """The program installed with us: PATH may lack it, or hold another version."""
    for file in metadata.files("typos") or ():
        if file.name in ("typos", "typos.exe"):
            return str(file.locate())
    raise FileNotFoundError("its package lists no program")


def _unavailable(cause: str) -> InputError:
    fix = "Reinstall the `typos` package, or set `typos: {enabled: false}`."
    message = f"the `typos` program cannot be run: {cause}"
    return InputError(Diagnostic("typos-unavailable", message, fix=fix))
