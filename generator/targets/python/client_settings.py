"""The keywords that `Client` takes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...model.types import Doc
from ...surface.client import (
    base_url_variable,
    credential_variables,
    environment_choice,
)
from .code import literal
from .context import Context
from .dialect import CLIENT_OPTIONS
from .signatures import Flavor

_CREDENTIALS = {
    "api_key": ("Secret", "An API key, or a function that gives one."),
    "http": ("Secret", "The credential, or a function that gives it."),
    "basic": ("BasicAuth", "A `(user, password)` pair, or a function that gives one."),
    "bearer": (
        "BearerAuth",
        "A token, a function that gives one, or a token credential.",
    ),
}
_OPTIONS = {
    "base_url": "Replaces the service's URL, base path included.",
    "http_client": "Sends the requests. It is never changed or closed.",
    "timeout": "Seconds to wait on the network.",
    "max_retries": "How often a request that failed harmlessly is sent again.",
    "headers": "Sent with every request.",
    "query": "Added to the query of every request, whether the API lists it or not.",
    "polling_interval": "Seconds between polls, whatever the service suggests.",
    "polling_timeout": "Seconds to wait for a long-running operation.",
    "retry_all_methods": "Whether to retry requests that may not be safe to repeat.",
    "trusted_origins": "Other origins that may be sent the credentials.",
}


class Setting(NamedTuple):
    name: str
    annotation: str
    doc: Doc
    option: str = ""
    """The runtime's name for it, if that is another."""


class ClientSettings(NamedTuple):
    credentials: list[Setting]
    values: list[Setting]
    """Variables of the server's URL, and parameters that every call shares."""
    options: list[Setting]
    """Those that every SDK has."""


def client_settings(context: Context, flavor: Flavor, package: str) -> ClientSettings:
    values = [
        Setting(each.name, context.types.taken(each.type, optional=True), each.doc)
        for each in context.surface.client_values
    ]
    about = dict(_OPTIONS)
    if variable := base_url_variable(context.surface.analysis, package):
        about["base_url"] += f" A client that is given no server reads {variable}."
    options = [
        Setting(
            name, f"{type_.format(Async=flavor.prefix)} | None", Doc("", about[name])
        )
        for name, type_ in CLIENT_OPTIONS.items()
    ]
    if choice := environment_choice(context.surface.analysis):
        annotation = f"Literal[{', '.join(map(literal, choice.urls))}] | None"
        doc = Doc("", f"The server to call. By default, `{next(iter(choice.urls))}`.")
        options.insert(0, Setting(choice.name, annotation, doc, "environment"))
    return ClientSettings(list(_credentials(context, flavor, package)), values, options)


def _credentials(context: Context, flavor: Flavor, package: str) -> Iterator[Setting]:
    variables = credential_variables(context.surface.analysis, package)
    for name, scheme in context.surface.credentials:
        type_, about = _CREDENTIALS[scheme.kind]
        if scheme.token_url:
            about += " A `(client_id, client_secret)` pair is exchanged for tokens."
        read = " and ".join(variables[name])
        about += f" A client that is given no credential reads {read}."
        annotation = f"{flavor.prefix}{type_} | NotGiven | None"
        yield Setting(name, annotation, Doc("", about))
