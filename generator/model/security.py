"""Security schemes, and which of them each operation sends."""

from __future__ import annotations

from dataclasses import replace

from ..core.config import Config
from .conventions import Convention
from .nodes import Node, Spec
from .operations import Location, SecurityScheme
from .routes import Route

_MANAGEMENT_SCOPE = "https://management.azure.com/.default"
_KEY_LOCATIONS: dict[str, Location] = {
    "header": "header",
    "query": "query",
    "cookie": "cookie",
}
Alternatives = tuple[tuple[str, ...], ...]


class Security:
    def __init__(self, spec: Spec, routes: list[Route]) -> None:
        self._schemes: dict[str, SecurityScheme] = {}
        self._scopes: dict[str, set[str]] = {}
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
        self._unstated = not any(each.data.get("security") for each in holders)

    def required_by(self, route: Route) -> Alternatives:
        own = route.node.data.get("security") is not None
        if self._unstated and not own:
            return tuple((name,) for name in sorted(self._schemes))
        holder = route.node if own else route.root
        found: dict[tuple[str, ...], None] = {}
        for requirement in holder.elements("security"):
            names = tuple(
                name for name in requirement.data if self._use(requirement, name)
            )
            if names or not requirement.data:
                found.update(dict.fromkeys(self._sendable(names)))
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

    def schemes(
        self, config: Config, convention: Convention
    ) -> tuple[SecurityScheme, ...]:
        """By name, with the scopes of the operations seen so far."""
        return tuple(
            replace(each, scopes=self._scopes_of(each, config, convention))
            for _, each in sorted(self._schemes.items())
        )

    def _scopes_of(
        self, scheme: SecurityScheme, config: Config, convention: Convention
    ) -> tuple[str, ...]:
        if scheme.kind != "bearer":
            return ()
        if config.client.scopes:
            return config.client.scopes
        if convention == "azure-management":
            return (_MANAGEMENT_SCOPE,)
        return tuple(sorted(self._scopes.get(scheme.name, ())))

    def _use(self, requirement: Node, name: str) -> bool:
        if name not in self._declared:
            message = f"there is no security scheme {name!r}"
            requirement.warn("unknown-security-scheme", message, "Declare it.")
        self._scopes.setdefault(name, set()).update(requirement.texts(name))
        return name in self._schemes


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
