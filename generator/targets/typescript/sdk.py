"""Renders the generated files of a TypeScript SDK from `templates/typescript/sdk/`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from hashlib import sha256

from ...core.words import words
from ...surface.build import Surface
from ...surface.client import client_name, credential_variables, environment_choice
from ...surface.webhooks import webhooks_of
from ..templating import Templates
from .formatting import format_source

Texts = dict[str, str]
"""By path inside `src/`."""
_Variables = Mapping[str, object]
_TAKEN = {"index", "con", "prn", "aux", "nul"}
_TAKEN |= {f"{device}{n}" for device in ("com", "lpt") for n in range(10)}
"""Our own file, and the names that Windows keeps for devices."""


class Sdk:
    def __init__(self, surface: Surface, templates: Templates) -> None:
        self._surface, self._templates = surface, templates

    def client(self, package: str, **variables: object) -> Texts:
        analysis = self._surface.analysis
        webhooks = webhooks_of(analysis, package)
        variables["webhooks"] = webhooks
        variables["client_name"] = client_name(analysis)
        variables["environment"] = environment_choice(analysis)
        variables["variables"] = credential_variables(analysis, package)
        names = ["client", "index", "version", *["webhooks"] * bool(webhooks)]
        return {f"{n}.ts": self._file(f"{n}.ts", n, variables) for n in names}

    def inner(self) -> Texts:
        groups = self._surface.groups
        files = {each.class_name or "Inner": {"group": each} for each in groups}
        return self._folder("inner", "operations", files)

    def resources(self) -> Texts:
        files = {
            classes[0].stem: {"classes": classes}
            for classes in self._surface.resource_files
        }
        return self._folder("resources", "resource", files)

    def builders(self) -> Texts:
        files = {b.name: {"builder": b} for b in self._surface.builders.values()}
        return self._folder("builders", "impl", files)

    def models(self) -> Texts:
        files = {t: {"types": types} for t, types in self._surface.model_files.items()}
        return self._folder("models", "model", files)

    def _folder(
        self, folder: str, template: str, files: Mapping[str, _Variables]
    ) -> Texts:
        """Renders `template` with each file's variables, and the folder's index."""
        names = _file_names(files)
        texts = {
            f"{folder}/{name}": self._file(f"{folder}/{name}", template, files[stem])
            for stem, name in names.items()
        }
        path = f"{folder}/index.ts"
        index = {"files": sorted(names.values()), "only_types": folder == "models"}
        return {path: self._file(path, "folder", index), **texts}

    def _file(self, path: str, template: str, variables: _Variables) -> str:
        code = self._templates.render(f"sdk/{template}.ts.jinja", **variables)
        return format_source(path, code)


def _file_names(stems: Iterable[str]) -> dict[str, str]:
    """Distinct even where letter case does not count, and good on every system."""
    found, taken = {}, set(_TAKEN)
    for stem in sorted(stems):
        name = "-".join(words(stem))
        if name in taken or len(name) > 64 or not name.isascii():
            short = name.encode("ascii", "ignore").decode()[:55]
            name = f"{short}_{sha256(stem.encode()).hexdigest()[:8]}"
        taken.add(name)
        found[stem] = f"{name}.ts"
    return found
