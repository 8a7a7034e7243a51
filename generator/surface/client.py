"""The settings that a client takes because of its API: credentials, servers and values."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from ..core.words import snake
from ..model.operations import SecurityScheme
from ..model.types import Doc, Primitive, Type
from ..name.client import ENVIRONMENT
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


class EnvironmentChoice(NamedTuple):
    """The setting that picks a server."""

    name: str
    urls: dict[str, str]
    """By environment. The first is the default."""


def client_name(analysis: Analysis) -> str:
    """The client's second name, if the configuration gives it one."""
    return "" if analysis.client.name == "Client" else analysis.client.name


def environment_choice(analysis: Analysis) -> EnvironmentChoice | None:
    name = analysis.names.find(CLIENT, ENVIRONMENT)
    urls = {key: server.url for key, server in analysis.api.environments.items()}
    return EnvironmentChoice(name, urls) if name else None


def variable_name(package: str, setting: str) -> str:
    """`SHOP_API_KEY`, however a language spells the package and the setting."""
    return f"{snake(package)}_{snake(setting)}".upper()


def base_url_variable(analysis: Analysis, package: str) -> str:
    """`SHOP_BASE_URL`, unless a credential is read from that."""
    name = variable_name(package, "base_url")
    taken = credential_variables(analysis, package).values()
    return "" if any(name in each for each in taken) else name


def credential_variables(
    analysis: Analysis, package: str
) -> dict[str, tuple[str, ...]]:
    """By each credential's name: its environment variable, or those of a pair."""
    credentials, settings = credentials_of(analysis), analysis.client
    uses = Counter(variable_name(package, each.name) for each in credentials)
    found = {}
    for name, scheme in credentials:
        usual = variable_name(package, name)
        # `api_key` and `api_key_` are two credentials.
        if uses[usual] > 1:
            usual += "_" * name.endswith("_")
        key = settings.env_key(scheme.name, name)
        found[name] = settings.env[key] if key else (usual,)
    return found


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
    for variable in analysis.api.server_variables:
        name = names.of(CLIENT, f"variable {variable.name}")
        found[name] = ClientValue(
            name, Primitive.STRING, variable.doc, variable.name, in_url=True
        )
    for each in analysis.api.client_parameters:
        name = names.of(CLIENT, each.id)
        found[name] = ClientValue(name, each.type, each.doc, each.name, in_url=False)
    return [found[name] for name in sorted(found)]
