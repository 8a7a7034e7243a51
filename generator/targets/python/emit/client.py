"""`Client` and `AsyncClient`."""

from __future__ import annotations

from ....infer.wire import server_variables
from ....model.types import Doc
from ....name.names import CLIENT
from ..code import Assignment, Class, Method, Module, call, dict_of
from ..dialect import CLIENT_OPTIONS
from ..docstrings import describe
from .calls import Scope
from .context import FLAVOURS, Context, Flavour
from .descriptors import service_value
from .members import members
from .signatures import Argument, Arguments, Signatures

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
    "polling_interval": "Seconds between polls, whatever the service suggests.",
    "polling_timeout": "Seconds to wait for a long-running operation.",
    "retry_all_methods": "Whether to retry requests that may not be safe to repeat.",
    "trusted_origins": "Other origins that may be sent the credentials.",
}
_WITH_OPTIONS = """\
A copy with these settings changed, which shares this one's connections.

A credential makes it another identity, without this one's credentials and
cookies. None signs it out."""


def client_module(context: Context, signatures: Signatures, package: str) -> Module:
    module = Module("_client.py", "The clients.")
    module.items.append(Assignment("_SERVICE", "", service_value(context, package)))
    for flavour in FLAVOURS:
        prefix = flavour.prefix
        kind = "An async client" if flavour.is_async else "A client"
        title = context.api.title or package
        doc = describe(Doc("", f"{kind} of {title}."), 4)
        class_ = Class(f"{prefix}Client", [f"{prefix}BaseClient"], doc)
        class_.methods += _construction(context, flavour)
        body = [f"return inner.{prefix}Inner(self._session)"]
        doc = "Every operation of the API, one request each."
        class_.methods.append(
            Method("inner", [], f"{prefix}Inner", body, doc, ["property"])
        )
        class_.methods += members(
            Scope(context, signatures, flavour), context.tree.root
        )
        module.items.append(class_)
    return module


def _construction(context: Context, flavour: Flavour) -> list[Method]:
    credentials, values = _credentials(context, flavour), _values(context)
    options = [
        Argument(
            name,
            name,
            f"{type_.format(Async=flavour.prefix)} | None",
            False,
            Doc("", _OPTIONS[name]),
        )
        for name, type_ in CLIENT_OPTIONS.items()
    ]
    arguments = Arguments((), [*credentials, *values, *options])
    passed = [
        f"{keyword}={dict_of((each.name, each.name) for each in group)}"
        for keyword, group in (("credentials", credentials), ("values", values))
        if group
    ] + [each.passed for each in options]
    changeable = [
        f"{each.name}: {each.annotation} | Unchanged = UNCHANGED"
        for each in credentials
    ] + [each.declaration for each in (*values, *options)]
    return [
        Method(
            "__init__",
            arguments.declarations,
            "None",
            [call("super().__init__", "_SERVICE", *passed)],
            arguments.documented("Makes a client. No request is sent."),
        ),
        Method(
            "with_options",
            ["*", *changeable],
            "Self",
            [f"return {call('self._with_options', *passed)}"],
            _WITH_OPTIONS,
        ),
    ]


def _credentials(context: Context, flavour: Flavour) -> list[Argument]:
    found = []
    for scheme in context.api.schemes:
        if name := context.names.find(CLIENT, f"scheme {scheme.name}"):
            type_, about = _CREDENTIALS[scheme.kind]
            if scheme.token_url:
                about += " A `(client_id, client_secret)` pair is exchanged for tokens."
            found.append(
                Argument(
                    name, name, f"{flavour.prefix}{type_} | None", False, Doc("", about)
                )
            )
    return sorted(found)


def _values(context: Context) -> list[Argument]:
    api, found = context.api, {}
    for variable in server_variables(api):
        name = context.names.of(CLIENT, f"variable {variable.name}")
        found[name] = Argument(name, name, "str | None", False, variable.doc)
    for parameter in api.client_parameters:
        name = context.names.of(CLIENT, parameter.id)
        found[name] = Argument(
            name,
            name,
            context.types.taken(parameter.type, optional=True),
            False,
            parameter.doc,
        )
    return sorted(found.values())
