"""Where requests go."""

from __future__ import annotations

import re
from urllib.parse import urljoin

from ..read.locations import is_url
from .nodes import Node, as_text
from .operations import Server, ServerVariable
from .routes import Route
from .template import variables

_BARE_HOST = re.compile(r"(?:localhost|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,})(?::\d+)?(?:/|$)")
_LOOPBACK = re.compile(r"(.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]")


def root_server(root: Node) -> Server:
    if "x-ms-parameterized-host" in root.data and (found := _parameterized(root)):
        return found
    if servers := root.elements("servers"):
        return _default_of([_listed(each, root) for each in servers])
    host = root.text("host").rstrip("/")
    if host and "://" not in host:
        host = f"{_scheme(root)}://{host}"
    return _server(host + _base_path(root), {}, root)


def route_server(route: Route) -> Server | None:
    """The server that an operation or its path item names for itself."""
    for node in route.node, *route.items:
        if servers := node.elements("servers"):
            own = [_listed(each, route.root) for each in servers]
            return _default_of([*own, root_server(route.root)])
    return None


def listed_servers(holder: Node, root: Node) -> list[tuple[Node, Server]]:
    """Each of `holder`'s servers, in its https form if that is listed too."""
    nodes = holder.elements("servers")
    servers = [_listed(each, root) for each in nodes]
    return [
        (node, _default_of([server, *servers])._replace(insecure=False))
        for node, server in zip(nodes, servers, strict=True)
    ]


def _default_of(servers: list[Server]) -> Server:
    """The first server, or its https form if that is listed too.

    Another host may be another environment, so it never takes the first one's place.
    """
    first = servers[0]
    secure = [each for each in servers if _filled(each).startswith("https://")]
    if not _filled(first).startswith("http://") or not secure:
        return first
    for each in secure:
        if _host_and_path(each) == _host_and_path(first):
            return each
    is_local = _LOOPBACK.fullmatch(_host_and_path(first)[0])
    return first._replace(insecure=not is_local)


def _filled(server: Server) -> str:
    """The URL in lower case, with its variables' defaults."""
    url = server.url
    for each in server.variables:
        url = url.replace(f"{{{each.name}}}", each.default or f"{{{each.name}}}")
    return url.lower()


def _host_and_path(server: Server) -> tuple[str, str]:
    authority, _, path = _filled(server).partition("://")[2].partition("/")
    return re.sub(r":\d+$", "", authority), path


def _scheme(root: Node) -> str:
    schemes = [each.lower() for each in root.texts("schemes")]
    return "http" if "http" in schemes and "https" not in schemes else "https"


def _base_path(root: Node) -> str:
    path = root.text("basePath").strip("/")
    return path and f"/{path}"


def _listed(node: Node, root: Node) -> Server:
    declared = {
        name: ServerVariable(name, _secure_default(each), each.doc())
        for name, each in node.entries("variables").items()
    }
    return _server(node.text("url").strip(), declared, root)


def _secure_default(variable: Node) -> str | None:
    """A variable's default, with https for http if its `enum` allows that."""
    default = _default(variable, "default")
    secure = default and re.sub(r"^http\b", "https", default)
    return secure if secure in variable.texts("enum") else default


def _parameterized(root: Node) -> Server | None:
    node = root.child("x-ms-parameterized-host")
    url = node.text("hostTemplate").rstrip("/")
    if not url:
        return None
    if node.flag("useSchemePrefix", default=True) and "://" not in url:
        url = f"{_scheme(root)}://{url}"
    declared = {}
    for parameter in node.elements("parameters"):
        parameter = parameter.follow()
        holders = (parameter, parameter.child("schema"))
        defaults = (
            _default(each, "x-ms-client-default", "default") for each in holders
        )
        default = next((each for each in defaults if each is not None), None)
        name = parameter.text("name")
        declared[name] = ServerVariable(name, default, parameter.doc())
    return _server(url + _base_path(root), declared, root)


def _default(node: Node, *keys: str) -> str | None:
    found = (node.scalar(key) for key in keys)
    return next((as_text(each) for each in found if each is not None), None)


def _server(url: str, declared: dict[str, ServerVariable], root: Node) -> Server:
    home = root.origin.source.name
    if _BARE_HOST.match(url):
        url = f"//{url}"
    if is_url(home) and "://" not in url and not url.startswith("{"):
        url = urljoin(home, url or "/")
    elif url.startswith("//"):
        url = f"https:{url}"
    found = (
        declared.get(name) or ServerVariable(name, None) for name in variables(url)
    )
    return Server(url.rstrip("/"), tuple(found))


def host_of(server: Server) -> str:
    found = re.match(r"[^/]*//([^/:]*)", server.url)
    return found[1].lower() if found else ""
