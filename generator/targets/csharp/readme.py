"""What the SDK's README says about this one API."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...model.types import Doc
from ...surface.build import Surface
from ...surface.client import credential_variables, environment_choice
from ...surface.markdown import cell, introduction
from ...surface.prose import prose
from ...surface.signatures import Argument, Arguments
from ...surface.webhooks import secret_variable
from ..readme import ReadmeExamples, way_to
from .code import identifier, literal
from .context import Context
from .sdk import client_class
from .signatures import names
from .values import Values


def readme_facts(context: Context, package: str) -> dict[str, object]:
    surface = context.surface
    return {
        **_Examples(surface, package, Values(context, package)).facts(),
        "package": package,
        "distribution": surface.distribution,
        "title": " ".join(prose(Doc("", context.api.title)).split()) or package,
        "about": introduction(context.api.doc),
        "client": client_class(context) or "Client",
        "variables": {
            name: " and ".join(map(cell, each))
            for name, each in credential_variables(surface.analysis, package).items()
        },
        "environments": dict(_environments(context)),
        "webhook_variable": secret_variable(surface.analysis, package),
        "places": list(_places(surface)),
    }


def _environments(context: Context) -> Iterator[tuple[str, str]]:
    """The setting that picks each, and its URL. The first is the default."""
    if choice := environment_choice(context.surface.analysis):
        for name, url in choice.urls.items():
            yield cell(f"{choice.name} = {literal(name)}"), cell(url)


def _places(surface: Surface) -> Iterator[tuple[str, list[str]]]:
    """The code that reaches each class, and what it offers for its operations."""
    for class_ in surface.nodes.values():
        offers = [
            member.name
            for each in class_.endpoints
            for member in each.members
            if member not in each.variants
        ]
        if offers:
            yield way_to(surface, class_, lambda item: names(item.keys)), offers


class _Examples(ReadmeExamples):
    def base_url(self, url: str) -> dict[str, str]:
        return {"BaseUrl": f"new Uri({literal(url)})"}

    def read(self, *variables: str) -> str:
        codes = [
            f"Environment.GetEnvironmentVariable({literal(v)})!" for v in variables
        ]
        return f"({', '.join(codes)})" if codes[1:] else codes[0]

    def arguments(self, arguments: Arguments, code: Callable[[Argument], str]) -> str:
        last = max((n for n, each in enumerate(arguments) if each.required), default=-1)
        return ", ".join(
            f"{identifier(each.name)}: {code(each) if each.required else 'null'}"
            for each in arguments[: last + 1]
        )
