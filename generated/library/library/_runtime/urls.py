"""Builds URLs from templates and links, so that no value changes their structure."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from urllib.parse import unquote, unquote_plus

import httpx2

from .errors import UsageError
from .media import is_array, is_object
from .operation import Param, Server
from .styles import as_texts, path_text, percent_encode

Origin = tuple[str, str, int | None]

_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_HOST = r"(\[[\da-fA-F:]+\]|[\w.-]*)(:\d+)?"
_BASE_PATH = r"(/[\w.~/-]*)?"
_LITERAL = "/:@!$&'()*+,;=%"


def origin(url: httpx2.URL) -> Origin:
    return url.scheme, url.host, url.port


def absolute_url(text: str | httpx2.URL, what: str) -> httpx2.URL:
    """Parse a URL that requests can be sent to."""
    try:
        url = httpx2.URL(text)
    except httpx2.InvalidURL:
        url = httpx2.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise UsageError(f"{what} must be a valid URL that starts with http(s)://.")
    return url


def shown(url: httpx2.URL) -> str:
    """A URL without the parts that may hold credentials."""
    path = url.raw_path.decode().partition("?")[0]
    return f"{url.scheme}://{url.netloc.decode()}{path}"


def server_url(server: Server, values: Mapping[str, object]) -> str:
    """A server's URL with its variables filled in. It may be relative."""

    def fill(match: re.Match[str]) -> str:
        variable = (server.variables or {}).get(match[1])
        if variable is None:
            raise UsageError(f"The API does not say what {match[0]} is. Pass base_url.")
        value = values.get(variable.client)
        if value is not None:
            text = str(as_texts(value, Param("path", match[1])))
            if text != variable.default:
                return _server_value(variable.client, text, match)
        if variable.default is None:
            raise UsageError(f"Pass {variable.client} or base_url to the client.")
        return variable.default

    return _PLACEHOLDER.sub(fill, server.url)


def _server_value(keyword: str, text: str, match: re.Match[str]) -> str:
    before, after = match.string[: match.start()], match.string[match.end() :]
    ends_host = after[:1] in ("", "/")
    if not before and ends_host:
        # Azure's {endpoint} is a whole URL.
        return text.rstrip("/")
    if "/" in before.split("//", 1)[-1]:
        if not _has_dots(text):
            return percent_encode(text, "/:@,")
    elif not before and re.fullmatch(r"https?://[\w.\-:]+", text):
        return text
    elif re.fullmatch(_HOST + _BASE_PATH if ends_host else _HOST, text):
        return text.rstrip("/")
    raise UsageError(f"{keyword} does not fit {match[0]} in the URL {match.string}.")


def _has_dots(text: str) -> bool:
    return any(part in (".", "..") for part in re.split(r"[/\\]", unquote(text)))


def placeholders(template: str) -> list[str]:
    """The distinct names of a path template, in order."""
    return list(dict.fromkeys(_PLACEHOLDER.findall(template)))


def fill_path(template: str, given: Mapping[str, tuple[Param, object]]) -> str:
    """A path template with its values, as an encoded path and perhaps a query."""
    path, mark, query = template.partition("?")

    def in_query(name: str) -> str:
        param, value = given[name]
        return _path_value(param._replace(escape="all"), value)

    filled = _fill(path, _LITERAL, lambda name: _path_value(*given[name]))
    return filled + mark + _fill(query, _LITERAL + "?", in_query)


def _fill(template: str, spared: str, value: Callable[[str], str]) -> str:
    pieces = _PLACEHOLDER.split(template)

    def filled(index: int) -> str:
        text = value(pieces[index])
        # Inside an OData string literal, an apostrophe is written twice.
        quoted = pieces[index - 1].endswith("'") and pieces[index + 1].startswith("'")
        return re.sub("'|%27", r"\g<0>\g<0>", text) if quoted else text

    return "".join(
        filled(index) if index % 2 else percent_encode(piece, spared)
        for index, piece in enumerate(pieces)
    )


def _path_value(param: Param, value: object) -> str:
    texts = as_texts(value, param) if value is not None else ""
    if param.escape == "none" and isinstance(texts, str):
        # An Azure scope is a resource id, which repeats the template's slash.
        texts = texts.removeprefix("/")
    text = path_text(param, texts)
    members = texts if is_array(texts) or is_object(texts) else [texts]
    if (
        not any(members)
        or (isinstance(texts, str) and unquote(texts) in (".", ".."))
        or any(segment in ("", ".", "..") for segment in text.split("/"))
        or (param.escape != "all" and _has_dots(text))
    ):
        raise UsageError(
            f"The path parameter {param.name} is empty, or has an empty, '.' or '..' "
            "segment, so the request would go to another resource."
        )
    return text


def below(base: httpx2.URL, target: str) -> httpx2.URL:
    """The URL of an encoded path, perhaps with a query, under a base URL's path."""
    path, _, query = target.partition("?")
    start = shown(base)
    if path:
        start = f"{start.rstrip('/')}/{path.removeprefix('/')}"
    return with_pairs(httpx2.URL(start), [*pairs_of(base), *query.split("&")])


def resolve_link(link: str, base: httpx2.URL, current: httpx2.URL) -> httpx2.URL:
    """Where a link in a body leads."""
    if link.startswith(("?", "//")) or httpx2.URL(link).scheme:
        return current.join(link)
    # Some services write such links from the host's root, others from the API's.
    prefix = base.raw_path.decode().partition("?")[0].rstrip("/")
    if prefix and link.startswith((f"{prefix}/", f"{prefix}?")):
        return base.join(link)
    return below(base, link)


def pairs_of(url: httpx2.URL) -> list[str]:
    """A query's `name=value` pairs, still encoded, so that they go back as they came."""
    return [pair for pair in url.query.decode().split("&") if pair]


def name_of(pair: str) -> str:
    return unquote_plus(pair.partition("=")[0])


def value_of(pair: str) -> str:
    return unquote_plus(pair.partition("=")[2])


def with_pairs(url: httpx2.URL, pairs: Iterable[str]) -> httpx2.URL:
    query = "&".join(filter(None, pairs)).encode()
    return url if query == url.query else url.copy_with(query=query or None)


def overlaid(under: Iterable[str], over: Collection[str]) -> list[str]:
    """Two lists of pairs as one. A name that both have keeps the second's values."""
    names = {name_of(pair) for pair in over}
    return [*(pair for pair in under if name_of(pair) not in names), *over]
