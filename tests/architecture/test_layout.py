"""The rules that docs/architecture.md gives for the generator's modules."""

import ast
from functools import cache
from graphlib import TopologicalSorter

from fluentgen.targets.registry import LANGUAGES

from tests.sdk import ROOT

GENERATOR = ROOT / "generator"


@cache
def imports():
    """Each module's imports of the others, wherever in the module they stand."""
    files = {
        path.relative_to(GENERATOR).with_suffix("").parts: path
        for path in GENERATOR.rglob("*.py")
    }
    found = {module: set() for module in files}
    for module, path in files.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                source = (*module[: -node.level], *(node.module or "").split("."))
                source = tuple(filter(None, source))
                for alias in node.names:
                    choices = (*source, alias.name), source, (*source, "__init__")
                    found[module].add(next(c for c in choices if c in files))
    return found


def test_no_modules_import_each_other():
    order = list(TopologicalSorter(imports()).static_order())
    assert len(order) == len(imports()) > 100


def test_no_steps_import_each_other():
    steps = {}
    for module, others in imports().items():
        steps.setdefault(module[0], set()).update({o[0] for o in others} - {module[0]})
    order = list(TopologicalSorter(steps).static_order())
    assert order.index("model") < order.index("surface") < order.index("targets")


def test_only_its_own_target_imports_a_language():
    outsiders = [
        (module, other)
        for module, others in imports().items()
        for other in others
        if other[0] == "targets" and other[1] in LANGUAGES and module[:2] != other[:2]
    ]
    assert outsiders == []


def test_only_targets_load_a_languages_templates():
    outsiders = [
        path
        for path in GENERATOR.rglob("*.py")
        if "targets" not in path.relative_to(GENERATOR).parts
        and any(f"templates.{each}" in path.read_text("utf-8") for each in LANGUAGES)
    ]
    assert outsiders == []


def test_at_most_five_modules_lie_loose():
    assert len(list(GENERATOR.glob("*.py"))) <= 5
