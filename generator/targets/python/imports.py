"""Works out a module's imports from its code, and keeps members from shadowing them."""

from __future__ import annotations

import re
import sys
from ast import literal_eval
from collections.abc import Iterable, Iterator, Set
from functools import cache
from itertools import groupby

_FROM = {
    "collections.abc": "Mapping Sequence",
    "typing": "Annotated Any ClassVar Literal Protocol Self Unpack",
    "typing_extensions": "TypeAliasType deprecated",
    "~_runtime.auth": "AsyncBasicAuth AsyncBearerAuth AsyncSecret BasicAuth BearerAuth Secret",
    "~_runtime.builder": "Builder ChildBuilder Identified NextT ParentT",
    "~_runtime.client": "AsyncBaseClient AsyncOperations BaseClient Operations",
    "~_runtime.enums": "OpenIntEnum OpenStrEnum",
    "~_runtime.identity": "NOT_GIVEN NotGiven",
    "~_runtime.keys": "KeyFinder",
    "~_runtime.lazy": "load_on_first_use",
    "~_runtime.model": "ApiModel Renamed Wire",
    "~_runtime.operation": "Body Operation Paging Param Part PolledJob Polling Scheme Server Service Updating Variable",
    "~_runtime.options": "RequestOptions",
    "~_runtime.paging": "AsyncPager Pager",
    "~_runtime.polling": "AsyncPoller Poller",
    "~_runtime.resource": "NodeBase ReferenceBase ResourceBase as_data field_of",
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
    "load_on_first_use",
}
_BUILTINS = {"bool", "bytes", "dict", "float", "int", "list", "property", "str"}
_SHADOWABLE = frozenset(_BUILTINS | _MODULES | _FUNCTIONS)
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
# A name that is read: not an attribute, a keyword, or a parameter being declared.
_NAME = re.compile(rf"{_STRING}|(?<![\w.])(\w+)(?![\w=:])(\.\w|\()?")
_IMPORTABLE = {*_HOME, *(f"_{name}" for name in _HOME)}
_INNER_CLASS = re.compile(r"inner\.[^a-z]").search
_WORD_BREAKS = bytes.maketrans(b"()[]{},.:=|*@-", b" " * 14)
_AT_NUMBERS = re.compile(r"(\d+)").split
_IMPORT = re.compile(r"\s*(?:from (\S+) )?import ([\w., ]+)").fullmatch
_ALIAS = re.compile(rf' = TypeAliasType\("\w+", (?:Annotated\[)?({_STRING})').match
"""An alias gives its type as a string, which needs imports as any annotation does."""


class Imports:
    """The imports of one module: those that its template wrote, and those its code needs."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._at_run_time: set[tuple[str, str]] = set()
        self._for_checkers: set[tuple[str, str]] = set()

    def take(self, line: str, body: list[str]) -> bool:
        """Takes a statement that is an import, or an `if TYPE_CHECKING:` of imports."""
        is_guard = line == "if TYPE_CHECKING:"
        found = [_IMPORT(each) for each in (body if is_guard else [line])]
        if not all(found) or (body and not is_guard):
            return False
        (self._for_checkers if is_guard else self._at_run_time).update(
            (each[1] or "", name.strip())
            for each in filter(None, found)
            for name in each[2].split(",")
            if each[1] != "__future__"
        )
        return True

    def text(self, code: Set[str], defined: Iterable[str]) -> str:
        """The import statements of a module with this code, which defines these names."""
        written = self._at_run_time | self._for_checkers
        own = {*defined, *(name.rpartition(" ")[2] for _, name in written)}
        quoted = {literal_eval(found[1]) for found in filter(None, map(_ALIAS, code))}
        package = "." * (1 + self._path.count("/"))
        for name in _needed(code | quoted) - own:
            plain = name.removeprefix("_")
            source = _HOME[plain].replace("~", package)
            # A model that imported others would load the whole graph of schemas with it.
            late = name in _FOR_CHECKERS or (
                plain == "models" and self._path.startswith("models/")
            )
            imported = (source, name if name == plain else f"{plain} as {name}")
            (self._for_checkers if late else self._at_run_time).add(imported)
        if self._for_checkers:
            self._at_run_time.add(("typing", "TYPE_CHECKING"))
        blocks = ["from __future__ import annotations"]
        blocks += import_blocks(self._at_run_time)
        if guarded := import_blocks(self._for_checkers, 4):
            blocks.append("if TYPE_CHECKING:\n" + "\n\n".join(guarded))
        return "\n\n".join(blocks)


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


def hidden_by(names: Iterable[str], *, builtins: bool = True) -> frozenset[str]:
    """The global names that members or parameters of these names would hide."""
    hidden = _SHADOWABLE.intersection(names)
    return hidden if builtins else hidden - _BUILTINS


def unhidden(code: str, hidden: Set[str]) -> str:
    """In a class with a member called `list`, the builtin is `_builtins.list`."""

    def replace(found: re.Match[str]) -> str:
        name = found[1]
        if name not in hidden or not _is_global(name, found[2] or ""):
            return found[0]
        return ("_builtins." if name in _BUILTINS else "_") + found[0]

    if hidden and any(name in code for name in hidden):
        return _NAME.sub(replace, code)
    return code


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
    first = name.split()[0]
    is_standard = (module or first).partition(".")[0] in sys.stdlib_module_names
    section = 2 if level else 0 if is_standard else 1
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
    parts = _AT_NUMBERS(text.lower())
    parts[1::2] = [number.zfill(20) for number in parts[1::2]]
    return parts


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
