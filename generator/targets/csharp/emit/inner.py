"""The `Operations` namespace: one method for each operation, making one call."""

from __future__ import annotations

from collections.abc import Iterator

from ....infer.calls import variants_of
from ....model.operations import Operation
from ....name.names import BODY, CONTENT_TYPE, GROUPS, OPERATIONS, InnerName, variant
from ..code import Declaration, Member, Source, any_of, call, initialized, literal
from ..comments import said
from .context import DEPRECATED, Context, obsolete_copy
from .descriptors import operation_value
from .signatures import (
    CANCELLATION,
    Argument,
    arguments_of,
    declared,
    documented,
    inner_result,
    summary,
)

_SESSION = {
    "": "CallAsync",
    "Poller": "BeginAsync",
    "Pager": "Pages",
    "Download": "DownloadAsync",
    "Events": "Events",
    "Lines": "Lines",
}
_Entry = tuple[str, Operation, str]


def inner_sources(context: Context) -> Iterator[Source]:
    names = context.names
    classes = {"": "InnerClient", **names.tables[GROUPS]}
    entries: dict[str, list[_Entry]] = {group: [] for group in classes}
    for operation in context.api.operations.values():
        for kind in ("", *variants_of(operation, context.tree)):
            id_ = variant(operation.id, kind)
            for name in (names.of(OPERATIONS, id_), *names.formerly(OPERATIONS, id_)):
                group, method = InnerName.parse(name)
                entries[group].append((method, operation, kind))
    for group, name in classes.items():
        own = sorted(entries[group], key=lambda e: (names.inner(e[1].id), e[2], e[0]))
        about = f"The `{group}` operations" if group else "Every operation of the API"
        class_ = Declaration(
            f"public sealed partial class {name}", said(f"{about}, one request each.")
        )
        fields = {_field(context, each, group): each for _, each, _ in own}
        class_.members += [
            *(
                Member(
                    f"private static readonly Operation {field} = "
                    + operation_value(context, operation)
                )
                for field, operation in fields.items()
            ),
            Member("private readonly Session _session"),
            Member(f"internal {name}(Session session)", "_session = session"),
        ]
        if not group:
            class_.members += [
                Member(
                    f"public {classes[each]} {each}",
                    "new(_session)",
                    said(f"The `{each}` operations."),
                )
                for each in sorted(names.tables[GROUPS])
            ]
        class_.members += [_method(context, group, *entry) for entry in own]
        yield Source("Operations", name, [class_])


def _field(context: Context, operation: Operation, group: str) -> str:
    own, method = context.names.inner(operation.id)
    name = method.removesuffix("Async") or method
    return f"s_{name[0].lower()}{name[1:]}" + f"__{own}" * (own != group)


def _method(
    context: Context, group: str, name: str, operation: Operation, kind: str
) -> Member:
    arguments = arguments_of(context, operation)
    result = inner_result(context, operation, kind)
    current = context.names.inner(operation.id, kind)
    sender = _SESSION[result.wrapper] + (f"<{result.value}>" if result.value else "")
    member = Member(
        f"public {result} {current.method}({declared(arguments)})",
        call(
            f"_session.{sender}",
            _field(context, operation, group),
            _values(arguments),
            CANCELLATION,
        ),
        documented(summary(operation, kind), arguments),
        [DEPRECATED] * operation.deprecated,
    )
    if current == (group, name):
        return member
    successor = ".".join(filter(None, ("Inner", *current)))
    return obsolete_copy(member, current.method, name, successor)


def _values(arguments: list[Argument]) -> str:
    def named(location: str) -> str | None:
        return any_of(
            f"({literal(each.wire_name)}, {each.code})"
            for each in arguments
            if each.location == location
        )

    by_id = {each.location or each.id: each.code for each in arguments}
    return initialized(
        "new()",
        Path=any_of(each.code for each in arguments if each.location == "path"),
        Query=named("query"),
        QueryString=by_id.get("querystring"),
        Headers=named("header"),
        Cookies=named("cookie"),
        Body=by_id.get(BODY),
        ContentType=by_id.get(CONTENT_TYPE),
    )
