"""Models the new spec in another process, while this one analyses the old."""

from __future__ import annotations

import io
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from ..core.config import Config
from ..core.diagnostics import Diagnostic, InputError, Origin, Position, Report
from ..core.parallel import in_parallel
from ..model.api import Api
from ..pipeline import model_api
from ..read.source import SourceFile

T = TypeVar("T")


class _Unparsed:
    """A source file as it travels back: it is parsed again only for a message."""

    def __init__(self, name: str, raw: bytes) -> None:
        self.name, self._raw = name, raw

    @cached_property
    def _file(self) -> SourceFile:
        return SourceFile(self.name, self._raw)

    def position(self, pointer: str) -> Position:
        return self._file.position(pointer)

    def written_at(self, pointer: str) -> Origin:
        return Origin(self, pointer)


@dataclass
class _Outcome:
    """Errors are values here, since a spec that is piped in cannot be read again."""

    model: tuple[Api, int] | None
    diagnostics: list[Diagnostic]

    def __reduce__(self) -> tuple[Any, ...]:
        data = io.BytesIO()
        pickler = pickle.Pickler(data, pickle.HIGHEST_PROTOCOL)
        pickler.dispatch_table = {
            SourceFile: lambda file: (_Unparsed, (file.name, file.raw))
        }
        pickler.dump((self.model, self.diagnostics))
        return _arrived, (data.getvalue(),)


def _arrived(data: bytes) -> _Outcome:
    return _Outcome(*pickle.loads(data))


def _modelled(config: Config) -> _Outcome:
    report = Report()
    try:
        return _Outcome(model_api(config, report), report.diagnostics)
    except InputError as error:
        return _Outcome(None, list(error.diagnostics))


def beside_modelling(
    job: Callable[[], T], config: Config, report: Report
) -> tuple[T, tuple[Api, int]]:
    """The results of `job` and of `model_api`."""
    # Only the file that an overlay was applied to knows which lines are the overlay's.
    if config.overlays:
        return job(), model_api(config, report)
    jobs: list[Callable[[], Any]] = [job, lambda: _modelled(config)]
    result, outcome = in_parallel(jobs)
    if outcome.model is None:
        raise InputError(*outcome.diagnostics)
    report.extend(outcome.diagnostics)
    return result, outcome.model
