"""What the SDK's README says about this one API."""

from __future__ import annotations

from ...core.words import pascal
from ...infer.tree import Kind, Node, Role
from ...model.types import Doc
from ...name.names import CLIENT, members_of, setters_of
from ...plan.builders import Mode
from ...surface.prose import prose
from ...surface.signatures import key_arguments
from .context import Context
from .signatures import names

_SECRETS = {"basic": "(user, password)", "api_key": "key"}


def readme_facts(context: Context, package: str, version: str) -> dict[str, object]:
    chains = _chains(context)
    listed = (n for n in chains if (m := n.member(Role.LIST)) and m.paging)
    first = min(listed, key=lambda node: node.key_count, default=None)
    return {
        "package": package,
        "version": version,
        "title": " ".join(prose(Doc("", context.api.title)).split()) or package,
        "options": _options(context),
        "listing": chains[first] if first else "",
        "definition": _definition(context, chains),
        "places": [
            (chain, offers)
            for node, chain in chains.items()
            if (offers := _offers(context, node))
        ],
    }


def _options(context: Context) -> list[str]:
    """The settings that a first call is likely to need."""
    api, names = context.api, context.names
    found = []
    if "//" not in api.server.url and not api.server.variables:
        found.append("BaseUrl = new Uri(url)")
    needed = [f"variable {v.name}" for v in api.server.variables if v.default is None]
    needed += [
        each.id
        for each in api.client_parameters
        if each.required and each.client_default is None
    ]
    for option in (names.of(CLIENT, id_) for id_ in needed):
        found.append(f"{option} = {option[0].lower()}{option[1:]}")
    credentials = (
        f"{name} = {_SECRETS.get(scheme.kind, 'token')}"
        for scheme in api.schemes
        if (name := names.find(CLIENT, f"scheme {scheme.name}"))
    )
    return [*found, *filter(None, [next(credentials, "")])]


def _keys(context: Context, item: Node) -> str:
    return names(key_arguments(context.names, item))


def _chains(context: Context) -> dict[Node, str]:
    """The code that reaches each node."""
    chains = {context.tree.root: "client"}
    for node in context.tree.root.walk():
        if not node.above:
            continue
        if node.kind is Kind.ITEM:
            step = f"({_keys(context, node)})"
        else:
            step = f".{context.names.of(members_of(node.above.id), node.id)}"
        chains[node] = chains[node.above] + step
    return chains


def _offers(context: Context, node: Node) -> list[str]:
    found = []
    for member in node.members:
        has_builder = context.plan.of(node, member)
        if member.role in (Role.ACTION, Role.METHOD):
            found.append(context.names.of(members_of(node.id), member.operation.id))
        elif has_builder and member.role is Role.UPDATE:
            found.append("Update")
        else:
            found += ["Define"] * bool(has_builder)
            found.append(f"{pascal(member.role.value)}Async")
    return found


def _definition(context: Context, chains: dict[Node, str]) -> list[str]:
    """The steps of the create that is nearest the client."""
    creates = [
        (builder.node.key_count, not builder.stages, builder.id, builder.node, builder)
        for builder in context.plan.builders.values()
        if builder.mode is Mode.CREATE and builder.node
    ]
    if not creates:
        return []
    *_, node, builder = min(creates)
    keyed = node.item if builder.member and builder.member.keyed else None
    steps = [f"{chains[node]}.Define({_keys(context, keyed) if keyed else ''})"]
    steps += [
        f".{context.names.of(setters_of(builder.id), each.setters[0].id)}(…)"
        for each in builder.stages
        if each.required
    ]
    return [*steps, ".CreateAsync();"]
