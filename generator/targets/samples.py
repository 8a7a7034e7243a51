"""Values that the fake accepts, for the examples in an SDK's documents."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType
from typing import Any

from ..core.diagnostics import Diagnostic, InputError
from ..fake.schemas import Data, SchemaTable
from ..model.api import Api
from ..model.operations import Parameter
from ..model.types import Facets, Type

_MOST_VALUES = 1_000


class ExampleTooLarge(InputError):
    """Even the smallest valid value is too long to show. Most examples are then left out."""

    def __init__(self, name: str) -> None:
        message = f"{name!r} requires more values than an example can show"
        fix = "Give its schema an `example`, or require less."
        super().__init__(Diagnostic("too-large", message, fix=fix))


def _of_the_fake(name: str) -> ModuleType:
    return import_module(f"fluentgen.templates.python.testing.{name}")


class Examples:
    """Uses the fake's own maker of data, so that the two cannot disagree.

    The fake is written in Python, whatever the language of the SDK.
    """

    def __init__(self, api: Api) -> None:
        self._table = SchemaTable(api)
        schemas = _of_the_fake("schemas").Schemas(self._table.definitions())
        self._samples = _of_the_fake("samples").Samples(
            schemas, sending=True, most_values=_MOST_VALUES
        )
        self._checker = _of_the_fake("checks").Checker(schemas, "create")

    def value(self, type_: Type, facets: Facets | None = None, name: str = "") -> Any:
        """JSON data for a request, with only what is required. Raises `ExampleTooLarge`."""
        value = self._samples.lean(self._schema(type_, facets), name)
        if self._samples.was_cut_short:
            raise ExampleTooLarge(name)
        return value

    def argument(self, parameter: Parameter) -> Any:
        """The same for a parameter, where an empty object would send nothing."""
        facets = {"minProperties": 1, **parameter.facets}
        return self.value(parameter.type, facets, parameter.name)

    def fits(self, value: Any, type_: Type, facets: Facets | None = None) -> bool:
        """Whether the fake would accept a value in a request."""
        return bool(self._checker.fits(value, self._schema(type_, facets)))

    def _schema(self, type_: Type, facets: Facets | None) -> Data:
        schema = self._table.of(type_, facets)
        self._table.definitions()
        return schema
