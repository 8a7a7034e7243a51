"""The pytest files that run the pages' examples against the fake service."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ....infer.tree import Kind, Node
from .. import layout
from ..brackets import STEP
from .examples import Example, Stories
from .places import anchor, items_above
from .statements import mentions

_MOST_IN_ONE_FILE = 150
_DOC = "The examples of the reference, run against the fake service."
_FIXTURE = "@pytest.fixture\n"
_SPLIT = "# isort: split"
_COMMON = (
    f"{_FIXTURE}def service() -> FakeService:\n"
    f"{STEP}return FakeService(assume_exists=True)",
    f"{_FIXTURE}def client(service: FakeService) -> Client:\n"
    f"{STEP}return service.client()",
)
_LAST_REQUEST = (
    "def last_request(service: FakeService, operation: str) -> Request:\n"
    f"{STEP}return [each for each in service.requests if each.operation == operation][-1]"
)


class TestModule(NamedTuple):
    doc: str
    imports: list[str]
    """Blocks of them."""
    functions: list[str]


def suite_of(stories: Stories, package: str) -> Iterator[tuple[str, TestModule]]:
    """One file; for a large API, one for each thing that the client offers."""
    places = stories.places
    groups = {"test_examples.py": places.heads}
    if sum(len(story.examples) for story in stories.of.values()) > _MOST_IN_ONE_FILE:
        groups = {"test_examples.py": [places.root]}
        for top in places.root.children.values():
            heads = [node for node in top.walk() if node.kind is not Kind.ITEM]
            groups[f"test_examples_{places.stem(top)}.py"] = heads
    for name, heads in groups.items():
        if functions := list(_functions(stories, heads)):
            yield name, _module(functions, package)


def _functions(stories: Stories, heads: list[Node]) -> Iterator[str]:
    needed = {
        item
        for head in heads
        for example in stories.of[head].examples
        for used in filter(None, example.uses)
        for item in items_above(used)
    }
    for head in heads:
        if head.item in needed:
            yield _fixture(stories, head)
        for example in stories.of[head].examples:
            # One without checks is run as a step of another's test.
            if example.checks:
                yield _test(stories, head, example)


def _fixture(stories: Stories, head: Node) -> str:
    assert head.item
    story, variable = stories.of[head], stories.places.path(head.item)
    body = [each.tested() for each in story.setup] + [f"{STEP}return {variable}"]
    parameters = [_parameter(stories, anchor(head))]
    return _FIXTURE + _function(variable, parameters, story.type, body)


def _test(stories: Stories, head: Node, example: Example) -> str:
    story, endpoint = stories.of[head], example.endpoint
    body = [STEP + line for line in example.checks]
    if example.statement not in story.setup:
        body.insert(0, example.statement.tested())
    parameters = [_parameter(stories, item) for item in example.uses]
    if any(line.startswith("request = ") for line in example.checks):
        parameters.insert(0, "service: FakeService")
    verb = endpoint.role.value if endpoint.is_named_by_role else "call"
    name = f"test_{verb.replace('_', '')}_{stories.places.stem(head)}"
    return _function(name, dict.fromkeys(parameters), "None", body)


def _parameter(stories: Stories, item: Node | None) -> str:
    if not (item and item.above):
        return "client: Client"
    return f"{stories.places.path(item)}: {stories.of[item.above].type}"


def _function(
    name: str, parameters: Iterable[str], returns: str, body: list[str]
) -> str:
    head = layout.signature(f"def {name}({', '.join(parameters)}) -> {returns}", 0)
    return "\n".join([head, *body])


def _module(tests: list[str], package: str) -> TestModule:
    used = mentions("\n".join(tests))
    looks_back = "last_request" in used
    functions = [*_COMMON, *[_LAST_REQUEST] * looks_back, *tests]
    plain = ["datetime"] * ("datetime" in used) + ["pytest"]
    own = {
        package: ["Client", *(n for n in ("NotFoundError", "resources") if n in used)],
        f"{package}.testing": ["FakeService", *["Request"] * looks_back],
    }
    lines = [
        layout.statement(f"from {module} import {', '.join(names)}", 0)
        for module, names in own.items()
    ]
    # Whether a linter takes the SDK for a third party's depends on where it is run.
    blocks = [*(f"import {name}" for name in plain), _SPLIT, "\n".join(lines)]
    return TestModule(_DOC, blocks, functions)
