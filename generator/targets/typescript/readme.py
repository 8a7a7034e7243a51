"""What the SDK's README says about this one API."""

from __future__ import annotations

from collections.abc import Callable

from ...model.operations import Parameter
from ...surface.build import Surface
from ...surface.client import client_name
from ...surface.markdown import introduction
from ...surface.signatures import Argument, Arguments
from ..readme import ReadmeExamples
from .code import key, literal, object_of
from .values import Values


def readme_facts(surface: Surface, package: str) -> dict[str, object]:
    api = surface.analysis.api
    return {
        **_Examples(surface, package, Values(api)).facts(),
        "client": client_name(surface.analysis) or "Client",
        "has_credentials": bool(surface.credentials),
        "about": introduction(api.doc),
    }


class _Examples(ReadmeExamples):
    def base_url(self, url: str) -> dict[str, str]:
        return {"baseUrl": literal(url)}

    def needed_values(self) -> dict[str, Parameter | None]:
        """In the order of `ClientOptions`."""
        return dict(sorted(super().needed_values().items()))

    def read(self, *variables: str) -> str:
        codes = [
            f"process.env.{name}" if key(name) == name else f"process.env[{key(name)}]"
            for name in variables
        ]
        return f"[{codes[0]}!, {codes[1]}!]" if codes[1:] else codes[0]

    def arguments(self, arguments: Arguments, code: Callable[[Argument], str]) -> str:
        positional = [each for each in arguments if each.positional]
        options = [each for each in arguments if each.required and not each.positional]
        while positional and not (options or positional[-1].required):
            positional.pop()
        codes = [code(each) if each.required else "undefined" for each in positional]
        if options:
            codes.append(object_of((each.name, code(each)) for each in options))
        return ", ".join(codes)
