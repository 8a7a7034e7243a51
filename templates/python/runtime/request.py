"""Turns an operation and the arguments of a call into a request to send."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypedDict

import httpx2

from . import media, styles, urls
from .bodies import encode_body
from .errors import UsageError
from .forms import form_pairs
from .operation import Body, Location, Operation, Param
from .options import Options
from .payload import Payload
from .redaction import Secrets

Reading = Literal["body", "download", "events", "lines"]
_Given = dict[str, tuple[Param, Any]]
_TYPE = Param("header", "Content-Type")


class Arguments(TypedDict, total=False):
    """The values of one call. Those that are None are not sent."""

    path: Sequence[object]
    """In the template's order, one for each name that the client does not give."""
    query: Mapping[str, object]
    headers: Mapping[str, object]
    cookies: Mapping[str, object]
    querystring: object
    body: object
    content_type: str | None


class Outgoing(NamedTuple):
    """A request, less the credentials, which depend on where it ends up going."""

    options: Options
    operation: Operation
    home: httpx2.URL
    """The endpoint where the call began."""
    method: str
    url: httpx2.URL
    headers: Mapping[str, str]
    """By lower-case name."""
    cookies: Sequence[str]
    payload: Payload | None
    body: object
    """What the payload was made from."""
    secrets: Secrets
    accept: str
    stream: bool
    token_origin: urls.Origin | None = None
    """Set in a request for an OAuth2 token: the one place that it may go."""
    allow: Callable[[float], float] = float
    """Is told of each wait before a retry, and raises if there is no time for it."""

    def __repr__(self) -> str:
        return f"<{self.label(self.method, self.url)}>"

    def label(self, method: str, url: httpx2.URL) -> str:
        return f"{method} {self.secrets.hide(urls.shown(url))}"

    def credential_keywords(self) -> Sequence[str]:
        """The client keywords whose credentials this request sends."""
        schemes = self.options.service.schemes or {}
        return self.options.identity.keywords_for(self.operation.security, schemes)

    def get(self, url: httpx2.URL) -> Outgoing:
        """The GET that follows this request up, without what belonged to it alone."""
        own = ("content-", "if-", "range", "idempotency-", "repeatability-")
        headers = {n: v for n, v in self.headers.items() if not n.startswith(own)}
        if self.options.trusts(url, self.home):
            added = _given(self.options, Operation("GET", ""), "query", None)
            pairs = urls.overlaid(_query_pairs(added, "GET"), urls.pairs_of(url))
            url = urls.with_pairs(url, pairs)
        options = self.options.for_later_calls()
        return self._replace(
            options=options, method="GET", url=url, headers=headers, payload=None
        )


def prepare(
    options: Options,
    operation: Operation,
    arguments: Arguments,
    reading: Reading = "body",
) -> Outgoing:
    """The request for a call. Raises UsageError if there can be none."""
    try:
        return _prepare(options, operation, arguments, reading)
    except UnicodeEncodeError as error:
        problem = f"A value holds a character that {error.encoding} cannot encode."
    except TypeError as error:
        problem = f"A value cannot be sent: {error}"
    except httpx2.InvalidURL as error:
        problem = f"The request has no valid URL: {error}"
    # Raised out here, because the first error holds the value, which may be secret.
    raise UsageError(problem)


def _prepare(
    options: Options, operation: Operation, arguments: Arguments, reading: Reading
) -> Outgoing:
    path = _given(options, operation, "path", path_values(operation, arguments))
    query = _given(options, operation, "query", arguments.get("query"))
    headers = _given(options, operation, "header", arguments.get("headers"))
    cookies = _given(options, operation, "cookie", arguments.get("cookies"))
    body = arguments.get("body")

    named = map(arguments.get, ("query", "headers", "cookies"))
    secrets = Secrets(options.query, options.values, *named)
    secrets.search(body, (operation.body or Body()).type)
    for given in (path, query, headers, cookies):
        secrets.add([styles.as_texts(v, p) for p, v in given.values() if p.secret])

    for name in urls.placeholders(operation.path):
        path.setdefault(name, (Param("path", name), None))
    home = options.endpoint(operation.server)
    url = urls.below(home, urls.fill_path(operation.path, path))
    pairs = _query_pairs(query, operation.method)
    pairs += _whole_query(operation, arguments.get("querystring"))

    texts = {
        name.lower(): styles.checked_header(name, styles.header_text(*item))
        for name, item in headers.items()
    }
    payload = None
    if body is not None or (operation.body and operation.body.sends_null):
        content_type = _content_type(options, arguments) or texts.get("content-type")
        payload = encode_body(operation.body or Body(), body, content_type)
    return Outgoing(
        options,
        operation,
        home,
        operation.method,
        urls.with_pairs(url, urls.overlaid(urls.pairs_of(url), pairs)),
        texts,
        [pair for item in cookies.values() for pair in styles.cookie_pairs(*item)],
        payload,
        body,
        secrets,
        _accept(operation, reading),
        reading != "body",
    )


def _content_type(options: Options, arguments: Arguments) -> str | None:
    """The media type that the caller asked for, in the call or on the client."""
    headers = arguments.get("headers", {})
    given = {name.lower(): value for name, value in headers.items() if value}
    header = {**options.headers, **given}.get("content-type")
    return arguments.get("content_type") or (styles.header_text(_TYPE, header) or None)


def _query_pairs(query: _Given, method: str) -> list[str]:
    pairs: list[str] = []
    for param, value in query.values():
        own = styles.query_pairs(param, value)
        if not own and (param.required or method == "DELETE"):
            raise UsageError(
                f"The query parameter {param.name} is empty, and would be left out. "
                "The request would then apply to everything."
            )
        pairs += own
    return pairs


def path_names(operation: Operation) -> list[str]:
    """The names of the path values that a call gives."""
    fixed = {p.name for p in operation.params if p.location == "path" and p.client}
    return [name for name in urls.placeholders(operation.path) if name not in fixed]


def path_values(operation: Operation, arguments: Arguments) -> dict[str, object]:
    names, values = path_names(operation), arguments.get("path", ())
    if len(names) != len(values):
        raise UsageError(
            f"{operation.path} takes {len(names)} path values, not {len(values)}."
        )
    return dict(zip(names, values, strict=True))


def _given(
    options: Options,
    operation: Operation,
    location: Location,
    values: Mapping[str, object] | None,
) -> _Given:
    """The parameters of one location that have a value, from the call or the client."""
    params = {p.name: p for p in operation.params if p.location == location}
    given: _Given = {}
    added = options.query if location == "query" else {}
    for name in {**params, **(values or {}), **added}:
        param = params.get(name) or Param(location, name)
        value = (values or {}).get(name)
        if value is None:
            value = added.get(name)
        if value is None:
            value = options.values.get(param.client or "", param.default)
        if value is not None:
            given[name] = param, value
        elif param.client and (param.required or location == "path"):
            raise UsageError(f"This call needs {param.client}. Pass it to the client.")
    return given


def _whole_query(operation: Operation, value: object) -> list[str]:
    """OpenAPI 3.2's `querystring` parameter."""
    if value is None:
        return []
    params = (p for p in operation.params if p.location == "querystring")
    param = next(params, Param("querystring", ""))
    if media.essence(param.media_type or media.FORM) != media.FORM:
        return [styles.percent_encode(styles.as_texts(value, param))]
    if isinstance(value, str):
        return styles.percent_encode(value, "/:@!$&'()*+,;=?%").split("&")
    return form_pairs(value, Body(media.FORM))


def _accept(operation: Operation, reading: Reading) -> str:
    declared: dict[str, None] = {}
    for contents in (operation.responses or {}).values():
        names = [media.JSON] if isinstance(contents, str) else contents or ()
        declared.update(dict.fromkeys(names))
    if reading == "events":
        return media.EVENTS
    if reading == "lines":
        wanted = [name for name in declared if _is_stream(name)]
    elif reading == "download":
        wanted = [name for name in declared if not media.is_json(name)]
    else:
        wanted = [name for name in declared if not _is_stream(name)]
    return styles.checked_header("Accept", ", ".join(wanted or declared) or "*/*")


def _is_stream(media_type: str) -> bool:
    # Kubernetes has application/json;stream=watch.
    named = media.is_lines(media_type) or media.essence(media_type) == media.EVENTS
    return named or "stream=" in media_type
