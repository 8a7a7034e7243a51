"""Where a resource that came from a list or a POST finds its own key."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..core.words import singular, squashed, words
from ..model.api import Api
from ..model.operations import Parameter
from ..model.template import Variable, parse_template
from ..model.types import Field, Primitive
from . import answers
from .tree import Address, FieldPath, Node, Role

_SELF_LINKS = (
    ("id",),
    ("url",),
    ("self",),
    ("selfLink",),
    ("self_link",),
    ("self_url",),
    ("href",),
    ("uri",),
    ("resource_uri",),
    ("@id",),
    ("links", "self"),
    ("links", "self", "href"),
    ("_links", "self", "href"),
    ("metadata", "selfLink"),
)
_HANDLES = {"login", "slug", "handle"}


def address_of(api: Api, node: Node, configured: tuple[FieldPath, ...]) -> Address:
    """Where the keys are: in the resource's own fields, or else inside its envelope."""
    address = _address(api, node, configured, ())
    envelope = answers.wrapped_field(api, node.schema, node.word)
    if address.rule or not envelope:
        return address
    return _address(api, replace(node, schema=envelope.type), (), (envelope.name,))


def key_field(api: Api, node: Node, key: Parameter) -> FieldPath | None:
    """The field of an item's resource that holds the value of a path parameter."""
    fields = _scalar_fields(api, node)
    if found := _own_key(api, node, key, _by_name(fields), fields):
        return found
    envelope = answers.wrapped_field(api, node.schema, node.word)
    if not envelope:
        return None
    inside = replace(node, schema=envelope.type)
    fields = _scalar_fields(api, inside)
    found = _own_key(api, inside, key, _by_name(fields), fields)
    return found and (envelope.name, *found)


def _address(
    api: Api, node: Node, configured: tuple[FieldPath, ...], prefix: FieldPath
) -> Address:
    fields = _scalar_fields(api, node)
    links: tuple[FieldPath, ...] = tuple(
        path
        for path in _SELF_LINKS
        if path in fields and api.resolve(fields[path].type) is Primitive.STRING
    )
    by_name = _by_name(fields)
    own: tuple[FieldPath | None, ...] = configured or tuple(
        _own_key(api, node, key, by_name, fields) for key in node.keys
    )
    if api.convention != "azure-management":
        unfit = {*own, *_given_by_users(api, node, keyed=all(own))}
        links = tuple(link for link in links if link not in unfit)
    # `id` and `name` are the resource's own, whatever a parent's key is called.
    taken = {*own, by_name.get("id"), by_name.get("name")}
    above = [
        None if (found := by_name.get(squashed(name))) in taken else found
        for name in _parent_keys(api, node)
    ]
    links = tuple(prefix + link for link in links)
    own = tuple(path and prefix + path for path in own)
    above = [path and prefix + path for path in above]
    sources = [] if configured else [f"a link in `{'.'.join(link)}`" for link in links]
    if all(own):
        sources.append(" and ".join(f"`{'.'.join(path)}`" for path in own if path))
    rule = ", else ".join(sources) + (" (configured)" if configured else "")
    return Address(node.path, links, (*above, *own), bool(configured), rule)


def _by_name(fields: Mapping[FieldPath, Field]) -> dict[str, FieldPath]:
    by_name: dict[str, FieldPath] = {}
    for path in sorted(fields, key=len):
        if len(path) == 1 or (len(path) == 2 and path[0] == "metadata"):
            by_name.setdefault(squashed(path[-1]), path)
    return by_name


def _given_by_users(api: Api, node: Node, *, keyed: bool) -> Iterator[FieldPath]:
    """A webhook's `url` is no self link, though it may well end with `/hooks/7`."""
    own = {each.id for each in answers.objects_of(api, node.schema)}
    for member in (
        node.above and node.above.member(Role.CREATE),
        node.member(Role.UPDATE),
    ):
        body = member.operation.body if member else None
        for taken in answers.objects_of(api, body.contents[0].type) if body else ():
            # The resource's own schema tells only if it marks what is read-only.
            marks = not all(each.writable for each in taken.fields)
            if taken.id not in own or (marks and keyed):
                yield from (
                    (each.name,)
                    for each in taken.fields
                    if each.writable and each.name in ("url", "uri", "href")
                )


def _parent_keys(api: Api, node: Node) -> list[str]:
    """As the item's own path calls them: a namespace's `{name}` is a pod's `{namespace}`."""
    on_client = {each.name for each in api.client_parameters if each.location == "path"}
    parts = (part for segment in parse_template(node.path) for part in segment)
    names = [
        p.name for p in parts if isinstance(p, Variable) and p.name not in on_client
    ]
    count = node.owner.key_count
    return (names + [""] * count)[:count]


def _scalar_fields(api: Api, node: Node) -> dict[FieldPath, Field]:
    found: dict[FieldPath, Field] = {}
    for way in answers.common_fields(api, node.schema):
        name, type_ = way[0].name, way[0].type
        if len(way) == 1 and answers.is_scalar(api, type_):
            found[name,] = way[0]
        elif name in ("metadata", "links", "_links"):
            for path, each in answers.nested_fields(api, type_, 2):
                if answers.is_scalar(api, each.type):
                    found[name, *path] = each
    return found


def _own_key(
    api: Api,
    node: Node,
    key: Parameter,
    by_name: Mapping[str, FieldPath],
    fields: Mapping[FieldPath, Field],
) -> FieldPath | None:
    if api.convention == "google" and key.escape != "all":
        return by_name.get("name")
    titles = [
        node.word,
        *(each.hints[0] for each in answers.objects_of(api, node.schema)),
    ]

    def names_the_resource(text: str) -> bool:
        # `{session}` in `/checkout/sessions`, and `{runId}` for a `workflow-run`.
        wanted = words(singular(text))
        return any(
            words(singular(title))[-len(wanted) :] == wanted for title in titles
        ) or (squashed(text) == squashed(singular(node.word)))

    *head, last = words(key.name)
    about_itself = bool(head) and names_the_resource(" ".join(head))
    own_id = by_name.get("id")
    if own_id and about_itself and last == "id":
        # In `/teams/7/users/{userId}`, a membership has a `userId` and an `id` of its own.
        is_one = any(squashed(" ".join(head)) in squashed(each) for each in titles[1:])
        return own_id if is_one else by_name.get(squashed(key.name), own_id)
    described = words(key.doc.description)
    if "name" in described and "id" not in described and names_the_resource(key.name):
        # Gitea's `{tag}` is the "name of tag"; a tag's `id` is a hash.
        # Beside a `login` or a `slug`, `name` is only for show.
        is_sure = len(node.keys) == 1 and _HANDLES.isdisjoint(by_name)
        return by_name.get("name") if is_sure else by_name.get(squashed(key.name))
    # Gitea's `{org}` is text, a name, while an organisation's `id` is a number.
    same_type = own_id and api.resolve(fields[own_id].type) == api.resolve(key.type)
    if same_type and len(node.keys) == 1 and names_the_resource(key.name):
        return own_id
    # `{pet_id}` may be a pet's `id`, and `{id}` its `pet_id`.
    other = last if about_itself else squashed(singular(node.word) + key.name)
    return by_name.get(squashed(key.name)) or by_name.get(other)
