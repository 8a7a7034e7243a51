"""`fluentgen init`."""

from __future__ import annotations

from pathlib import Path

import click

from ..core.diagnostics import Report, printable
from ..init.project import init_project
from ..targets.registry import LANGUAGES
from . import common


@click.command()
@click.argument("spec")
@click.option(
    "--from",
    "stainless",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A stainless.yml whose names, paging and client settings to carry over.",
)
@click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default="python",
    show_default=True,
)
@click.option("--remote-refs", is_flag=True, help="Follow $refs to the network.")
def command(
    spec: str, stainless: Path | None, language: str, remote_refs: bool
) -> None:
    """Write a first fluentgen.yaml."""
    report = Report()
    lost = init_project(spec, stainless, language, remote_refs, report)
    common.show_warnings(report.warnings)
    if lost:
        click.echo("Not carried over:")
    for (name, position), message in sorted((d.place(), d.message) for d in lost):
        click.echo(printable(f"  {name}:{position.line if position else 1}: {message}"))
    click.echo(
        "Wrote fluentgen.yaml. Next: `fluentgen tree`, then `fluentgen generate`."
    )
