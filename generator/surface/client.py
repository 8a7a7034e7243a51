"""The settings that a client takes because of its API: credentials and shared values."""

from __future__ import annotations

from typing import NamedTuple

from ..infer.wire import server_variables
from ..model.operations import SecurityScheme
from ..model.types import Doc, Primitive, Type
from ..name.names import CLIENT
from .analysis import Analysis


class Credential(NamedTuple):
    name: str
    scheme: SecurityScheme


class ClientValue(NamedTuple):
    """A variable of the server's URL, or a parameter that is set once for every call."""

    name: str
    type: Type
    doc: Doc
    wire_name: str
    in_url: bool


def credentials_of(analysis: Analysis) -> list[Credential]:
    """Sorted by name."""
    found = [
        Credential(name, scheme)
        for scheme in analysis.api.schemes
        if (name := analysis.names.find(CLIENT, f"scheme {scheme.name}"))
    ]
    return sorted(found, key=lambda each: each.name)


def client_values(analysis: Analysis) -> list[ClientValue]:
    """Sorted by name."""
    names, found = analysis.names, {}
    for variable in server_variables(analysis.api):
        name = names.of(CLIENT, f"variable {variable.name}")
        found[name] = ClientValue(
            name, Primitive.STRING, variable.doc, variable.name, in_url=True
        )
    for each in analysis.api.client_parameters:
        name = names.of(CLIENT, each.id)
        found[name] = ClientValue(name, each.type, each.doc, each.name, in_url=False)
    return [found[name] for name in sorted(found)]
