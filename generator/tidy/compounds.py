"""Words that lost the space between them."""

from __future__ import annotations

from .dictionary import own_words
from .english import is_word
from .vocabulary import Usage

# Short compounds are a matter of taste: hostname, filepath, viewport.
_SHORTEST_COMPOUND = 11
_TOO_LONG_FOR_TASTE = 15


def pulled_apart(word: str, usage: Usage) -> str | None:
    """`word`, which is in no dictionary, as the two words that it surely is."""
    lower = word.lower()
    found = [
        f"{lower[:index]} {lower[index:]}"
        for index in range(2, len(lower) - 1)
        if is_word(lower[:index])
        and is_word(lower[index:])
        and _are_apart(lower[:index], lower[index:], word.istitle(), usage)
    ]
    return found[0] if len(found) == 1 else None


def _are_apart(first: str, second: str, is_capital: bool, usage: Usage) -> bool:
    if first in own_words("prefixes") or second in own_words("suffixes"):
        return False
    joining = own_words("joining")
    if first in joining and second in joining:
        return True
    if first in joining or second in joining:
        # With a capital or a short word, it is a name or a term: Redis, proto, todo.
        other = second if first in joining else first
        return not is_capital and len(other) >= 5 and other not in own_words("phrasal")
    length = len(first + second)
    if min(len(first), len(second)) < 4 or length < _SHORTEST_COMPOUND:
        return False
    if usage.counts[first + second.capitalize()]:
        return False  # It may be that identifier, without its capital.
    apart = usage.phrase_count(first, second)
    if is_capital:
        return apart > usage.count(first + second)
    return apart > 0 or length >= _TOO_LONG_FOR_TASTE
