"""`fluentgen check`."""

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
    """Exit with 1, and show a diff, if `generate` would change something."""
    with common.progress_line() as progress:
        from ..run import run

        config = settings(**flags)
        result = run(
            config, write=False, fresh=fresh, on_conflict=on_conflict, progress=progress
        )
    common.show_check(result)
    raise SystemExit(0 if result.up_to_date else 1)
