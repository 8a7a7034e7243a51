"""Compares operations: which there are, where they are, and how they are followed up."""

from __future__ import annotations

from dataclasses import replace

from ..infer.tree import Paging
from ..model.operations import Operation
from ..name.names import OPERATIONS
from .changes import Remedy, Slot, listed, quoted
from .guesses import Candidate, probable_renames
from .messages import compare_body, compare_responses
from .notes import compare_notes
from .parameters import compare_parameters, swaps
from .rules import Direction
from .schemas import Schemas
from .versions import Version, pattern


def compare_operations(schemas: Schemas) -> None:
    versions = schemas.versions
    old, new = versions.old.api.operations, versions.new.api.operations
    for before, after in versions.operations.items():
        _compare(schemas, old[before], new[after])
    kept = set(versions.operations.values())
    _come_and_gone(
        schemas,
        {id_: each for id_, each in old.items() if id_ not in versions.operations},
        {id_: each for id_, each in new.items() if id_ not in kept},
    )


def _line(operation: Operation) -> str:
    return quoted(f"{operation.method} {operation.path}")


def _about(version: Version, operation: Operation) -> str:
    label = (
        quoted(operation.operation_id) if operation.operation_id else _line(operation)
    )
    return listed([label, *map(quoted, version.fluent.get(operation.id, ()))])


def _come_and_gone(
    schemas: Schemas, gone: dict[str, Operation], added: dict[str, Operation]
) -> None:
    old, new, found = schemas.versions.old, schemas.versions.new, schemas.found

    def fits(one: str, other: str) -> bool:
        """An alias is of use only if the same call still works."""
        before, after = gone[one], added[other]
        return (
            before.method == after.method
            and len(before.path_parameters) == len(after.path_parameters)
            and _same_data(schemas, before, after)
        )

    renamed = probable_renames(
        [Candidate(k, old.names.of(OPERATIONS, k), op.doc) for k, op in gone.items()],
        [Candidate(k, new.names.of(OPERATIONS, k), op.doc) for k, op in added.items()],
        fits,
        alone_is_enough=False,
    )
    for id_, operation in gone.items():
        text, remedy = f"was removed ({_about(old, operation)})", None
        name = old.names.of(OPERATIONS, id_)
        if successor := added.get(renamed.get(id_, "")):
            now = quoted(new.method(successor.id))
            text += f"; it was probably renamed to {now}, at {_line(successor)}"
            if name not in new.meanings(OPERATIONS):
                remedy = Remedy("aliases", "operations", name, successor.id)
        found.add("operation-removed", old.method(id_), operation.origin, text, remedy)
    for id_, operation in added.items():
        text = f"was added ({_about(new, operation)})"
        found.add("operation-added", new.method(id_), operation.origin, text)


def _same_data(schemas: Schemas, old: Operation, new: Operation) -> bool:
    before, after = (
        [
            content.type
            for message in (each.body, *each.successes)
            if message
            for content in message.contents[:1]
        ]
        for each in (old, new)
    )
    return len(before) == len(after) and all(map(schemas.versions.alike, before, after))


def _compare(schemas: Schemas, old: Operation, new: Operation) -> None:
    symbol = schemas.versions.old.method(old.id)
    is_moved = (old.method, pattern(old.path)) != (new.method, pattern(new.path))
    if swaps(old, new) or (is_moved and not schemas.versions.is_rebased):
        text = f"now sends {_line(new)}, not {_line(old)}"
        schemas.found.add("operation-moved", symbol, new.origin, text, also=old.origin)
    compare_parameters(schemas, old, new)
    compare_body(schemas, old, new)
    compare_responses(schemas, old, new)
    _paging(schemas, old, new, symbol)
    _polling(schemas, old, new, symbol)
    compare_notes(schemas.found, symbol, old, new)


def _how(paging: Paging) -> str:
    if paging.style == "single":
        return "as one page"
    ways = [".".join(each) for each in (paging.next, paging.send, paging.more) if each]
    return f"by {paging.style.replace('_', ' ')} ({listed(map(quoted, ways)) or 'in a header'})"


def _way(paging: Paging) -> tuple[object, ...]:
    """What decides which page is asked for next."""
    start = paging.first or 0
    return _how(paging), paging.send, paging.header, start, paging.operation


def _inputs(version: Version, operation: Operation) -> set[tuple[str, ...]]:
    """The parameters and body fields, written as `Paging.send` writes them.

    A new one that is required is reported as breaking by a rule of its own.
    """
    contents = operation.body.contents if operation.body else ()
    body = version.api.object(contents[0].type) if contents else None
    return {
        *((each.location, each.name) for each in operation.parameters),
        *(("body", each.name) for each in (body.fields if body else ())),
    }


def _paging(schemas: Schemas, old: Operation, new: Operation, symbol: str) -> None:
    versions = schemas.versions
    before = versions.old.tree.paging.get(old.id)
    after = versions.new.tree.paging.get(new.id)
    if before is None:
        if after:
            text = f"can now be iterated over, {_how(after)}"
            schemas.found.add("paging-added", symbol, new.origin, text)
        return
    code = "paging-changed"
    if after is None:
        text = "can no longer be iterated over"
    elif before.items != after.items:
        text = f"now has its items in {quoted('.'.join(after.items) or 'the body')}"
    else:
        following = versions.operations.get(before.operation or "")
        if _way(replace(before, operation=following)) == _way(after):
            return
        text = f"is now read {_how(after)}, not {_how(before)}"
        if _how(before) == _how(after):
            text = "now starts at another page, or asks elsewhere for the next"
        # Before, only a Link header could have continued the list.
        was_one_page = before.style in ("single", "link") and not before.next
        new_inputs = _inputs(versions.new, new) - _inputs(versions.old, old)
        if was_one_page and (new_inputs or after.style in ("link", "cursor")):
            code, text = "paging-added", f"now continues {_how(after)}"
        elif after.send[:2] in new_inputs:
            code = "paging-added"
    schemas.found.add(code, symbol, new.origin, text, also=old.origin)


def _polling(schemas: Schemas, old: Operation, new: Operation, symbol: str) -> None:
    was = old.id in schemas.versions.old.tree.long_running
    now = new.id in schemas.versions.new.tree.long_running
    before, after = (each.long_running or (None, None) for each in (old, new))
    if was != now:
        text = "is now long-running" if now else "is no longer long-running"
    elif was and (before[0] != after[0] or (before[1] is None) != (after[1] is None)):
        text = "now has its final result elsewhere"
    else:
        if was and before[1] and after[1]:
            slot = Slot(symbol, new.origin, old.origin, Direction.RESPONSE)
            schemas.compare(
                before[1], after[1], slot._replace(part="in its final result")
            )
        return
    schemas.found.add("polling-changed", symbol, new.origin, text, also=old.origin)
