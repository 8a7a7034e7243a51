"""What an SDK's README says."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ....infer.tree import Node, Role
from ....model.operations import SecurityScheme
from ....surface import highlights
from ....surface.analysis import Analysis
from ....surface.client import (
    client_name,
    credential_variables,
    environment_choice,
    variable_name,
)
from ....surface.distribution import Distribution
from ....surface.endpoints import Endpoint
from ....surface.markdown import cell, code, introduction, text
from ....surface.webhooks import secret_variable
from ...readme import example_url
from ...samples import ExampleTooLarge
from ..code import call, literal
from .examples import Example, Stories
from .pages import link
from .places import below, items_above
from .statements import Statement, mentions

_MOST_IN_A_DIAGRAM = 30
_MOST_CHILDREN_LISTED = 10


class Keyword(NamedTuple):
    name: str
    takes: str
    variables: str


class Snippet(NamedTuple):
    setup: list[str]
    """The statements that `call` needs before it."""
    call: str


class Readme(NamedTuple):
    """Every text is finished Markdown, or the contents of a code block."""

    package: str
    distribution: Distribution
    title: str
    version: str
    about: str
    client: str
    """The code that makes one."""
    credentials: list[Keyword]
    environments: dict[str, str]
    """The argument that picks each, and its URL. The first is the default."""
    diagram: list[str]
    tree: list[str]
    quick_start: str
    listing: Snippet | None
    call: Snippet | None
    polls: bool
    webhook_variable: str
    """Where the signing secret is read from, if the API has webhooks."""


def readme_of(stories: Stories, package: str) -> Readme:
    api = stories.context.api
    surface = stories.context.surface
    variables = credential_variables(surface.analysis, package)
    head = _best_story(stories)
    statements = list(_quick_start(stories, head)) if head else []
    quick_start = "\n".join(each.shown() for each in statements)
    is_small = 1 < len(stories.places.heads) <= _MOST_IN_A_DIAGRAM
    return Readme(
        package,
        surface.distribution,
        text(api.title or package),
        text(api.version),
        introduction(api.doc),
        _client(stories, package),
        [
            Keyword(
                keyword, _takes(scheme), " and ".join(map(code, variables[keyword]))
            )
            for keyword, scheme in surface.credentials
        ],
        dict(_environments(surface.analysis)),
        list(_diagram(stories)) if is_small else [],
        [] if is_small else list(_tree(stories)),
        "import datetime\n\n" * ("datetime" in mentions(quick_start)) + quick_start,
        _snippet(stories, highlights.paged_lists(surface)),
        _snippet(stories, highlights.plain_calls(surface)),
        highlights.polls(surface),
        secret_variable(surface.analysis, package),
    )


def _client(stories: Stories, package: str) -> str:
    surface, values = stories.context.surface, stories.values
    url = example_url(stories.context.api.server)
    given: dict[str, str | None] = {"base_url": literal(url)} if url else {}
    for keyword, each in highlights.needed_values(surface).items():
        given[keyword] = _read(variable_name(package, keyword))
        if each:
            value = values.code(
                values.data(each.type, each.facets, each.name), each.type
            )
            if value[0] != '"':
                given[keyword] = value
    for keyword, variables in highlights.usual_credentials(surface, package).items():
        read = ", ".join(map(_read, variables))
        given[keyword] = f"({read})" if variables[1:] else read
    name = client_name(surface.analysis) or "Client"
    made = Statement("client", call(name, **given)).shown()
    lines = [f"from {package} import {name}", "", made]
    return "\n".join(["import os", "", *lines] if "os" in mentions(made) else lines)


def _read(variable: str) -> str:
    return f"os.environ[{literal(variable)}]"


def _environments(analysis: Analysis) -> Iterator[tuple[str, str]]:
    if choice := environment_choice(analysis):
        for name, url in choice.urls.items():
            yield cell(f"{choice.name}={literal(name)}"), cell(url)


def _snippet(stories: Stories, endpoints: list[Endpoint]) -> Snippet | None:
    """The first of these calls that has an example."""
    for endpoint in endpoints:
        with suppress(ExampleTooLarge):
            made, items = stories.call(endpoint), items_above(endpoint.node)
            openings = (stories.of[i.above].opening for i in items if i.above)
            setup = [each.shown() for each in openings if each]
            if "datetime" in mentions(" ".join([*setup, made])):
                setup.insert(0, "import datetime\n")
            return Snippet(setup, made)
    return None


def _takes(scheme: SecurityScheme) -> str:
    match scheme.kind:
        case "api_key":
            where = "query parameter" if scheme.location == "query" else scheme.location
            return f"An API key, sent as the {where} {cell(scheme.parameter)}"
        case "basic":
            return "A `(user, password)` pair"
        case "bearer" if scheme.token_url:
            return "A token, or a `(client_id, client_secret)` pair to get tokens with"
        case "bearer":
            return "A bearer token, or a token credential such as azure-identity's"
    return f"The credential of HTTP's {cell(scheme.parameter)} scheme"


def _diagram(stories: Stories) -> Iterator[str]:
    """Only Python names go in, so nothing here can be taken for Mermaid's syntax."""
    places = stories.places
    for head in places.heads:
        source = f"n_{places.stem(head)}" if head.above else "client"
        for child in below(head):
            label = places.accessor(child) + "(…)" * bool(child.item)
            yield f'{source} --> n_{places.stem(child)}["{label}"]'


def _tree(stories: Stories) -> Iterator[str]:
    places = stories.places
    for top in below(places.root):
        names = sorted({f"`{places.accessor(child)}`" for child in below(top)})
        if len(names) > _MOST_CHILDREN_LISTED:
            names[_MOST_CHILDREN_LISTED:] = ["…"]
        line = code(places.path(top))
        if "docs" in stories.context.surface.distribution.parts:
            line = link(stories, top, line, "docs/")
        yield f"{line}: {', '.join(names)}" if names else line


def _best_story(stories: Stories) -> Node | None:
    """A resource near the client with a whole life to show, or else any example."""

    def merit(head: Node) -> tuple[bool, bool, bool, int, int]:
        story = stories.of[head]
        return (
            not story.examples[0].endpoint.operation.deprecated,
            bool(story.example(Role.CREATE) and story.example(Role.LIST)),
            bool(story.example(Role.CREATE)) or _only_reads(story.examples[0]),
            -len(items_above(head)),
            len(story.examples) + min(len(below(head)), 3),
        )

    told = [head for head in stories.places.heads if stories.of[head].examples]
    return max(told, key=merit, default=None)


def _only_reads(example: Example) -> bool:
    return example.endpoint.operation.method == "GET"


def _quick_start(stories: Stories, head: Node) -> Iterator[Statement]:
    story = stories.of[head]
    used = (item for each in story.examples for item in filter(None, each.uses))
    for item in dict.fromkeys(above for each in used for above in items_above(each)):
        assert item.above
        yield from stories.of[item.above].setup
    for example in story.examples:
        if example.statement not in story.setup:
            yield example.statement
