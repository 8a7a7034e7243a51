"""An analysed spec -> the files of a Python SDK."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...core.output import File
from ...core.parallel import in_parallel
from ...fake import describe_service
from ...surface.analysis import Analysis
from ..templating import Templates
from .context import Context
from .docs.build import documentation
from .docstrings import describe
from .filters import filters
from .models import Models
from .sdk import Sdk, Texts

Files = dict[str, File]
_COPIED = {"runtime": "_runtime", "testing": "testing"}
"""Folders of plain modules among the templates, and their names in the SDK."""
_WORTH_SHARING = 300
"""Operations and types. Below this, starting a worker costs more than it saves."""


class Renderer:
    def __init__(self, analysis: Analysis, package: str) -> None:
        self.analysis, self.package = analysis, package
        self.context = Context(analysis)
        models = Models(self.context)
        self.templates = Templates(
            "python", analysis.templates, filters(self.context, models)
        )
        self.sdk = Sdk(self.context, models, self.templates)

    def files(self) -> Files:
        sdk = self.sdk
        layers = (sdk.resources, sdk.models, sdk.inner, sdk.builders)
        jobs: list[Callable[[], Files]] = [
            *(partial(self._in_package, layer) for layer in layers),
            partial(documentation, self.context, self.templates, self.package),
            self._fake,
            self._copies,
            self._top,
        ]
        api = self.analysis.api
        is_large = len(api.operations) + len(api.types) >= _WORTH_SHARING
        parts = in_parallel(jobs) if is_large else [job() for job in jobs]
        return {path: file for part in parts for path, file in part.items()}

    def _in_package(self, layer: Callable[[], Texts]) -> Files:
        return {f"{self.package}/{path}": File(text) for path, text in layer().items()}

    def _copies(self) -> Files:
        return {
            f"{self.package}/{folder}/{name}": File(text)
            for source, folder in _COPIED.items()
            for name, text in self.templates.plain_files(source, ".py")
            # The fake's own names the package, and comes from a template.
            if f"{folder}/{name}" != "testing/__init__.py"
        }

    def _fake(self) -> Files:
        folder = f"{self.package}/testing"
        files = {f"{folder}/service.json": File(describe_service(self.analysis))}
        for name in "init", "main":
            template = f"testing/{name}.py.jinja"
            files[f"{folder}/__{name}__.py"] = File(
                self.templates.render(template, package=self.package)
            )
        return files

    def _top(self) -> Files:
        api, package = self.analysis.api, self.package
        files = self._in_package(partial(self.sdk.client, package))
        facts = {
            "package": package,
            "doc": describe(api.doc, 0, otherwise=f"The {api.title or package} SDK."),
            "distribution": package.strip("_").replace("_", "-"),
            "version": self.analysis.package_version,
        }
        for path, template in (
            (f"{package}/__init__.py", "init.py.jinja"),
            ("pyproject.toml", "pyproject.toml.jinja"),
        ):
            files[path] = File(self.templates.render(template, **facts))
        return {**files, f"{package}/py.typed": File("")}
