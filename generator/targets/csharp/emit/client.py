"""`Client`, its options, and the methods that open references."""

from __future__ import annotations

from collections.abc import Iterator

from ....infer.wire import server_variables
from ....model.types import Doc
from ....name.names import CLIENT
from ..code import Declaration, Member, Source
from ..comments import said, summary
from .context import Context
from .descriptors import service_value
from .members import members, openers
from .shapes import Shapes

_CREDENTIALS = {
    "api_key": "An API key, sent as `{0.parameter}` in the {0.location}.",
    "http": "What is sent after `{0.parameter}` in the Authorization header.",
    "basic": "A `(user, password)` pair.",
    "bearer": "A token, or a source of tokens.",
}


def client_sources(context: Context, shapes: Shapes, package: str) -> Iterator[Source]:
    yield Source("", "Client", [_client(context, shapes, package)])
    options = Declaration(
        "public sealed partial record ClientOptions",
        said("The settings of a client."),
        ["ClientOptionsBase"],
    )
    options.members += [
        Member(f"public {type_} {name}", doc=doc, accessors=["get", "init"])
        for name, (type_, doc) in sorted(_options(context).items())
    ]
    yield Source("", "ClientOptions", [options])
    navigation = Declaration(
        "public static partial class NavigationExtensions",
        said("Opens an item of a collection by its key."),
        members=[
            m for node in context.tree.root.walk() for m in openers(context, node)
        ],
    )
    if navigation.members:
        yield Source("", "NavigationExtensions", [navigation])


def _client(context: Context, shapes: Shapes, package: str) -> Declaration:
    service = service_value(context, package)
    changed = "change((ClientOptions)_session.Options)"
    return Declaration(
        "public sealed partial class Client",
        summary(Doc("", f"A client of {context.api.title or package}.")),
        ["NodeBase", "IDisposable"],
        members=[
            Member(f"private static readonly Service s_service = {service}"),
            Member(
                "public Client(ClientOptions? options = null)",
                [],
                said("Makes a client. No request is sent."),
                initializer="base(new Session(s_service, options ?? new()))",
            ),
            Member("private Client(Session session)", [], initializer="base(session)"),
            Member(
                "public Operations.InnerClient Inner",
                "_api",
                said("Every operation of the API, one request each."),
                hashed=False,
            ),
            *members(context, shapes, context.tree.root),
            Member(
                "public Client WithOptions(Func<ClientOptions, ClientOptions> change)",
                f"new(new Session(s_service, {changed}, _session))",
                said(
                    "A copy with other settings, which shares this one's connections."
                ),
            ),
            Member(
                "public void Dispose()",
                "_session.Dispose()",
                said("Closes the connections, unless they are another's."),
            ),
        ],
    )


def _options(context: Context) -> dict[str, tuple[str, tuple[str, ...]]]:
    api, names = context.api, context.names
    found = {}
    for scheme in api.schemes:
        if name := names.find(CLIENT, f"scheme {scheme.name}"):
            about = _CREDENTIALS[scheme.kind].format(scheme)
            if scheme.token_url:
                about += " A `(clientId, clientSecret)` pair is exchanged for tokens."
            found[name] = "Credential?", summary(scheme.doc, about)
    for variable in server_variables(api):
        doc = summary(variable.doc, otherwise=f"`{variable.name}` in the server's URL.")
        found[names.of(CLIENT, f"variable {variable.name}")] = "string?", doc
    for each in api.client_parameters:
        doc = summary(each.doc, otherwise=f"The `{each.name}` parameter of every call.")
        found[names.of(CLIENT, each.id)] = (
            context.types.of(each.type).optional().taken,
            doc,
        )
    return found
