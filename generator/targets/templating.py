"""Loads a language's templates and the runtime files that are copied as they are."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

_PACKAGE = "fluentgen.templates"


def environment(language: str, **filters: Callable[..., Any]) -> Environment:
    """Nothing is escaped here: text reaches a template already finished."""
    templates = Environment(
        loader=PackageLoader(_PACKAGE, language),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    templates.filters.update(filters)
    # Templates read attributes only; Jinja's fallback to items is a fifth of rendering.
    templates.getattr = getattr  # type: ignore[method-assign, assignment]
    return templates


def plain_files(folder: str, suffix: str) -> Iterator[tuple[str, str]]:
    """The name and text of each file in a folder of `templates/`."""
    for entry in sorted(
        files(_PACKAGE).joinpath(folder).iterdir(), key=lambda each: each.name
    ):
        if entry.name.endswith(suffix):
            yield entry.name, entry.read_text(encoding="utf-8")
