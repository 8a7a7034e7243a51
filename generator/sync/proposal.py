"""The title and text of the pull request for the commits that `sync` made."""

from __future__ import annotations

from ..diff.formats import COMMENT_LIMIT
from ..surface.markdown import code
from .checkout import Checkout

_BUMPS = ("major", "minor", "patch")


def proposal(checkout: Checkout, base: str) -> tuple[str, str] | None:
    """None if there are no such commits since `base`."""
    made = checkout.commits_since(base)
    if not made:
        return None
    bumps, listed, room = set(), [], COMMENT_LIMIT
    for commit, source in made:
        subject, _, summary = checkout.repository.message(commit, "%b").partition(
            "\n\n"
        )
        bumps.add(summary.partition(":")[0])
        # Indented code has no fence for a spec's text to close.
        indented = "\n".join(f"    {line}".rstrip() for line in summary.splitlines())
        section = f"#### {code(source[:7])} {code(subject)}\n\n{indented}"
        room -= len(section.encode(errors="replace")) + 2
        listed += [section] if room > 0 else []
    if more := len(made) - len(listed):
        listed.append(f"...and {more:,} more, which the commits describe.")
    bump = next((f" ({each})" for each in _BUMPS if each in bumps), "")
    return f"Regenerate the SDK{bump}", "\n\n".join(listed)
