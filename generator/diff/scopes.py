"""Compares the names in one namespace of the SDK, for what the wire does not explain."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from ..core.diagnostics import Origin
from ..surface.members import Member
from .changes import Findings, Remedy, quoted


class Scope(NamedTuple):
    prefix: str
    """What comes before a name in its symbol."""
    names: Mapping[str, str]
    """By id."""
    meanings: Mapping[str, str]
    """Each name that a program may use, deprecated ones too -> its id."""
    origins: Callable[[str], Sequence[Origin]]
    """For an id: where it comes from, and then what else can have caused a change."""
    unaliased: Collection[str] = ()
    """Ids for which a former name does not do all that the name did."""


def scope_of(
    prefix: str,
    members: Iterable[Member],
    origins: Callable[[Member], Sequence[Origin]] = attrgetter("origins"),
    name: Callable[[Any], str] = attrgetter("name"),
) -> Scope:
    """The namespace of a class, whatever kinds of member it has."""
    named = {name(each): each for each in members if each.name}
    current = {each.id: each for each in named.values() if not each.successor}
    return Scope(
        prefix,
        {id_: name(each) for id_, each in current.items()},
        {key: each.id for key, each in named.items()},
        lambda id_: origins(current[id_]),
    )


def compare_names(
    found: Findings,
    old: Scope,
    new: Scope,
    same: Callable[[str], str] = lambda id_: id_,
    remedy: Callable[[str, str], tuple[str, Remedy | None]] = lambda *_: ("", None),
    kept: Callable[[str, str], Remedy | None] = lambda *_: None,
) -> None:
    """`same` gives the new id for an old one. `remedy` may have more to say about a
    name, and its id, that are gone. `kept` gives a new id an old name for its own."""
    before, former, after, current = old.meanings, old.names, new.meanings, new.names
    if (before, former) == (after, current):
        return
    for name, id_ in before.items():
        now, symbol = current.get(same(id_)), old.prefix + name
        if now is not None and after.get(name) == same(id_):
            if former.get(id_) == name != now and id_ in old.unaliased:
                text = f"is now {quoted(now)}, and the old name is not the same type"
                origin, setting = _first(new, same(id_)), kept(name, same(id_))
                found.add("sdk-name-changed", symbol, origin, text, setting)
            elif former.get(id_) == name != now:
                text = f"is now {quoted(now)}; the old name stays, deprecated"
                found.add("sdk-renamed", symbol, _first(new, same(id_)), text)
        elif now is not None and name not in after:
            text = f"is now {quoted(now)}"
            found.add("sdk-name-changed", symbol, _first(new, same(id_)), text)
        elif now is None and not found.broken.isdisjoint(old.origins(id_)):
            continue
        elif name in after:
            text = "now stands for something else"
            found.add("sdk-name-reused", symbol, _first(new, after[name]), text)
        else:
            more, setting = remedy(name, id_)
            found.add(
                "sdk-removed", symbol, _first(old, id_), f"was removed{more}", setting
            )
    known = {same(id_) for id_ in former}
    for name, id_ in after.items():
        is_alias = current.get(id_) != name
        if name in before or (id_ in known and not is_alias):
            continue
        if is_alias or found.mentioned.isdisjoint(new.origins(id_)):
            text = "was added" + ", as a deprecated alias" * is_alias
            found.add("sdk-added", new.prefix + name, _first(new, id_), text)


def _first(scope: Scope, id_: str) -> Origin | None:
    return next(iter(scope.origins(id_)), None)
