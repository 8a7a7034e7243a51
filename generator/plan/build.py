"""Plans a builder for each create and update, and for each object they can define."""

from __future__ import annotations

from dataclasses import replace

from ..core.config import Config
from ..core.diagnostics import Report
from ..core.lock import Lock
from ..infer import answers, updates
from ..infer.settings import by_operation, report_unmatched
from ..infer.tree import Member, Node, Role, Tree
from ..model.api import Api
from ..model.operations import Content, Operation
from ..model.types import Field, ObjectType
from .builders import (
    TAKES_IDS,
    UPDATES,
    Builder,
    Mode,
    Plan,
    Setter,
    Stage,
    UpdateStyle,
)
from .erasable import with_erasable_fields
from .partial import PartialChildren
from .setters import path_id, setters_for, union_fields

_CONFIGURED_FORMATS: dict[str, updates.UpdateFormat] = {
    "put": "put",
    "patch": "fields",
    "merge-patch": "merge-patch",
}


def plan_builders(
    api: Api, tree: Tree, config: Config, lock: Lock | None, report: Report
) -> Plan:
    planner = _Planner(api, tree, config, lock or Lock(), report)
    for node in tree.root.walk():
        for member in node.members:
            if member.role is Role.CREATE:
                planner.add_create(node, member)
            elif member.role is Role.UPDATE:
                planner.add_update(node, member)
    planner.add_children()
    filled = {builder.schema for builder in planner.builders.values() if builder.schema}
    for schema in config.shortcuts:
        if schema not in filled:
            report_unmatched(config, report, ("shortcuts",), schema, sorted(filled))
    updating = {
        builder.member.operation.id: builder.updating
        for builder in planner.builders.values()
        if builder.member and builder.updating
    }
    builders = dict(sorted(planner.builders.items()))
    return Plan(builders, planner.styles, planner.partial.decisions, updating)


class _Planner:
    def __init__(
        self, api: Api, tree: Tree, config: Config, lock: Lock, report: Report
    ) -> None:
        self.api, self.config, self.lock, self.report = api, config, lock, report
        self._took_ids = lock.tree.get(TAKES_IDS, {})
        # The resource tree has already reported the names that match nothing.
        self._settings = by_operation(
            api, config.operations, config, Report(), "operations"
        )
        self.partial = PartialChildren(api, tree, lock)
        self.builders: dict[str, Builder] = {}
        self.styles: dict[str, UpdateStyle] = {}
        self._wanted: list[Setter] = []

    def add_create(self, node: Node, member: Member) -> None:
        body = member.operation.body
        content = body.contents[0] if body else None
        objects = answers.objects_of(self.api, content.type) if content else []
        if objects or not content:
            builder = Builder(f"{member.role} {node.id}", Mode.CREATE, _only(objects))
            builder.node, builder.member, builder.content = node, member, content
            self._fill(builder, objects)

    def add_update(self, node: Node, member: Member) -> None:
        api, operation, id_ = self.api, member.operation, f"{member.role} {node.id}"
        content = updates.update_content(api, operation)
        if content is None:
            return
        format_ = self._format(operation, content)
        replaces = format_ == "put"
        objects = answers.objects_of(api, content.type)
        if operation.method != "PUT" and updates.is_shapeless(api, content):
            objects = answers.objects_of(api, node.schema)
        style = self._style(id_, member, updates.is_json_patch(api, content))
        self.styles[id_] = style if objects else UpdateStyle.BODY
        if self.styles[id_] is UpdateStyle.BODY:
            return
        updating = updates.infer_updating(api, node, member, content, objects, format_)
        updating = with_erasable_fields(api, node, objects, updating)
        mode = Mode.PATCH
        if replaces:
            rewrites = updating.format == "put" and updating.read
            mode = Mode.REWRITE if rewrites else Mode.REPLACE
        builder = Builder(id_, mode, _only(objects), partial=mode is not Mode.REPLACE)
        builder.node, builder.member, builder.content = node, member, content
        builder.updating = updating
        self._fill(builder, objects)

    def _format(self, operation: Operation, content: Content) -> updates.UpdateFormat:
        inferred = updates.update_format(self.api, operation, content)
        key, settings = self._settings.get(operation.id, ("", None))
        if not (settings and settings.update):
            return inferred
        if inferred in ("json-patch", "strategic-merge"):
            self.report.error(
                "config-update",
                f"{key} takes {content.media_type}, which says what the service does",
                self.config.at("operations", key, "update"),
                "Remove the setting.",
            )
        return _CONFIGURED_FORMATS[settings.update]

    def _style(self, id_: str, member: Member, is_json_patch: bool) -> UpdateStyle:
        locked = self.lock.tree.get(UPDATES, {}).get(id_, "")
        if locked in list(UpdateStyle):
            return UpdateStyle(locked)
        place = self.lock.tree.get("places", {}).get(member.operation.id, "")
        if Role.UPDATE not in place.partition(" ")[0]:
            return UpdateStyle.PARTIAL
        # A version 1 lock may lack the style. These give the types that its SDK has.
        return UpdateStyle.BODY if is_json_patch else UpdateStyle.STAGED

    def add_children(self) -> None:
        while self._wanted:
            setter = self._wanted.pop()
            definition = self.api.object(setter.type)
            if definition and setter.child not in self.builders:
                partial = setter.child != definition.id
                child = Builder(
                    setter.child, Mode.CHILD, definition.id, partial=partial
                )
                self._fill(child, [definition])

    def _fill(self, builder: Builder, objects: list[ObjectType]) -> None:
        self.builders[builder.id] = builder
        if not objects:
            return
        top = objects[0]
        ways = (
            list(self.api.lifted_fields(top))
            if builder.schema
            else union_fields(objects)
        )
        ways = [
            way for way in ways if all(_settable(each, builder.mode) for each in way)
        ]
        for way in ways:
            builder.setters.extend(setters_for(self.api, top.id, way, self._took_ids))
        for name, dotted in self.config.shortcuts.get(builder.schema or "", {}).items():
            if way := self.api.field_path(top, dotted.split(".")):
                builder.setters.extend(
                    setters_for(self.api, top.id, way, self._took_ids, name)
                )
            else:
                self.report.error(
                    "config-shortcut",
                    f"`{dotted}` leads to no field of {top.id}",
                    self.config.at("shortcuts", top.id, name),
                    "Write the wire names from the schema down, joined by dots.",
                )
        if builder.partial and self.styles.get(builder.id) is not UpdateStyle.STAGED:
            builder.setters = [
                replace(each, child=self.partial.child_of(each))
                for each in builder.setters
            ]
        self._wanted.extend(setter for setter in builder.setters if setter.child)
        self._stage(builder, {path_id(way): way for way in ways})
        if builder.mode in (Mode.PATCH, Mode.CHILD) and builder.schema:
            builder.unsent = [
                tuple(each.name for each in way)
                for way in self.api.lifted_fields(top)
                if way[-1].presumed
                and not (builder.node and self._patch_requires(builder, way))
            ]

    def _stage(self, builder: Builder, ways: dict[str, tuple[Field, ...]]) -> None:
        required = [key for key, way in ways.items() if self._is_required(builder, way)]
        locked = [key for key in self.lock.stages.get(builder.id, ()) if key in ways]
        for key in dict.fromkeys([*locked, *required]):
            setters = tuple(s for s in builder.setters if self._passes(s, ways[key]))
            builder.stages.append(Stage(key, setters, key in required))

    def _is_required(self, builder: Builder, way: tuple[Field, ...]) -> bool:
        field = way[-1]
        if not field.required or field.client_default is not None:
            return False
        if builder.mode is Mode.PATCH:
            return self._patch_requires(builder, way)
        # The types of a chain stay as the lock has them.
        was_staged = path_id(way) in self.lock.stages.get(builder.id, ())
        if builder.mode is Mode.REWRITE:
            assert builder.node and builder.updating
            return was_staged or not updates.is_carried(
                self.api, builder.node, builder.updating, way
            )
        if builder.partial:
            assert builder.schema
            return was_staged or self.partial.requires(builder.schema, field)
        return True

    def _patch_requires(self, builder: Builder, way: tuple[Field, ...]) -> bool:
        # What the resource requires, a patch of it does not; but a schema written
        # for the update means what it says.
        assert builder.node
        resource = {
            each.id for each in answers.objects_of(self.api, builder.node.schema)
        }
        merges = builder.content and "merge-patch" in builder.content.media_type
        above = builder.node.above
        create = self.builders.get(f"{Role.CREATE} {above.id}") if above else None
        shared = {None, *resource, create and create.schema}
        own = shared.isdisjoint({builder.schema, way[0].declared_by})
        # A GET that was added may make the update's schema the resource's too.
        own = own or path_id(way) in self.lock.stages.get(builder.id, ())
        return bool(own and not merges and all(each.required for each in way))

    def _passes(self, setter: Setter, way: tuple[Field, ...]) -> bool:
        """Whether `setter` alone gives the field at `way` all that it requires."""
        if setter.wire_path[: len(way)] != tuple(each.name for each in way):
            return False
        for above, chosen in zip(
            setter.path[len(way) - 1 :], setter.path[len(way) :], strict=False
        ):
            holder = self.api.object(above.type)
            if holder and any(
                each.required and each.writable and each.name != chosen.name
                for each in holder.fields
            ):
                return False
        return True


def _only(objects: list[ObjectType]) -> str | None:
    return objects[0].id if len(objects) == 1 else None


def _settable(field: Field, mode: Mode) -> bool:
    if mode is Mode.CREATE:
        return field.on_create
    return field.writable if mode is Mode.CHILD else field.on_update
