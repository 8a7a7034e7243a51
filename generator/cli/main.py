"""The `fluentgen` program. Exit 0: done; 1: a finding; 2: bad input or usage."""

from __future__ import annotations

import atexit
import errno
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from ..core.diagnostics import Diagnostic, InputError

_COMMANDS = (
    "init",
    "generate",
    "check",
    "diff",
    "sync",
    "release",
    "tree",
    "lint",
    "typos",
    "github",
)


class _Commands(click.Group):
    """Imports only the command that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f".{cmd_name}", __package__).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(str(error), err=True)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            problem = Diagnostic(
                "system", error.strerror or str(error), file=str(error.filename or "")
            )
            click.echo(str(problem), err=True)
        except MemoryError:
            click.echo(str(Diagnostic("system", "ran out of memory")), err=True)
        ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fluentgen", prog_name="fluentgen")
def cli() -> None:
    """Turn an OpenAPI or Swagger spec into a fluent SDK, and keep it in step."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A run's millions of objects live until it ends, so looking for garbage among them,
    # then or on the way out, only costs time. `sync` makes many runs.
    if "sync" not in sys.argv[1:2]:
        gc.disable()
        atexit.register(gc.freeze)
    cli(prog_name="fluentgen")
