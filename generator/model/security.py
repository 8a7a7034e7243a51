"""Security schemes, and which of them each operation sends."""

from __future__ import annotations

from dataclasses import replace

from ..core.config import Config
from .conventions import Convention
from .nodes import Node, Spec
from .operations import Location, SecurityScheme
from .routes import Route
from .servers import host_of, root_server, route_server

_MANAGEMENT_SCOPE = "https://management.azure.com/.default"
_KEY_LOCATIONS: dict[str, Location] = {
    "header": "header",
    "query": "query",
    "cookie": "cookie",
}
Alternatives = tuple[tuple[str, ...], ...]


class Security:
    """The schemes that a spec declares, and what its operations require of them."""

    def __init__(
        self, spec: Spec, routes: list[Route], config: Config, convention: Convention
    ) -> None:
        self._schemes: dict[str, SecurityScheme] = {}
        self._declared: set[str] = set()
        for root in spec.roots:
            declared = root.entries("securityDefinitions")
            declared |= root.map("components").entries("securitySchemes")
            for name, node in declared.items():
                self._declared.add(name)
                if name not in self._schemes and (
                    found := _scheme(name, node.follow())
                ):
                    self._schemes[name] = found
        holders = [*spec.roots, *(route.node for route in routes)]
        self._never_stated = not any(each.data.get("security") for each in holders)
        self._fixed_scopes = config.client.scopes or (
            (_MANAGEMENT_SCOPE,) if convention == "azure-management" else ()
        )
        for name, scheme in self._schemes.items():
            if scheme.kind == "bearer":
                usual = (s for root in spec.roots for s in _scope_choices(root, name))
                scopes = self._fixed_scopes or next(usual, ())
                self._schemes[name] = replace(scheme, scopes=scopes)

    @property
    def schemes(self) -> tuple[SecurityScheme, ...]:
        """Sorted by name."""
        return tuple(each for _, each in sorted(self._schemes.items()))

    def is_unstated(self, route: Route) -> bool:
        """Whether the spec leaves open which credentials an operation takes.

        An empty `security` says that it takes none. So does silence about an operation
        on another host, in a spec that states the security of others.
        """
        if self._never_stated:
            return route.node.data.get("security") is None
        holder, own = _holder(route), route_server(route)
        if own and host_of(own) not in ("", host_of(root_server(route.root))):
            return False
        named = {name for each in holder.elements("security") for name in each.data}
        only_unknown = bool(named) and named.isdisjoint(self._declared)
        return only_unknown or holder.data.get("security") is None

    def scopes_of(self, route: Route) -> tuple[tuple[str, tuple[str, ...]], ...]:
        """The value of `Operation.scopes`."""
        found: list[tuple[str, tuple[str, ...]]] = []
        for scheme in () if self._fixed_scopes else self.schemes:
            choices = _scope_choices(_holder(route), scheme.name)
            # Only a token URL tells the client when to try the next choice.
            choices = choices if scheme.token_url else choices[:1]
            if scheme.kind == "bearer" and choices != [scheme.scopes]:
                found += [(scheme.name, scopes) for scopes in choices]
        return tuple(found)

    def required_by(self, route: Route) -> Alternatives:
        """The value of `Operation.security`."""
        found: dict[tuple[str, ...], None] = {}
        for requirement in _holder(route).elements("security"):
            names = tuple(
                name for name in requirement.data if self._use(requirement, name)
            )
            if names or not requirement.data:
                found.update(dict.fromkeys(self._sendable(names)))
        if self.is_unstated(route):
            return tuple((name,) for name in sorted(self._schemes))
        # "No credentials" suits every client, so it must not hide the others.
        return tuple(sorted(found, key=lambda names: not names)) if any(found) else ()

    def _sendable(self, names: tuple[str, ...]) -> Alternatives:
        """Google asks for two OAuth2 flows together, and one header holds one token."""
        tokens = [name for name in names if self._schemes[name].kind == "bearer"]
        if len(tokens) < 2:
            return (names,)
        return tuple(
            tuple(name for name in names if name == token or name not in tokens)
            for token in tokens
        )

    def keys(self, alternatives: Alternatives) -> set[tuple[str, str]]:
        """The location and lower-case name of each API key among `alternatives`."""
        schemes = (self._schemes[name] for names in alternatives for name in names)
        return {
            (each.location, each.parameter.lower())
            for each in schemes
            if each.kind == "api_key"
        }

    def sets_authorization(self, alternatives: Alternatives) -> bool:
        kinds = {self._schemes[name].kind for names in alternatives for name in names}
        return bool(kinds & {"basic", "bearer", "http"}) or (
            ("header", "authorization") in self.keys(alternatives)
        )

    def _use(self, requirement: Node, name: str) -> bool:
        if name not in self._declared:
            message = f"there is no security scheme {name!r}"
            requirement.warn("unknown-security-scheme", message, "Declare it.")
        return name in self._schemes


def _holder(route: Route) -> Node:
    """The operation if it states its own security, else the top of its spec."""
    return route.root if route.node.data.get("security") is None else route.node


def _scope_choices(holder: Node, name: str) -> list[tuple[str, ...]]:
    """The scopes in each of the requirements that name a scheme."""
    requirements = (each for each in holder.elements("security") if name in each.data)
    return list(dict.fromkeys(tuple(sorted(each.texts(name))) for each in requirements))


def _scheme(name: str, node: Node) -> SecurityScheme | None:
    scheme = SecurityScheme(name, "bearer", node.origin, doc=node.doc())
    kind = node.text("type").lower()
    if kind == "http":
        kind = node.text("scheme").lower()
        if kind and kind not in ("basic", "bearer"):
            return replace(scheme, kind="http", parameter=node.text("scheme"))
    if kind == "basic":
        return replace(scheme, kind="basic")
    if kind == "mutualtls":
        return replace(scheme, kind="mutual_tls")
    if kind in ("bearer", "oauth2", "openidconnect"):
        return replace(scheme, token_url=_token_url(node))
    location = _KEY_LOCATIONS.get(node.text("in").lower())
    if kind == "apikey" and location and (parameter := node.text("name")):
        return replace(scheme, kind="api_key", location=location, parameter=parameter)
    message = f"the security scheme {name!r} does not say how it is sent"
    node.warn("unusable-security-scheme", message, "Check its type, name and location.")
    return None


def _token_url(node: Node) -> str:
    if node.text("flow") == "application":
        return node.text("tokenUrl")
    return node.child("flows").child("clientCredentials").text("tokenUrl")
