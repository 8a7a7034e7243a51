"""Names of the fluent layer's classes and of their members."""

from __future__ import annotations

from ..core.lock import Source
from ..core.words import singular, squashed, words
from ..infer import answers
from ..infer.calls import fluent_variants_of
from ..infer.methods import borrowed_roles
from ..infer.tree import Kind, Member, Node, Role, Tree
from ..model.api import Api
from ..model.types import Field
from ..plan.setters import path_id
from .accessors import accessor_names
from .dialect import Of
from .inner import ways_to_write
from .models import field_setting, old_field_names
from .names import OPERATIONS, RESOURCES, InnerName, keys_of, members_of, variant
from .scope import Namer, Setting, Wish
from .settings import Section, Sections

_MEMBER_OF = {
    Kind.ROOT: Of.CLIENT_MEMBER,
    Kind.GROUP: Of.COLLECTION_MEMBER,
    Kind.COLLECTION: Of.COLLECTION_MEMBER,
    Kind.SINGLETON: Of.RESOURCE_MEMBER,
    Kind.ITEM: Of.RESOURCE_MEMBER,
}


def property_id(path: str) -> str:
    return f"field {path}"


def name_nodes(api: Api, tree: Tree, namer: Namer, sections: Sections) -> None:
    nodes = list(tree.root.walk())
    scope = namer.scope(RESOURCES, aliased=False)
    scope.assign(
        [_reference_wish(api, tree, node) for node in nodes if node.is_reference],
        later={node.id for node in nodes if not node.is_reference},
    )
    scope.assign(
        [_holder_wish(tree, node, namer) for node in nodes[1:] if not node.is_reference]
    )
    for node in nodes:
        _name_members(api, tree, node, namer, sections)
        if node.keys:
            wishes = [
                Wish(
                    str(position),
                    Of.PARAMETER,
                    (namer.word_for(key),),
                    position,
                )
                for position, key in enumerate(node.keys)
            ]
            # Keys that only change places take their names along.
            spelt = {w.id: namer.dialect.spell(w.of, w.hints[0]) for w in wishes}
            locked = namer.lock.names.get(keys_of(node.id), {})
            moved = spelt if set(spelt.values()) == set(locked.values()) else {}
            namer.scope(keys_of(node.id), aliased=False).assign(wishes, moved=moved)


def _word(node: Node) -> str:
    """What a hint or the configuration calls it, or else its path."""
    return (node.above if node.keys and node.above else node).name or node.word


def _qualified(node: Node, own: str) -> list[str]:
    """`own`, then with more and more of the literals above `node` before it."""
    stems = [own]
    below = node.above if node.kind is Kind.ITEM and node.above else node
    while (above := below.above) and above.above:
        if above.kind is not Kind.ITEM:
            word = singular(_word(above)) if below.kind is Kind.ITEM else _word(above)
            stems.append(f"{word} {stems[-1]}")
        below = above
    return stems


def _configured(tree: Tree, node: Node) -> Setting | None:
    settings = tree.settings.get(node.id)
    return Setting(settings.name, None) if settings and settings.name else None


def _reference_wish(api: Api, tree: Tree, node: Node) -> Wish:
    own = singular(_word(node)) if node.kind is Kind.ITEM else _word(node)
    if model := api.object(node.schema):
        # Kubernetes' path says `configmaps`; its schema knows where the words part.
        said = words(model.hints[0])
        endings = (" ".join(said[start:]) for start in range(len(said)))
        if len(words(own)) == 1:
            own = next(
                (each for each in endings if squashed(each) == squashed(own)), own
            )
    stems = _qualified(node, own)
    # The plain name goes to what can be read, and then to what is nearest the client.
    rank = (
        100 * (not node.member(Role.GET))
        + 2 * len(stems)
        + (node.kind is Kind.SINGLETON)
    )
    # GitHub has `/user` beside `/users/{username}`.
    stems.append(f"{stems[-1]} {node.kind}")
    return Wish(node.id, Of.RESOURCE, stems, rank, _configured(tree, node))


def _holder_wish(tree: Tree, node: Node, namer: Namer) -> Wish:
    """For a collection or a group."""
    if node.item:
        hints = [f"{namer.names.of(RESOURCES, node.item.id)} collection"]
        return Wish(node.id, Of.CLASS, hints, 0, _configured(tree, node))
    stems = _qualified(
        node, _word(node) if node.kind is Kind.GROUP else singular(_word(node))
    )
    # Azure lists `/workspaces` beside the collection that has the items.
    hints = [*(f"{stem} {node.kind}" for stem in stems), f"{stems[-1]} listing"]
    return Wish(node.id, Of.CLASS, hints, len(stems), _configured(tree, node))


def _name_members(
    api: Api, tree: Tree, node: Node, namer: Namer, sections: Sections
) -> None:
    of = _MEMBER_OF[node.kind]
    later = _property_wishes(api, node, namer, sections)
    fields = {
        squashed(namer.word_for(way[-1])): way[-1]
        for way in answers.common_fields(api, node.schema)
        if way[-1].on_read
    }
    wishes = []
    for child in node.children.values():
        candidates = (
            tree.settings.get(each.id) for each in (child, child.item) if each
        )
        accessor = next(
            (each.accessor for each in candidates if each and each.accessor), ""
        )
        wishes.append(
            Wish(
                child.id,
                of,
                _accessor_hints(api, child, fields),
                0,
                Setting(accessor, None) if accessor else None,
                formerly=_old_names(sections.old_accessors, namer, of, *_paths(child)),
                chosen_by=child.source,
            )
        )
    named = [each for each in node.members if each.role in (Role.ACTION, Role.METHOD)]
    wishes += [_method_wish(tree, node, member, namer, sections) for member in named]
    owner = namer.names.find(RESOURCES, node.id) or ""
    scope = namer.scope(members_of(node.id), owner)
    iterator = _iterator_wishes(tree, node, namer)
    # Properties that users already read keep their names against new children.
    locked = namer.lock.names.get(members_of(node.id), {})
    in_use = {*locked.values(), *namer.lock.aliases.get(members_of(node.id), ())}
    scope.reserve(_common_members(of, namer) - in_use)
    scope.assign(
        [*wishes, *(wish for wish in later if wish.id in locked)],
        later={wish.id for wish in iterator}
        | {
            variant(member.operation.id, kind)
            for member in named
            for kind in fluent_variants_of(member, tree)
        },
    )
    variants = [
        Wish(
            variant(member.operation.id, kind),
            of,
            (f"{kind} {name}",),
            source=name,
            may_take=_borrowed(tree, node, member, namer),
        )
        for member in named
        for name in [namer.names.of(members_of(node.id), member.operation.id)]
        for kind in fluent_variants_of(member, tree)
    ]
    scope.assign(
        [*variants, *iterator, *(wish for wish in later if wish.id not in locked)]
    )
    scope.assign(_displaced(node, later, namer))


def _accessor_hints(api: Api, child: Node, fields: dict[str, Field]) -> tuple[str, ...]:
    """A pod's `status` is its field, and `/pods/{name}/status` is its `status_ref`."""
    hints = accessor_names(child)
    is_leaf = child.kind is Kind.SINGLETON and not child.children
    field = fields.get(squashed(hints[0]))
    if field and is_leaf and not child.name and not _is_copy(api, field, child):
        return (f"{hints[0]} ref",)
    return hints


def _is_copy(api: Api, field: Field, child: Node) -> bool:
    """Whether the field only shows, at times, a resource that is managed at `child`."""
    held = answers.objects_of(api, field.type)
    is_same = bool(held) and held == answers.objects_of(api, child.schema)
    is_state = squashed(field.name) in ("status", "state")
    return is_same and len(child.members) > 1 and not (field.required or is_state)


def _displaced(node: Node, properties: list[Wish], namer: Namer) -> list[Wish]:
    """A second name for each field whose own is a child's or a method's."""
    given = namer.names.tables[members_of(node.id)]
    named = {squashed(wish.hints[0]) for wish in properties if wish.id in given}
    return [
        wish._replace(hints=(f"{wish.hints[0]} field",))
        for wish in properties
        if squashed(wish.hints[0]) not in named
    ]


def _common_members(of: Of, namer: Namer) -> set[str]:
    """What every class of a kind has, unless the lock gives that name to another."""
    spell = namer.dialect.spell
    if of is Of.CLIENT_MEMBER:
        return {spell(Of.OPERATION, "request")}
    has_data = of is Of.RESOURCE_MEMBER
    return {spell(of, each) for each in ["with options", *["to dict"] * has_data]}


def _paths(node: Node) -> list[str]:
    return [each.path for each in (node, node.item) if each]


def _old_names(aliases: Section, namer: Namer, of: Of, *targets: str) -> list[str]:
    return [namer.dialect.spell(of, old) for old in aliases.old_names("", *targets)]


def _iterator_wishes(tree: Tree, node: Node, namer: Namer) -> list[Wish]:
    """`iter_entries`, beside a `get` whose answer turned out to be a page of entries."""
    getter = node.member(Role.GET)
    if not getter or not (paging := tree.paging.get(getter.operation.id)):
        return []
    array = "".join(paging.items[-1:]).strip("*") or "items"
    name = namer.dialect.spell(Of.OPERATION, f"iter {array}")
    return [Wish(variant(getter.operation.id, "iter"), _MEMBER_OF[node.kind], (name,))]


def _borrowed(tree: Tree, node: Node, member: Member, namer: Namer) -> list[str]:
    """The names of the roles that `member` may be called after."""
    roles = borrowed_roles(tree, node, member)
    texts = (text for role in roles for text in (role, f"begin {role}"))
    return [namer.dialect.spell(Of.OPERATION, text) for text in texts]


def _method_wish(
    tree: Tree, node: Node, member: Member, namer: Namer, sections: Sections
) -> Wish:
    operation, of, names = member.operation, _MEMBER_OF[node.kind], namer.names
    setting = sections.methods.get(*ways_to_write(operation))
    # A language may mark what sends a request, as C# does with `Async`.
    spell = namer.dialect.spell
    if setting:
        setting = Setting(spell(Of.OPERATION, setting.text), setting.origin)
    elif member.source is Source.CONFIGURATION:
        setting = Setting(
            spell(Of.OPERATION, member.word), tree.calls[operation.id].origin
        )
    borrowed = _borrowed(tree, node, member, namer)
    reserved = namer.dialect.reserved(of, "") - {*borrowed}
    spelt = [spell(Of.OPERATION, text) for text in member.names]
    hints = [name for name in spelt if name not in reserved]
    group, method = names.inner(operation.id)
    # An action is named by its path, and a plain method follows its operationId.
    was_derived = operation.id in namer.lock.sources.get(members_of(node.id), {})
    is_derived = member.role is Role.METHOD or was_derived
    if is_derived and names.source_of(OPERATIONS, operation.id) is Source.CONFIGURATION:
        hints = []
    hints += [method, f"{group} {method}"] if group else [method]
    old = names.formerly(OPERATIONS, operation.id) if is_derived else []
    return Wish(
        operation.id,
        of,
        list(dict.fromkeys(hints)),
        rank=2 if is_derived else 1,
        setting=setting,
        source=method if is_derived else "",
        origin=operation.origin,
        formerly=[
            *(InnerName.parse(each).method for each in old),
            *_old_names(
                sections.old_methods, namer, Of.OPERATION, *ways_to_write(operation)
            ),
        ],
        chosen_by=member.source,
        may_take=borrowed,
    )


def _property_wishes(
    api: Api, node: Node, namer: Namer, sections: Sections
) -> list[Wish]:
    objects = answers.objects_of(api, node.schema)
    wishes = []
    for way in answers.common_fields(api, node.schema):
        field = way[-1]
        if not field.on_read:
            continue
        above = api.object(way[-2].type) if len(way) > 1 else None
        holder = (above or objects[0]).id
        old = old_field_names(sections, holder, field)
        wishes.append(
            Wish(
                property_id(path_id(way)),
                Of.RESOURCE_MEMBER,
                (namer.word_for(field),),
                rank=2 * len(way) + 3 + (not field.name[:1].isalnum()),
                setting=field_setting(sections, holder, field),
                source=field.client_name,
                optional=True,
                formerly=[
                    namer.dialect.spell(Of.RESOURCE_MEMBER, each) for each in old
                ],
            )
        )
    return wishes
