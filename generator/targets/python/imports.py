"""Works out a module's imports from its code, and keeps members from shadowing them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Set
from functools import cache
from itertools import groupby

from .code import Assignment, Class, Method, Module

_FROM = {
    "collections.abc": "Mapping Sequence",
    "typing": "Annotated Any ClassVar Literal Protocol Self",
    "typing_extensions": "TypeAliasType deprecated",
    "~_runtime.auth": "AsyncBasicAuth AsyncBearerAuth AsyncSecret BasicAuth BearerAuth Secret",
    "~_runtime.builder": "Builder ChildBuilder Identified NextT ParentT",
    "~_runtime.client": "AsyncBaseClient AsyncOperations BaseClient Operations",
    "~_runtime.enums": "OpenIntEnum OpenStrEnum",
    "~_runtime.identity": "UNCHANGED Unchanged",
    "~_runtime.keys": "KeyFinder",
    "~_runtime.lazy": "load_on_first_use",
    "~_runtime.model": "ApiModel Renamed Wire",
    "~_runtime.operation": "Body Operation Paging Param Part Polling Scheme Server Service Variable",
    "~_runtime.paging": "AsyncPager Pager",
    "~_runtime.polling": "AsyncPoller Poller",
    "~_runtime.resource": "NodeBase ReferenceBase ResourceBase as_data field_of last_etag needed_etag",
    "~_runtime.scalars": "Base64UrlBytes FileContent HttpDate UnixTime",
    "~_runtime.streaming": "AsyncDownload AsyncStream AsyncUpload Download ServerEvent Stream Upload",
    "~_runtime.unions": "Tagged",
    "~_client": "AsyncClient Client",
    "~inner": "AsyncInner Inner",
    "~": "builders inner models resources",
    "": "builtins datetime httpx2",
}
"""Module -> names. `~` is the SDK's package; under no module are whole modules."""
_HOME = {name: module for module, names in _FROM.items() for name in names.split()}
_FOR_CHECKERS = {"AsyncClient", "Client", "AsyncInner", "Inner"}
_MODULES = {*_FROM["~"].split(), *_FROM[""].split()}
_FUNCTIONS = {
    "as_data",
    "deprecated",
    "field_of",
    "last_etag",
    "needed_etag",
    "load_on_first_use",
}
_BUILTINS = {"bool", "bytes", "dict", "float", "int", "list", "property", "str"}
_SHADOWABLE = _BUILTINS | _MODULES | _FUNCTIONS
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
# A name that is read: not an attribute, a keyword, or a parameter being declared.
_NAME = re.compile(rf"{_STRING}|(?<![\w.])(\w+)(?![\w=:])(\.\w|\()?")
_IMPORTABLE = {*_HOME, *(f"_{name}" for name in _HOME)}
_INNER_CLASS = re.compile(r"inner\.[^a-z]").search
_WORD_BREAKS = bytes.maketrans(b"()[]{},.:=|*@-", b" " * 14)
_THIRD_PARTY = ("httpx2", "typing_extensions")


def complete(module: Module) -> Module:
    """Add the imports that `module` needs."""
    pieces: set[str] = set()
    for item in module.items:
        if isinstance(item, Class):
            _avoid_shadows(item)
        pieces.update(_pieces(item))
    own = {item.name for item in module.items} | {name for _, name in module.imports}
    package = "." * (1 + module.path.count("/"))
    for name in _needed(pieces) - own:
        plain = name.removeprefix("_")
        source = _HOME[plain].replace("~", package)
        # A model that imported others would load the whole graph of schemas with it.
        late = name in _FOR_CHECKERS or (
            plain == "models" and module.path.startswith("models/")
        )
        imported = (source, name if name == plain else f"{plain} as {name}")
        (module.type_imports if late else module.imports).append(imported)
    if module.type_imports:
        module.imports.append(("typing", "TYPE_CHECKING"))
    return module


def _pieces(item: Class | Assignment) -> Iterator[str]:
    if isinstance(item, Assignment):
        yield item.annotation
        yield item.value
        yield item.quoted_type
        return
    for base in item.bases:
        yield base.replace('"', "")
    for attribute in item.attributes:
        yield attribute.annotation
        yield "Wire" if attribute.value.startswith("Wire(") else attribute.value
    for method in item.methods:
        yield from method.parameters
        yield from method.body
        yield method.returns
        yield from method.decorators


def _needed(pieces: Set[str]) -> set[str]:
    """A name is looked at closely only where it is spelt, until one place reads it."""
    words = " ".join(pieces).encode().translate(_WORD_BREAKS).decode().split()
    shortest_first = sorted(pieces, key=len)
    found: set[str] = set()
    for name in _IMPORTABLE.intersection(words):
        sign = f"{name}." if name.removeprefix("_") in _MODULES else name
        for piece in shortest_first:
            if name in found:
                break
            if sign in piece and (name != "inner" or _INNER_CLASS(piece)):
                found.update(_needs(piece))
    return found


@cache
def _needs(code: str) -> tuple[str, ...]:
    return tuple(
        name
        for name, after in _NAME.findall(code)
        if name.removeprefix("_") in _HOME and _is_global(name.removeprefix("_"), after)
    )


def _is_global(name: str, after: str) -> bool:
    """Tells `models.Job` from a parameter that happens to be called `models`."""
    if name in _MODULES:
        return after.startswith(".") and (name != "inner" or after[1].isupper())
    return after == "(" if name in _FUNCTIONS else True


def _avoid_shadows(class_: Class) -> None:
    """In a class with a member called `list`, the builtin is `_builtins.list`."""
    members: list[Assignment | Method] = [*class_.attributes, *class_.methods]
    if hidden := _SHADOWABLE.intersection(member.name for member in members):
        for attribute in class_.attributes:
            attribute.annotation = _renamed(attribute.annotation, hidden)
        for method in class_.methods:
            method.parameters = [_renamed(each, hidden) for each in method.parameters]
            method.decorators = [_renamed(each, hidden) for each in method.decorators]
            method.returns = _renamed(method.returns, hidden)
    for method in class_.methods:
        parameters = [each.partition(":")[0] for each in method.parameters]
        if hidden := _SHADOWABLE.intersection(parameters) - _BUILTINS:
            method.body = [_renamed(each, hidden) for each in method.body]


def _renamed(code: str, hidden: Set[str]) -> str:
    def replace(found: re.Match[str]) -> str:
        name = found[1]
        if name not in hidden or not _is_global(name, found[2] or ""):
            return found[0]
        return ("_builtins." if name in _BUILTINS else "_") + found[0]

    return _NAME.sub(replace, code) if any(name in code for name in hidden) else code


def import_blocks(imports: Iterable[tuple[str, str]], indent: int = 0) -> list[str]:
    """Import statements in isort's order, one text for each of its sections."""
    return _blocks(frozenset(imports), indent)


@cache
def _blocks(imports: frozenset[tuple[str, str]], indent: int) -> list[str]:
    ordered = sorted(imports, key=_order)
    return [
        "\n".join(_statements(list(section), " " * indent))
        for _, section in groupby(ordered, key=lambda pair: _order(pair)[0])
    ]


@cache
def _order(pair: tuple[str, str]) -> tuple[object, ...]:
    module, name = pair
    level = len(module) - len(module.lstrip("."))
    section = 2 if level else int((module or name.split()[0]) in _THIRD_PARTY)
    first = name.split()[0]
    case = 0 if first.isupper() and len(first) > 1 else 1 if first[0].isupper() else 2
    return (
        section,
        bool(module),
        -level,
        _natural(module),
        module,
        case,
        _natural(first),
        name,
    )


def _natural(text: str) -> list[str]:
    return [
        part.zfill(20) if part.isdecimal() else part
        for part in re.split(r"(\d+)", text.lower())
    ]


def _width(line: str) -> int:
    """Columns as black counts them: a Chinese or Japanese character takes two."""
    if line.isascii():
        return len(line)
    from black.strings import str_width

    return str_width(line)


def _statements(imports: list[tuple[str, str]], margin: str) -> Iterator[str]:
    for module, group in groupby(imports, key=lambda pair: pair[0]):
        names = [name for _, name in group]
        if not module:
            yield from (f"{margin}import {name}" for name in names)
            continue
        plain = [name for name in names if " " not in name]
        lines = [[name] for name in names if " " in name] + [plain] * bool(plain)
        for line in sorted(lines, key=lambda line: _order((module, line[0]))):
            text = f"{margin}from {module} import {', '.join(line)}"
            if _width(text) > 88:
                body = "".join(f"{margin}    {name},\n" for name in line)
                text = f"{margin}from {module} import (\n{body}{margin})"
            yield text
