"""An analysed spec -> the files of a Python SDK."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ...core.output import File
from ...core.parallel import in_parallel
from ...fake import describe_service
from ...name.names import MODELS
from ...surface.analysis import Analysis
from ..templating import environment
from . import layout
from .code import Assignment, Module
from .copies import copies
from .docs.build import documentation
from .docstrings import describe, quoted
from .emit.builders import builder_modules
from .emit.client import client_module
from .emit.context import Context
from .emit.inner import inner_modules
from .emit.models import model_modules
from .emit.packages import lazy_package
from .emit.resources import resource_modules
from .emit.signatures import Signatures
from .imports import complete, import_blocks
from .outline import outline_of

Files = dict[str, File]
_WORTH_SHARING = 300
"""Operations and types. Below this, starting a worker costs more than it saves."""


class Renderer:
    def __init__(self, analysis: Analysis, package: str) -> None:
        self.analysis, self.package = analysis, package
        self.context = Context(analysis)
        self.signatures = Signatures(self.context)
        self.templates = environment(
            "python",
            statement=layout.statement,
            signature=layout.signature,
            class_head=layout.class_head,
            docstring=quoted,
            import_blocks=import_blocks,
            is_assignment=lambda item: isinstance(item, Assignment),
        )
        self._module = self.templates.get_template("module.py.jinja")

    def files(self) -> Files:
        jobs: list[Callable[[], Files]] = [
            self._resources,
            self._models,
            self._inner,
            self._builders,
            self._documentation,
            self._fake,
            self._copies,
            self._top,
        ]
        api = self.analysis.api
        is_large = len(api.operations) + len(api.types) >= _WORTH_SHARING
        parts = in_parallel(jobs) if is_large else [job() for job in jobs]
        return {path: file for part in parts for path, file in part.items()}

    def _laid_out(self, modules: list[Module]) -> Files:
        return {
            f"{self.package}/{module.path}": File(
                self._module.render(module=module), outline_of(module)
            )
            for module in map(complete, modules)
        }

    def _lazy(
        self,
        name: str,
        doc: str,
        modules: list[Module],
        renamed: Mapping[str, str] = {},
    ) -> Files:
        return self._laid_out([lazy_package(name, doc, modules, renamed), *modules])

    def _models(self) -> Files:
        names = self.analysis.names
        renamed = {
            old: names.model(id_) for old, id_ in names.aliases.get(MODELS, {}).items()
        }
        return self._lazy(
            "models", "The API's data.", model_modules(self.context), renamed
        )

    def _inner(self) -> Files:
        modules = inner_modules(self.context, self.signatures)
        return self._lazy("inner", "One method for each operation.", modules)

    def _resources(self) -> Files:
        modules = resource_modules(self.context, self.signatures)
        return self._lazy(
            "resources", "Collections, references and resources.", modules
        )

    def _builders(self) -> Files:
        modules = builder_modules(self.context, self.signatures)
        return self._lazy("builders", "Builders and their stages.", modules)

    def _documentation(self) -> Files:
        return documentation(
            self.context, self.signatures, self.templates, self.package
        )

    def _copies(self) -> Files:
        return {f"{self.package}/{path}": file for path, file in copies().items()}

    def _fake(self) -> Files:
        folder = f"{self.package}/testing"
        files = {f"{folder}/service.json": File(describe_service(self.analysis))}
        for name in "init", "main":
            template = self.templates.get_template(f"testing/{name}.py.jinja")
            files[f"{folder}/__{name}__.py"] = File(
                template.render(package=self.package)
            )
        return files

    def _top(self) -> Files:
        api, package = self.analysis.api, self.package
        files = self._laid_out([client_module(self.context, self.signatures, package)])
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
            files[path] = File(self.templates.get_template(template).render(facts))
        return {**files, f"{package}/py.typed": File("")}
