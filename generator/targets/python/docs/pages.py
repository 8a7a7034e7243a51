"""The reference: an index, and a page for each resource or group."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ....infer.tree import Kind, Node, Role
from ....model.types import Doc, EnumType, Named
from ....name.names import BODY
from ....plan.builders import Does, Mode
from ....surface.endpoints import Endpoint
from ....surface.markdown import cell, code, gist, text
from ....surface.members import BuilderClass, Request, Setter
from ..code import literal
from ..context import Context
from .examples import Example, Stories
from .places import below, items_above
from .statements import mentions

_MOST_VALUES = 6
_ROLES = list(Role)
_HEADINGS = {
    Role.CREATE: "Create",
    Role.GET: "Read",
    Role.LIST: "List",
    Role.UPDATE: "Update",
    Role.DELETE: "Delete",
}
_MODES = {
    Mode.PATCH: "`apply()` changes only what was set.",
    Mode.REWRITE: "`apply()` reads the resource, and writes it back changed.",
    Mode.REPLACE: "`apply()` sends a whole body, since the resource cannot be read.",
}


class Row(NamedTuple):
    """A field of a builder."""

    setters: str
    takes: str
    required: str
    about: str


class Section(NamedTuple):
    heading: str
    code: str
    note: str
    rows: list[Row]


class Entry(NamedTuple):
    """An operation in one role."""

    call: str
    about: str
    request: str
    inner: str


class Page(NamedTuple):
    """Every text is finished Markdown, or Python for a code block."""

    title: str
    trail: str
    about: str
    opening: str
    makers: list[str]
    """Links to the other pages that create it."""
    sections: list[Section]
    entries: list[Entry]
    links: list[str]


def link(stories: Stories, head: Node, label: str = "", folder: str = "") -> str:
    places = stories.places
    return f"[{label or text(places.title(head))}]({folder}{places.page(head)})"


def _heads_above(head: Node) -> list[Node]:
    found = []
    while head.above:
        head = head.above
        if head.kind is not Kind.ITEM and head.above:
            found.append(head)
    return found[::-1]


def _has_page(stories: Stories, head: Node) -> bool:
    if head.kind is Kind.ROOT:
        return bool(stories.context.surface.client.endpoints)
    return bool(stories.places.page(head))


def index_of(stories: Stories) -> Iterator[str]:
    for head in stories.places.heads:
        if _has_page(stories, head):
            indent = "  " * len(_heads_above(head))
            yield f"{indent}- {link(stories, head)}: {code(stories.places.path(head))}"


def pages_of(stories: Stories) -> Iterator[tuple[str, Page]]:
    surface = stories.context.surface
    makers: dict[Node | None, list[Node]] = defaultdict(list)
    for each in surface.endpoints:
        if each.role is Role.CREATE and each.binds not in (None, each.node.item):
            makers[each.binds].append(each.node)
    for head in stories.places.heads:
        if _has_page(stories, head):
            others = [] if surface.at(head).endpoint(Role.CREATE) else makers[head.item]
            yield stories.places.page(head), _page(stories, head, others)


def _page(stories: Stories, head: Node, makers: list[Node]) -> Page:
    surface, places, story = stories.context.surface, stories.places, stories.of[head]
    children = below(head) if head.above else []
    model = stories.context.api.object((head.item or head).schema)
    # An example may be of something that has no page of its own.
    items = items_above(head.item or head)
    for example in story.examples:
        items += (each for used in example.uses if used for each in items_above(used))
    openings = (stories.of[i.above].opening for i in dict.fromkeys(items) if i.above)
    opening = "\n".join(each.shown() for each in openings if each)
    sections = [_section(stories, head, each) for each in story.examples]
    if "datetime" in mentions("\n".join([opening, *(each.code for each in sections)])):
        opening = f"import datetime\n\n{opening}".strip()
    trail = ["[Reference](index.md)", *(link(stories, n) for n in _heads_above(head))]
    return Page(
        text(places.title(head)),
        " / ".join(trail),
        gist(Doc(description=model.doc.description) if model else Doc()),
        opening,
        [link(stories, each, code(places.path(each))) for each in makers],
        sections,
        [
            _entry(_reached(stories, head, node), e, surface.requests[e.operation.id])
            for node in places.described(head)
            for e in sorted(surface.at(node).endpoints, key=_order)
        ],
        [
            f"{link(stories, child)}: {code(places.path(child))}"
            for child in children
            if places.page(child)
        ],
    )


def _order(endpoint: Endpoint) -> tuple[int, str]:
    return _ROLES.index(endpoint.role), endpoint.operation.id


def _section(stories: Stories, head: Node, example: Example) -> Section:
    builder = example.endpoint.builder
    is_written = stories.places.is_written(head)
    return Section(
        _HEADINGS[example.endpoint.role] if is_written else "Example",
        example.statement.shown(),
        _MODES.get(builder.mode, "") if builder else "",
        list(_rows(stories.context, builder)) if builder else [],
    )


def _rows(context: Context, builder: BuilderClass) -> Iterator[Row]:
    fields: dict[tuple[str, ...], list[Setter]] = {s.path: [] for s in builder.required}
    required = len(fields)
    for setter in builder.current_setters:
        fields.setdefault(setter.path, []).append(setter)
    for position, setters in enumerate(fields.values()):
        names = ", ".join(f"`{each.name}`" for each in setters)
        doc, takes = setters[0].field.doc, _takes(context, setters[0])
        # A field's title mostly repeats its name.
        about = gist(Doc(description=doc.description)) or gist(doc)
        yield Row(names, takes, "yes" * (position < required), about)


def _takes(context: Context, setter: Setter) -> str:
    """The type of a field, or the values of a short enum."""
    if setter.does is Does.SET_ID:
        return "an id or a resource"
    type_ = context.api.resolve(setter.type)
    enum = context.api.types[type_.id] if isinstance(type_, Named) else None
    if isinstance(enum, EnumType) and 0 < len(enum.values) <= _MOST_VALUES:
        return ", ".join(cell(literal(each.value)) for each in enum.values)
    return cell(context.types.held(setter.type))


def _reached(stories: Stories, head: Node, node: Node) -> str:
    """The code for `node`, from the variables that the page of `head` has."""
    if node in (head, head.item) or not node.above:
        return stories.places.path(node)
    above = _reached(stories, head, node.above)
    if node.kind is not Kind.ITEM:
        return f"{above}.{stories.places.accessor(node)}"
    keys = stories.context.surface.at(node).keys
    return f"{above}({', '.join(each.name for each in keys)})"


def _entry(subject: str, endpoint: Endpoint, inner: Request) -> Entry:
    operation = endpoint.operation
    request = code(f"{operation.method} {operation.path}")
    if operation.operation_id:
        request += f" ({code(operation.operation_id)})"
    about = f"{'Deprecated. ' * operation.deprecated}{gist(operation.doc)}".strip()
    call = f"{subject}.{_usage(endpoint)}"
    return Entry(f"`{call}`", about, request, f"`client.inner.{inner.path}`")


def _usage(endpoint: Endpoint) -> str:
    """The call with the arguments that it needs; `…` stands for optional ones."""
    method, opener = endpoint.method, endpoint.opener
    path = [each for each in method.arguments if each.positional]
    keywords = [each for each in method.arguments if not each.positional]
    named = [f"{each.name}=…" for each in keywords if each.required]
    named += ["…"] * (len(named) < len(keywords))
    if not opener:
        return f"{method.name}({', '.join([*(each.name for each in path), *named])})"
    keys = ", ".join(each.name for each in path if each.id != BODY)
    return (
        f"{opener.name}({keys})….{opener.builder.senders[0].name}({', '.join(named)})"
    )
