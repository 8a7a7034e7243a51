"""`fluentgen diff`."""

from __future__ import annotations

from typing import Any

import click

from ..core.diagnostics import Diagnostic, Report
from ..run import settings
from ..write import LOCK_NAME
from . import common


@click.command()
@click.argument("old")
@click.argument("new")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "markdown", "json"], case_sensitive=False),
    default="text",
    show_default=True,
)
@click.option(
    "--fail-on",
    type=click.Choice(["breaking", "additive", "docs"], case_sensitive=False),
    help="Exit with 1 on a change of this level, or a more serious one.",
)
@click.option("--code", is_flag=True, help="Show the code of the changed members.")
@common.settings_options
@common.fresh_option
def command(
    old: str,
    new: str,
    format_: str,
    fail_on: str | None,
    code: bool,
    fresh: bool,
    **flags: Any,
) -> None:
    """Say what changes for the SDK's users. OLD and NEW are files, URLs or REV:path."""
    config, report = settings(**flags), Report()
    if flags["output"] and config.output and not (config.output / LOCK_NAME).exists():
        message = "this folder holds no SDK, so the names are those of a new one"
        fix = f"Name the folder that has {LOCK_NAME}."
        report.extend(
            [Diagnostic("no-lock", message, None, fix, "warning", flags["output"])]
        )
    with common.progress_line() as progress:
        from ..diff import Level, formats
        from ..diff.specs import compare_versions, with_other_specs

        before, after = with_other_specs(config, old, new)
        comparison = compare_versions(
            before,
            after,
            config,
            report,
            code=code,
            fresh=fresh,
            progress=progress,
        )
    common.show_warnings(report.warnings)
    write = {
        "text": formats.as_text,
        "markdown": formats.as_markdown,
        "json": formats.as_json,
    }[format_]
    click.echo(write(comparison))
    levels = list(Level)
    failing = levels[: levels.index(Level(fail_on)) + 1] if fail_on else []
    raise SystemExit(int(any(each.level in failing for each in comparison.changes)))
