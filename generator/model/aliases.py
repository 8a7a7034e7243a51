"""Unions that list themselves, directly or through other unions."""

from __future__ import annotations

from dataclasses import replace

from .types import AliasType, Definition, Named, Type, UnionOf, union


def cut_alias_cycles(types: dict[str, Definition]) -> None:
    """Spell out the members of each alias that reaches itself with nothing between."""
    aliases = {id_: each for id_, each in types.items() if isinstance(each, AliasType)}
    for id_, alias in aliases.items():
        members: list[Type] = []
        seen: set[str] = set()
        pending = [alias.target]
        while pending:
            type_ = pending.pop()
            if isinstance(type_, UnionOf):
                pending += reversed(type_.members)
            elif not (isinstance(type_, Named) and type_.id in aliases):
                members.append(type_)
            elif type_.id not in seen:
                seen.add(type_.id)
                pending.append(aliases[type_.id].target)
        if id_ in seen:
            types[id_] = replace(alias, target=union(*members))
