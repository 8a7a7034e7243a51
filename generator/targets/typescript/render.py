"""An analysed spec -> the files of a TypeScript SDK."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial

from ...core.output import GIT_ATTRIBUTES, GIT_IGNORE, File
from ...surface import markdown
from ...surface.analysis import Analysis
from ...surface.build import Surface
from ...surface.distribution import NOTICE
from ..jobs import run_jobs
from ..templating import Templates
from ..validity import require_valid
from .descriptors import Descriptors
from .editor import TypeScriptEditor
from .filters import filters
from .package import npm_name, npm_version
from .readme import readme_facts
from .reference import sections
from .sdk import Sdk, Texts

_TEXT_FILTERS: dict[str, Callable[..., str]] = {
    "code": markdown.code,
    "gist": markdown.gist,
    "text": markdown.text,
    "json": partial(json.dumps, ensure_ascii=False),
}


class Renderer:
    def __init__(self, analysis: Analysis, package: str) -> None:
        self._analysis, self._package = analysis, package
        self._surface = Surface(analysis)
        self._templates = Templates(
            "typescript",
            analysis.templates,
            {**filters(self._surface), **_TEXT_FILTERS},
        )
        self._sdk = Sdk(self._surface, self._templates)
        self._title = analysis.api.title or package
        self._version = npm_version(analysis.package_version)

    def files(self) -> dict[str, File]:
        sdk, api = self._sdk, self._analysis.api
        layers = (sdk.resources, sdk.models, sdk.inner, sdk.builders, self._base)
        jobs: list[Callable[[], Texts]] = [partial(_in_src, each) for each in layers]
        jobs.append(self._top)
        parts = run_jobs(api, jobs)
        texts = {path: text for part in parts for path, text in part.items()}
        if self._analysis.templates:
            require_valid(texts, TypeScriptEditor(), self._templates)
        return {path: File(text) for path, text in texts.items()}

    def _base(self) -> Texts:
        """The client and the runtime."""
        surface = self._surface
        texts = self._sdk.client(
            self._package,
            client=surface.client,
            credentials=surface.credentials,
            values=surface.client_values,
            service=Descriptors(surface).service(self._package),
            title=self._title,
            version=self._version,
        )
        for name, text in self._templates.plain_files("runtime", ".ts"):
            texts[f"runtime/{name}"] = f"// {NOTICE}\n\n{text}"
        return texts

    def _top(self) -> Texts:
        """All that is outside `src/`."""
        distribution = self._surface.distribution
        facts = {
            "name": npm_name(self._package, distribution),
            "version": self._version,
            "title": self._title,
            "distribution": distribution,
            **readme_facts(self._surface, self._package),
        }
        paths = ["package.json", "tsconfig.json", "README.md", GIT_IGNORE]
        if "gitattributes" in distribution.parts:
            paths.append(GIT_ATTRIBUTES)
        if "docs" in distribution.parts:
            paths.append("docs/reference.md")
            facts["sections"] = sections(self._surface)
        return {
            path: self._templates.render(f"{path.removeprefix('.')}.jinja", **facts)
            for path in paths
        }


def _in_src(layer: Callable[[], Texts]) -> Texts:
    return {f"src/{path}": text for path, text in layer().items()}
