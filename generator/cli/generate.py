"""`fluentgen generate`."""

from __future__ import annotations

from typing import Any, Literal

import click

from ..run import settings
from . import common


@click.command()
@common.spec_argument
@common.settings_options
@common.fresh_option
@common.on_conflict_option
def command(
    fresh: bool, on_conflict: Literal["keep", "overwrite"] | None, **flags: Any
) -> None:
    """Write an SDK, or update the one in the output folder.

    Each SPEC is a file, a URL or REV:path; several make one SDK.
    """
    with common.progress_line() as progress:
        from ..run import run

        config = settings(**flags)
        result = run(
            config, write=True, fresh=fresh, on_conflict=on_conflict, progress=progress
        )
    common.show_warnings(result.warnings)
    if result.changes.conflicts:
        common.show_conflicts(result)
        raise SystemExit(1)
    click.echo(common.summary(result, "changed"))
