"""`fluentgen sync`."""

from __future__ import annotations

from typing import Any, Literal

import click

from ..core.diagnostics import printable
from ..run import settings
from . import common


@click.command()
@common.spec_argument
@click.option(
    "--since",
    metavar="REV",
    help="Start after this spec commit.  [default: the last one synced]",
)
@common.settings_options
@common.fresh_option
@common.on_conflict_option
def command(
    since: str | None,
    fresh: bool,
    on_conflict: Literal["keep", "overwrite"] | None,
    **flags: Any,
) -> None:
    """Make one SDK commit for each new commit of the spec. Nothing is pushed.

    Each SPEC is a file in a git repository, or BRANCH:path to follow that branch.
    """
    from ..sync.replay import Replay

    replay = Replay(
        settings(**flags),
        fresh=fresh,
        on_conflict=on_conflict,
        note=lambda text: click.echo(printable(text), err=True),
    )
    made, last = 0, None
    for step in replay.steps(since):
        last = step.result
        if step.is_repeated and last and last.up_to_date:
            continue
        click.echo(printable(f"{step.commit[:7]} {step.subject}"))
        if last is None:
            click.echo("  skipped: the spec is unusable at this commit")
            click.echo(str(step.error), err=True)
        elif last.changes.conflicts:
            click.echo()
            common.show_conflicts(last, "sync")
            click.echo(f"Stopped after {common.counted(made, 'commit')}.")
            raise SystemExit(1)
        elif step.made:
            made += 1
            click.echo(f"  committed {step.made[:7]}: {step.summary.splitlines()[0]}")
        else:
            click.echo("  skipped: the SDK does not change")
    assert last
    common.show_warnings(last.warnings)
    done = common.counted(made, "commit", "made")
    click.echo(f"{last.package} in {last.output}: {done}. Up to date.")
