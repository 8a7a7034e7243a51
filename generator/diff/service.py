"""Compares what the client is made with: servers, credentials and its keywords."""

from __future__ import annotations

from collections import defaultdict

from ..model.operations import Operation, SecurityScheme, Server
from ..name.client import ENVIRONMENT
from ..name.names import CLIENT
from .changes import Findings, Remedy, listed, quoted
from .notes import compare_notes
from .versions import Version, Versions, address

_Ways = set[frozenset[str]]
_FEW = 3


def compare_service(versions: Versions, found: Findings) -> None:
    old, new = versions.old, versions.new
    schemes = _same_schemes(versions, found)
    _keywords(versions, found, schemes)
    if versions.is_rebased:
        now, was = (quoted(address(each.api.server)) for each in (new, old))
        text = f"sends the same requests, but its base URL is now like {now}, not {was}"
        found.add("sdk-base-url-changed", old.client, None, text)
    elif text := _moved(old.api.server, new.api.server):
        found.add("server-changed", old.client, None, text)
    _environments(versions, found)
    # A change at the top of a spec would otherwise be told once for each operation.
    shared: dict[tuple[str, str], list[tuple[str, Operation]]] = defaultdict(list)
    for was, now in versions.operations.items():
        before, after = old.api.operations[was], new.api.operations[now]
        if (before.server or after.server) and not versions.is_rebased:
            servers = before.server or old.api.server, after.server or new.api.server
            if text := _moved(*servers):
                shared["server-changed", text].append((old.method(was), after))
        if change := _security(versions, schemes, before, after):
            shared[change].append((old.method(was), after))
        elif _needs_more_scopes(versions, schemes, before, after):
            change = "security-changed", "now asks for a token with other scopes"
            shared[change].append((old.method(was), after))
    for (code, text), operations in shared.items():
        if len(operations) > _FEW:
            where = listed((quoted(symbol) for symbol, _ in operations), _FEW)
            found.add(code, old.client, None, f"{text}, in {where}")
        else:
            for symbol, operation in operations:
                found.add(code, symbol, operation.origin.child(_KEYS[code]), text)
    for what in ("title", "version", "doc"):
        if getattr(old.api, what) != getattr(new.api, what):
            text = f"changed in the API's {what.replace('doc', 'description')}"
            found.add("docs-changed", old.client, None, text)


_KEYS = {
    "server-changed": "servers",
    "security-changed": "security",
    "security-added": "security",
}


def _environments(versions: Versions, found: Findings) -> None:
    before, after = versions.old.api.environments, versions.new.api.environments
    # The default server has been compared already.
    defaults = {*list(before)[:1]} & {*list(after)[:1]}
    for name, server in before.items() if after else ():
        symbol = versions.old.keyword(ENVIRONMENT)
        is_compared = name in defaults or versions.is_rebased
        if name not in after:
            found.add("sdk-removed", symbol, None, f"no longer takes {quoted(name)}")
        elif not is_compared and (text := _moved(server, after[name])):
            found.add("server-changed", symbol, None, f"{quoted(name)} {text}")
    for name in after if before else ():
        if name not in before:
            symbol = versions.new.keyword(ENVIRONMENT)
            found.add("sdk-added", symbol, None, f"now takes {quoted(name)}")


def _moved(old: Server, new: Server) -> str:
    before, after = address(old), address(new)
    # With no server, every user gives the URL, and still does.
    if before and before != after:
        return (
            f"now calls {quoted(after) if after else 'no server'}, not {quoted(before)}"
        )
    kept = {each.name for each in old.variables} <= {
        each.name for each in new.variables
    }
    if kept and old.variables and _with_others(old, new) != old.url.rstrip("/"):
        return f"now calls {quoted(new.url)}, not {quoted(old.url)}"
    return ""


def _with_others(old: Server, new: Server) -> str:
    """The new URL, with the variables that old programs do not set filled in."""
    known = {each.name for each in old.variables}
    others = tuple(each for each in new.variables if each.name not in known)
    return address(Server(new.url, others))


def _on_wire(scheme: SecurityScheme) -> tuple[str, ...]:
    is_header = scheme.location == "header"
    name = scheme.parameter.lower() if is_header else scheme.parameter
    return scheme.kind, scheme.location, name


def _same_schemes(versions: Versions, found: Findings) -> dict[str, str]:
    """Old name -> new name. A scheme's name is not on the wire."""
    before = {each.name: each for each in versions.old.api.schemes}
    after = {each.name: each for each in versions.new.api.schemes}
    same = {name: name for name in before if name in after}
    for name, scheme in before.items():
        variants = (
            other
            for other, each in after.items()
            if other not in same.values() and _on_wire(each) == _on_wire(scheme)
        )
        if name not in same and (variant := next(variants, None)):
            same[name] = variant
    for name, variant in same.items():
        was, now = before[name], after[variant]
        symbol = versions.old.keyword(f"scheme {name}")
        if _on_wire(was) != _on_wire(now):
            found.add("security-changed", symbol, now.origin, "is now sent differently")
        elif was.token_url not in ("", now.token_url) or was.scopes != now.scopes:
            text = "now gets its token from another URL, or for other scopes"
            found.add("security-changed", symbol, now.origin, text)
        elif was.token_url != now.token_url:
            found.add("security-added", symbol, now.origin, "can now fetch its token")
        compare_notes(found, symbol, was, now)
    return same


def _security(
    versions: Versions, schemes: dict[str, str], old: Operation, new: Operation
) -> tuple[str, str] | None:
    before: _Ways = {
        frozenset(schemes.get(name, f"old {name}") for name in way)
        for way in old.security or [()]
    }
    after: _Ways = {frozenset(way) for way in new.security or [()]}
    if before == after:
        return None
    now, was = _ways(versions.new, new), _ways(versions.old, old)
    code = "security-added" if before < after else "security-changed"
    return code, f"now takes {now}, where it took {was}"


def _needs_more_scopes(
    versions: Versions, schemes: dict[str, str], old: Operation, new: Operation
) -> bool:
    """Whether a client that was granted just the old scopes could now be refused."""

    def choices(version: Version, operation: Operation, name: str) -> list[set[str]]:
        own = [set(scopes) for scheme, scopes in operation.scopes if scheme == name]
        return own or [set(s.scopes) for s in version.api.schemes if s.name == name]

    return bool(old.scopes or new.scopes) and any(
        not any(
            needed <= granted for needed in choices(versions.new, new, schemes[name])
        )
        for name in {name for way in old.security for name in way} & schemes.keys()
        for granted in choices(versions.old, old, name)
    )


def _ways(version: Version, operation: Operation) -> str:
    return " or ".join(
        " with ".join(
            quoted(version.names.find(CLIENT, f"scheme {name}") or name) for name in way
        )
        or "no credentials"
        for way in operation.security or [()]
    )


def _keywords(versions: Versions, found: Findings, schemes: dict[str, str]) -> None:
    old, new = versions.old, versions.new
    ids = {f"scheme {was}": f"scheme {now}" for was, now in schemes.items()}
    origins = {
        version: {
            **{f"scheme {each.name}": each.origin for each in version.api.schemes},
            **{each.id: each.origin for each in version.api.client_parameters},
        }
        for version in (old, new)
    }
    for id_, name in old.table(CLIENT).items():
        same, origin = ids.get(id_, id_), origins[old].get(id_)
        if new.meanings(CLIENT).get(name) == same or origin in found.broken:
            continue
        if renamed := new.names.find(CLIENT, same):
            key = same.partition(
                " " if same.startswith(("scheme ", "variable ")) else "."
            )[2]
            is_free = name not in new.meanings(CLIENT)
            remedy = Remedy("names", "client", key, name) if is_free else None
            text = f"is now {quoted(renamed)}"
            found.add(
                "sdk-name-changed",
                old.keyword(id_),
                origins[new].get(same),
                text,
                remedy,
            )
        elif name not in new.meanings(CLIENT):
            found.add("sdk-removed", old.keyword(id_), origin, "was removed")
    known = {ids.get(id_, id_) for id_ in old.table(CLIENT)}
    for id_ in new.table(CLIENT):
        origin = origins[new].get(id_)
        if id_ not in known and origin not in found.mentioned:
            found.add("sdk-added", new.keyword(id_), origin, "was added")
