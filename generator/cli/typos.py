"""`fluentgen typos`: lists the typos of a spec, or fixes them in its files."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..core.diagnostics import Report, json_without_commands, printable
from ..read import read_documents
from ..read.settings import load_config
from ..tidy.review import Finding, Review, review
from ..tidy.rewrite import write_fixes

# As keys and values, YAML would read these as something other than words.
_YAML_WORDS = frozenset({"true", "false", "null"})


@click.command("typos")
@click.argument("specs", metavar="[SPEC]...", nargs=-1)
@click.option("--write", is_flag=True, help="Fix the typos in the spec's files.")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json"]),
    default="text",
    help="How to print the findings.",
)
@click.option(
    "--config",
    "config_file",
    type=click.Path(path_type=Path),
    help="Settings to use in place of ./fluentgen.yaml.",
)
def command(
    specs: tuple[str, ...], write: bool, style: str, config_file: Path | None
) -> None:
    """List the typos in a spec's descriptions, or fix them."""
    config = load_config(config_file)
    # Overlays are left out: this is about the files as they are written.
    config = replace(config, spec=specs or config.spec, overlays=())
    found = review(read_documents(config, Report()).files(), config.typos)
    if write:
        write_fixes(found.rewrites)
    if style == "json":
        click.echo(json_without_commands(json.dumps(_as_json(found, write), indent=2)))
        return
    for line in _changes(found) if write else _listing(found):
        click.echo(printable(line))
    off = "The configuration turns the typo pass off."
    click.echo(_summary(found, write) if config.typos.enabled else off, err=True)


def _changes(found: Review) -> Iterator[str]:
    counts = Counter((fix.wrong, fix.right) for fix in found.fixes)
    for wrong, right in sorted(counts, key=lambda pair: (pair[0].lower(), pair)):
        yield f"{wrong} -> {right}"


def _listing(found: Review) -> Iterator[str]:
    for fix in found.fixes:
        yield f"{_place(fix)}: {fix.wrong} -> {fix.right}"
    for fix in found.shared:
        yield f"{_place(fix)}: {fix.wrong} -> {fix.right}"
        yield "  --write leaves it: a YAML alias also uses this text as a value"
    seen = set()
    for guess in found.suggestions:
        if guess.wrong.lower() not in seen:
            seen.add(guess.wrong.lower())
            yield f"{_place(guess)}: suggestion: {guess.wrong} may be {guess.right}"
            yield f"  accept:  {_accept(guess)}"
            yield f"  silence: {_silence(guess)}"
    for name in found.wire_names:
        yield f"{_place(name)}: wire name: {name.wrong} may be {name.right}; it is kept"
        yield f"  silence: {_silence(name)}"


def _summary(found: Review, write: bool) -> str:
    return (
        f"Typos {'fixed' if write else 'to fix'}: {len(found.fixes)}."
        + (f" Left in aliased values: {len(found.shared)}." if found.shared else "")
        + f" Suggestions: {len({guess.wrong.lower() for guess in found.suggestions})}."
        + f" Misspelt wire names: {len(found.wire_names)}."
    )


def _place(finding: Finding) -> str:
    return f"{finding.file}:{finding.position.line}:{finding.position.column}"


def _accept(guess: Finding) -> str:
    wrong, right = guess.wrong, guess.right
    if wrong.istitle():
        wrong, right = wrong.lower(), right.lower()
    return f"typos: {{corrections: {{{_scalar(wrong)}: {_scalar(right)}}}}}"


def _silence(finding: Finding) -> str:
    return f"typos: {{protect: [{_scalar(finding.wrong)}]}}"


def _scalar(text: str) -> str:
    is_plain = text.isidentifier() and text.lower() not in _YAML_WORDS
    return text if is_plain else json.dumps(text)


def _as_json(found: Review, write: bool) -> dict[str, Any]:
    return {
        "fixes": [
            *(_entry(f, rule=f.rule, written=write) for f in found.fixes),
            *(_entry(f, rule=f.rule, written=False) for f in found.shared),
        ],
        "suggestions": [
            _entry(f, accept=_accept(f), silence=_silence(f)) for f in found.suggestions
        ],
        "wire_names": [_entry(f, silence=_silence(f)) for f in found.wire_names],
    }


def _entry(finding: Finding, **more: str | bool) -> dict[str, Any]:
    return {
        "file": finding.file,
        **finding.position._asdict(),
        "pointer": finding.pointer,
        "wrong": finding.wrong,
        "right": finding.right,
        **more,
    }
