"""What the configuration adds to the finished model, and what it names in vain."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..core.config import Config
from ..core.diagnostics import Report
from .operations import Content, Format, Operation, Parameter, Webhook
from .schemas import Schemas
from .types import Definition, ObjectType


def client_parameters(
    operations: Iterable[Operation], config: Config, report: Report
) -> tuple[Parameter, ...]:
    """One for each id. It has a default only if all operations agree on one."""
    uses: dict[str, list[Parameter]] = {}
    for operation in operations:
        for each in operation.parameters:
            if each.on_client:
                uses.setdefault(each.id, []).append(each)
    found = []
    for _, (first, *others) in sorted(uses.items()):
        agreed = all(each.client_default == first.client_default for each in others)
        found.append(first if agreed else replace(first, client_default=None))
    names = {each.name for each in found}
    for index, name in enumerate(config.client.parameters):
        if name not in names:
            origin = config.at("client", "parameters", index)
            report.warn("unused-setting", f"no parameter is called {name!r}", origin)
    return tuple(found)


def configured_webhooks(
    schemas: Schemas, config: Config, report: Report
) -> Iterator[Webhook]:
    """One for each schema that the configuration says is an event."""
    for index, name in enumerate(config.webhooks.events if config.webhooks else ()):
        if entry := schemas.catalog.by_id.get(name):
            type_ = schemas.type_of(entry.node)
            yield Webhook(name, (Content("application/json", Format.JSON, type_),))
        else:
            origin = config.at("webhooks", "events", index)
            report.warn("unused-setting", f"there is no schema {name!r}", origin)


def mark_secrets(types: dict[str, Definition], config: Config, report: Report) -> None:
    """Hide the configured fields, in their schemas and in all that extend those."""
    if not config.secrets:
        return
    objects = {id_: each for id_, each in types.items() if isinstance(each, ObjectType)}
    wanted, used = set(config.secrets), set()
    for id_, holder in objects.items():
        family = [id_]
        for member in family:
            family += [base for base in objects[member].bases if base not in family]
        fields = []
        for field in holder.fields:
            named = wanted.intersection(f"{each}.{field.name}" for each in family)
            used |= named
            if named and not field.secret:
                inherited = f"{field.declared_by}.{field.name}" in named
                declarer = field.declared_by if inherited else id_
                field = replace(field, secret=True, declared_by=declarer)
            fields.append(field)
        types[id_] = replace(holder, fields=tuple(fields))
    for index, name in enumerate(config.secrets):
        if name not in used:
            message = f"there is no field {name!r}"
            fix = "Write it as Schema.property, with the spec's names."
            report.warn("unused-setting", message, config.at("secrets", index), fix)
