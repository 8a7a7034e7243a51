"""The names that a spec gets, without writing an SDK."""

import json

from fluentgen.core.diagnostics import Report
from fluentgen.infer.tree import Role
from fluentgen.name.names import members_of
from fluentgen.pipeline import analyse
from fluentgen.run import settings

from tests.fluent.specs import TEXT, many, op, ref, spec, thing

ONE, ALL = ref("Thing"), many(ref("Thing"))


def api(operations, **schemas):
    return spec(operations, Thing=thing(id=TEXT, name=TEXT), **schemas)


def one(id=None, **more):
    return op(ONE, id=id, **more)


def every(id=None, **more):
    return op(ALL, id=id, **more)


def write(id=None, **more):
    return op(ONE, ONE, id=id, **more)


class Named:
    def __init__(self, folder, described, config=None):
        (folder / "spec.json").write_text(json.dumps(described, indent=1))
        file = folder / "fluentgen.yaml"
        if config is not None or not file.exists():
            file.write_text(json.dumps({"version": 1, **(config or {})}))
        report = Report()
        self.analysis = analyse(settings(folder / "spec.json", config=file), report)
        self.names, self.warnings = self.analysis.names, report.warnings

    @property
    def calls(self):
        """`METHOD /path` -> its calls in the fluent layer, with `()` for a key."""
        found = {}
        for node in self.analysis.tree.root.walk():
            for member in node.members:
                operation, name = member.operation, member.role.value
                if member.role in (Role.ACTION, Role.METHOD):
                    name = self.names.of(members_of(node.id), operation.id)
                call = f"{self._chain(node)}.{name}".lstrip(".")
                found.setdefault(f"{operation.method} {operation.path}", []).append(
                    call
                )
        return {line: " ".join(calls) for line, calls in found.items()}

    @property
    def inner(self):
        operations = self.analysis.api.operations
        return sorted(self.names.of("operations", id_) for id_ in operations)

    def _chain(self, node):
        if node.above is None:
            return ""
        if node.keys:
            return f"{self._chain(node.above)}()"
        accessor = self.names.of(members_of(node.above.id), node.id)
        return f"{self._chain(node.above)}.{accessor}"
