"""Which operations give lists, and how those lists continue."""

from __future__ import annotations

import re
from dataclasses import replace

from ..core.config import PagingSettings
from ..core.diagnostics import Origin, Report
from ..core.words import squashed, words
from ..model.api import Api
from ..model.operations import Operation, Parameter
from ..model.types import Field, Primitive, Type
from . import answers
from .tree import FieldPath, Paging, Role
from .verbs import says

UNKNOWN = "a list; only a Link header would continue it"
_LINK = re.compile(
    r"(meta|paging|pagination|page)?(odata)?next(page)?(link|url|uri|href)"
    r"|links?(pages)?next(href)?"
)
_CURSOR = re.compile(r".*(token|cursor|marker)|continue|after|page|startkey")
_SAME_BOTH_WAYS = {"nexttoken", "continue", "marker", "continuationtoken", "nextcursor"}
_OTHER_NAMES = {"exclusivestartkey": "lastevaluatedkey", "after": "endcursor"}
_MORE = {"hasmore", "hasnext", "hasnextpage", "istruncated", "more"}
_FROM_ONE = re.compile(
    r"\b(1|one)[- ](based|indexed)|\bstart\w* (at|from|with) (1|one)\b", re.I
)
_FROM_ZERO = re.compile(
    r"\b(0|zero)[- ](based|indexed)|\bstart\w* (at|from|with) (0|zero)\b", re.I
)
_HINTS_AT_PAGES = re.compile(r"page|offset|cursor|marker|token$|skip|after$|limit")


def infer_paging(
    api: Api, operation: Operation, word: str, listed: bool, locked: str = ""
) -> Paging | None:
    """How to iterate over the answer, if it is a list.

    `word` is the path's last literal, and `listed` says that the path ends with it.
    `locked` is the field that users already iterate over, whatever has joined it since.
    """
    result = answers.result_of(operation)
    if result is None:
        return None
    if operation.pageable:
        return _declared(api, operation, result)
    if not (operation.method == "GET" or locked or says(operation, Role.LIST)):
        return None
    holder = api.object(result)
    known = holder.field(locked) if holder and locked else None
    array = known or (answers.main_array(api, holder, word) if holder else None)
    item = answers.item_of(api, array.type if array else result)
    if item is None:
        return None
    plain = Paging("link", (array.name,) if array else (), item, UNKNOWN)
    if holder and array:
        fields = [
            (path, each)
            for path, each in answers.nested_fields(api, result, 3)
            if len(path) == 1 or not answers.objects_of(api, each.type)
        ]
        is_thing = not known and holder.field("id") is not None
        found = None if is_thing else _by_answer(api, operation, plain, fields)
        if found:
            return found
        if not (known or (listed and answers.only_carries(holder, array, word))):
            return None
    return _by_number(api, operation, plain) if operation.method == "GET" else None


def may_have_more(operation: Operation, paging: Paging) -> bool:
    """Whether a list of unknown paging has parameters that suggest pages."""
    return paging.rule == UNKNOWN and any(
        _HINTS_AT_PAGES.search(squashed(p.name))
        and p.location == "query"
        and not p.secret
        for p in operation.parameters
    )


def _declared(api: Api, operation: Operation, result: Type) -> Paging | None:
    assert operation.pageable
    items, link, next_operation = operation.pageable
    holder = api.object(result)
    array = holder.field(items) if holder else None
    if holder and not array:
        array = answers.main_array(api, holder, items)
    item = answers.item_of(api, array.type if array else result)
    if item is None:
        return None
    path = (array.name,) if array else ()
    if link is None:
        return Paging("single", path, item, "x-ms-pageable, with no next link")
    return Paging(
        "link", path, item, "x-ms-pageable", (link,), operation=next_operation
    )


def _inputs(api: Api, operation: Operation) -> dict[FieldPath, Type]:
    """Where a cursor could be sent."""
    found: dict[FieldPath, Type] = {}
    body = api.object(operation.body.contents[0].type) if operation.body else None
    for each in body.fields if body else ():
        found["body", each.name] = each.type
    for parameter in operation.parameters:
        if parameter.location in ("query", "header"):
            found[parameter.location, parameter.name] = parameter.type
    return found


def _by_answer(
    api: Api, operation: Operation, plain: Paging, fields: list[tuple[FieldPath, Field]]
) -> Paging | None:
    inputs = _inputs(api, operation)
    more = next((p for p, _ in fields if len(p) < 3 and squashed(p[-1]) in _MORE), ())
    for send, type_ in inputs.items():
        name = squashed(send[1])
        if not (_CURSOR.fullmatch(name) or name in _OTHER_NAMES):
            continue
        wanted = {f"next{name}", f"nextpage{name}", _OTHER_NAMES.get(name)}
        wanted |= {name} & _SAME_BOTH_WAYS
        # S3 echoes the `Marker` that it was sent, ahead of its `NextMarker`.
        for path, each in sorted(fields, key=lambda f: squashed(f[0][-1]) == name):
            same_type = (
                api.resolve(each.type) == api.resolve(type_) or name in _OTHER_NAMES
            )
            if (
                len(path) < 3
                and squashed(path[-1]) in wanted
                and same_type
                and not _is_link(each)
            ):
                rule = f"`{'.'.join(path)}` goes back as `{send[1]}`"
                return replace(
                    plain, style="cursor", next=path, send=send, more=more, rule=rule
                )
    for path, each in fields:
        named = _LINK.fullmatch(squashed(" ".join(path)))
        is_next = squashed(path[-1]) in ("next", "nextpage") and _is_link(each)
        if (named or is_next) and api.resolve(each.type) is Primitive.STRING:
            return replace(plain, next=path, rule=f"`{'.'.join(path)}` is a link")
    after = ("query", "starting_after")
    if (
        more
        and after in inputs
        and any(path[0].name == "id" for path in answers.common_fields(api, plain.item))
    ):
        rule = "the last item's `id` goes back as `starting_after`"
        return replace(
            plain, style="last_item", next=("id",), send=after, more=more, rule=rule
        )
    return None


def _is_link(field: Field) -> bool:
    if field.facets.get("format") in ("uri", "url", "uri-reference"):
        return True
    said = words(field.doc.description) if field.doc.description else ()
    mentions_url = "url" in said or "uri" in said or "link" in said
    return squashed(field.name) in ("next", "nextpage") and mentions_url


def _by_number(api: Api, operation: Operation, plain: Paging) -> Paging:
    headers = (
        header for response in operation.successes for header in response.headers
    )
    if any(header.name.lower() == "link" for header in headers):
        return replace(plain, rule="the Link header")
    for parameter in operation.parameters:
        if (
            parameter.location != "query"
            or api.resolve(parameter.type) is not Primitive.INTEGER
        ):
            continue
        name, send, first = (
            squashed(parameter.name),
            ("query", parameter.name),
            _first(parameter),
        )
        # Guessing where pages start would skip one, or fetch one twice.
        if (
            name in ("page", "pagenumber", "pagenum", "pageno", "pageindex")
            and first is not None
        ):
            rule = f"`{parameter.name}` counts pages from {first}"
            return replace(plain, style="page", send=send, first=first, rule=rule)
        if name in ("offset", "skip", "pageoffset") and not first:
            rule = f"`{parameter.name}` counts items"
            return replace(plain, style="offset", send=send, rule=rule)
    return plain


def _first(parameter: Parameter) -> int | None:
    for facet in ("default", "minimum"):
        if parameter.facets.get(facet) in (0, 1):
            return int(parameter.facets[facet])
    if _FROM_ONE.search(parameter.doc.description):
        return 1
    return 0 if _FROM_ZERO.search(parameter.doc.description) else None


def configured_paging(
    api: Api,
    operation: Operation,
    settings: PagingSettings,
    at: Origin | None,
    report: Report,
) -> Paging | None:
    """The paging that the configuration describes, checked against the spec."""
    if settings.style == "none":
        return None

    def refuse(problem: str, fix: str) -> None:
        report.error("config-paging", f"{operation.label}: {problem}", at, fix)

    result = answers.result_of(operation)
    holder = api.object(result)
    items: FieldPath = ()
    if holder and settings.items:
        way = api.field_path(holder, settings.items.split("."))
        items, result = tuple(each.name for each in way), way[-1].type if way else None
    elif holder and (array := answers.main_array(api, holder, "")):
        items, result = (array.name,), array.type
    item = answers.item_of(api, result)
    if item is None:
        refuse(
            "found no array in its answer",
            "Set `items` to the dotted path of the array.",
        )
        return None
    send: FieldPath = ()
    if settings.style not in ("single", "link"):
        send = next(
            (s for s in _inputs(api, operation) if s[1] == settings.parameter), ()
        )
        if not send:
            refuse(
                f"it has no parameter or body property `{settings.parameter}`",
                "Set `parameter` to the wire name that takes the cursor, offset or page.",
            )
    if settings.style == "cursor" and not settings.next:
        refuse(
            "a cursor needs `next`", "Set `next` to the dotted path of the next cursor."
        )

    def dotted(text: str) -> FieldPath:
        # A name may hold dots of its own, as `@odata.nextLink` does.
        if holder and holder.field(text):
            return (text,)
        return tuple(text.split(".")) if text else ()

    source = api.object(item) if settings.style == "last_item" else holder
    for owner, text in ((source, settings.next), (holder, settings.more)):
        if owner and text and not api.field_path(owner, list(dotted(text))):
            message = f"{operation.label}: its answer declares no field `{text}`"
            report.warn("config-paging", message, at, "Check the field's wire name.")

    return Paging(
        settings.style,
        items,
        item,
        "configured",
        next=dotted(settings.next or ("id" if settings.style == "last_item" else "")),
        send=send,
        more=dotted(settings.more),
        first=(
            int(settings.style == "page") if settings.first is None else settings.first
        ),
    )
