"""Finds the paths that end with a verb, which is then a method and not a step."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from itertools import pairwise

from ..core.words import singular, words
from ..model.operations import Operation
from .routes import Route, Routes, Step
from .verbs import (
    can_be_called,
    chosen_words,
    first_word,
    id_words,
    is_always_verb,
    is_lookup,
    names_an_action,
    role_named,
)

_DOTTED = re.compile(r"[A-Za-z][\w-]*(\.[A-Za-z][\w-]*)+")
_FILE_TYPES = set(
    "asc asp aspx atom cgi crt css csv do gif gpg gz htm html ico ics jpeg jpg js json jsonl jsp md "
    "pdf pem php png rss svg tar tsv txt xls xlsx xml yaml yml zip".split()
)
_DOMAINS = {"com", "dev", "io", "net", "org"}
_LINKING = ("add", "attach", "link", "assign", "associate")


def with_actions(
    routes: Routes, operations: Mapping[str, Operation], fixed: Collection[str]
) -> Routes:
    """The routes of the operations in `fixed` stay as they are."""
    routes = {id_: r if id_ in fixed else _split_rpc(r) for id_, r in routes.items()}
    routes = _with_verbs_joined(routes, fixed)
    passing = _passing(routes)
    ending: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for id_, route in routes.items():
        if route.whole and not route.verb and id_ not in fixed:
            ending[route.words[: _last_literal(route) + 1]].append(id_)
    for said, ids in ending.items():
        if said and passing[said] == len(ids):
            leaf = {id_: routes[id_] for id_ in ids}
            routes |= (
                _verb_leaf(leaf, operations)
                or _link_leaf(leaf, operations)
                or _lookup_leaf(leaf, operations)
            )
    passing = _passing(routes)
    return {
        id_: _with_object(route) if passing[route.words] == 1 else route
        for id_, route in routes.items()
    }


def _passing(routes: Routes) -> Counter[tuple[str, ...]]:
    """How many routes go to or through each place."""
    places = (route.words for route in routes.values())
    return Counter(said[:end] for said in places for end in range(len(said) + 1))


def _last_literal(route: Route) -> int:
    return max((at for at, step in enumerate(route.steps) if step.word), default=-1)


def _split_rpc(route: Route) -> Route:
    """`/users.list` and `/shop.v1.UserService/GetUser` are an owner and a verb."""
    said = route.words
    if route.verb or not (route.whole and said and all(said)):
        return route
    *before, last = route.steps
    if len(said) > 1 and _DOTTED.fullmatch(said[-2]) and said[-1][0].isupper():
        service = re.sub(r"(?<=.)Service$", "", said[-2].rpartition(".")[2])
        if not is_always_verb(said[-1]) and not said[-2].endswith("Service"):
            return route
        owner = before.pop()
        omitted = (*owner.omitted, owner.word.rpartition(".")[0])
        owner = owner._replace(word=service, omitted=omitted)
        return route._replace(steps=(*before, owner), verb=last.word)
    *owners, verb = last.word.split(".")
    if not _DOTTED.fullmatch(last.word) or verb.lower() in _FILE_TYPES | _DOMAINS:
        return route
    if before and not is_always_verb(verb):
        return route
    start = last.path.rpartition("/")[0]
    steps = (
        Step(word, f"{start}/{'.'.join(owners[: at + 1])}", last.omitted)
        for at, word in enumerate(owners)
    )
    return route._replace(steps=(*before, *steps), verb=verb)


def _with_verbs_joined(routes: Routes, fixed: Collection[str]) -> Routes:
    """A verb that is a method is no step, and joins the literal after it.

    Beside `/notes/preview`, `/notes/preview/lines` is `notes.preview_lines`. A role's
    name always joins: `/orders/list/open` is `orders.list_open()`. At the start of a
    path, any other verb is a group: `search.issues`.
    """
    called = {route.words for route in routes.values() if route.whole}
    found = dict(routes)
    for id_, route in routes.items():
        for at, (verb, noun) in enumerate(pairwise(route.steps)):
            if id_ in fixed or not (noun.word and can_be_called(verb.word)):
                continue
            if role_named(verb.word) or (at and route.words[: at + 1] in called):
                joined = noun._replace(word=f"{verb.word}-{noun.word}")
                steps = (*route.steps[:at], joined, *route.steps[at + 2 :])
                found[id_] = route._replace(steps=steps)
                break
    return found


def _verb_leaf(leaf: Routes, operations: Mapping[str, Operation]) -> Routes:
    """`/charges/search` is `charges.search()`, and `/pets/delete/{id}` `pets.delete(id)`."""
    found = {}
    for id_, route in leaf.items():
        operation, at = operations[id_], _last_literal(route)
        word = route.steps[at].word
        # OData puts a namespace before an action: `/microsoft.graph.assignLicense`.
        is_qualified = word.count(".") > 1 and operation.method == "POST"
        word = word.rpartition(".")[2] if is_qualified else word
        if len(leaf) > 1 or at + 1 < len(route.steps):
            # `enrollClass`, at `/classes/enroll/{code}`, shows a verb as well.
            is_said = word in chosen_words(operation)[:1]
            is_verb = is_always_verb(word) or (is_said and operation.method == "POST")
            is_action = is_verb and names_an_action(word, operation)
        else:
            is_action = (
                is_qualified
                or names_an_action(word, operation)
                or _id_names_a_method(route, operation)
            )
        if not is_action:
            return {}
        found[id_] = route._replace(steps=route.steps[:at], verb=word)
    return found


def _id_names_a_method(route: Route, operation: Operation) -> bool:
    """Whether a GET's id is only an owner and a name: `CatalogInfo` is `catalog.info()`."""
    said = route.words[-2:]
    if operation.method != "GET" or len(said) < 2 or not all(said):
        return False
    return id_words(operation) == words(" ".join(said))


def _link_leaf(leaf: Routes, operations: Mapping[str, Operation]) -> Routes:
    """A bare PUT and DELETE of `/teams/{id}/users/{user}` add a user and remove one."""
    found, links = {}, False
    for id_, route in leaf.items():
        operation, at = operations[id_], _last_literal(route)
        if at + 1 == len(route.steps) or at == 0 or route.steps[at - 1].word:
            return {}
        said = chosen_words(operation)
        if operation.method == "DELETE":
            # `delete_user` would promise more than it does.
            is_apt = said and is_always_verb(said[0]) and said[0] != "delete"
            verb = said[0] if is_apt else "remove"
        elif operation.method in ("PUT", "POST") and not operation.body:
            verb = said[0] if said else "add"
            links = verb in _LINKING
        else:
            return {}
        noun = singular(route.steps[at].word)
        found[id_] = route._replace(steps=route.steps[:at], verb=f"{verb} {noun}")
    return found if links else {}


def _lookup_leaf(leaf: Routes, operations: Mapping[str, Operation]) -> Routes:
    """A lone GET of `/users/by-email/{email}` is `users.get_by_email(email)`."""
    (id_, route), *others = leaf.items()
    at = _last_literal(route)
    is_alone = at and not others and operations[id_].method == "GET"
    if not (is_alone and is_lookup(route.steps[at].word)):
        return {}
    return {id_: route._replace(steps=route.steps[:at], whole=False)}


def _with_object(route: Route) -> Route:
    """A step that leads to one action only joins its name: `user.reset_password()`."""
    if not route.verb or len(route.steps) < 2 or role_named(route.verb):
        return route
    noun, is_bare = route.steps[-1], words(route.verb)[-1] == first_word(route.verb)
    if singular(noun.word or "action").lower() == "action":
        return route
    if not (is_bare and noun.path.endswith(f"/{noun.word}")):
        return route
    return route._replace(steps=route.steps[:-1], verb=f"{route.verb} {noun.word}")
