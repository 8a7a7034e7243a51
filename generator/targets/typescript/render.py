"""An analysed spec -> the files of a TypeScript SDK."""

from __future__ import annotations

from ...core.output import File
from ...core.parallel import in_parallel
from ...surface.analysis import Analysis
from ...surface.build import Surface
from ..templating import Templates
from .descriptors import Descriptors
from .filters import filters
from .sdk import Sdk

_WORTH_SHARING = 300
"""Operations and types. Below this, starting a worker costs more than it saves."""


def render(analysis: Analysis, package: str) -> dict[str, File]:
    api, surface = analysis.api, Surface(analysis)
    templates = Templates("typescript", analysis.templates, filters(surface))
    sdk = Sdk(surface, templates)
    jobs = [sdk.resources, sdk.models, sdk.inner, sdk.builders]
    is_large = len(api.operations) + len(api.types) >= _WORTH_SHARING
    parts = in_parallel(jobs) if is_large else [job() for job in jobs]
    parts.append(
        sdk.client(
            package,
            client=surface.client,
            credentials=surface.credentials,
            values=surface.client_values,
            service=Descriptors(surface).service(package),
            title=api.title or package,
        )
    )
    texts = {f"src/{path}": text for part in parts for path, text in part.items()}
    for name, text in templates.plain_files("runtime", ".ts"):
        texts[f"src/runtime/{name}"] = text
    facts = {"package": package, "version": analysis.package_version}
    for name in "package.json", "tsconfig.json":
        texts[name] = templates.render(f"{name}.jinja", **facts)
    return {path: File(text) for path, text in texts.items()}
