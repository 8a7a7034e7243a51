"""`generate` and `check`, for Python programs."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from .config import Config

if TYPE_CHECKING:
    from .result import Result

StrPath = str | os.PathLike[str]


class Overrides(TypedDict, total=False):
    """What the command line's flags set. Each goes before the configuration file."""

    config: StrPath | None
    package: str | None
    language: str | None
    strict: bool
    remote_refs: bool


class ConflictError(Exception):
    """Hand edits clash with what the spec now gives. Nothing was written."""

    def __init__(self, result: Result) -> None:
        super().__init__("\n\n".join(map(str, result.changes.conflicts)))
        self.result = result


def settings(
    spec: StrPath | Sequence[StrPath] | None = None,
    output: StrPath | None = None,
    **overrides: Unpack[Overrides],
) -> Config:
    """The configuration file, or `./fluentgen.yaml`, with the arguments laid over it."""
    from .read.settings import load_config

    if unknown := set(overrides) - set(Overrides.__annotations__):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    path = overrides.get("config")
    return overridden(
        load_config(Path(path) if path else None), spec, output, **overrides
    )


def overridden(
    base: Config,
    /,
    spec: StrPath | Sequence[StrPath] | None = None,
    output: StrPath | None = None,
    **overrides: Unpack[Overrides],
) -> Config:
    specs = [spec] if isinstance(spec, str | os.PathLike) else spec or ()
    return replace(
        base,
        spec=tuple(os.fspath(each) for each in specs) or base.spec,
        output=Path(output) if output else base.output,
        package=overrides.get("package") or base.package,
        language=(overrides.get("language") or base.language).lower(),
        strict=overrides.get("strict") or base.strict,
        remote_refs=overrides.get("remote_refs") or base.remote_refs,
    )


def generate(
    spec: StrPath | Sequence[StrPath] | None = None,
    output: StrPath | None = None,
    *,
    fresh: bool = False,
    on_conflict: Literal["keep", "overwrite"] | None = None,
    **overrides: Unpack[Overrides],
) -> Result:
    """Write or update an SDK, as `fluentgen generate` does.

    Raises:
        InputError: The spec, the configuration or the output folder is at fault.
        ConflictError: Hand edits clash with the spec's changes.
    """
    from .run import run

    config = settings(spec, output, **overrides)
    result = run(config, write=True, fresh=fresh, on_conflict=on_conflict)
    if result.changes.conflicts:
        raise ConflictError(result)
    return result


def check(
    spec: StrPath | Sequence[StrPath] | None = None,
    output: StrPath | None = None,
    *,
    fresh: bool = False,
    **overrides: Unpack[Overrides],
) -> Result:
    """What `generate` would change, as `fluentgen check` reports. Nothing is written."""
    from .run import run

    return run(settings(spec, output, **overrides), write=False, fresh=fresh)
