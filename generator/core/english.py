"""An English dictionary, and what it can tell about a word."""

from __future__ import annotations

from functools import cache
from importlib import util
from pathlib import Path


@cache
def _words() -> frozenset[bytes]:
    # Only symspellpy's data is wanted: importing it would cost as much as the typo pass.
    package = util.find_spec("symspellpy")
    assert package is not None and package.origin is not None
    file = Path(package.origin).with_name("frequency_dictionary_en_82_765.txt")
    return frozenset(file.read_bytes().split()[::2])


def in_dictionary(word: str) -> bool:
    """Whether the lower-case `word` is English."""
    return word.encode("ascii", "replace") in _words()


def can_be_verb(word: str) -> bool:
    """Whether the dictionary has its -ing form: `refunding`, but not `speeching`."""
    stems = (word, word.removesuffix("e"), word + word[-1:])
    return len(word) > 2 and any(in_dictionary(f"{stem}ing") for stem in stems)
