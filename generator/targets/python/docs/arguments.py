"""The arguments that an example has to give an operation."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from ....model.operations import Format, Operation
from ....model.types import Primitive
from ....name.names import BODY
from ....surface.signatures import Argument
from .values import Values


def required_arguments(
    values: Values,
    operation: Operation,
    arguments: Iterable[Argument],
    thing: str,
    given: Mapping[str, str] | None = None,
) -> Iterator[str]:
    """`given` has the code of those that are already decided, by id."""
    for argument in arguments:
        if not argument.required:
            continue
        if argument.id == BODY:
            code = whole_body(values, operation)
        elif given and argument.id in given:
            code = given[argument.id]
        else:
            parameter = next(p for p in operation.parameters if p.id == argument.id)
            code = values.code(values.of(parameter, thing), parameter.type)
        yield code if argument.location == "path" else f"{argument.name}={code}"


def whole_body(values: Values, operation: Operation) -> str:
    if not operation.body:
        return ""
    content = operation.body.contents[0]
    if content.format is Format.BINARY:
        return values.code("", Primitive.BINARY)
    hint = content.examples[0] if content.examples else None
    code = values.code(values.data(content.type, {}, "body", hint), content.type)
    return f"[{code}]" if content.format in (Format.LINES, Format.EVENTS) else code
