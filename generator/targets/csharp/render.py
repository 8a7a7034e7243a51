"""An analysed spec -> the files of a C# SDK."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from ...core.output import GIT_ATTRIBUTES, File
from ...surface.analysis import Analysis
from ...surface.build import Surface
from ...surface.distribution import NOTICE
from ..jobs import run_jobs
from ..templating import Templates
from ..validity import require_valid
from .context import Context
from .editor import CSharpEditor
from .filters import filters
from .readme import readme_facts
from .sdk import Sdk, Texts

Files = dict[str, File]
_OWN_NAMESPACE = re.compile(r"^(namespace|using) Sdk\b", re.MULTILINE)
_TYPE = re.compile(r"^(?:\w+ )+(?:class|record|interface|enum) (\w+)", re.MULTILINE)


class Renderer:
    def __init__(self, analysis: Analysis, package: str) -> None:
        self.analysis, self.package = analysis, package
        self.context = Context(Surface(analysis))
        self.templates = Templates("csharp", analysis.templates, filters(self.context))
        self.runtime = dict(self.templates.plain_files("runtime", ".cs"))
        self.types = {n for text in self.runtime.values() for n in _TYPE.findall(text)}

    def files(self) -> Files:
        context, package = self.context, self.package
        sdk = Sdk(context, self.templates, package, self.types)
        layers = (sdk.resources, sdk.models, sdk.inner, sdk.builders, sdk.client)
        jobs: list[Callable[[], Files]] = [partial(self._finished, f) for f in layers]
        parts = run_jobs(context.api, jobs)
        files = {path: file for part in parts for path, file in part.items()}
        for name, text in self.runtime.items():
            moved = _OWN_NAMESPACE.sub(rf"\1 {package}", text)
            files[f"{package}/Runtime/{name}"] = File(
                f"// {NOTICE}\n{self._unhidden(moved)}"
            )
        facts = readme_facts(context, package)
        templates = {
            f"{package}.csproj": "project.csproj.jinja",
            "README.md": "README.md.jinja",
        }
        if "gitattributes" in context.surface.distribution.parts:
            templates[GIT_ATTRIBUTES] = "gitattributes.jinja"
        for path, template in templates.items():
            files[path] = File(self.templates.render(template, **facts))
        return files

    def _unhidden(self, text: str) -> str:
        """The namespace `Acme.Media` hides the runtime's `Media` from a `using` above it."""
        if self.types.isdisjoint(self.package.split(".")):
            return text
        name = f"{self.package}.Runtime"
        pattern = rf"(?ms)^using {re.escape(name)};\n(.*?^namespace [\w.]+;\n)"
        return re.sub(pattern, rf"\1\nusing global::{name};\n", text, count=1).lstrip()

    def _finished(self, layer: Callable[[], Texts]) -> Files:
        texts = {path: self._unhidden(text) for path, text in layer().items()}
        if self.analysis.templates:
            require_valid(texts, CSharpEditor(), self.templates)
        return {f"{self.package}/{path}": File(text) for path, text in texts.items()}
