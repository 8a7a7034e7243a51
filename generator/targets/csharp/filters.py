"""The Jinja filters with which the C# templates spell the surface."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import partial
from html import escape

from ...model.operations import Operation
from ...model.types import Doc
from ...surface import markdown
from ...surface.members import Member
from ...surface.operations import OperationGroup
from ...surface.signatures import Argument, Arguments
from ..templating import Filters
from . import builders, comments, signatures
from .code import literal, strings
from .context import Context
from .descriptors import Descriptors
from .models import Models

_VARIANT_NOTES = {
    "": "",
    "begin": "Starts the operation and gives a poller, whose `ResultAsync` waits for it.",
    "iter": "Gives the items of every page, fetching pages as they are needed.",
    "stream": "Gives the answer as it arrives.",
}


def filters(context: Context) -> Filters:
    methods, models = context.signatures, Models(context)
    descriptors = Descriptors(context)
    chains = builders.BuilderTypes(context.surface.builders.values())
    return {
        # Literals and names
        "literal": literal,
        "strings": strings,
        "msbuild": _msbuild,
        "enum_value": _enum_value,
        "constant": partial(_constant, context),
        "base_list": _base_list,
        # Types
        "type": context.types.of,
        "class_name": signatures.class_name,
        "argument_type": methods.argument_type,
        "value_type": methods.value_type,
        "returns": methods.returns,
        # Arguments
        "parameters": methods.parameters,
        "names": signatures.names,
        "passed": signatures.passed,
        "forwarded": methods.forwarded,
        "create_arguments": methods.create_arguments,
        "request_values": signatures.request_values,
        # Builders
        "impl_type": chains.impl_type,
        "parent_type": chains.parent_type,
        "chain_type": chains.chain_type,
        "stage_types": chains.stage_types,
        "overloads": partial(builders.overloads, context.types),
        "child_note": builders.child_note,
        # Models
        "base_class": models.base_class,
        "declared_properties": models.declared_properties,
        "model_path": models.model_path,
        "typeof": models.typeof,
        "union_variants": models.union_variants,
        # What the runtime is told about the wire
        "descriptor": descriptors.operation_value,
        "key_finder": descriptors.key_finder_value,
        # Documentation
        "said": _said,
        "summary": _summary,
        "operation_summary": _operation_summary,
        "parameter_docs": _parameter_docs,
        "obsolete": _obsolete,
        "text": markdown.text,
    }


def _msbuild(text: str) -> str:
    """For a project file, where `$(…)` would run code and `;` separates items."""
    plain = re.sub(r"[%$@;]", lambda found: f"%{ord(found[0]):02X}", text)
    return escape(plain, quote=False)


def _enum_value(value: str | int) -> str:
    fits = isinstance(value, str) or abs(value) < 2**63
    return literal(value) if fits else f"unchecked((long){literal(value)})"


def _constant(context: Context, operation: Operation, group: OperationGroup) -> str:
    """The name of an operation's descriptor in a group's class."""
    own, method = context.names.inner(operation.id)
    name = method.removesuffix("Async") or method
    return f"s_{name[0].lower()}{name[1:]}" + f"__{own}" * (own != group.name)


def _base_list(bases: list[str]) -> str:
    """What follows a class's colon. More than two types get a line each."""
    gap = "\n    " if len(bases) > 2 else " "
    return gap + f",{gap}".join(bases)


def _comment(xml: Iterable[str], indent: int = 4) -> str:
    """Lines of XML documentation, for a line that the template has already indented."""
    return f"\n{' ' * indent}".join([f"/// {line}" if line else "///" for line in xml])


def _said(text: str, indent: int = 4) -> str:
    return _comment(comments.said(text), indent)


def _summary(doc: Doc | str, *notes: str, otherwise: str = "", indent: int = 4) -> str:
    doc = Doc("", doc) if isinstance(doc, str) else doc
    return _comment(comments.summary(doc, *notes, otherwise=otherwise), indent)


def _operation_summary(operation: Operation, variant: str = "") -> str:
    doc = operation.doc
    return _summary(
        Doc(doc.summary) if variant and doc.summary else doc,
        _VARIANT_NOTES[variant],
        otherwise=f"Sends `{operation.method} {operation.path}`.",
    )


def _parameter_docs(arguments: Arguments, *, cancellable: bool = True) -> str:
    def about(each: Argument) -> tuple[str, Doc, str]:
        what = f"`{each.wire_name}` {each.location} parameter" if each.location else ""
        return each.name, each.doc, f"The {what or 'request body'}."

    last = [(signatures.CANCELLATION, Doc(), "Cancels the call.")] * cancellable
    return _comment(comments.parameters([*map(about, arguments), *last]))


def _obsolete(member: Member, is_deprecated: bool = False) -> str:
    """The attribute of a deprecated alias, or of what the API has deprecated."""
    if member.successor:
        return f"[Obsolete({literal(f'Use {member.successor} instead.')})]"
    return '[Obsolete("The API has deprecated this.")]' if is_deprecated else ""
