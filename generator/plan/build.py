"""Plans a builder for each create and update, and for each object they can define."""

from __future__ import annotations

from ..core.config import Config
from ..core.diagnostics import Report
from ..core.lock import Lock
from ..infer import answers
from ..infer.calls import shared_parameters
from ..infer.settings import report_unmatched
from ..infer.tree import Member, Node, Role, Tree
from ..model.api import Api
from ..model.operations import Content, Format
from ..model.types import Field, MapOf, Named, ObjectType, Primitive
from .builders import TAKES_IDS, UPDATES, Builder, Mode, Plan, Setter, Stage
from .setters import path_id, setters_for, union_fields


def plan_builders(
    api: Api, tree: Tree, config: Config, lock: Lock | None, report: Report
) -> Plan:
    planner = _Planner(api, config, lock or Lock(), report)
    for node in tree.root.walk():
        for member in node.members:
            if member.role in (Role.CREATE, Role.UPDATE):
                planner.add_top(node, member)
    planner.add_children()
    filled = {builder.schema for builder in planner.builders.values() if builder.schema}
    for schema in config.shortcuts:
        if schema not in filled:
            report_unmatched(config, report, ("shortcuts",), schema, sorted(filled))
    return Plan(dict(sorted(planner.builders.items())))


class _Planner:
    def __init__(self, api: Api, config: Config, lock: Lock, report: Report) -> None:
        self.api, self.config, self.lock, self.report = api, config, lock, report
        self._took_ids = lock.tree.get(TAKES_IDS, {})
        self.builders: dict[str, Builder] = {}
        self._wanted: list[str] = []

    def add_top(self, node: Node, member: Member) -> None:
        body = member.operation.body
        content = body.contents[0] if body else None
        objects = answers.objects_of(self.api, content.type) if content else []
        mode = self._mode(node, member, objects)
        if mode is Mode.PATCH and content and self._is_shapeless(content):
            objects = answers.objects_of(self.api, node.schema)
        if (content and not objects) or (mode is not Mode.CREATE and not content):
            return
        schema = objects[0].id if len(objects) == 1 else None
        builder = Builder(
            f"{member.role} {node.id}",
            mode,
            schema,
            node=node,
            member=member,
            content=content,
        )
        self._fill(builder, objects)

    def add_children(self) -> None:
        while self._wanted:
            definition = self.api.types[self._wanted.pop()]
            if definition.id not in self.builders and isinstance(
                definition, ObjectType
            ):
                self._fill(
                    Builder(definition.id, Mode.CHILD, definition.id), [definition]
                )

    def _is_shapeless(self, content: Content) -> bool:
        shape = self.api.resolve(content.type)
        return (
            content.format is Format.JSON
            and "json-patch" not in content.media_type
            and shape in (Primitive.ANY, MapOf(Primitive.ANY))
        )

    def _mode(self, node: Node, member: Member, objects: list[ObjectType]) -> Mode:
        if member.role is Role.CREATE:
            return Mode.CREATE
        if member.operation.method != "PUT":
            return Mode.PATCH
        getter = node.member(Role.GET)
        current = self.api.object(getter.result) if getter else None
        # Both kinds have the same setters, and only one clears what was not set.
        locked = self.lock.tree.get(UPDATES, {}).get(f"{member.role} {node.id}")
        if locked == Mode.REPLACE or not (getter and current and len(objects) == 1):
            return Mode.REPLACE
        shared = shared_parameters(self.api, getter.operation, member.operation)
        needs_more = any(
            p.required
            and not p.on_client
            and p.location != "path"
            and p.client_default is None
            and p.id not in shared
            for p in getter.operation.parameters
        )
        whole = answers.can_go_back(
            self.api,
            Named(current.id),
            Named(objects[0].id),
            only_required=locked == Mode.REWRITE,
        )
        return Mode.REWRITE if whole and not needs_more else Mode.REPLACE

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
        self._wanted.extend(setter.child for setter in builder.setters if setter.child)
        self._stage(builder, {path_id(way): way for way in ways})
        if builder.mode is Mode.PATCH and builder.schema:
            builder.unsent = [
                tuple(each.name for each in way)
                for way in self.api.lifted_fields(top)
                if way[-1].presumed and not self._patch_requires(builder, way)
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
        return builder.mode is not Mode.REWRITE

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
        own = builder.schema not in {None, *resource, create and create.schema}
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


def _settable(field: Field, mode: Mode) -> bool:
    if mode is Mode.CREATE:
        return field.on_create
    return field.writable if mode is Mode.CHILD else field.on_update
