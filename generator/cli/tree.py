"""`fluentgen tree`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import click

from ..core.diagnostics import Report, printable
from ..infer.answers import objects_of
from ..infer.tree import Member, Node, Role
from ..name.names import RESOURCES, keys_of, members_of
from ..pipeline import analyse
from ..plan.builders import Mode
from ..run import DEFAULT_OUTPUT, language_of, settings
from ..surface.analysis import Analysis
from ..write import read_lock
from . import common

_UPDATES = {
    Mode.PATCH: "sends only what was set",
    Mode.REWRITE: "reads, changes and writes back",
    Mode.REPLACE: "sends a whole new body",
}


@click.command()
@common.spec_argument
@common.settings_options
@common.fresh_option
def command(fresh: bool, **flags: Any) -> None:
    """Show the resources, the rule behind each decision, and the source of each name."""
    config, report = settings(**flags), Report()
    if not config.spec:
        raise click.UsageError("Name a SPEC, here or in fluentgen.yaml.")
    lock = read_lock(config.output) if config.output else None
    language = language_of(config, lock, config.output or DEFAULT_OUTPUT)
    analysis = analyse(config, report, None if fresh else lock, language)
    report.stop_on_errors(strict=config.strict)
    common.show_warnings(report.warnings)
    click.echo(
        "\n".join(map(printable, _lines(analysis, analysis.tree.root, "client", "")))
    )


def _lines(analysis: Analysis, node: Node, title: str, margin: str) -> Iterator[str]:
    names = analysis.names
    yield f"{margin}{title}  {_about(analysis, node)}".rstrip()
    margin += "  "
    for member in node.members:
        operation = member.operation
        named = member.role in (Role.ACTION, Role.METHOD)
        name, source = member.role.value, member.source
        if named:
            name = names.of(members_of(node.id), operation.id)
            source = names.source_of(members_of(node.id), operation.id)
        label = operation.operation_id and f"{operation.operation_id}: "
        rules = "; ".join(_rules(analysis, node, member))
        yield f"{margin}.{name}()  {label}{rules}; name from {source}"
    for word in sorted(node.children):
        child = node.children[word]
        yield from _lines(
            analysis, child, "." + names.of(members_of(node.id), child.id), margin
        )
    if node.item:
        keys = ", ".join(names.tables[keys_of(node.item.id)].values())
        yield from _lines(analysis, node.item, f"({keys})", margin)


def _about(analysis: Analysis, node: Node) -> str:
    if node.above is None:
        return ""
    text = f"{node.kind} {analysis.names.of(RESOURCES, node.id)} at {node.path}"
    if objects := objects_of(analysis.api, node.schema):
        text += "; model " + " or ".join(
            analysis.names.model(each.id) for each in objects
        )
    if node.address and node.schema:
        text += (
            f"; key from {node.address.rule}"
            if node.address.rule
            else "; no key in its data"
        )
    scope, id_ = (
        (keys_of(node.id), "0") if node.keys else (members_of(node.above.id), node.id)
    )
    return f"{text}; name from {analysis.names.source_of(scope, id_)}"


def _rules(analysis: Analysis, node: Node, member: Member) -> Iterator[str]:
    if member.role is Role.METHOD or not member.operation.operation_id:
        yield f"{member.operation.method} {member.operation.path}"
    yield member.rule
    builder = analysis.plan.of(node, member)
    if builder and builder.mode in _UPDATES:
        yield _UPDATES[builder.mode]
    elif builder:
        yield "also by define()"
    if member.operation.id in analysis.tree.long_running:
        yield "long-running"
    if member.paging:
        yield f"pages: {member.paging.rule}"
    if member.envelope:
        yield f"unwraps `{member.envelope.name}`"
    if member.binds and member.binds not in (node, node.item):
        yield f"gives {analysis.names.of(RESOURCES, member.binds.id)}, which has that schema"
