"""The arguments and results of an operation's methods, in either layer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ....infer.calls import answers_of, chooses_media_type, only_streams, streamed
from ....model.operations import Content, Format, Operation
from ....model.types import Doc, Primitive
from ....name.names import BODY, CONTENT_TYPE, parameters_of
from ..annotations import joined
from ..docstrings import describe, with_arguments
from .context import Context, Flavour
from .descriptors import content_annotation, polled_annotation


class Argument(NamedTuple):
    id: str
    name: str
    annotation: str
    required: bool
    doc: Doc = Doc()
    location: str = ""
    wire_name: str = ""

    @property
    def declaration(self) -> str:
        return f"{self.name}: {self.annotation}" + ("" if self.required else " = None")

    @property
    def passed(self) -> str:
        return f"{self.name}={self.name}"


class Arguments(NamedTuple):
    path: Sequence[Argument]
    keywords: Sequence[Argument]
    """Required ones first, then by name, so that the spec's order does not matter."""

    @property
    def declarations(self) -> list[str]:
        star = ["*"] if self.keywords else []
        return [
            *(a.declaration for a in self.path),
            *star,
            *(a.declaration for a in self.keywords),
        ]

    @property
    def passed(self) -> list[str]:
        return [each.passed for each in (*self.path, *self.keywords)]

    def find(self, id_: str) -> Argument | None:
        return next(
            (each for each in (*self.path, *self.keywords) if each.id == id_), None
        )

    def without(self, *ids: str) -> Arguments:
        return Arguments(
            self.path, [each for each in self.keywords if each.id not in ids]
        )

    def optional(self, *ids: str) -> Arguments:
        keywords = [
            (
                each._replace(annotation=f"{each.annotation} | None", required=False)
                if each.id in ids
                else each
            )
            for each in self.keywords
        ]
        return Arguments(self.path, keywords)

    def body_first(self) -> Arguments:
        """With a body that may be given by position, as in `create(key, body)`."""
        body = [each for each in self.keywords if each.id == BODY]
        return Arguments([*self.path, *body], self.without(BODY).keywords)

    def unused(self, name: str) -> str:
        """A name for a local variable."""
        return (
            f"_{name}"
            if any(a.name == name for a in (*self.path, *self.keywords))
            else name
        )

    def documented(self, text: str) -> str:
        return with_arguments(
            text, ((a.name, a.doc) for a in (*self.path, *self.keywords))
        )


class Signatures:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._arguments = cache(self._make_arguments)

    def arguments(
        self, operation: Operation, flavour: Flavour, known: int = 0
    ) -> Arguments:
        """All but the first `known` path values."""
        streams = operation.body and any(
            c.format is Format.BINARY for c in operation.body.contents
        )
        path, keywords = self._arguments(
            operation.id, flavour.prefix if streams else ""
        )
        return Arguments(path[known:], keywords)

    def _make_arguments(self, operation_id: str, prefix: str) -> Arguments:
        operation = self._context.api.operations[operation_id]
        names, types = (
            self._context.names.tables[parameters_of(operation_id)],
            self._context.types,
        )
        path: list[Argument] = []
        keywords: list[Argument] = []
        for each in operation.parameters:
            if each.on_client:
                continue
            in_path = each.location == "path"
            required = in_path or (each.required and each.client_default is None)
            annotation = types.taken(each.type, optional=not required)
            argument = Argument(
                each.id,
                names[each.id],
                annotation,
                required,
                each.doc,
                each.location,
                each.name,
            )
            (path if in_path else keywords).append(argument)
        if body := operation.body:
            options = [
                option
                for each in body.contents
                for option in self._body_options(each, prefix)
            ]
            annotation = joined([*options, *["None"] * (not body.required)])
            keywords.append(
                Argument(BODY, names[BODY], annotation, body.required, body.doc)
            )
            if chooses_media_type(operation):
                listed = ", ".join(f"`{each.media_type}`" for each in body.contents)
                doc = Doc("", f"What the body is, if not the first of {listed}.")
                keywords.append(
                    Argument(
                        CONTENT_TYPE, names[CONTENT_TYPE], "str | None", False, doc
                    )
                )
        keywords.sort(key=lambda each: (not each.required, each.name))
        return Arguments(path, keywords)

    def _body_options(self, content: Content, prefix: str) -> Iterable[str]:
        if content.format is Format.BINARY:
            return [f"{prefix}Upload"]
        options = self._context.types.taken_options(content.type)
        if content.format in (Format.LINES, Format.EVENTS):
            return [f"Sequence[{joined(options)}]"]
        return options

    def returns(self, operation: Operation, kind: str, flavour: Flavour) -> str:
        """What the inner method of this kind gives: `begin`, `iter`, `stream` or none."""
        context, prefix = self._context, flavour.prefix
        if kind == "begin":
            return f"{prefix}Poller[{polled_annotation(context, operation)}]"
        if kind == "iter":
            return f"{prefix}Pager[{context.types.held(context.tree.paging[operation.id].item)}]"
        if content := streamed(operation) if kind else only_streams(operation):
            if content.format is Format.BINARY:
                return f"{prefix}Download"
            item = content_annotation(context, content)
            return f"{prefix}Stream[{f'ServerEvent[{item}]' if content.format is Format.EVENTS else item}]"
        options: list[str] = []
        for type_ in answers_of(operation):
            if type_ is None:
                options.append("None")
            elif type_ is Primitive.BINARY:
                options.append("bytes")
            else:
                options.extend(context.types.held_options(type_))
        return joined(options)


_VARIANT_NOTES = {
    "begin": "Starts the operation and gives a poller, whose `result()` waits for it.",
    "iter": "Gives the items of every page, fetching pages as they are needed.",
    "stream": "Gives the answer as it arrives.",
}


def summary(operation: Operation, kind: str = "", *, brief: bool = False) -> str:
    """A method's docstring before its arguments. A `brief` one has only the summary."""
    doc = (
        Doc(operation.doc.summary) if brief and operation.doc.summary else operation.doc
    )
    notes = (
        "Deprecated." if operation.deprecated else "",
        _VARIANT_NOTES.get(kind, ""),
    )
    return describe(
        doc, 8, *notes, otherwise=f"Sends `{operation.method} {operation.path}`."
    )
