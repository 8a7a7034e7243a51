"""Descriptions of operations and of the service, which the session carries out.

Types are written as annotation text, such as `"list[models.Job]"`, so that describing
an operation imports no model.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

Location = Literal["path", "query", "querystring", "header", "cookie"]
Contents = str | Mapping[str, str] | None
"""A response's type for each media type. Bare text is JSON's; None is no body."""
Security = Sequence[Sequence[str] | Mapping[str, Sequence[str]]]
"""Alternatives, each naming the client keywords that are sent together. A mapping also
gives each one's scopes, in place of its scheme's."""


class Param(NamedTuple):
    """A parameter that comes from the client, or is not written the default way.

    The default is OpenAPI's: `simple` in paths and headers, exploded `form` in queries
    and cookies.
    """

    location: Location
    name: str
    style: str | None = None
    explode: bool | None = None
    escape: Literal["all", "reserved", "slashes", "none"] = "all"
    """What percent-encoding spares: nothing, reserved characters, slashes or all."""
    format: Literal["base64url", "date", "date-time-rfc1123", "unixtime"] | None = None
    """For bytes that are not base64, and times that are not RFC 3339 date-times."""
    media_type: str | None = None
    """Set when the value is written as a document and not in a style."""
    client: str | None = None
    """The client keyword that gives the value."""
    default: object = None
    """For a client keyword that was not given."""
    required: bool = False
    """Whether a call fails when a client keyword has no value, or a list no items."""
    secret: bool = False
    item_style: str | None = None
    """Joins each list inside a list, which would otherwise be written as JSON."""


class Part(NamedTuple):
    """How one property of a form or multipart body is written."""

    content_type: str | None = None
    style: str | None = None
    explode: bool | None = None
    file: bool = False
    text: bool = False
    """It is a document in a string, such as JSON: sent as it is, and not as a file."""
    clears: bool = False
    """An empty list in it is sent as the empty string."""


class Body(NamedTuple):
    """A request body. Its media type decides how it is written."""

    media_type: str = "application/json"
    parts: Mapping[str, Part] | None = None
    """By property. For a list, by position, with `*` for all other items."""
    type: str | None = None
    """Given where dates or bytes outside any model need a format of their own."""
    raw: bool = False
    """Bytes and text are sent as they are, whatever the media type."""
    sends_null: bool = False
    """It is required and may be null, so None does not mean that there is none."""
    others: Mapping[str, str] | None = None
    """The media type for each kind of value that does not fit the first one:
    `object`, `list`, `text`, `bytes`, or `files` for an object that holds a file."""


class Paging(NamedTuple):
    """How the spec says that a list continues. Each page is read for more than that."""

    style: Literal["single", "link", "cursor", "last_item", "offset", "page"]
    items: Sequence[str] = ()
    """The wire names that lead to the array; none if it is the body."""
    next: Sequence[str] = ()
    """The same for the next link or cursor; for `last_item`, inside that item."""
    send: Sequence[str] = ()
    """Where the cursor, offset or page goes: `query`, `header` or `body`, and a name."""
    more: Sequence[str] = ()
    """A flag that is false on the last page."""
    first: int = 0
    """The first offset or page number, unless the call gave one."""
    operation: Operation | None = None
    """Fetches later pages. The link fills its path parameter `nextLink`, or else the
    one that the first call did not have; the rest keep the first call's values."""
    keeps: Sequence[str] | None = None
    """The first call's query parameters that `operation` takes too; None is all."""
    header: str = ""
    """The response header that holds the next link or cursor, in place of `next`."""
    total: Sequence[str] = ()
    """The number of items in the whole list, where its name is not a usual one."""
    pages: Sequence[str] = ()
    """The same for the number of pages."""
    size: Sequence[str] = ()
    """Where the page size goes, written like `send`."""
    stream: Sequence[str] = ()
    """The flag, written like `send`, that makes the answer a stream of lines."""
    resend: bool = False
    """A next link to the same path is sent the same method and body, not a GET."""
    beside: Sequence[str] = ()
    """Fields that a page has beside its items, and that are not about paging."""
    parts: Sequence[Sequence[Sequence[str]]] = ()
    """Of a cursor in several parts: where each goes and comes from, written like `send`."""


class PolledJob(NamedTuple):
    """A job that reports its own status, as `fluentgen.yaml` describes it."""

    field: Sequence[str]
    """The wire names that lead to the status."""
    done: Sequence[str]
    """The statuses of success, in lower case."""
    failed: Sequence[str] = ()
    operation: Operation | None = None
    """Reads the job. Its first path values are those of the call that started it."""
    key: Sequence[str] = ()
    """The field of the first response that gives the last path value."""
    keeps: Sequence[str] = ()
    """The first call's query parameters that `operation` takes too."""


class Polling(NamedTuple):
    """How a long-running operation ends."""

    result: str | None = None
    final_state_via: str | None = None
    configured: bool = False
    """The user said that it is long-running, so a status in its body is the job's."""
    job: PolledJob | None = None


class Updating(NamedTuple):
    """How an update builder's changes are sent. Places are JSON Pointers into the body."""

    format: Literal[
        "strategic-merge",
        "merge-patch",
        "objects",
        "fields",
        "json-patch",
        "put",
        "body",
    ]
    """What the service does with the body. `strategic-merge` merges objects, and lists
    that have a merge key; `merge-patch` merges objects and maps; `objects` merges objects
    but not maps; `fields` may replace any field that is sent; `json-patch` takes steps;
    `put` replaces the resource; `body` is sent as it was defined."""
    media_type: str | None = None
    """Set where it is not the operation's first."""
    json_patch: str | None = None
    """The media type of a JSON Patch, which is offered too and can append."""
    read: Operation | None = None
    """Gets the resource, with the same path values."""
    read_envelope: str = ""
    """The field of that answer which holds the resource."""
    shared: Sequence[str] = ()
    """The update's parameters that the read is sent too."""
    gives_resource: bool = False
    """Whether the update should answer with the resource."""
    answer_envelope: str = ""
    """The field of the update's answer which holds the resource."""
    wrapper: str = ""
    """The field of the body which holds the resource."""
    merged: Sequence[str] = ()
    """For `fields`: the objects that only group fields, and are merged."""
    merge_keys: Mapping[str, str] | None = None
    """For `strategic-merge`: each merged list's key; empty for a list of plain values."""
    sources: Mapping[str, Sequence[str]] | None = None
    """For `put`: the fields of the body that the resource shows under another name."""
    unreadable: Sequence[Sequence[str]] = ()
    """The fields of the body that the resource hides, or shows in another shape."""
    unshown: Sequence[Sequence[str]] = ()
    """Without a read: the fields of the body that a listed or created resource may lack."""
    replaced: Sequence[Sequence[Sequence[str]]] = ()
    """The path and the fields of each object that is replaced, but may not be known.
    The resource's own path is empty, and is there once for each variant of a union."""
    accepted: Sequence[str] = ()
    """For `put`: the fields of a body that allows no others."""
    mask: str = ""
    """The query parameter that lists the fields to change."""
    needs_etag: bool = False
    """Whether If-Match is required."""


class Operation(NamedTuple):
    """One request and its possible answers."""

    method: str
    path: str
    """A template, perhaps with a fixed `?query`."""
    params: Sequence[Param] = ()
    body: Body | None = None
    responses: Mapping[int | str, Contents] | None = None
    """Successes, by status, by range (`"2XX"`) or `"default"`."""
    errors: Mapping[int | str, Contents] | None = None
    security: Security | None = ()
    """None where the API does not say: the client then sends all that it has."""
    server: Server | None = None
    """Used in place of the service's, unless the client has a `base_url`."""
    paging: Paging | None = None
    polling: Polling | None = None
    updating: Updating | None = None
    waits: bool = True
    """False if the user said that it is not long-running, whatever it answers."""


class Variable(NamedTuple):
    """A variable of a server URL."""

    client: str
    """The client keyword that gives the value."""
    default: str | None = None


class Server(NamedTuple):
    """A URL template. If it is relative or empty, the client needs a `base_url`."""

    url: str
    variables: Mapping[str, Variable] | None = None
    insecure: bool = False
    """It has no TLS though the API has a server that does, so it gets no credentials."""
    environments: Mapping[str, Server] | None = None
    """What replaces it in each environment. None if it serves them all."""


class Scheme(NamedTuple):
    """A way to authenticate."""

    kind: Literal["api_key", "basic", "bearer", "http"]
    location: Location = "header"
    name: str = ""
    """An API key's name on the wire, or the name of an `http` scheme."""
    token_url: str = ""
    """Where an `(id, secret)` pair is exchanged for a bearer token."""
    scopes: Sequence[str] = ()
    variables: Sequence[str] = ()
    """The environment variable that holds it, or one for each half of a pair."""

    @property
    def place(self) -> tuple[str, str]:
        """The location and the name that it is sent under. Headers are lower case."""
        if self.kind != "api_key":
            return "header", "authorization"
        is_header = self.location == "header"
        return self.location, self.name.lower() if is_header else self.name


class Service(NamedTuple):
    """What all operations of an API share."""

    user_agent: str
    server: Server
    schemes: Mapping[str, Scheme] | None = None
    """By client keyword."""
    convention: Literal["", "azure", "azure-management", "google"] = ""
    base_url_variable: str = ""
    """The environment variable that stands in for `base_url`."""

    def names_in(self, location: Location) -> set[str]:
        """The names of the headers, query parameters or cookies that hold credentials."""
        places = (scheme.place for scheme in (self.schemes or {}).values())
        return {name for where, name in places if where == location}
