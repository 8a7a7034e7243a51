"""The words inside a spec's identifiers, and the letter cases they can be given."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

import inflection

from .english import in_dictionary

_CHUNK = re.compile(r"[^\W_]+")
# A lone `s` stays with its acronym (`publicIPsToAllow`), and digits with their word.
_BOUNDARY = re.compile(
    r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])(?![A-Z]s(?![a-z]))"
)
_SIGNS = {"+": "plus", "-": "minus", "<": "less", ">": "greater", "=": "equal"}
_IRREGULAR = {
    "data": "data",
    "people": "person",
    "metadata": "metadata",
    "media": "media",
    "caches": "cache",
    "cookies": "cookie",
    "drives": "drive",
    "leaves": "leave",
    "bases": "base",
    "schemas": "schema",
    "quotas": "quota",
    "indexes": "index",
    "apis": "api",
    "uris": "uri",
    "kpis": "kpi",
    "skus": "sku",
    "cpus": "cpu",
    "gpus": "gpu",
    "repos": "repo",
    "todos": "todo",
    "infos": "info",
}
_NO_PLURALS = set(
    "analytics aws cors devops diagnostics dns ecs gps https ios jenkins kms kubernetes "
    "mms nfs postgres prometheus rds redis rss saas sms sns sqs tls".split()
)


@cache
def chunks(text: str) -> tuple[str, ...]:
    """The runs of letters and digits in `text`; symbols are spelt out if need be."""
    if not text.isascii():
        normal = unicodedata.normalize("NFKC", text)
        text = "".join(
            c if c.isascii() or f"a{c}".isidentifier() else " " for c in normal
        )
    found: list[str] = _CHUNK.findall(text)
    if not found:
        spelt = (_SIGNS.get(c) or unicodedata.name(c, "").lower() for c in text.strip())
        return tuple(_CHUNK.findall(" ".join(spelt)))[:6] or ("empty",)
    if text[0] in "+-" and text[1:2].isdigit():
        # GitHub's reactions are called `+1` and `-1`.
        found.insert(0, _SIGNS[text[0]])
    return tuple(found)


@cache
def words(text: str) -> tuple[str, ...]:
    """The words of an identifier in any letter case, in lower case."""
    split = (word for chunk in chunks(text) for word in _BOUNDARY.split(chunk))
    # Lowering a dotted capital I leaves a combining mark, which is no part of a word.
    return tuple(word.lower().replace("\u0307", "") for word in split)


@cache
def snake(text: str) -> str:
    return "_".join(words(text))


@cache
def pascal(text: str) -> str:
    """Capitals that the spec chose are kept (`BatchAIJob`), unless all are capitals."""
    parts = chunks(text)
    if len(parts) > 1 and text.isupper():
        return "".join(part.capitalize() for part in parts)
    return "".join(part[0].upper() + part[1:] for part in parts)


@cache
def squashed(text: str) -> str:
    """What is left of an identifier without letter case and punctuation."""
    return "".join(chunks(text)).lower()


@cache
def singular(text: str) -> str:
    """`text` with its last word in the singular."""
    last = words(text)[-1]
    if not text.lower().endswith(last):
        return text
    changed = _singular_word(last)
    start = len(text) - len(last)
    kept = next(
        (i for i, (a, b) in enumerate(zip(last, changed, strict=False)) if a != b), None
    )
    kept = min(len(last), len(changed)) if kept is None else kept
    return text[: start + kept] + changed[kept:]


def _singular_word(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word in _NO_PLURALS or len(word) < 3 or word.endswith("ss"):
        return word
    if not word.endswith(("s", "children")):
        return word
    guess = inflection.singularize(word)
    # `bus` and `this` are no plurals, though the dictionary has `bu` and `thi`.
    is_doubtful = re.search("(us|is|[^o]os|[^e]as)$", word)
    for each in (guess, word[:-1], word.removesuffix("es")):
        if in_dictionary(each) and (len(each) > 3 or not is_doubtful):
            return each
    return word if word.endswith(("us", "is")) or in_dictionary(word) else guess


def is_plural(text: str) -> bool:
    return singular(text) != text


def plural(text: str) -> str:
    return inflection.pluralize(text)
