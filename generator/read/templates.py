"""Reads the folder that `templates` in the configuration names."""

from __future__ import annotations

from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from ..core.config import Config
from ..core.confinement import confine
from ..core.diagnostics import Diagnostic, InputError, Report
from .locations import LocalFile, Unreadable


class TemplateFile(NamedTuple):
    name: str
    """Its path as the user would write it, for messages."""
    text: str


def read_templates(
    config: Config, language: str, report: Report
) -> dict[str, TemplateFile]:
    """The user's templates, by their path in the folder. Hidden files are left out."""
    folder, at = config.templates, config.at("templates")
    if folder is None:
        return {}
    if not confine(folder, config, at).is_dir():
        message = f"there is no folder {str(folder)!r}"
        raise InputError(Diagnostic("template", message, at, "Check the path."))
    found = {
        path: TemplateFile(str(folder / path), _text(folder / path, config))
        for path in _paths_in(folder)
    }
    built_in = _paths_in(Path(str(files("fluentgen.templates") / language)))
    for path, file in found.items():
        if path not in built_in and not any(path in f.text for f in found.values()):
            similar = get_close_matches(path.lower(), built_in, 1, cutoff=0)
            message = f"no {language} template has this path, and none of yours uses it"
            fix = f"Did you mean {similar[0]}?"
            report.extend(
                [
                    Diagnostic(
                        "unused-template", message, None, fix, "warning", file.name
                    )
                ]
            )
    return found


def _paths_in(folder: Path) -> list[str]:
    paths = (each.relative_to(folder) for each in folder.rglob("*") if each.is_file())
    return sorted(
        each.as_posix()
        for each in paths
        if not any(part.startswith((".", "__pycache__")) for part in each.parts)
    )


def _text(path: Path, config: Config) -> str:
    confine(path, config, config.at("templates"))
    try:
        text = LocalFile(str(path), referred_to=True).read().decode("utf-8-sig")
    except Unreadable as error:
        raise InputError(error.about_file(str(path))) from None
    except UnicodeDecodeError:
        fix = "Save it as UTF-8."
        raise InputError(
            Diagnostic("template", "this is not UTF-8 text", fix=fix, file=str(path))
        ) from None
    return text.replace("\r\n", "\n")
