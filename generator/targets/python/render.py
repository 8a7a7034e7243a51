"""An analysed spec -> the files of a Python SDK."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...core.output import GIT_ATTRIBUTES, File
from ...fake import describe_service
from ...surface.analysis import Analysis
from ...surface.client import client_name
from ...surface.distribution import NOTICE
from ..jobs import run_jobs
from ..templating import Templates
from .context import Context
from .docs.build import documentation
from .docstrings import describe
from .filters import filters
from .models import Models
from .sdk import Sdk, Texts

Files = dict[str, File]


class Renderer:
    def __init__(self, analysis: Analysis, package: str) -> None:
        self.analysis, self.package = analysis, package
        self.context = Context(analysis)
        self.distribution = self.context.surface.distribution
        models = Models(self.context)
        self.templates = Templates(
            "python", analysis.templates, filters(self.context, models)
        )
        self.sdk = Sdk(self.context, models, self.templates, package)

    def files(self) -> Files:
        sdk = self.sdk
        layers = (sdk.resources, sdk.models, sdk.inner, sdk.builders)
        jobs: list[Callable[[], Files]] = [
            *(partial(self._in_package, layer) for layer in layers),
            partial(documentation, self.context, self.templates, self.package),
            *[self._fake] * ("fake" in self.distribution.parts),
            partial(self._copies, "runtime", "_runtime"),
            self._top,
        ]
        parts = run_jobs(self.analysis.api, jobs)
        return {path: file for part in parts for path, file in part.items()}

    def _in_package(self, layer: Callable[[], Texts]) -> Files:
        return {f"{self.package}/{path}": File(text) for path, text in layer().items()}

    def _copies(self, source: str, folder: str) -> Files:
        """The plain modules in a folder of the templates."""
        return {
            f"{self.package}/{folder}/{name}": File(f"# {NOTICE}\n{text}")
            for name, text in self.templates.plain_files(source, ".py")
        }

    def _fake(self) -> Files:
        folder = f"{self.package}/testing"
        files = self._copies("testing", "testing")
        files[f"{folder}/service.json"] = File(describe_service(self.analysis))
        for name in "init", "main":
            template = f"testing/{name}.py.jinja"
            files[f"{folder}/__{name}__.py"] = File(
                self.templates.render(template, package=self.package)
            )
        return files

    def _top(self) -> Files:
        api, package = self.analysis.api, self.package
        files = self._in_package(self.sdk.client)
        facts = {
            "package": package,
            "has_webhooks": bool(self.sdk.webhooks),
            "client_name": client_name(self.analysis),
            "doc": describe(api.doc, 0, otherwise=f"The {api.title or package} SDK."),
            "distribution": self.distribution,
        }
        templates = {
            f"{package}/__init__.py": "init.py.jinja",
            f"{package}/_version.py": "version.py.jinja",
            "pyproject.toml": "pyproject.toml.jinja",
        }
        if "gitattributes" in self.distribution.parts:
            templates[GIT_ATTRIBUTES] = "gitattributes.jinja"
        for path, template in templates.items():
            files[path] = File(self.templates.render(template, **facts))
        return {**files, f"{package}/py.typed": File("")}
