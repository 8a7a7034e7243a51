"""The servers that a client can choose among by name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from ..core.words import snake
from .nodes import Node
from .operations import Server, ServerVariable
from .routes import Route
from .servers import host_of, listed_servers
from .template import variables

Environments = Mapping[str, Server]
"""By name. The first is the default."""

_NAME_KEYS = ("x-speakeasy-server-id", "x-fern-server-name", "name")
_FILLER = {"api", "base", "endpoint", "environment", "server", "the", "url"}
_LONGEST_NAME = 3
"""In words. A longer description is a sentence, not a name."""


def configured_environments(urls: Mapping[str, str], listed: Server) -> Environments:
    """Their variables have the defaults and descriptions of the `listed` server's."""
    declared = {each.name: each for each in listed.variables}
    return {
        name: Server(
            url.rstrip("/"),
            tuple(declared.get(n) or ServerVariable(n, None) for n in variables(url)),
        )
        for name, url in urls.items()
    }


def listed_environments(holder: Node, root: Node) -> Environments:
    """The `servers` of a spec or an operation. A lone one with no name is no choice.

    Each goes by its name, else its host, else its URL: the first that is its alone.
    """
    names: dict[Server, str] = {}
    for node, server in listed_servers(holder, root):
        names[server] = names.get(server) or _name(node)
    if len(names) == 1 and not any(names.values()):
        return {}
    uses = Counter([*names.values(), *map(host_of, names)])
    found = {}
    for server, name in names.items():
        unique = (each for each in (name, host_of(server)) if each and uses[each] == 1)
        found[next(unique, server.url or "/")] = server
    return found


def _name(node: Node) -> str:
    if given := next(filter(None, map(node.text, _NAME_KEYS)), ""):
        return given
    title = node.text("description").partition("(")[0].strip()
    words = [word for word in snake(title).split("_") if word not in _FILLER]
    return "_".join(words) if title and len(words) <= _LONGEST_NAME else ""


def own_environments(route: Route, own: Server, of_api: Environments) -> Environments:
    """Where an operation with a server of its own goes in each environment.

    Empty if that one server is for them all. It is not if it has an environment's host:
    a call for the sandbox must never reach production.
    """
    holders = (route.node, *route.items)
    holder = next((each for each in holders if each.elements("servers")), route.root)
    listed = listed_environments(holder, route.root)
    found = {name: own for name, e in of_api.items() if host_of(e) == host_of(own)}
    if not (of_api and host_of(own) and (found or len(listed) > 1)):
        return {}
    found |= {name: each for name, each in listed.items() if name in of_api}
    return {next(iter(of_api)): own} | found
