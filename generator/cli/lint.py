"""`fluentgen lint`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from ..core.diagnostics import InputError

_BAD_INPUT = frozenset(
    (
        *("ref-loop", "too-deep", "too-large", "empty-file", "html-page"),
        *("invalid-json", "invalid-yaml", "invalid-encoding", "merge-markers"),
    )
)
"""As unreadable behind a $ref as in the spec itself."""


@click.command("lint")
@click.argument("specs", nargs=-1, metavar="[SPEC]...")
@click.option(
    "--config",
    "config_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The configuration, in place of ./fluentgen.yaml.",
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"], case_sensitive=False),
    default="text",
    help="Text with the offending lines, JSON, or GitHub annotations.",
)
@click.option("--strict", is_flag=True, help="Make warnings fail too.")
@click.option("--remote-refs", is_flag=True, help="Follow references to the network.")
def command(
    specs: tuple[str, ...],
    config_file: Path | None,
    style: str,
    strict: bool,
    remote_refs: bool,
) -> None:
    """List a spec's problems, all in one run."""
    from ..lint.checks import lint
    from ..lint.formats import as_annotations, as_json, as_text
    from ..read.settings import load_config

    render = {"text": as_text, "json": as_json, "github": as_annotations}[style]
    try:
        config = load_config(config_file)
        strict = strict or config.strict
        config = replace(
            config,
            spec=specs or config.spec,
            remote_refs=remote_refs or config.remote_refs,
            strict=False,
        )
        problems = lint(config)
    except InputError as error:
        click.echo(render(list(error.diagnostics)), err=style == "text")
        raise SystemExit(2) from None
    click.echo(render(problems))
    failures = [found for found in problems if strict or found.severity == "error"]
    if failures:
        raise SystemExit(
            2 if any(found.code in _BAD_INPUT for found in failures) else 1
        )
