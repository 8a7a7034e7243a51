"""Renders a language's templates, with the user's own in place of those they replace."""

from __future__ import annotations

import os
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from importlib.resources import files
from pickle import UnpicklingError
from typing import Any

from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FunctionLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ..core.cache import cache_folder, installation_id
from ..core.diagnostics import Diagnostic, InputError, Position
from ..read.templates import TemplateFile
from ..surface.distribution import NOTICE
from ..surface.signatures import Argument

_PACKAGE = "fluentgen.templates"
_ORIGINAL = "original"
Filters = Mapping[str, Callable[..., Any]]


class Templates:
    """One language's templates. Jinja escapes nothing: each target's filters do that."""

    def __init__(
        self, language: str, custom: Mapping[str, TemplateFile], filters: Filters
    ) -> None:
        self._language, self._custom = language, custom
        built_in = PackageLoader(_PACKAGE, language)
        self._built_in = _environment(Environment, built_in, filters)
        # Our templates read attributes only, and Jinja's fallback to items is slow.
        self._built_in.getattr = getattr  # type: ignore[method-assign, assignment]
        self._built_in.context_class = _PlainCalls
        loaders = [
            FunctionLoader(self._load_custom),
            PrefixLoader({_ORIGINAL: built_in}),
            built_in,
        ]
        self._sandbox = _environment(_Sandbox, ChoiceLoader(loaders), filters)

    def render(self, template: str, /, **variables: object) -> str:
        if not self._custom:
            return self.render_original(template, **variables)
        try:
            return self._sandbox.get_template(template).render(variables)
        except Exception as error:
            # If the original fails too, the fault is ours.
            self.render_original(template, **variables)
            raise self._located(error) from None

    def render_original(self, template: str, /, **variables: object) -> str:
        """Renders the built-in template, whatever the user has replaced."""
        return self._built_in.get_template(template).render(variables)

    def plain_files(self, folder: str, suffix: str) -> Iterator[tuple[str, str]]:
        """The name and text of each file in a folder that is copied as it is."""
        entries = files(_PACKAGE).joinpath(f"{self._language}/{folder}").iterdir()
        texts = {
            entry.name: entry.read_text(encoding="utf-8")
            for entry in entries
            if entry.name.endswith(suffix)
        }
        for path, file in self._custom.items():
            parent, _, name = path.rpartition("/")
            if parent == folder and name.endswith(suffix):
                texts[name] = file.text
        return iter(sorted(texts.items()))

    def invalid_output(self, path: str, cause: str, line: str) -> InputError:
        """The error for rendered code that does not parse, at the likeliest template line."""
        _, name, number = max(
            (SequenceMatcher(None, line.strip(), text.strip()).ratio(), file.name, n)
            for file in self._custom.values()
            for n, text in enumerate(file.text.split("\n"), 1)
        )
        message = f"the code that the templates give for {path} is not valid: {cause}"
        return _error(message, name, number, f"The line is: {line.strip()}")

    def _load_custom(self, template: str) -> tuple[str, str, None] | None:
        file = self._custom.get(template)
        return (file.text, file.name, None) if file else None

    def _located(self, error: Exception) -> InputError:
        """A fault in a template, at the last of the user's lines that ran."""
        names = [file.name for file in self._custom.values()]
        frames = traceback.extract_tb(error.__traceback__)
        places = [(f.filename, f.lineno or 1) for f in frames if f.filename in names]
        name, line = places[-1] if places else (names[0], 1)
        if isinstance(error, TemplateSyntaxError):
            return _error(error.message or "", error.filename or name, error.lineno)
        if isinstance(error, TemplateNotFound):
            return _error(f"there is no template `{error.name}`", name, line)
        return _error(str(error) or type(error).__name__, name, line)


class _PlainCalls(Context):
    """Saves asking of every function whether it wants the context: none of ours does."""

    def call(  # type: ignore[override]
        self,
        function: Callable[..., object],
        /,
        *arguments: object,
        _loop_vars: object = None,
        _block_vars: object = None,
        **keywords: object,
    ) -> object:
        return function(*arguments, **keywords)


class _CompiledTemplates(FileSystemBytecodeCache):
    """Caches compiled templates, since compiling would be a third of a small run."""

    def get_source_checksum(self, source: str) -> str:
        # Jinja runs our filters on constants while it compiles.
        return super().get_source_checksum(source + installation_id())

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            os.makedirs(self.directory, exist_ok=True)
            super().dump_bytecode(bucket)


class _Sandbox(ImmutableSandboxedEnvironment):
    """A pull request can bring templates to CI, so they may only read the SDK's surface."""

    def join_path(self, template: str, parent: str) -> str:
        """A template that extends or imports its own name means the original."""
        is_own = template == parent.removeprefix(f"{_ORIGINAL}/")
        return f"{_ORIGINAL}/{template}" if is_own else template

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # An origin leads to the files that the spec was read from.
        return attr != "origin" and super().is_safe_attribute(obj, attr, value)


def _environment(
    kind: type[Environment], loader: BaseLoader, filters: Filters
) -> Environment:
    environment = kind(
        loader=loader,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        cache_size=-1,
        optimized=False,  # It doubles the time to compile, and finds little to fold.
        bytecode_cache=_CompiledTemplates(str(cache_folder()), f"{kind.__name__}-%s"),
    )
    environment.globals["notice"] = NOTICE
    environment.filters.update(filters, commas=_commas, unused=unused)
    return environment


def _commas(items: list[str]) -> str:
    """Joins the items that are not empty."""
    return ", ".join(filter(None, items))


def _error(message: str, file: str, line: int, fix: str = "") -> InputError:
    place = Position(line, 1)
    return InputError(Diagnostic("template", message, None, fix, "error", file, place))


def unused(name: str, arguments: Iterable[Argument]) -> str:
    """A name for a local variable that no argument has."""
    return f"_{name}" if any(each.name == name for each in arguments) else name
