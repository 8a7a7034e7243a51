"""An analysed spec -> the files of a C# SDK."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import sha256

from ...core.output import File
from ...core.parallel import in_parallel
from ...surface import markdown
from ...surface.analysis import Analysis
from ..templating import environment, plain_files
from . import layout
from .code import Source
from .dialect import DEVICE
from .emit.builders import builder_sources
from .emit.client import client_sources
from .emit.context import Context
from .emit.inner import inner_sources
from .emit.models import model_sources
from .emit.properties import Properties
from .emit.resources import resource_sources
from .emit.shapes import Shapes
from .hashing import stamp
from .readme import readme_facts

Files = dict[str, File]
_WORTH_SHARING = 300
"""Operations and types. Below this, starting a worker costs more than it saves."""
_OWN_NAMESPACE = re.compile(r"^(namespace|using) Sdk\b", re.MULTILINE)
_TYPE = re.compile(r"^(?:\w+ )+(?:class|record|interface|enum) (\w+)", re.MULTILINE)


class Renderer:
    def __init__(self, analysis: Analysis, package: str) -> None:
        self.analysis, self.package = analysis, package
        self.context = Context(analysis)
        self.runtime = dict(plain_files("csharp/runtime", ".cs"))
        self.types = {n for text in self.runtime.values() for n in _TYPE.findall(text)}
        self.templates = environment(
            "csharp",
            lines=layout.lines,
            expression_bodied=layout.expression_bodied,
            with_accessors=layout.with_accessors,
            text=markdown.text,
        )

    def files(self) -> Files:
        context, package = self.context, self.package
        shapes, properties = Shapes(context), Properties(context)
        # No alias may have the name of one of the framework's top namespaces.
        taken = {*self.types, "ClientOptions", "NavigationExtensions", "Microsoft"}
        taken.update(package.split("."))
        layers = [
            partial(resource_sources, context, shapes, properties),
            partial(model_sources, context, properties),
            partial(inner_sources, context),
            partial(builder_sources, context, shapes, frozenset(taken)),
            partial(client_sources, context, shapes, package),
        ]
        jobs: list[Callable[[], Files]] = [partial(self._laid_out, f) for f in layers]
        is_large = (
            len(context.api.operations) + len(context.api.types) >= _WORTH_SHARING
        )
        parts = in_parallel(jobs) if is_large else [job() for job in jobs]
        files = {path: file for part in parts for path, file in part.items()}
        for name, text in self.runtime.items():
            moved = _OWN_NAMESPACE.sub(rf"\1 {package}", text)
            files[f"{package}/Runtime/{name}"] = File(self._unhidden(moved))
        facts = readme_facts(context, package, self.analysis.package_version)
        for path, template in (
            (f"{package}.csproj", "project.csproj.jinja"),
            ("README.md", "README.md.jinja"),
        ):
            files[path] = File(self.templates.get_template(template).render(facts))
        return files

    def _unhidden(self, text: str) -> str:
        """The namespace `Acme.Media` hides the runtime's `Media` from a `using` above it."""
        if self.types.isdisjoint(self.package.split(".")):
            return text
        name = f"{self.package}.Runtime"
        pattern = rf"(?ms)^using {re.escape(name)};\n(.*?^namespace [\w.]+;\n)"
        return re.sub(pattern, rf"\1\nusing global::{name};\n", text, count=1).lstrip()

    def _laid_out(self, layer: Callable[[], Iterable[Source]]) -> Files:
        template = self.templates.get_template("source.cs.jinja")
        return {
            "/".join(filter(None, (self.package, source.folder, f"{stem}.cs"))): stamp(
                self._unhidden(template.render(source=source, package=self.package))
            )
            for stem, source in _file_names(layer())
        }


def _file_names(sources: Iterable[Source]) -> Iterator[tuple[str, Source]]:
    """Distinct even where letter case does not count, and good on every system."""
    taken: set[str] = set()
    for source in sorted(sources, key=lambda each: each.stem):
        name = source.stem
        is_odd = len(name) > 80 or not name.isascii() or DEVICE.fullmatch(name)
        if is_odd or name.lower() in taken:
            short = name.encode("ascii", "ignore").decode()[:70]
            name = f"{short}_{sha256(name.encode()).hexdigest()[:8]}"
        taken.add(name.lower())
        yield name, source
