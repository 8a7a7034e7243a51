"""Finds the array of items in an answer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...core.words import singular, squashed, words
from ...model.api import Api
from ...model.operations import Operation
from ...model.types import Field, MapOf, Primitive, Type, UnionOf, union
from .. import answers
from ..tree import FieldPath
from .vocabulary import ITEMS, NOT_ITEMS


class Items(NamedTuple):
    path: FieldPath
    item: Type
    beside: Sequence[Field] = ()
    """The other fields of the object that holds the array."""


NO_ITEMS = Items((), Primitive.ANY)
"""For a delete, whose answer need not list what went."""
ANY_ARRAY = ("*",)
"""As the path of the items: the one array in an answer that the spec does not describe."""


def undeclared_items(api: Api, operation: Operation) -> Items | None:
    """The items of what seems to be a list, though the spec shows no array.

    It may say nothing of the answer, describe only its envelope, or give one item
    where it means an array of them.
    """
    result = answers.result_of(operation)
    if result is None:
        is_silent = not any(each.contents for each in operation.successes)
        return Items(ANY_ARRAY, Primitive.ANY) if is_silent else None
    holder = api.object(result)
    if holder and any(map(holder.field, ("id", "name", "key"))):
        return Items((), result)
    is_open = api.resolve(result) in (Primitive.ANY, MapOf(Primitive.ANY))
    if is_open or (holder and all(map(answers.about_the_answer, holder.fields))):
        return Items(ANY_ARRAY, Primitive.ANY)
    return None


def other_fields(api: Api, items: Items) -> tuple[str, ...]:
    """The names that an empty page may hold: neither about paging, nor other lists."""

    def is_list(field: Field) -> bool:
        is_note = NOT_ITEMS.fullmatch(squashed(field.name))
        return not is_note and bool(answers.objects_of(api, _item_of(api, field.type)))

    others = (each for each in items.beside if not answers.about_the_answer(each))
    return tuple(sorted(each.name for each in others if not is_list(each)))


def _item_of(api: Api, type_: Type) -> Type | None:
    """What `type_` is a list of, also where it is one of several lists."""
    resolved = api.resolve(type_)
    options = resolved.members if isinstance(resolved, UnionOf) else (resolved,)
    items = [item for each in options if (item := answers.item_of(api, each))]
    return union(*items) if len(items) == len(options) else None


def _fields_of(api: Api, type_: Type) -> Sequence[Field]:
    holder = api.object(type_)
    return (
        holder.fields if holder else [w[0] for w in answers.common_fields(api, type_)]
    )


def items_at(api: Api, type_: Type, dotted: str) -> Items | None:
    """The array at a dotted path. An empty path is the answer itself."""
    if not dotted:
        item = _item_of(api, type_)
        return Items((), item) if item else None
    fields = _fields_of(api, type_)
    for field in fields:
        # A name may hold dots of its own.
        if f"{dotted}.".startswith(f"{field.name}."):
            rest = dotted[len(field.name) + 1 :]
            if found := items_at(api, field.type, rest):
                beside = found.beside if rest else [f for f in fields if f is not field]
                return Items((field.name, *found.path), found.item, beside)
    flattened = (f"{each.name}.{dotted}" for each in fields if each.flatten)
    return next(filter(None, (items_at(api, type_, each) for each in flattened)), None)


def find_items(api: Api, type_: Type, word: str, about: str = "") -> Items | None:
    """The one array that can be the list, in the answer or in its only object.

    `word` is the path's last literal, and `about` any other text that names the list.
    """
    if bare := items_at(api, type_, ""):
        return bare
    fields = _fields_of(api, type_)
    if array := _main_array(api, fields, word, about):
        return items_at(api, type_, array.name)
    own = [each for each in fields if not answers.about_the_answer(each)]
    objects = [each for each in own if api.object(each.type)]
    if len(objects) == 1 and len(own) <= 3:
        inner = _fields_of(api, objects[0].type)
        if array := _main_array(api, inner, word, about):
            return items_at(api, type_, f"{objects[0].name}.{array.name}")
    return None


def _main_array(
    api: Api, fields: Sequence[Field], word: str, about: str
) -> Field | None:
    subject = {singular(each) for each in words(f"{word} {about} list")} - {"list"}
    totals = {
        squashed(each.name).removeprefix("total")
        for each in fields
        if not _item_of(api, each.type)
    }

    def likelihood(field: Field, item: Type) -> tuple[int, ...]:
        name = squashed(field.name)
        own = {singular(each) for each in words(field.name)}
        return (
            name == squashed(word or "-"),
            -ITEMS.index(name) if name in ITEMS else -len(ITEMS),
            not NOT_ITEMS.fullmatch(name),
            name in totals,
            bool(answers.objects_of(api, item)),
            len(own & subject),
            -len(own - subject) if own & subject else 0,
        )

    ranked = sorted(
        (
            (likelihood(each, item), index)
            for index, each in enumerate(fields)
            if (item := _item_of(api, each.type))
        ),
        reverse=True,
    )
    if not ranked or (len(ranked) > 1 and ranked[0][0] == ranked[1][0]):
        return None
    best = fields[ranked[0][1]]
    named = not subject.isdisjoint(map(singular, words(best.name)))
    return best if named or not NOT_ITEMS.fullmatch(squashed(best.name)) else None
