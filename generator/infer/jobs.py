"""Resolves a job that the configuration describes to the operation that reads it."""

from __future__ import annotations

from ..core.config import Config
from ..core.diagnostics import Report
from ..model.api import Api
from ..model.operations import Job, Operation
from .answers import objects_of, result_of
from .settings import operation_ids, path_shape


def describe_job(
    api: Api, operation: Operation, key: str, config: Config, report: Report
) -> Job | None:
    """The job under `operations.<key>.long_running`, if one is described there."""
    settings = config.operations[key].job
    if settings is None:
        return None
    job = Job(tuple(settings.field.split(".")), settings.done, settings.failed)
    if settings.poll:
        reader = api.operations.get(operation_ids(api).get(settings.poll, ""))
        if reader is None or not _can_read(reader, operation):
            report.error(
                "config-job",
                f"`{settings.poll}` cannot read the job that {operation.label} starts",
                config.at("operations", key, "long_running", "poll"),
                "Name a GET that needs only this call's path values and the job's key.",
            )
            return None
    else:
        reader = _usual_reader(api, operation)
    if reader is None:
        return job
    job = job._replace(operation=reader.id)
    if _shared_values(reader, operation) == len(reader.path_parameters):
        return job
    name = reader.path_parameters[-1].name
    holders = objects_of(api, result_of(operation))
    usual = name if any(each.field(name) for each in holders) else "id"
    return job._replace(key=tuple((settings.key or usual).split(".")))


def _usual_reader(api: Api, starter: Operation) -> Operation | None:
    """The GET of the item that `starter` creates, or the only GET of its result."""
    readers = [each for each in api.operations.values() if _can_read(each, starter)]
    result = result_of(starter)
    alike = [each for each in readers if result and result_of(each) == result]
    item = f"{path_shape(starter.path)}/{{}}"
    own = [each for each in alike or readers if path_shape(each.path) == item]
    found = own or alike
    return found[0] if len(found) == 1 else None


def _can_read(reader: Operation, starter: Operation) -> bool:
    own_values = len(reader.path_parameters) - _shared_values(reader, starter)
    given = {each.id for each in starter.parameters}
    return (
        reader.method == "GET"
        and own_values <= 1
        and all(
            each.id in given or each.on_client or each.client_default is not None
            for each in reader.parameters
            if each.required and each.location != "path"
        )
    )


def _shared_values(one: Operation, other: Operation) -> int:
    """How many leading path values two operations have in common."""

    def place(operation: Operation, name: str) -> str:
        return path_shape(operation.path.partition(f"{{{name}}}")[0])

    pairs = zip(one.path_parameters, other.path_parameters, strict=False)
    return sum(place(one, a.name) == place(other, b.name) for a, b in pairs)
