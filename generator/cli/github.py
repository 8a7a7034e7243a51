"""`fluentgen github`: the steps of a GitHub workflow."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote

import click

from ..core.diagnostics import Report
from ..run import settings
from . import common


@click.group()
def command() -> None:
    """Steps of a GitHub workflow. They read its GITHUB_* variables."""


@command.command()
@common.spec_argument
@common.settings_options
@click.option(
    "--fail-on",
    type=click.Choice(["stale", "breaking", "either", "never"], case_sensitive=False),
    default="stale",
    show_default=True,
    help="When to exit with 1.",
)
def check(fail_on: str, **flags: Any) -> None:
    """Run `check`, and post or update the pull request's comment."""
    from ..run import run
    from ..sync import github
    from ..sync.checkout import Checkout
    from ..sync.review import Review, comment_text, review

    pull, report = github.pull_request_event(), Report()
    with _as_plain_text():
        try:
            if pull:
                found = review(pull, flags, report)
            else:
                found = Review(run(settings(**flags), write=False))
        finally:
            common.show_warnings(report.warnings)
        common.show_check(found.result)
    result, bump = found.result, found.comparison.bump if found.comparison else ""
    stale = not result.up_to_date
    github.append_to("GITHUB_OUTPUT", f"bump={bump}\nstale={str(stale).lower()}")
    if pull:
        text = comment_text(found)
        github.append_to("GITHUB_STEP_SUMMARY", text)
        mark = f"<!-- fluentgen {quote(Checkout(result.output).lock, errors='replace')} -->"
        is_news = stale or bool(found.failure) or bump not in ("", "none")
        try:
            github.GitHub().comment(pull.number, mark, text, is_news=is_news)
        except github.Forbidden as error:
            click.echo(f"No comment; see the job's summary.\n{error}", err=True)
    if found.failure:
        click.echo(f"Not compared with the base:\n{found.failure}", err=True)
        raise SystemExit(0 if fail_on == "never" else 2)
    breaks = bump == "major"
    fails = {"stale": stale, "breaking": breaks, "either": stale or breaks}
    raise SystemExit(int(fails.get(fail_on, False)))


@command.command("pull-request")
@click.option(
    "--base", required=True, metavar="BRANCH", help="The branch to merge into."
)
@click.option(
    "--head", required=True, metavar="BRANCH", help="The branch that was pushed."
)
@click.option("-o", "--output", metavar="DIR", help="The SDK's folder.  [default: sdk]")
@click.option("--config", metavar="FILE", help="[default: ./fluentgen.yaml]")
def pull_request(base: str, head: str, **flags: Any) -> None:
    """Open or update the pull request for the commits that `sync` made."""
    from ..run import DEFAULT_OUTPUT
    from ..sync.checkout import Checkout
    from ..sync.github import GitHub
    from ..sync.proposal import proposal

    checkout = Checkout(settings(**flags).output or DEFAULT_OUTPUT)
    repository = checkout.repository
    start = repository.commit_of(f"origin/{base}") or repository.required_commit(base)
    found = proposal(checkout, start)
    click.echo(GitHub().propose(base, head, *found) if found else "Nothing to propose.")


@contextmanager
def _as_plain_text() -> Iterator[None]:
    """The runner obeys lines such as `::error::` in a log, and a diff quotes the spec."""
    token = secrets.token_hex(16)
    click.echo(f"::stop-commands::{token}")
    try:
        yield
    finally:
        click.echo(f"::{token}::")
