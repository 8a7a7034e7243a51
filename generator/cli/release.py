"""`fluentgen release`."""

from __future__ import annotations

from typing import Any, Literal

import click

from ..run import settings
from . import common


@click.command()
@click.argument("old", nargs=-1, required=True)
@common.settings_options
@common.fresh_option
@common.on_conflict_option
def command(
    old: tuple[str, ...],
    fresh: bool,
    on_conflict: Literal["keep", "overwrite"] | None,
    **flags: Any,
) -> None:
    """Raise the SDK's version, add to its changelog, and regenerate it.

    OLD is the spec of the last release: a file, a URL or REV:path.
    """
    with common.progress_line() as progress:
        from ..release import release

        previous, version, bump, result = release(
            old,
            settings(**flags),
            fresh=fresh,
            on_conflict=on_conflict,
            progress=progress,
        )
    common.show_warnings(result.warnings)
    if result.changes.conflicts:
        common.show_conflicts(result, "release")
        raise SystemExit(1)
    click.echo(common.summary(result, "changed"))
    if version != previous:
        click.echo(f"{bump}: {previous} -> {version}")
    else:
        cause = "nothing changes for its users" if bump == "none" else "it was raised"
        click.echo(f"The version stays {version}: {cause}.")
