"""What the SDK's reference lists: each operation, with the calls that send it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ...model.operations import Operation
from ...surface.build import Surface
from ...surface.members import Apply, Call, Create, Define, Member, Update, Wait
from ...surface.signatures import Arguments
from ..readme import way_to
from .signatures import names

Entry = tuple[Operation, list[str]]


def sections(surface: Surface) -> dict[str, list[Entry]]:
    """By group of the inner layer."""
    calls = defaultdict(list)
    for class_ in surface.nodes.values():
        place = way_to(surface, class_, lambda item: names(item.keys))
        for method in class_.methods:
            for operation, code in _calls(method):
                calls[operation.id].append(f"{place}.{code}")
    for request in surface.requests.values():
        code = f"client.inner.{request.path}({_shown(request.arguments)})"
        calls[request.operation.id].append(code)
    return {
        group.name or "Operations": [(each, calls[each.id]) for each in operations]
        for group in surface.groups
        if (operations := group.operations)
    }


def _calls(method: Member) -> Iterator[tuple[Operation, str]]:
    if method.successor:
        return
    if isinstance(method, Call | Wait):
        yield method.operation, f"{method.name}({_shown(method.arguments)})"
    elif isinstance(method, Define | Update):
        keys = names(method.keys) if isinstance(method, Define) else ""
        setters = "".join(f".{each.name}(…)" for each in method.builder.required)
        for sender in method.builder.senders:
            assert isinstance(sender, Create | Apply | Wait)
            sent = sender.create if isinstance(sender, Create) else sender
            end = f"{sender.name}({_shown(sender.arguments)})"
            yield sent.operation, f"{method.name}({keys}){setters}.{end}"


def _shown(arguments: Arguments) -> str:
    """Those that are passed by position, and the options that are required."""
    options = ", ".join(a.name for a in arguments if a.required and not a.positional)
    return ", ".join(filter(None, (names(arguments), options and f"{{ {options} }}")))
