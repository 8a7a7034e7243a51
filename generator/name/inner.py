"""Names of the inner layer."""

from __future__ import annotations

import re

from ..core.lock import PATH_VALUES, Source
from ..infer.calls import chooses_media_type, variants_of
from ..infer.tree import Call, Tree
from ..model.api import Api
from ..model.operation_ids import clean_id, split_id
from ..model.operations import Operation
from ..model.template import Literal, parse_template
from .dialect import Of
from .names import (
    BODY,
    CONTENT_TYPE,
    GROUPS,
    OPERATIONS,
    InnerName,
    parameters_of,
    variant,
)
from .order import order_arguments
from .scope import Namer, Setting, Wish
from .settings import Sections

_LOCATIONS = ("path", "query", "querystring", "header", "cookie")


def ways_to_write(operation: Operation) -> tuple[str, ...]:
    """The keys that mean `operation` in the configuration."""
    return operation.label, f"{operation.method} {operation.path}", operation.id


def name_operations(api: Api, tree: Tree, namer: Namer, sections: Sections) -> None:
    locked = namer.lock.names.get(OPERATIONS, {})
    # A new group gives way to a method that users already call.
    ungrouped = {name for name in locked.values() if "." not in name}
    wishes = [
        _wish(each, tree.calls.get(each.id), namer, sections, ungrouped)
        for each in api.operations.values()
    ]
    scope = namer.scope(OPERATIONS)
    groups = {wish.prefix[:-1] for wish in wishes}
    groups |= {InnerName.parse(name).group for name in locked.values()}
    scope.reserve(groups)
    later = {
        variant(each.id, kind)
        for each in api.operations.values()
        for kind in variants_of(each, tree)
    }
    scope.assign(wishes, later=later)
    variants = []
    for operation in api.operations.values():
        group, method = namer.names.inner(operation.id)
        for kind in variants_of(operation, tree):
            old = map(InnerName.parse, namer.names.formerly(OPERATIONS, operation.id))
            variants.append(
                Wish(
                    variant(operation.id, kind),
                    Of.OPERATION,
                    (f"{kind} {method}",),
                    source=namer.names.of(OPERATIONS, operation.id),
                    origin=operation.origin,
                    prefix=f"{group}." if group else "",
                    formerly=[
                        _spelt(namer, each.group, f"{kind} {each.method}")
                        for each in old
                    ],
                )
            )
    scope.assign(variants)
    in_use = [
        *namer.names.tables[OPERATIONS].values(),
        *namer.names.aliases.get(OPERATIONS, ()),
    ]
    namer.scope(GROUPS, aliased=False).assign(
        [
            Wish(
                group,
                Of.CLASS,
                (
                    re.sub("(?<=.)(_o|O)perations$", "", group) + " operations",
                    f"{group} operations",
                ),
            )
            for group in sorted({InnerName.parse(name).group for name in in_use} - {""})
        ]
    )
    for operation in api.operations.values():
        _name_parameters(operation, namer, sections)
        if namer.dialect.passes_by_position:
            order_arguments(operation, namer)


def _spelt(namer: Namer, group: str, method: str) -> str:
    return (f"{group}." if group else "") + namer.dialect.spell(Of.OPERATION, method)


def _wish(
    operation: Operation,
    call: Call | None,
    namer: Namer,
    sections: Sections,
    ungrouped: set[str],
) -> Wish:
    def group_name(text: str) -> str:
        name = namer.dialect.spell(Of.GROUP, text) if text else ""
        taken = name in ungrouped or name in namer.dialect.reserved(Of.GROUP, "")
        return name + "_" if taken else name

    cleaned = clean_id(operation.operation_id, operation.method, operation.path)
    group, method = split_id(cleaned)
    group = group or next(iter(operation.tags), "")
    own_names = _hints(operation, method)
    if call and call.chain is not None:
        group = " ".join(call.chain)
    if call and call.method:
        method, own_names = call.method, (call.method, *own_names)
    source = operation.operation_id
    written = split_id(operation.operation_id)[0] or next(iter(operation.tags), "")
    keys = (group, group_name(group), written, group_name(written))
    if group and (renamed := sections.groups.get(*filter(None, keys))):
        group, source = renamed.text, f"{source} in {renamed.text}"
    setting = sections.operations.get(*ways_to_write(operation))
    if call and call.source is Source.CONFIGURATION:
        setting = setting or Setting(call.method, call.origin)
    if setting and "." in setting.text:
        group, _, text = setting.text.rpartition(".")
        setting = Setting(text, setting.origin)
    old = map(
        InnerName.parse,
        sections.old_operations.old_names("", *ways_to_write(operation)),
    )
    return Wish(
        operation.id,
        Of.OPERATION,
        own_names,
        rank=0 if method else 1,
        setting=setting,
        source=source,
        origin=operation.origin,
        prefix=f"{group_name(group)}." if group else "",
        formerly=[_spelt(namer, group_name(each.group), each.method) for each in old],
    )


def _hints(operation: Operation, method: str) -> tuple[str, ...]:
    parts = [part for segment in parse_template(operation.path) for part in segment]
    literals = [part.text for part in parts if isinstance(part, Literal) and part.text]
    whole = [p.text if isinstance(p, Literal) else f"by {p.name}" for p in parts]
    verb = operation.method.lower()
    if method:
        return (
            method,
            f"{method} {verb}",
            " ".join([method, *whole[-1:]]),
            " ".join([method, *whole]),
            " ".join([method, verb, *whole]),
        )
    last = whole[-1:] if parts and not isinstance(parts[-1], Literal) else []
    return " ".join([verb, *literals, *last]), " ".join([verb, *whole])


def _name_parameters(operation: Operation, namer: Namer, sections: Sections) -> None:
    spell = namer.dialect.spell
    own = [each for each in operation.parameters if not each.on_client]
    places: dict[str, str] = {}
    wishes = []
    for parameter in sorted(own, key=lambda each: _LOCATIONS.index(each.location)):
        text = namer.word_for(parameter)
        if (
            places.setdefault(spell(Of.PARAMETER, text).lower(), parameter.location)
            != parameter.location
        ):
            text = f"{text} {parameter.location}"
        setting = None
        if sections.parameters:
            keys = (f"{way}.{parameter.name}" for way in ways_to_write(operation))
            setting = sections.parameters.get(*keys, parameter.name)
        rank = 1 if parameter.name[:1].isalnum() else 2
        wishes.append(
            Wish(
                parameter.id,
                Of.PARAMETER,
                (text,),
                rank,
                setting,
                origin=parameter.origin,
            )
        )
    if operation.body:
        wishes.append(Wish(BODY, Of.PARAMETER, (BODY,)))
    if chooses_media_type(operation):
        wishes.append(
            Wish(CONTENT_TYPE, Of.PARAMETER, (CONTENT_TYPE, "body content type"), 3)
        )
    namer.scope(parameters_of(operation.id), aliased=False).assign(
        wishes, moved=_by_position(operation, namer)
    )


def _by_position(operation: Operation, namer: Namer) -> dict[str, str]:
    """The locked names of path values. What the spec calls them is not on the wire,
    but values that only change places take their names along."""
    ids = [each.id for each in operation.path_parameters]
    if not ids:
        return {}
    namer.names.sources.setdefault(PATH_VALUES, {})[operation.id] = "/".join(ids)
    before = namer.lock.sources.get(PATH_VALUES, {}).get(operation.id, "").split("/")
    locked = namer.lock.names.get(parameters_of(operation.id), {})
    is_renamed = len(ids) == len(before) and set(ids) != set(before)
    pairs = zip(ids, before, strict=True) if is_renamed else ()
    return {id_: locked[old] for id_, old in pairs if old in locked}
