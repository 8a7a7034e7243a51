"""The `__init__` of a package whose modules load on first use."""

from __future__ import annotations

from collections.abc import Mapping

from ..code import Assignment, Module, call, dict_of, literal


def lazy_package(
    name: str, doc: str, modules: list[Module], renamed: Mapping[str, str] = {}
) -> Module:
    homes = sorted(
        (item.name, module.path.rpartition("/")[2].removesuffix(".py"))
        for module in modules
        for item in module.items
        if not item.name.startswith("_")
    )
    package = Module(f"{name}/__init__.py", doc)
    package.type_imports = [
        (f".{file}", f"{public} as {public}") for public, file in homes
    ]
    value = call(
        "load_on_first_use",
        "__name__",
        dict_of((public, literal(file)) for public, file in homes),
        renamed=(
            dict_of((old, literal(new)) for old, new in sorted(renamed.items()))
            if renamed
            else None
        ),
    )
    package.items.append(Assignment("_NAMES", "", value))
    return package
