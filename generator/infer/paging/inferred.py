"""Decides from the spec alone whether an operation gives a list, and how it is paged."""

from __future__ import annotations

from dataclasses import replace

from ...core.words import singular, squashed, words
from ...model.api import Api
from ...model.operations import Operation
from .. import answers
from ..tree import Paging, Role
from ..verbs import says, veto
from .candidates import Candidates, Weight
from .evidence import inputs_of, outputs_of
from .items import (
    ANY_ARRAY,
    NO_ITEMS,
    Items,
    find_items,
    items_at,
    other_fields,
    undeclared_items,
)
from .vocabulary import ITEMS, READS

UNKNOWN = "as far as the answer shows more"
"""The rule of a list for which the spec shows no paging."""


def infer_paging(
    api: Api, operation: Operation, word: str, listed: bool, locked: str = ""
) -> Paging | None:
    """How to iterate over the answer, if it is a list.

    `word` is the path's last literal, and `listed` says that the path ends with it.
    `locked` is the array that users already iterate over, whatever has joined it since.
    """
    result = answers.result_of(operation)
    if operation.pageable:
        return _declared(api, operation) if result else None
    reads = True if locked else _only_reads(operation)
    if reads is False:
        return None
    known = items_at(api, result, locked.strip(".")) if locked and result else None
    items = known or (result and find_items(api, result, word, operation.operation_id))
    if not items:
        return _by_parameters(api, operation, word) if listed and reads else None
    candidates = weigh(api, operation, items)
    best = candidates.best()
    paging = best.paging if best else candidates.base
    if known:
        return paging
    weight = best.weight if best else 0
    # A pager sends nothing until it is read, so what may be a write needs more proof.
    if operation.method != "GET" and weight < (1 if reads else Weight.SAME_NAME):
        return None
    return paging if _is_list(items, word, listed, weight, candidates) else None


def _by_parameters(api: Api, operation: Operation, word: str) -> Paging | None:
    """A list whose array the spec leaves out, known by its name and what it takes."""
    is_plural = any(singular(each) != each for each in words(word)[-1:])
    items = undeclared_items(api, operation)
    if items is None or not (is_plural or _path_reads(operation)):
        return None
    best = weigh(api, operation, items).best()
    if best is None:
        return None
    takes_cursor = best.paging.style == "cursor" and items.path == ANY_ARRAY
    return best.paging if best.paging.size or takes_cursor else None


def _path_reads(operation: Operation) -> bool:
    """Whether the path's last segment has a word such as `list` or `search`."""
    return not READS.isdisjoint(words(operation.path.rstrip("/").rpartition("/")[2]))


def _only_reads(operation: Operation) -> bool | None:
    """Whether a call changes nothing; None if its names do not tell."""
    if operation.method != "POST":
        return operation.method in ("GET", "QUERY")
    reads = says(operation, Role.LIST) or _path_reads(operation)
    writes = bool(veto(operation, Role.LIST)) or any(
        says(operation, role) for role in (Role.CREATE, Role.UPDATE, Role.DELETE)
    )
    return None if reads == writes else reads


def _is_list(
    items: Items, word: str, listed: bool, weight: int, candidates: Candidates
) -> bool:
    """Whether the answer is there for its array, and is no thing in its own right."""
    if not items.path:
        return True
    names = {each.name for each in items.beside}
    is_thing = not {"id", "name"}.isdisjoint(map(squashed, names))
    array = squashed(items.path[-1])
    named = array == squashed(word or "-") or array in ITEMS[:7]
    if is_thing and weight == Weight.LINK and not (named or candidates.base.size):
        # Where pages and things share one schema of links, things have a `next` too.
        return False
    if weight >= Weight.LAST_ITEM_WITH_FLAG:
        return "id" not in names or (listed and weight >= Weight.SAME_NAME)
    if is_thing:
        return False
    alone = all(map(answers.about_the_answer, items.beside))
    counted = bool(listed and candidates.base.total) or any(
        each.says(kind)
        for each in candidates.outputs
        for kind in ("more", "total", "pages")
    )
    if len(items.path) > 1 or not listed:
        return bool(weight) and (counted or (alone and (listed or array in ITEMS)))
    if named or alone:
        return True
    is_paged = (
        counted or bool(candidates.base.size) or weight == Weight.CURSOR_PARAMETER
    )
    return bool(weight) and (is_paged or array in ITEMS)


def weigh(api: Api, operation: Operation, items: Items) -> Candidates:
    """The evidence on how the list at `items` continues."""
    inputs, outputs = inputs_of(api, operation), outputs_of(api, operation, items.path)
    flags = (
        s for s in outputs if s.says("more") and s.is_flag and s.place[0] == "body"
    )
    sizes = (s for s in inputs if s.takes("size") and (s.is_number or s.is_text))
    streams = (s for s in inputs if s.takes("stream") and (s.is_flag or s.is_text))
    array = squashed("".join(items.path[-1:]))
    totals = (s for s in outputs if s.name == f"total{array}" and not s.says("total"))
    base = Paging(
        "link",
        items.path,
        items.item,
        UNKNOWN,
        more=next((s.place[1:] for s in flags if s.name != "truncated"), ()),
        total=next((s.place[1:] for s in totals if s.place[0] == "body"), ()),
        resend=operation.method != "GET",
        size=next((each.place for each in sizes), ()),
        stream=next((each.place for each in streams), ()),
        beside=other_fields(api, items),
    )
    return Candidates(api, base, inputs, outputs)


def _declared(api: Api, operation: Operation) -> Paging | None:
    """What `x-ms-pageable` says."""
    result = answers.result_of(operation)
    assert operation.pageable and result
    name, link, next_operation = operation.pageable
    items = items_at(api, result, name) or find_items(api, result, name)
    if items is None:
        return None
    base = replace(weigh(api, operation, items).base, resend=False, more=())
    if link is None:
        return replace(base, style="single", rule="x-ms-pageable, with no next link")
    return replace(base, rule="x-ms-pageable", next=(link,), operation=next_operation)


def delete_paging(
    api: Api, operation: Operation, word: str, in_bulk: bool
) -> Paging | None:
    """How a delete goes on, should it answer in pages.

    One that is not known to be `in_bulk` must take a cursor.
    """
    result = answers.result_of(operation)
    items = find_items(api, result, word) if result else None
    candidates = weigh(api, operation, items or NO_ITEMS)
    best = candidates.best()
    # What is left moves up as items go, so counting would skip some.
    if best and best.paging.style == "cursor":
        return replace(best.paging, stream=())
    by_link = best.paging if best and best.paging.style == "link" else candidates.base
    return replace(by_link, stream=()) if in_bulk else None


def may_have_more(api: Api, operation: Operation, paging: Paging) -> bool:
    """Whether a list has parameters that suggest pages, but no known way on."""
    if paging.style == "cursor":
        # A bare array has no place for the cursor but a header, of unknown name.
        return not (paging.items or paging.header)
    hints = {"page", "offset", "cursor", "marker", "skip", "after", "limit"}
    return paging.rule == UNKNOWN and any(
        slot.place[0] == "query" and not hints.isdisjoint(words(slot.place[-1]))
        for slot in inputs_of(api, operation)
    )
