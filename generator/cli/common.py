"""The options and the reporting that commands share."""

from __future__ import annotations

import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ..core.diagnostics import Diagnostic, printable, without_commands
from ..core.parallel import QUIET_THREAD
from ..targets.registry import DEFAULT_LANGUAGE, LANGUAGES

if TYPE_CHECKING:
    from ..write.result import Result

F = TypeVar("F", bound=Callable[..., Any])
_SHOWN_OF_EACH_KIND = 5

spec_argument = click.argument("spec", nargs=-1)
fresh_option = click.option(
    "--fresh",
    is_flag=True,
    help="Forget the lock's names and aliases, for a major release.",
)
on_conflict_option = click.option(
    "--on-conflict",
    type=click.Choice(["keep", "overwrite"], case_sensitive=False),
    help="Settle conflicts by keeping, or overwriting, the hand edits.",
)


def settings_options(command: F) -> F:
    """The flags that `interface.settings` takes as keywords."""
    options = [
        click.option(
            "-o", "--output", metavar="DIR", help="The SDK's folder.  [default: sdk]"
        ),
        click.option(
            "--package", metavar="NAME", help="The package.  [default: from the title]"
        ),
        click.option(
            "--language",
            type=click.Choice(LANGUAGES, case_sensitive=False),
            help=f"[default: {DEFAULT_LANGUAGE}]",
        ),
        click.option("--config", metavar="FILE", help="[default: ./fluentgen.yaml]"),
        click.option("--strict", is_flag=True, help="Fail on warnings."),
        click.option(
            "--remote-refs", is_flag=True, help="Follow $refs to the network."
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Shows the current step on a terminal, once a run has taken a second."""
    if not sys.stderr.isatty():
        yield lambda step: None
        return
    started, steps, ended = time.monotonic(), ["Starting"], threading.Event()

    def show() -> None:
        if ended.wait(1):
            return
        while not ended.is_set():
            line = f"\r\x1b[K{steps[-1]}... {time.monotonic() - started:.0f} s"
            click.echo(line, nl=False, err=True)
            ended.wait(0.2)
        click.echo("\r\x1b[K", nl=False, err=True)

    thread = threading.Thread(target=show, name=QUIET_THREAD, daemon=True)
    thread.start()
    try:
        yield steps.append
    finally:
        ended.set()
        thread.join()


def show_warnings(warnings: Iterable[Diagnostic]) -> None:
    seen: Counter[str] = Counter()
    for warning in warnings:
        seen[warning.code] += 1
        if seen[warning.code] <= _SHOWN_OF_EACH_KIND:
            click.echo(str(warning), err=True)
    for code, count in seen.items():
        if count > _SHOWN_OF_EACH_KIND:
            more = count - _SHOWN_OF_EACH_KIND
            click.echo(
                f"... and {more} more [{code}]; `fluentgen lint` lists them.", err=True
            )


def show_conflicts(result: Result, command: str = "generate") -> None:
    for conflict in result.changes.conflicts:
        click.echo(without_commands(f"{conflict}\n"))
    click.echo(
        f"{counted(len(result.changes.conflicts), 'conflict')}; nothing was written. "
        f"Edit the code, or run `{command}` with --on-conflict keep or overwrite."
    )


def show_check(result: Result) -> None:
    show_warnings(result.warnings)
    if result.changes.conflicts:
        show_conflicts(result)
    elif result.changed:
        click.echo(without_commands(result.changes.diff()))
        click.echo(f"{summary(result, 'stale')} Run `fluentgen generate`.")
    else:
        click.echo(f"{summary(result, 'stale')} Up to date.")


def counted(number: int, noun: str, after: str = "") -> str:
    return f"{number:,} {noun}{'s' * (number != 1)} {after}".rstrip()


def summary(result: Result, changed: str) -> str:
    parts = [
        counted(result.resources, "resource"),
        counted(result.operations, "operation"),
        counted(len(result.changed), "file", changed),
        counted(result.typos_fixed, "typo", "fixed"),
        counted(len(result.warnings), "warning"),
    ]
    if result.changes.kept:
        parts.append(counted(len(result.changes.kept), "hand edit", "kept"))
    return printable(f"{result.package} in {result.output}: {', '.join(parts)}.")
