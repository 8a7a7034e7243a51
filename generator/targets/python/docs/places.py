"""What examples call each node of the tree, and which page describes it."""

from __future__ import annotations

import keyword
from collections.abc import Iterator
from hashlib import sha256

from ....core.words import snake
from ....infer.tree import Kind, Node, Role
from ....surface.build import Surface
from ..file_names import module_names

_LONGEST_VARIABLE = 40
_MOST_ON_ANOTHERS_PAGE = 12
"""Operations of a resource that is only read, and of those below it."""
# Built-in names are spelt out, since they vary with the version of Python.
_TAKEN = frozenset(
    [
        *keyword.kwlist,
        *"all any bool bytes dict dir filter float format hash id input int list map "
        "max min next object open print property range set slice str sum type".split(),
        # What a test file has names for, or pytest and its plug-ins have fixtures for.
        *"client service request last_request pytest datetime resources created found "
        "updated items each keys result base_url cache anyio_backend event_loop "
        "setup teardown setup_module setup_function teardown_module teardown_function "
        "pytestmark pytest_plugins l os".split(),
    ]
)
_DEVICES = {f"{port}{digit}" for port in ("com", "lpt") for digit in range(10)}
_NO_PAGE_NAMES = {"index", "client", "con", "prn", "aux", "nul", *_DEVICES}


class Places:
    def __init__(self, surface: Surface) -> None:
        self._at, self.root = surface.at, surface.client.node
        self.heads = [each.node for each in surface.nodes.values() if not each.keys]
        """Every node but the items, which are described with their collections."""
        titles = {head: self.title(head) for head in self.heads[1:]}
        stems = module_names(titles.values())
        self._stems = {head: stems[title].lstrip("_") for head, title in titles.items()}
        self._stems[self.root] = "client"
        self._paths = {self.root: "client"}
        self._taken = set(_TAKEN)
        self._pages: dict[Node, str] = {}
        for head in self.heads:
            self._place(head)
        self._choose_pages()

    def title(self, head: Node) -> str:
        return self._at(head.item or head).stem or "Client"

    def stem(self, head: Node) -> str:
        """Its title in ASCII snake case, distinct from all others."""
        return self._stems[head]

    def accessor(self, head: Node) -> str:
        return self._at(head).reached_by

    def is_written(self, head: Node) -> bool:
        """Whether what it holds can be created or updated."""
        create = self._at(head).endpoint(Role.CREATE)
        return bool(create or self._at(head.item or head).endpoint(Role.UPDATE))

    def path(self, node: Node) -> str:
        """The code that reaches `node` from the variable of the nearest item."""
        return self._paths[node]

    def page(self, head: Node) -> str:
        """The name of its own page; empty if it is described on its parent's."""
        return self._pages.get(head, "")

    def _place(self, head: Node) -> None:
        if head.above:
            self._paths[head] = f"{self._paths[head.above]}.{self.accessor(head)}"
        if head.item:
            self._paths[head.item] = self._variable(self.title(head))

    def _choose_pages(self) -> None:
        sizes: dict[Node, int] = {}
        for head in reversed(self.heads):
            children = below(head)
            own = sum(len(self._at(node).endpoints) for node in with_item(head))
            sizes[head] = own + sum(sizes[child] for child in children)
            if (
                head.above is self.root
                or self.is_written(head)
                or sizes[head] > _MOST_ON_ANOTHERS_PAGE
                or any(child in self._pages for child in children)
            ):
                stem = self._stems[head]
                self._pages[head] = stem + "-api" * (stem in _NO_PAGE_NAMES) + ".md"
        self._pages[self.root] = "client.md"

    def described(self, head: Node) -> Iterator[Node]:
        """The nodes on the page of `head`: itself, and those that have no page."""
        yield from with_item(head)
        for child in below(head):
            if child not in self._pages:
                yield from self.described(child)

    def _variable(self, title: str) -> str:
        name = snake(title)
        if len(name) > _LONGEST_VARIABLE:
            tail = name[8 - _LONGEST_VARIABLE :].split("_", 1)[-1]
            name = f"{tail}_{sha256(title.encode()).hexdigest()[:6]}"
        # pytest takes `test_clock` for a test, and `pytest_x` for a hook.
        if name.startswith(("test", "pytest")) or not name[:1].isalpha():
            name = f"my_{name}"
        while name in self._taken:
            name = f"my_{name}"
        self._taken.add(name)
        return name


def with_item(head: Node) -> list[Node]:
    return [head, head.item] if head.item else [head]


def below(head: Node) -> list[Node]:
    """The heads right under `head` or its item."""
    return [
        node.children[word]
        for node in with_item(head)
        for word in sorted(node.children)
    ]


def items_above(node: Node) -> list[Node]:
    """The items from the client down to `node`, itself included."""
    return [each for each in node.lineage if each.kind is Kind.ITEM]


def anchor(node: Node) -> Node | None:
    """The item whose variable the path of `node` starts from."""
    found: Node | None = node
    while found and found.kind is not Kind.ITEM:
        found = found.above
    return found
