"""The Jinja filters with which the Python templates spell the surface."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import partial

from ...model.operations import Operation
from ...model.types import Doc, Field
from ...plan.builders import Does
from ...surface.members import BuilderClass, Member, Setter, Stage
from ...surface.operations import OperationGroup
from ...surface.signatures import Argument, Arguments
from ..templating import Filters
from . import descriptors, docstrings, signatures
from .annotations import joined
from .client_settings import Setting, client_settings
from .code import literal, strings
from .context import Context
from .models import Models

_VARIANT_NOTES = {
    "": "",
    "begin": "Starts the operation and gives a poller, whose `result()` waits for it.",
    "iter": "Gives the items of every page, fetching pages as they are needed.",
    "stream": "Gives the answer as it arrives.",
}


def filters(context: Context, models: Models) -> Filters:
    return {
        # Literals and names
        "literal": literal,
        "strings": strings,
        "toml": partial(json.dumps, ensure_ascii=False),
        "constant": partial(_constant, context),
        # Types
        "held": context.types.held,
        "builder_model": partial(builder_model, context),
        "stage_type": _stage_type,
        "value_type": partial(_value_type, context),
        "or_not_given": _or_not_given,
        "property_type": models.property_type,
        # Arguments
        "names": signatures.names,
        "keywords": signatures.keywords,
        "forwarded": signatures.forwarded,
        "path_values": signatures.path_values,
        "request_values": signatures.request_values,
        "client_settings": partial(client_settings, context),
        # Models
        "attributes": models.attributes,
        "base_class": models.base_class,
        "extra_type": models.extra_type,
        "model_attribute": models.model_attribute,
        "tagged": models.tagged,
        # What the runtime is told about the wire
        "descriptor": partial(descriptors.operation_value, context),
        "key_finder": partial(descriptors.key_finder, context),
        # Documentation
        "describe": _describe,
        "wrap": _wrap,
        "summary": _summary,
        "with_arguments": _with_arguments,
        "docstring": _docstring,
        "method_doc": _method_doc,
        "field_doc": _field_doc,
        "deprecation": _deprecation,
    }


def builder_model(context: Context, builder: BuilderClass) -> str:
    return context.types.model(builder.schema) if builder.schema else "ApiModel"


def _constant(context: Context, operation: Operation, group: OperationGroup) -> str:
    """The name of an operation's descriptor in a group's module."""
    name = context.names.inner(operation.id)
    # Two leading underscores would be mangled inside a class.
    elsewhere = "" if name.group == group.name else f"moved_{name.group}__"
    return f"_{elsewhere}{name.method}".upper()


def _stage_type(stage: Stage | None, last: str, package: str = "") -> str:
    """The type of a chain that passes `stage`, if there is one, on its way to `last`."""
    return f"{package}{stage.name}[{last}]" if stage else last


def _value_type(context: Context, setter: Setter) -> str:
    if setter.does is Does.SET_ID:
        return joined((*context.types.held_options(setter.type), "Identified", "str"))
    return context.types.taken(setter.type)


def _or_not_given(annotation: str) -> str:
    plain = annotation.removesuffix(" | None")
    return joined([plain, "NotGiven", *["None"] * (plain != annotation)])


def _describe(doc: Doc | str, indent: int, *notes: str, otherwise: str = "") -> str:
    """The spec's text and then our notes, wrapped for a docstring at `indent`."""
    doc = Doc("", doc) if isinstance(doc, str) else doc
    return docstrings.describe(doc, indent, *notes, otherwise=otherwise)


def _wrap(text: str, indent: int) -> str:
    return docstrings.describe(Doc(), indent, text)


def _summary(operation: Operation, variant: str = "", *, brief: bool = False) -> str:
    """What a method's docstring says of its operation. A `brief` one has only the title."""
    doc = operation.doc
    return docstrings.describe(
        Doc(doc.summary) if brief and doc.summary else doc,
        8,
        "Deprecated." if operation.deprecated else "",
        _VARIANT_NOTES[variant],
        otherwise=f"Sends `{operation.method} {operation.path}`.",
    )


def _with_arguments(text: str, arguments: Iterable[Argument | Setting]) -> str:
    return docstrings.with_arguments(text, *[(a.name, a.doc) for a in arguments])


def _docstring(text: str, indent: int) -> str:
    """`text` in quotes, for a line that the template has already indented."""
    return docstrings.quoted(text, indent)[indent:] if text else ""


def _method_doc(member: Member, text: str, arguments: Arguments = ()) -> str:
    if member.successor:
        text = f"Deprecated. Use {member.successor} instead."
    elif arguments:
        text = _with_arguments(text, signatures.in_order(arguments))
    return _docstring(text, 8)


def _field_doc(field: Field) -> str:
    note = "Deprecated. " * field.deprecated + "Read-only." * (not field.writable)
    if not (note or any(field.doc)):
        return ""
    return _docstring(docstrings.describe(field.doc, 4, note.strip()), 4)


def _deprecation(member: Member) -> str:
    """The decorator of a deprecated alias."""
    if not member.successor:
        return ""
    return f"@deprecated({literal(f'Use {member.successor} instead.')})"
