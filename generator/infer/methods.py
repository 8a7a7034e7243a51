"""What to call the operations that have no role: actions and plain methods."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from ..core.lock import Source
from ..core.words import is_plural, singular, snake, squashed, words
from ..model.operations import Operation
from ..model.template import VARIABLE
from .routes import VERSION
from .tree import Kind, Member, Node, Role, Tree
from .verbs import chosen_words, id_verb, is_always_verb, is_lookup, names_an_action

BORROWED = "borrowed names"
"""The lock's table of the methods that are called `list`, `get` and so on."""
_ROLES = (Role.LIST, Role.GET, Role.CREATE, Role.UPDATE, Role.DELETE, Role.DELETE_ALL)
_BY_METHOD = {"PUT": "update", "PATCH": "update"}
_READS = ("get", "read", "retrieve", "fetch", "show", "find", "list", "index")
_ARTICLES = ("a", "an", "the")
_PREPOSITIONS = ("to", "from", "for", "of", "in", "on", "by", "with", "at")
_LONGEST = 4
"""An operationId with more words than this, besides its owner's, is a sentence."""


def role_key(role: Role, node: Node) -> str:
    """In the table `BORROWED`."""
    return f"{role} {node.id}"


def suggest_names(
    node: Node, locked: Mapping[str, str], released: Collection[str] = ()
) -> dict[str, str]:
    """Gives each action and method of `node` its `names`; returns entries for `BORROWED`.

    A method may be called after a role that nothing has here, unless its operation is
    `released` already: `update()` must not turn from a builder into a request.
    """
    rivals = defaultdict(list)
    named = [each for each in node.members if each.role in (Role.ACTION, Role.METHOD)]
    for member in named:
        member.names = tuple(dict.fromkeys(_names(node, member)))
        id_ = member.operation.id
        if member.names and (
            id_ not in released or member.source is Source.CONFIGURATION
        ):
            rivals[snake(member.names[0])].append(id_)
    borrowed = {}
    for role in _ROLES:
        key = role_key(role, node)
        before = [m.operation.id for m in named if m.operation.id == locked.get(key)]
        wanting = before or rivals[role]
        if len(wanting) == 1 and not _has(node, role):
            borrowed[key] = wanting[0]
    return borrowed


def borrowed_roles(tree: Tree, node: Node, member: Member) -> list[Role]:
    """The roles whose names `member` may have."""
    borrowed = tree.decisions.get(BORROWED, {})
    id_ = member.operation.id
    return [role for role in _ROLES if borrowed.get(role_key(role, node)) == id_]


def _has(node: Node, role: Role) -> bool:
    return bool(
        node.member(role) or (role is Role.GET and node.item and node.item.member(role))
    )


def _names(node: Node, member: Member) -> Iterator[str]:
    """Short names first. The name in the inner layer is the last resort, and not listed."""
    operation, rest = member.operation, _left_over(node, member)
    if member.word:
        if member.source not in (Source.CONFIGURATION, Source.HINT):
            yield _action_name(node, member)
        yield member.word
        if node.above and len(words(member.word)) == 1:
            # For a word that the language or the SDK has taken: `return_order`.
            yield f"{member.word} {singular(node.word) if node.keys else node.word}"
    elif member.rule == "configured":
        return
    if operation.operation_id and not node.above:
        return
    parts = VARIABLE.sub("/", rest).split("/")
    literals = " ".join(p for p in parts if p.strip(".") and not VERSION.fullmatch(p))
    short = _without_owners(_without_group(operation), node, operation)
    if short[:1] == [operation.method.lower()]:
        short[0] = _BY_METHOD.get(operation.method, short[0])
    is_about_node = not rest or (not literals and _lacks_a_key(node, operation))
    reads = (is_about_node and _only_reads(short)) or is_lookup(literals)
    # Where the operationId adds nothing, the method and the path give the name.
    is_terse = reads if operation.method == "GET" else short == ["post"]
    if short and not is_terse:
        if node.keys and not rest and operation.method == "GET" and short[0] in _READS:
            # The chain has said what is read.
            yield "list" if short[0] == "list" else "get"
        is_put = operation.method == "PUT" and short[0] in ("update", "replace")
        if is_put and not rest and node.member(Role.UPDATE):
            yield "replace"
        yield from _from_id(short, literals)
        return
    if is_always_verb(literals) and names_an_action(literals, operation):
        yield literals
    verb = _verb(node, member, "" if is_about_node else rest)
    if literals or not (rest and _has_plain_sibling(node, operation)):
        yield f"{verb} {literals}".strip()
    if rest:
        yield f"{verb} {VARIABLE.sub(lambda found: f' by {found[1]} ', rest)}"
    if operation.method == "PUT":
        yield f"replace {literals}".strip()


def _without_group(operation: Operation) -> tuple[str, ...]:
    """Its id's words, less a tag that runs into them: `issueEditDeadline`."""
    said = chosen_words(operation)
    starts = (id_verb(operation), "is", "check", "batch", "bulk")
    start = next((at for at, word in enumerate(said) if word in starts), 0)
    tags = (singular(word) for tag in operation.tags for word in words(tag))
    is_group = start and any(tag.startswith(singular(said[0])) for tag in tags)
    return said[start:] if is_group else said


def _from_id(short: list[str], literals: str) -> Iterator[str]:
    """`short` is what the operationId says besides its owners."""
    if literals and (len(short) > _LONGEST or " ".join(short) in _ROLES):
        # A `deletePet` at `/pets/{id}/photo` deletes the photo.
        yield f"{short[0]} {literals}"
    yield " ".join(short)


def _action_name(node: Node, member: Member) -> str:
    """Its word without the owner's, and with what its operationId adds to tell it apart."""
    own = list(words(member.word))
    is_rpc = member.operation.path.endswith(f".{member.word}")
    short = _without(own, node.word) if node.above else own
    # In `set_reader_display` the owner is part of another noun, and `add_category` on a
    # category adds another one.
    is_needed = node.keys and (short[-1:] == own[-1:] or own[0] in ("add", "remove"))
    if is_rpc or is_needed or not short:
        short = own
    said = _without_owners(chosen_words(member.operation), node, member.operation)
    if said[: len(short) + 1] == [*short, "by"] and said[-1] != "id":
        return " ".join(said)
    if said[1:] == short and said[:1] in (["deprecated"], ["legacy"]):
        return " ".join(said)
    return " ".join(short)


def _left_over(node: Node, member: Member) -> str:
    """What the operation's path has beyond the node's."""
    segments = member.operation.path.partition("?")[0].strip("/").split("/")
    known = len(node.path.strip("/").split("/")) if node.path.strip("/") else 0
    return "/".join(segments[known:]).removesuffix(".json")


def _only_reads(said: Sequence[str]) -> bool:
    return all(word in (*_READS, "all", "one") for word in said)


def _verb(node: Node, member: Member, rest: str) -> str:
    """What the HTTP method does here."""
    method = member.operation.method
    is_many = not node.is_reference and (node.item or is_plural(node.word or "one"))
    if method == "GET" and (member.paging or (is_many and not rest)):
        return "list"
    if method == "POST" and not (node.is_reference or rest):
        return "create"
    return _BY_METHOD.get(method, method.lower())


def _lacks_a_key(node: Node, operation: Operation) -> bool:
    """`/flags/{project}` is about the collection, beside `/flags/{project}/{flag}`."""
    return bool(node.item and len(operation.path_parameters) < node.item.key_count)


def _has_plain_sibling(node: Node, operation: Operation) -> bool:
    """Whether an operation of the same method is at the node's own path."""
    return any(
        each.operation.method == operation.method and not _left_over(node, each)
        for each in node.members
    )


def _without_owners(said: Sequence[str], node: Node, operation: Operation) -> list[str]:
    """`add_toy_to_pet` is `add_toy` on a pet, and `delete_pet_by_id` is `delete`."""
    found = [w for w in said if w not in _ARTICLES and not re.fullmatch(r"v\d\w*", w)]
    length = len(found)
    terms = [*operation.tags, *(each.name for each in operation.path_parameters)]
    owner: Node | None = node
    while owner and owner.above:
        if owner.kind is not Kind.ITEM:
            noun = owner.name or owner.word
            found = _without(found, "user" if noun == "me" else noun, terms)
        owner = owner.above
    if node.keys and found[-2:] == ["by", "id"]:
        del found[-2:]
    while len(found) < length and found and found[-1] in _PREPOSITIONS:
        found.pop()
    return found


def _without(said: list[str], noun: str, terms: Sequence[str] = ()) -> list[str]:
    """`said` without the last mention of `noun`, in the singular or the plural.

    The word before it goes too if one of `terms` begins with both: where a tag says
    "Feature flags", `delete_feature_flag` is `delete` and not `delete_feature`.
    """
    wanted = squashed(singular(noun))
    for start in reversed(range(len(said))):
        for end in range(start + 1, min(start + 6, len(said)) + 1):
            if squashed(singular(" ".join(said[start:end]))) == wanted:
                before = said[:start]
                both = before[-1] + wanted if start > 1 and before[-1] != "id" else ""
                if both and any(squashed(term).startswith(both) for term in terms):
                    before.pop()
                if len(before) > 1 and before[-1] in _PREPOSITIONS and not said[end:]:
                    before.pop()
                return before + said[end:]
    return said
