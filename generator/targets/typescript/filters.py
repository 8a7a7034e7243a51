"""The Jinja filters with which the TypeScript templates spell the surface."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from ...model.operations import Operation
from ...model.types import Doc, Field, Named, ObjectType, Primitive
from ...plan.builders import Does
from ...surface.build import Surface
from ...surface.members import BuilderClass, Call, Member, Request, Setter, Stage, Wait
from ...surface.operations import OperationGroup
from ...surface.signatures import Arguments
from ...surface.webhooks import Webhooks
from ..templating import Filters
from . import signatures
from .code import literal, variable
from .comments import comment, parameter_tag
from .descriptors import Descriptors
from .models import Models
from .types import Types, joined

_VARIANT_NOTES = {
    "": "",
    "begin": "Starts the operation and gives a poller, whose `result()` waits for it.",
    "iter": "Gives the items of every page, fetching pages as they are needed.",
    "stream": "Gives the answer as it arrives.",
}


def filters(surface: Surface) -> Filters:
    types = Types(surface.analysis.api, surface.analysis.names)
    methods, models = signatures.Signatures(surface, types), Models(types)
    descriptors = Descriptors(surface)
    return {
        # Literals and names
        "literal": literal,
        "constant": partial(_constant, surface),
        "class_name": signatures.class_name,
        # Types
        "held": types.held,
        "taken": types.taken,
        "builder_model": partial(_builder_model, types),
        "stage_type": _stage_type,
        "value_type": partial(_value_type, types),
        "property_type": models.property_type,
        "argument_type": methods.argument_type,
        "returns": methods.returns,
        # Arguments
        "parameters": methods.parameters,
        "names": signatures.names,
        "options_of": signatures.options_of,
        "options_name": signatures.options_name,
        "path_values": signatures.path_values,
        "body_of": signatures.body_of,
        "passed_options": signatures.passed_options,
        # Models and builders
        "declarations": models.declarations,
        "index_type": models.index_type,
        "subtypes": models.subtypes,
        "is_own_subtype": models.is_own_subtype,
        "alternatives": models.alternatives,
        "defaults": partial(_defaults, types),
        "required_inside": partial(_required_inside, types),
        "id_field": partial(_id_field, types),
        # What the runtime is told about the wire
        "descriptor": descriptors.operation,
        "key_finder": descriptors.key_finder,
        # Webhooks
        "event_types": partial(_event_types, types),
        "receiver": _receiver,
        # Documentation
        "comment": comment,
        "method_doc": _method_doc,
        "operation_doc": _operation_doc,
    }


def _constant(surface: Surface, operation: Operation, group: OperationGroup) -> str:
    """The name of an operation's descriptor in a group's file."""
    name = surface.analysis.names.inner(operation.id)
    moved = "" if name.group == group.name else f"{name.group}$"
    constant = re.sub("[A-Z]", r"_\g<0>", moved + name.method).upper()
    # In a script with no capitals, a parameter could have that name.
    return constant if constant.isascii() else f"${moved}{name.method}"


def _builder_model(types: Types, builder: BuilderClass) -> str:
    return types.model(builder.schema) if builder.schema else "object"


def _stage_type(stage: Stage | None, last: str, folder: str = "") -> str:
    """The type of a chain that passes `stage`, if there is one, on its way to `last`."""
    if stage is None:
        return last
    return f"{folder}{stage.name}<{last}>"


def _value_type(types: Types, setter: Setter) -> str:
    takes_id = ["Identified"] * (setter.does is Does.SET_ID)
    return joined([*types.options(setter.type, big=True), *takes_id])


def _id_field(types: Types, setter: Setter) -> str:
    model = types.api.object(setter.type)
    return next((f.name for f in (model.fields if model else ()) if f.writable), "id")


def _fields(types: Types, builder: BuilderClass) -> Iterator[tuple[list[str], Field]]:
    """Those of a builder's model and of the objects that its setters make, with paths."""
    made = {each.path[:n] for each in builder.setters for n in range(len(each.path))}

    def of(model: ObjectType | None, *above: str) -> Iterator[tuple[list[str], Field]]:
        for field in model.fields if model else ():
            yield [*above, field.name], field
            if (*above, field.name) in made:
                yield from of(types.api.object(field.type), *above, field.name)

    return of(types.api.object(Named(builder.schema)) if builder.schema else None)


def _defaults(types: Types, builder: BuilderClass) -> list[tuple[list[str], object]]:
    return [
        (path, field.client_default)
        for path, field in _fields(types, builder)
        if field.client_default is not None
    ]


def _required_inside(types: Types, builder: BuilderClass) -> list[list[str]]:
    staged = [list(each.path) for each in builder.required]
    return [
        path
        for path, field in _fields(types, builder)
        if field.required and field.on_create and field.client_default is None
        if len(path) > 1 and not any(each[: len(path)] == path for each in staged)
    ]


def _event_types(types: Types, webhooks: Webhooks) -> list[str]:
    found = (
        "Uint8Array" if each is Primitive.BINARY else types.held(each)
        for each in webhooks.types
    )
    return list(found) or ["unknown"]


def _receiver(webhooks: Webhooks) -> str:
    return literal(
        {
            "signing": webhooks.signing._asdict(),
            "variable": webhooks.variable,
            "takesBytes": Primitive.BINARY in webhooks.types,
        }
    )


def _method_doc(
    member: Member,
    doc: Doc | str,
    arguments: Arguments = (),
    *,
    note: str = "",
    otherwise: str = "",
    deprecated: bool = False,
) -> str:
    if member.successor:
        return comment("", 2, f"@deprecated Use `{member.successor}` instead.")
    tags = [parameter_tag(variable(a.name), a.doc) for a in arguments if a.positional]
    tags += ["@deprecated"] * deprecated
    return comment(doc, 2, note, "\n".join(filter(None, tags)), otherwise=otherwise)


def _operation_doc(
    member: Request | Call | Wait, variant: str, arguments: Arguments | None = None
) -> str:
    """A variant repeats only the operation's title."""
    operation = member.operation
    title = operation.doc.summary
    return _method_doc(
        member,
        Doc(title) if variant and title else operation.doc,
        member.arguments if arguments is None else arguments,
        note=_VARIANT_NOTES[variant],
        otherwise=f"Sends `{operation.method} {operation.path}`.",
        deprecated=operation.deprecated,
    )
