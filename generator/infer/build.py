"""Infers the resource tree. The configuration beats the lock, and the lock inference."""

from __future__ import annotations

import re

from ..core.config import Config, PagingSettings, ResourceSettings
from ..core.diagnostics import Diagnostic, Report
from ..core.lock import Lock, Table
from ..model.api import Api
from ..model.operations import Operation
from ..model.types import Named
from . import answers, binding
from .chains import given_calls
from .keys import address_of
from .methods import BORROWED, suggest_names
from .navigation import final_routes
from .paging import (
    delete_paging,
    explicit_paging,
    hinted_paging,
    infer_paging,
    may_have_more,
)
from .places import grow
from .roles import Roles
from .routes import Route, route_of
from .rulings import NAMED, rulings_of
from .settings import by_operation, node_at, report_unmatched
from .tree import FieldPath, Kind, Member, Node, Paging, Role, Tree

_MODELS = "none"
_LISTS = re.compile(r"([\w-]+)[./]list$")
_TABLES = (
    BORROWED,
    "kinds",
    "key lengths",
    "places",
    "lists",
    "envelopes",
    "schemas",
    "results",
)


def infer_tree(api: Api, config: Config, lock: Lock | None, report: Report) -> Tree:
    return _Inference(api, config, lock or Lock(), report).run()


class _Inference:
    def __init__(self, api: Api, config: Config, lock: Lock, report: Report) -> None:
        self.api, self.config, self.report = api, config, report
        self.lock = lock
        self.locked = {name: lock.tree.get(name, {}) for name in _TABLES}
        self.decided: Table = {name: {} for name in _TABLES}
        self.settings = by_operation(
            api, config.operations, config, report, "operations"
        )
        self.notes: list[Diagnostic] = []

    def run(self) -> Tree:
        operations = self.api.operations
        written = {id_: route_of(op, self.api) for id_, op in operations.items()}
        paging = {
            id_: found
            for id_, route in written.items()
            if (found := self._paging(operations[id_], route))
        }
        calls = given_calls(self.api, self.config, self.report)
        rulings = rulings_of(calls, self.locked["places"], self.settings)
        routes = final_routes(self.api, written, calls, rulings, self.lock)
        routed = [(op, routes[id_]) for id_, op in operations.items()]
        root, arrivals = grow(routed, self.locked["key lengths"])
        borrowed = [
            key for key, id_ in self.locked[BORROWED].items() if id_ in operations
        ]
        Roles(
            self.api, arrivals, paging, rulings, self.locked["kinds"], borrowed
        ).assign(root)
        nodes = list(root.walk())
        resources = self._resource_settings(nodes)
        for node in nodes:
            node.members.sort(key=lambda m: (list(Role).index(m.role), m.operation.id))
            for member in node.members:
                member.paging = self._iterates(member, paging.get(member.operation.id))
            self.decided[BORROWED] |= suggest_names(
                node, self.locked[BORROWED], self.locked["places"]
            )
            binding.find_results(
                self.api, node, self.locked["envelopes"], self.locked["results"]
            )
        for node in nodes:
            if node.is_reference:
                self._describe(node, *resources.get(node.id, ("", ResourceSettings())))
        self._bind(nodes)
        self._record(nodes)
        self._note_left_out()
        return Tree(
            root,
            paging,
            self._delete_paging(nodes),
            frozenset(op.id for op, _ in routed if self._is_long_running(op)),
            {name: table for name, table in self.decided.items() if table},
            self.notes,
            {node_id: settings for node_id, (_, settings) in resources.items()},
            calls,
        )

    def _note_left_out(self) -> None:
        for id_, origin in self.api.hints.left_out.items():
            message = f"a hint leaves out {id_}"
            fix = "To have it, list the hint under `ignore_hints` in the configuration."
            if id_ in self.api.operations:
                message += ", but the SDK has it already and keeps it"
                fix = "To remove it, list it under `exclude` in the configuration."
            self.notes.append(Diagnostic("left-out", message, origin, fix, "warning"))

    def _is_long_running(self, operation: Operation) -> bool:
        if operation.id in self.settings:
            configured = self.settings[operation.id][1].long_running
            if configured is not None:
                return configured
        return operation.long_running is not None

    def _paging(self, operation: Operation, route: Route) -> Paging | None:
        if operation.method == "DELETE" and not operation.pageable:
            return None
        if settings := self._paging_settings(operation):
            return self._configured_paging(operation, settings)
        word = next((step.word for step in reversed(route.steps) if step.word), "")
        # `/users.list` and `/users/list` give users.
        if route.steps and (owner := _LISTS.search(route.steps[-1].path)):
            word = owner[1]
        listed = bool(route.steps and route.steps[-1].word)
        locked = self.locked["lists"].get(operation.id, "")
        found = infer_paging(self.api, operation, word, listed, locked)
        if operation.id in self.api.hints.paging:
            hinted = hinted_paging(self.api, operation, found, self.report)
            # Users who iterate over one array go on doing so.
            if hinted and locked in ("", ".".join(hinted.items) or "."):
                found = hinted
        if found and may_have_more(self.api, operation, found):
            message = f"{operation.label} seems to have pages, but how they continue is unknown"
            fix = f"Set `operations.{operation.label}.paging` in the configuration."
            self.notes.append(
                Diagnostic("unknown-paging", message, operation.origin, fix, "warning")
            )
        return found

    def _paging_settings(self, operation: Operation) -> PagingSettings | None:
        found = self.settings.get(operation.id)
        return found[1].paging if found else None

    def _configured_paging(
        self, operation: Operation, settings: PagingSettings
    ) -> Paging | None:
        at = self.config.at("operations", self.settings[operation.id][0], "paging")

        def refuse(problem: str, fix: str) -> None:
            self.report.error("config-paging", f"{operation.label}: {problem}", at, fix)

        def warn(problem: str, fix: str) -> None:
            self.report.warn("config-paging", f"{operation.label}: {problem}", at, fix)

        return explicit_paging(self.api, operation, settings, refuse=refuse, warn=warn)

    def _delete_paging(self, nodes: list[Node]) -> dict[str, Paging]:
        found = {}
        for node, member in ((n, each) for n in nodes for each in n.members):
            operation = member.operation
            if operation.method != "DELETE" or operation.pageable:
                continue
            if settings := self._paging_settings(operation):
                paging = self._configured_paging(operation, settings)
            else:
                is_action = member.role is Role.ACTION and not operation.body
                in_bulk = member.role is Role.DELETE_ALL or is_action
                paging = delete_paging(self.api, operation, node.word, in_bulk)
            if paging:
                found[operation.id] = paging
        return found

    def _iterates(self, member: Member, paging: Paging | None) -> Paging | None:
        """A method that gave one answer goes on doing so when the spec adds a cursor."""
        if not paging or member.role not in (Role.LIST, Role.ACTION, Role.METHOD):
            return None
        key = member.operation.id
        gave_one = key in self.locked["places"] and key not in self.locked["lists"]
        is_configured = self._paging_settings(member.operation) is not None
        if gave_one and member.role is not Role.LIST and not is_configured:
            return None
        self.decided["lists"][key] = ".".join(paging.items) or "."
        return paging

    def _resource_settings(
        self, nodes: list[Node]
    ) -> dict[str, tuple[str, ResourceSettings]]:
        found = {}
        for path, settings in self.config.resources.items():
            if node := node_at(nodes, path):
                found[node.id] = path, settings
                if (settings.key and not node.keys) or (
                    settings.schema and not node.is_reference
                ):
                    self.report.error(
                        "config-key",
                        f"`{path}` is no item, so it has no key or schema to set",
                        self.config.at("resources", path),
                        (
                            f"Put the setting under `{node.item.path}`."
                            if node.item
                            else "`fluentgen tree` lists the items."
                        ),
                    )
            else:
                known = (node.path for node in nodes)
                report_unmatched(self.config, self.report, ("resources",), path, known)
        return found

    def _describe(self, node: Node, path: str, settings: ResourceSettings) -> None:
        """Give a reference its resource's schema, and the way to find its key."""
        witnesses = binding.witnesses(self.api, node)
        locked = self.locked["schemas"].get(node.id)
        witnesses.sort(key=lambda member: member.operation.id != locked)
        if witnesses:
            node.schema = binding.schema_from(self.api, witnesses[0], witnesses)
            self.decided["schemas"][node.id] = witnesses[0].operation.id
        if settings.schema in self.api.types and answers.objects_of(
            self.api, Named(settings.schema)
        ):
            node.schema = Named(settings.schema)
        elif settings.schema:
            at = self.config.at("resources", path, "schema")
            self.report.error(
                "config-schema", f"`{settings.schema}` is no object of the spec", at
            )
        if node.kind is Kind.ITEM:
            node.address = address_of(self.api, node, self._key(node, path, settings))

    def _key(
        self, node: Node, path: str, settings: ResourceSettings
    ) -> tuple[FieldPath, ...]:
        at = self.config.at("resources", path, "key")
        if settings.key and len(settings.key) != len(node.keys):
            names = ", ".join(key.name for key in node.keys)
            message = f"the key of {node.path} has {len(node.keys)} part(s): {names}"
            self.report.error(
                "config-key", message, at, "Name one field for each part."
            )
            return ()
        objects = answers.objects_of(self.api, node.schema)
        paths = []
        for dotted in settings.key:
            way = self.api.field_path(objects[0], dotted.split(".")) if objects else ()
            if not way:
                message = f"the schema of {node.path} declares no field `{dotted}`"
                self.report.warn(
                    "config-key", message, at, "Check the field's wire name."
                )
            elif answers.objects_of(self.api, way[-1].type):
                message = f"`{dotted}` is an object, and cannot be a key"
                fix = f"Name a field inside it, as in `{dotted}.id`."
                self.report.error("config-key", message, at, fix)
            paths.append(tuple(each.name for each in way) or tuple(dotted.split(".")))
        return tuple(paths)

    def _bind(self, nodes: list[Node]) -> None:
        binder = binding.Binder(self.api, nodes)
        by_id = {node.id: node for node in nodes if node.schema}
        with_role = {
            m.operation.id
            for node in nodes
            for m in node.members
            if m.role not in NAMED
        }
        keyless: dict[Node, Operation] = {}
        for node in nodes:
            for member in node.members:
                operation = member.operation
                member.binds = binder.target(node, member)
                locked = self.locked["results"].get(operation.id)
                # The lock speaks of the role, where a method has the same operation.
                is_extra = member.role in NAMED and operation.id in with_role
                if (
                    locked
                    and not is_extra
                    and answers.objects_of(self.api, member.result)
                ):
                    member.binds = by_id.get(locked)
                if (
                    operation.id in self.settings
                    and self.settings[operation.id][1].binds
                ):
                    member.binds = self._configured_target(nodes, operation)
                if (
                    member.role in (Role.LIST, Role.GET, Role.CREATE, Role.UPDATE)
                    and member.result
                ):
                    self.decided["results"][operation.id] = (
                        member.binds.id if member.binds else _MODELS
                    )
                address = member.binds.address if member.binds else None
                finds_key = member.role in (Role.LIST, Role.CREATE) and not member.keyed
                if member.binds and finds_key and address and not address.rule:
                    keyless.setdefault(member.binds, operation)
        for node, operation in keyless.items():
            message = f"results of {operation.label} hold no known key for {node.path}"
            fix = f"Set `resources.{node.path}.key` in the configuration."
            self.notes.append(
                Diagnostic("no-key", message, operation.origin, fix, "warning")
            )

    def _configured_target(
        self, nodes: list[Node], operation: Operation
    ) -> Node | None:
        key, settings = self.settings[operation.id]
        if settings.binds == _MODELS:
            return None
        target = node_at(nodes, settings.binds)
        if target and target.kind is Kind.ITEM and target.schema:
            return target
        self.report.error(
            "config-binds",
            f"`{settings.binds}` is not the path of an item with a schema",
            self.config.at("operations", key, "binds"),
            "`fluentgen tree` lists the items.",
        )
        return None

    def _record(self, nodes: list[Node]) -> None:
        roles: dict[str, list[Role]] = {}
        for node in nodes:
            if node.above and node.kind is not Kind.ITEM:
                self.decided["kinds"][node.id] = node.kind.value
                if node.item or node.kind is Kind.SINGLETON:
                    self.decided["key lengths"][node.id] = str(
                        len(node.item.keys) if node.item else 0
                    )
            for member in node.members:
                if member.envelope:
                    self.decided["envelopes"][
                        member.operation.id
                    ] = member.envelope.name
                given = roles.setdefault(member.operation.id, [])
                given.append(member.role)
                self.decided["places"][
                    member.operation.id
                ] = f"{'+'.join(given)} {node.id}"
        for operation_id, (key, settings) in self.settings.items():
            known = [p.name for p in self.api.operations[operation_id].path_parameters]
            for name in sorted(set(settings.multi_segment).difference(known)):
                self.report.warn(
                    "config-unmatched",
                    f"{key} has no path value `{name}`",
                    self.config.at("operations", key, "multi_segment"),
                    f"Its path values: {', '.join(known) or 'none'}.",
                )
            if settings.role and settings.role not in roles[operation_id]:
                self.report.error(
                    "config-role",
                    f"{key} cannot have the role `{settings.role}` at its path",
                    self.config.at("operations", key, "role"),
                    "`fluentgen tree` shows what its path is.",
                )
