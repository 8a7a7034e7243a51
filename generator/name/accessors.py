"""What to call the member that leads to a collection, a singleton or a group."""

from __future__ import annotations

from ..core.words import is_plural, plural, singular, words
from ..infer.tree import Node, Role
from ..infer.verbs import chosen_words


def accessor_names(node: Node) -> tuple[str, ...]:
    """Best first; the path's own word is the last."""
    if node.name:
        return (node.name,)
    # The protocol's version is no part of the name.
    protocol = "oauth" if node.word.lower() == "oauth2" else ""
    better = (protocol, _with_item_noun(node), _without_owner(node))
    return (*filter(None, better), node.word)


def _without_owner(node: Node) -> str:
    """An invoice's `invoice_line_items` are its `line_items`."""
    above = node.above
    if not (above and above.above and is_plural(node.word)):
        return ""
    owner, said = words(singular(above.word)), words(node.word)
    # In a group, `/tax/tax_rates`, a leading word is more often half of the noun.
    for start in range(0 if above.keys else 1, len(said) - len(owner)):
        if said[start : start + len(owner)] == owner:
            return " ".join(said[:start] + said[start + len(owner) :])
    return ""


def _with_item_noun(node: Node) -> str:
    """`/taxes/{taxRateId}`, with `listTaxRates` and `getTaxRate`, holds `tax_rates`."""
    item = node.item
    lister, getter = node.member(Role.LIST), item and item.member(Role.GET)
    if not (item and lister and getter):
        return ""
    own = _singulars(words(node.word))
    listed, got = (
        _singulars(chosen_words(each.operation))[-len(own) - 1 :]
        for each in (lister, getter)
    )
    if listed != got or got[:-1] != own:
        return ""
    is_in_key = got[-1] in words(item.keys[-1].name)[:-1]
    is_new = got[-1] not in _singulars(words(node.id))
    return plural(" ".join(got)) if is_in_key and is_new else ""


def _singulars(said: tuple[str, ...]) -> list[str]:
    return [singular(word) for word in said]
