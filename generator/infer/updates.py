"""Decides how an update is sent so that it changes only what was set."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from ..core.words import squashed
from ..model.api import Api
from ..model.operations import Content, Format, Operation
from ..model.types import Field, MapOf, Named, ObjectType, Primitive, Type
from . import answers
from .calls import shared_parameters
from .round_trip import source_of, unreadable_fields
from .tree import FieldPath, Member, Node, Role

UpdateFormat = Literal[
    "strategic-merge", "merge-patch", "json-patch", "objects", "fields", "put", "body"
]
"""The runtime's `Updating` says what each one means."""


@dataclass(frozen=True, slots=True)
class Updating:
    """What the runtime's `Updating` is made from, which documents the fields."""

    format: UpdateFormat
    media_type: str = ""
    json_patch: str = ""
    read: Operation | None = None
    read_envelope: str = ""
    shared: tuple[str, ...] = ()
    gives_resource: bool = False
    answer_envelope: str = ""
    wrapper: str = ""
    merged: tuple[str, ...] = ()
    merge_keys: Mapping[str, str] = field(default_factory=dict)
    sources: Mapping[str, FieldPath] = field(default_factory=dict)
    unreadable: tuple[FieldPath, ...] = ()
    unshown: tuple[FieldPath, ...] = ()
    replaced: tuple[tuple[FieldPath, tuple[str, ...]], ...] = ()
    accepted: tuple[str, ...] = ()
    mask: str = ""
    needs_etag: bool = False


def update_content(api: Api, operation: Operation) -> Content | None:
    """The media type that can best say "only this", among those an update takes."""
    contents = operation.body.contents if operation.body else ()
    if not contents or operation.method == "PUT":
        return contents[0] if contents else None
    strategic = (each for each in contents if "strategic-merge" in each.media_type)
    steps = (each for each in contents if is_json_patch(api, each))
    first = contents[0]
    if "merge-patch" in first.media_type or answers.objects_of(api, first.type):
        return next(strategic, first)
    return next(strategic, None) or next(steps, first)


def is_json_patch(api: Api, content: Content) -> bool:
    # ASP.NET lists the media type for any JSON body, and PayPal sends steps without it.
    step = api.object(answers.item_of(api, content.type))
    if step and step.field("op") and step.field("path"):
        return content.format is Format.JSON
    return "json-patch" in content.media_type and not answers.objects_of(
        api, content.type
    )


def is_shapeless(api: Api, content: Content) -> bool:
    """Whether a patch has no fields of its own, and so takes those of its resource."""
    is_free = api.resolve(content.type) in (Primitive.ANY, MapOf(Primitive.ANY))
    return is_json_patch(api, content) or (content.format is Format.JSON and is_free)


def infer_updating(
    api: Api,
    node: Node,
    member: Member,
    content: Content,
    objects: list[ObjectType],
    format_: UpdateFormat,
) -> Updating:
    """How an update is sent. `objects` are what its builder fills."""
    operation = member.operation
    assert operation.body
    steps = [each for each in operation.body.contents if is_json_patch(api, each)]
    updating = Updating(
        format_,
        media_type=content.media_type * (content is not operation.body.contents[0]),
        json_patch=steps[0].media_type if steps and format_ == "merge-patch" else "",
        gives_resource=member.binds is node,
        answer_envelope=member.envelope.name if member.envelope else "",
        mask="" if format_ == "put" else _mask(operation),
        needs_etag=any(
            each.required and each.name.lower() == "if-match"
            for each in operation.parameters
        ),
    )
    if getter := _getter(api, node, member):
        shared = shared_parameters(api, getter.operation, operation)
        updating = replace(
            updating,
            read=getter.operation,
            read_envelope=getter.envelope.name if getter.envelope else "",
            shared=tuple(p.name for p in operation.parameters if p.id in shared),
        )
    if format_ == "strategic-merge" and len(objects) == 1:
        updating = replace(updating, merge_keys=_merge_keys(api, objects[0]))
    return _with_fields(api, node, objects, updating)


def update_format(api: Api, operation: Operation, content: Content) -> UpdateFormat:
    """What the service does with the body, going by its method and media type."""
    if operation.method == "PUT":
        return "put"
    if "strategic-merge" in content.media_type:
        return "strategic-merge"
    if "merge-patch" in content.media_type:
        return "merge-patch"
    if is_json_patch(api, content):
        return "json-patch"
    # Azure merges objects, but replaces `tags`. Others do not say, so assume the worst.
    return "objects" if api.convention.startswith("azure") else "fields"


def _mask(operation: Operation) -> str:
    """The query parameter that lists the fields to change, as Google's APIs have."""
    names = (each.name for each in operation.parameters if each.location == "query")
    return next((name for name in names if squashed(name) == "updatemask"), "")


def _getter(api: Api, node: Node, member: Member) -> Member | None:
    """The resource's GET, if the arguments of the update are enough to call it."""
    getter = node.member(Role.GET)
    if not getter or not answers.objects_of(api, getter.result):
        return None
    shared = shared_parameters(api, getter.operation, member.operation)
    needs_more = any(
        each.required
        and not each.on_client
        and each.location != "path"
        and each.client_default is None
        and each.id not in shared
        for each in getter.operation.parameters
    )
    return None if needs_more else getter


def _with_fields(
    api: Api, node: Node, objects: list[ObjectType], updating: Updating
) -> Updating:
    """Adds how the fields of the body relate to those of the resource."""
    resource = answers.objects_of(api, node.schema)
    wrapper = _wrapper(api, node, objects, resource)
    taken = answers.objects_of(api, wrapper.type) if wrapper else objects
    fields = {f.name: f for each in taken for f in each.fields if f.on_update}
    found = {name: source_of(api, resource, f, fields) for name, f in fields.items()}
    unreadable = sorted(set(unreadable_fields(api, resource, taken)))
    updating = replace(
        updating, wrapper=wrapper.name if wrapper else "", unreadable=tuple(unreadable)
    )
    if updating.format == "fields":
        return replace(updating, merged=_merged(api, objects, wrapper))
    if updating.format != "put":
        return updating
    if fields and not any(found.values()):
        # The body is a command or another thing, and nothing read belongs in it.
        return replace(updating, format="body")
    is_closed = all(each.extra is None for each in taken)
    return replace(
        updating,
        sources={n: way for n, way in sorted(found.items()) if way and way != (n,)},
        accepted=tuple(sorted(fields)) if is_closed else (),
    )


def is_carried(
    api: Api, node: Node, updating: Updating, way: tuple[Field, ...]
) -> bool:
    """Whether a write-back takes the field at `way` from what it read."""
    names = tuple(each.name for each in way)
    if names[0] == updating.wrapper or names[0] in updating.sources:
        return True
    if any(names[: len(each)] == each for each in updating.unreadable):
        return False
    resource = answers.objects_of(api, node.schema)
    paths = (api.field_path(each, list(names)) for each in resource)
    return any(path and path[-1].on_read for path in paths)


def _wrapper(
    api: Api, node: Node, objects: list[ObjectType], resource: list[ObjectType]
) -> Field | None:
    """The field that holds the resource in a body such as `{"user": {...}}`."""
    if len(objects) != 1:
        return None
    found = answers.envelope_field(api, Named(objects[0].id), node.word)
    is_own = found and any(each.field(found.name) for each in resource)
    return None if is_own else found


def _merged(
    api: Api, objects: list[ObjectType], wrapper: Field | None
) -> tuple[str, ...]:
    """The objects that only group a body's fields: flattened ones, and JSON:API's."""
    found = {pointer(wrapper.name)} if wrapper else set()
    for each in objects:
        for way in api.lifted_fields(each):
            names = [step.name for step in way]
            found.update(pointer(*names[:depth]) for depth in range(1, len(way)))
        if api.field_path(each, ["data", "attributes"]):
            found.update(("/data", "/data/attributes", "/data/relationships"))
    return tuple(sorted(found))


def _merge_keys(api: Api, top: ObjectType) -> dict[str, str]:
    """The key of each list that a strategic merge does not replace, by its pointer."""
    known: dict[str, dict[str, str]] = {}

    def inside(type_: Type) -> dict[str, str]:
        holder = api.object(answers.item_of(api, type_) or type_)
        if holder is None:
            return {}
        if holder.id not in known:
            known[holder.id] = {}  # For a schema that leads back to itself.
            found = {}
            for each in holder.fields:
                key = each.facets.get("mergeKey")
                if key is not None:
                    found[pointer(each.name)] = key
                if key or answers.item_of(api, each.type) is None:
                    below = inside(each.type).items()
                    found.update((pointer(each.name) + at, k) for at, k in below)
            known[holder.id] = found
        return known[holder.id]

    return dict(sorted(inside(Named(top.id)).items()))


def pointer(*names: str) -> str:
    """The JSON Pointer of the field that wire names lead to."""
    return "".join("/" + name.replace("~", "~0").replace("/", "~1") for name in names)
