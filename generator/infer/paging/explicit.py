"""Paging that is stated outright: in the configuration, or by a hint in the spec."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ...core.config import PagingSettings
from ...model.api import Api
from ...model.operations import Operation
from ...model.types import Primitive, Type
from .. import answers
from ..tree import FieldPath, Paging
from .evidence import inputs_of
from .inferred import weigh
from .items import ANY_ARRAY, NO_ITEMS, Items, find_items, items_at, undeclared_items

Complain = Callable[[str, str], None]
"""Takes a problem, and how to fix it."""


def explicit_paging(
    api: Api,
    operation: Operation,
    settings: PagingSettings,
    source: str = "configured",
    *,
    refuse: Complain = lambda problem, fix: None,
    warn: Complain = lambda problem, fix: None,
) -> Paging | None:
    """The paging that `settings` describe, checked against the spec.

    It is None for `style: none`, and for settings that cannot work, which go to
    `refuse`. `source` says where they come from, in `fluentgen tree`.
    """
    if settings.style == "none":
        return None
    result = answers.result_of(operation)
    items = _items(api, operation, settings)
    if items is None and operation.method == "DELETE":
        items = NO_ITEMS
    if items is None:
        fix = "Set `items` to the dotted path of the array."
        refuse("found no array in its answer", fix)
        return None
    send: FieldPath = ()
    if settings.style not in ("single", "link"):
        send = _place(api, operation, settings.parameter)
        if not send:
            refuse(
                f"it has no parameter or body property `{settings.parameter}`",
                "Set `parameter` to the wire name that takes the cursor, offset or "
                "page. Write `query.NAME` for one that the spec leaves out.",
            )
            return None
    if settings.style == "cursor" and not (settings.next or settings.header):
        fix = "Set `next` to the dotted path of the next cursor, or `header` to its header."
        refuse("a cursor needs `next`", fix)
        return None

    def path(text: str, holder: Type | None = result) -> FieldPath:
        declared = api.object(holder)
        # A name may hold dots of its own, as `@odata.nextLink` does.
        if not text or (declared and declared.field(text)):
            return (text,) if text else ()
        if declared and not api.field_path(declared, text.split(".")):
            warn(
                f"its answer declares no field `{text}`", "Check the field's wire name."
            )
        return tuple(text.split("."))

    base = weigh(api, operation, items).base
    by_item = settings.style == "last_item"
    next_ = path(settings.next, items.item if by_item else result)
    paging = replace(
        base,
        style=settings.style,
        next=next_ or (("id",) if by_item else ()),
        header=settings.header,
        send=send,
        more=path(settings.more),
        total=path(settings.total) or base.total,
        pages=path(settings.pages),
        first=(
            int(settings.style == "page") if settings.first is None else settings.first
        ),
        stream=_place(api, operation, settings.stream) or base.stream,
    )
    return replace(paging, rule=source + _described(paging))


def _items(api: Api, operation: Operation, settings: PagingSettings) -> Items | None:
    result = answers.result_of(operation)
    if not settings.items:
        found = result and find_items(api, result, "", operation.operation_id)
        return found or undeclared_items(api, operation)
    if result and (
        found := items_at(api, result, settings.items) or items_at(api, result, "")
    ):
        return found
    guess = undeclared_items(api, operation)
    is_undescribed = guess and guess.path == ANY_ARRAY
    return (
        Items(tuple(settings.items.split(".")), Primitive.ANY)
        if is_undescribed
        else None
    )


def _place(api: Api, operation: Operation, text: str) -> FieldPath:
    """Where `name`, `object.name` or `query.name` is sent."""
    places = [slot.place for slot in inputs_of(api, operation, all_=True)]
    for start in (1, 0):
        if found := [each for each in places if ".".join(each[start:]) == text]:
            return found[0]
    where, _, name = text.partition(".")
    if name and where in ("query", "header", "body"):
        return (where, *name.split(".")) if where == "body" else (where, name)
    return ()


def _described(paging: Paging) -> str:
    source = f"`{paging.header or '.'.join(paging.next)}`"
    target = f"`{'.'.join(paging.send[1:])}`"
    return {
        "single": ", one page",
        "link": f", {source} is a link" if source != "``" else ", the Link header",
        "cursor": f", {source} goes back as {target}",
        "last_item": f", the last item's {source} goes back as {target}",
        "offset": f", {target} counts items",
        "page": f", {target} counts pages from {paging.first}",
    }[paging.style]
