"""The `inner` package: one method for each operation, making one call."""

from __future__ import annotations

from ....infer.calls import only_streams, streamed, variants_of
from ....model.operations import Format, Operation
from ....name.names import BODY, CONTENT_TYPE, GROUPS, OPERATIONS, InnerName, variant
from ..code import Assignment, Class, Method, Module, call, dict_of, list_of
from .context import FLAVOURS, Context, Flavour, deprecated_copy, module_names
from .descriptors import operation_value
from .signatures import Arguments, Signatures, summary

_SESSION = {"": "call", "begin": "begin", "iter": "pages"}
_STREAMING = {Format.BINARY: "download", Format.EVENTS: "events", Format.LINES: "lines"}


def inner_modules(context: Context, signatures: Signatures) -> list[Module]:
    classes = context.names.tables[GROUPS]
    files = module_names(classes.values())
    members: dict[str, list[tuple[str, Operation, str]]] = {
        group: [] for group in ("", *classes)
    }
    for operation in context.api.operations.values():
        for kind in ("", *variants_of(operation, context.tree)):
            id_ = variant(operation.id, kind)
            for name in (
                context.names.of(OPERATIONS, id_),
                *context.names.formerly(OPERATIONS, id_),
            ):
                group, method = InnerName.parse(name)
                members[group].append((method, operation, kind))
    modules = []
    for group, entries in members.items():
        entries.sort(
            key=lambda entry: (context.names.inner(entry[1].id), entry[2], entry[0])
        )
        about = f"The `{group}` operations" if group else "The inner layer"
        module = Module(
            f"inner/{files[classes[group]] if group else '_inner'}.py", f"{about}."
        )
        operations = {_constant(context, op, group): op for _, op, _ in entries}
        module.items += [
            Assignment(c, "", operation_value(context, op))
            for c, op in operations.items()
        ]
        for flavour in FLAVOURS:
            name = flavour.prefix + (classes[group] if group else "Inner")
            class_ = Class(
                name, [f"{flavour.prefix}Operations"], f"{about}, one request each."
            )
            if not group:
                class_.methods += [
                    _group(each, classes[each], flavour) for each in sorted(classes)
                ]
            for method, operation, kind in entries:
                made = _method(context, signatures, operation, kind, flavour, group)
                current = context.names.inner(operation.id, kind)
                if current != (group, method):
                    made = deprecated_copy(
                        made, method, ".".join(filter(None, ("inner", *current)))
                    )
                class_.methods.append(made)
            module.items.append(class_)
        modules.append(module)
    return modules


def _constant(context: Context, operation: Operation, group: str) -> str:
    name = context.names.inner(operation.id)
    # Two leading underscores would be mangled inside a class.
    elsewhere = "" if name.group == group else f"moved_{name.group}__"
    return f"_{elsewhere}{name.method}".upper()


def _group(group: str, class_name: str, flavour: Flavour) -> Method:
    target = f"inner.{flavour.prefix}{class_name}"
    body = [f"return {target}(self._session)"]
    return Method(group, [], target, body, f"The `{group}` operations.", ["property"])


def _method(
    context: Context,
    signatures: Signatures,
    operation: Operation,
    kind: str,
    flavour: Flavour,
    group: str,
) -> Method:
    arguments = signatures.arguments(operation, flavour)
    stream = (
        streamed(operation)
        if kind == "stream"
        else None if kind else only_streams(operation)
    )
    verb = _STREAMING[stream.format] if stream else _SESSION[kind]
    returns = signatures.returns(operation, kind, flavour)
    sent = call(
        f"self._session.{'send' if returns == 'None' else verb}",
        _constant(context, operation, group),
        **_values(arguments),
    )
    waits = kind != "iter"
    return Method(
        context.names.inner(operation.id, kind).method,
        arguments.declarations,
        returns,
        [f"return {flavour.wait * waits}{sent}"],
        (
            summary(operation, kind, brief=True)
            if kind
            else arguments.documented(summary(operation))
        ),
        is_async=flavour.is_async and waits,
    )


def _values(arguments: Arguments) -> dict[str, str | None]:
    def named(location: str) -> str | None:
        pairs = [
            (a.wire_name, a.name) for a in arguments.keywords if a.location == location
        ]
        return dict_of(pairs) if pairs else None

    by_id = {each.location or each.id: each.name for each in arguments.keywords}
    return {
        "path": (
            list_of(each.name for each in arguments.path) if arguments.path else None
        ),
        "query": named("query"),
        "querystring": by_id.get("querystring"),
        "headers": named("header"),
        "cookies": named("cookie"),
        "body": by_id.get(BODY),
        "content_type": by_id.get(CONTENT_TYPE),
    }
