"""What an API's operations send and receive."""

from __future__ import annotations

from dataclasses import field
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from ..core.diagnostics import Origin
from ..core.immutable import immutable
from .types import Doc, Facets, Scalar, Type

Location = Literal["path", "query", "querystring", "header", "cookie"]
Style = Literal[
    "simple",
    "label",
    "matrix",
    "form",
    "spaceDelimited",
    "pipeDelimited",
    "tabDelimited",
    "deepObject",
    "cookie",
]


@immutable()
class Parameter:
    name: str
    location: Location
    type: Type
    origin: Origin
    required: bool
    style: Style
    explode: bool
    escape: Literal["all", "reserved", "slashes", "none"] = "all"
    """What percent-encoding spares: nothing, reserved characters (`allowReserved`),
    slashes (a path value of several segments), or everything (already encoded)."""
    media_type: str = ""
    """Set when the value is written as a document (`content`) and not in a style."""
    on_client: bool = False
    """The value comes from `Api.client_parameters`, not from the call."""
    client_name: str = ""
    client_default: Scalar | None = None
    """Sent unless the caller says otherwise."""
    secret: bool = False
    deprecated: bool = False
    doc: Doc = field(default=Doc())
    facets: Facets = field(default_factory=dict, compare=False)
    item_style: Style | None = None
    """Of the lists inside a list: Swagger gives them a `collectionFormat` too."""

    @property
    def id(self) -> str:
        return f"{self.location}.{self.name}"


class Format(StrEnum):
    """How a media type is written, in order of preference."""

    JSON = "json"
    FORM = "form"
    MULTIPART = "multipart"
    TEXT = "text"
    BINARY = "binary"
    EVENTS = "events"
    LINES = "lines"


class PartEncoding(NamedTuple):
    """How one property of a form or multipart body is written; None is the default."""

    name: str
    content_type: str | None = None
    style: Style | None = None
    explode: bool | None = None
    text: bool = False
    """It is a document in a string, such as JSON, and not a file."""
    clears: bool = False
    """An empty list in it is sent as the empty string."""


@immutable()
class Content:
    media_type: str
    format: Format
    type: Type
    """STRING for TEXT, BINARY for BINARY; one line's type for LINES; the type of one
    event's data for EVENTS."""
    encodings: tuple[PartEncoding, ...] = ()
    examples: tuple[Any, ...] = field(default=(), compare=False)
    facets: Facets = field(default_factory=dict, compare=False)
    """The limits on a body that has no definition to hold them."""


@immutable()
class Body:
    contents: tuple[Content, ...]
    """Never empty. The first is what the SDK sends unless told otherwise."""
    required: bool
    origin: Origin
    doc: Doc = field(default=Doc())


@immutable()
class Response:
    status: str
    """`200`, `2XX` or `default`."""
    is_error: bool
    contents: tuple[Content, ...]
    """Preferred first; empty where there is no body."""
    origin: Origin
    headers: tuple[Parameter, ...] = ()
    doc: Doc = field(default=Doc())


class ServerVariable(NamedTuple):
    name: str
    default: str | None
    doc: Doc = Doc()


class Server(NamedTuple):
    url: str
    """A template with `{variables}`. It may be relative, or empty."""
    variables: tuple[ServerVariable, ...] = ()
    insecure: bool = False
    """It is reached over a network without TLS, though the spec also lists https."""


class Pageable(NamedTuple):
    """What `x-ms-pageable` declares."""

    items: str
    next_link: str | None
    next_operation: str | None
    """The `Operation.id` that fetches later pages."""


class LongRunning(NamedTuple):
    """What `x-ms-long-running-operation` and its options declare."""

    final_state_via: str | None = None
    result: Type | None = None


class Job(NamedTuple):
    """A job that reports its own status, as the configuration describes it."""

    field: tuple[str, ...]
    done: tuple[str, ...]
    failed: tuple[str, ...]
    operation: str | None = None
    """The id of the operation that reads it."""
    key: tuple[str, ...] = ()
    """The field of the first response that gives that operation's last path value."""


@immutable(kw_only=True)
class Operation:
    id: str
    """Its identity on the wire: `GET /pets/{}`. Where two operations would share
    that, each is `METHOD` and its path as the spec writes it."""
    method: str
    path: str
    """The template that is sent, with any fixed `?query`; never a `#fragment`."""
    origin: Origin
    operation_id: str = ""
    tags: tuple[str, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    """One for each distinct `{name}` of the path, in the path's order; then the
    others, sorted by id."""
    body: Body | None = None
    responses: tuple[Response, ...] = ()
    """Sorted by status. `default` is an error unless nothing else is a success."""
    security: tuple[tuple[str, ...], ...] = ()
    """Alternatives, each naming the schemes that are sent together."""
    security_is_unstated: bool = False
    """The spec does not say, so `security` lists every scheme."""
    scopes: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """A scheme and scopes that suffice, for each choice that the operation gives. Left
    out where the scheme's own scopes are the only choice."""
    server: Server | None = None
    """Set where it differs from the API's."""
    environments: tuple[tuple[str, Server], ...] = ()
    """What replaces `server` in each environment. Empty if it serves them all."""
    pageable: Pageable | None = None
    long_running: LongRunning | None = None
    waits: bool | None = None
    """Whether the configuration says that it is long-running, if it says."""
    job: Job | None = None
    deprecated: bool = False
    doc: Doc = field(default=Doc())

    @property
    def successes(self) -> list[Response]:
        return [response for response in self.responses if not response.is_error]

    @property
    def path_parameters(self) -> list[Parameter]:
        """The path values that a call gives, in order."""
        return [p for p in self.parameters if p.location == "path" and not p.on_client]

    @property
    def label(self) -> str:
        """What the user knows it by, in messages and in the configuration."""
        return self.operation_id or f"{self.method} {self.path}"


@immutable()
class SecurityScheme:
    name: str
    kind: Literal["api_key", "basic", "bearer", "http", "mutual_tls"]
    """OAuth2 and OpenID Connect are `bearer`; `http` is any other HTTP scheme."""
    origin: Origin
    location: Location = "header"
    parameter: str = ""
    """An API key's name on the wire, or the name of an `http` scheme."""
    token_url: str = ""
    """Of the client-credentials flow, if there is one."""
    scopes: tuple[str, ...] = ()
    """What to ask a token credential or the token URL for, unless an operation says."""
    doc: Doc = field(default=Doc())

    @property
    def takes_pair(self) -> bool:
        """Whether it takes a user and a password, or a client's id and secret."""
        return self.kind == "basic" or bool(self.token_url)


class Webhook(NamedTuple):
    """A request that the service makes: a webhook, or an operation's callback."""

    name: str
    payloads: tuple[Content, ...]
    operation_id: str = ""
    headers: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """The values of each header that names the event, by lower-case name."""
