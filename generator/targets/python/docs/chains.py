"""A builder's chain: every required stage in order, then a few telling options."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ....core.words import singular
from ....infer import answers
from ....infer.tree import FieldPath
from ....infer.updates import Updating
from ....model.api import Api
from ....model.types import (
    AliasType,
    Discriminator,
    EnumType,
    Field,
    Named,
    ObjectType,
    Primitive,
    Type,
    without_null,
)
from ....plan.builders import Does, Mode
from ....surface.members import BuilderClass, ChildSetter, Property, Setter
from ...samples import ExampleTooLarge
from ..code import literal
from ..context import Context
from .statements import Step
from .values import Values

_DEEPEST = 3
_MOST_OPTIONS = 4
_MOST_CHARACTERS = 10_000
_TELLING = ("description", "title", "name", "displayName", "display_name", "body")
_SERVICES_OWN = ("id", "etag", "kind", "type", "apiVersion", "url", "self", "href")
_WRAPPERS = ("metadata", "properties", "spec", "data", "attributes")
_BOUNDS = ("pattern", "minLength", "maxLength", "minimum", "maximum")
_MAP_KEY = "team"
_PLAIN = (Primitive.STRING, Primitive.INTEGER, Primitive.NUMBER, Primitive.BOOLEAN)


class Sent(NamedTuple):
    """A value that a chain sets, outside any list."""

    path: tuple[Field, ...]
    type: Type
    data: Any
    code: str
    key: str = ""
    """Set for one entry of the map at `path`."""

    @property
    def wire_path(self) -> FieldPath:
        return tuple(each.name for each in self.path)


@dataclass(slots=True)
class Chain:
    steps: list[Step] = field(default_factory=list)
    sent: list[Sent] = field(default_factory=list)


class Brief(NamedTuple):
    """What is wanted of a chain. Paths start at the top of the body."""

    thing: str
    """What the resource is called."""
    schema: Type | None
    """Of the resource."""
    readable: Mapping[FieldPath, Property]
    """The resource's properties: what is set there can be seen to come back."""
    fixed: Mapping[FieldPath, Any]
    """Fields that hold the resource's key, and the value that they must have."""
    wanted: tuple[FieldPath, ...] = ()
    """Optional fields to set all the same."""
    before: Mapping[FieldPath, Any] | None = None
    """For an update: what the create sent."""


class _Where(NamedTuple):
    above: tuple[Field, ...] = ()
    depth: int = 0
    in_list: bool = False


def plain_type(context: Context, type_: Type) -> Type:
    """`type_` without aliases and null; for an enum, the type of its values."""
    type_ = context.api.resolve(type_)
    definition = context.api.types[type_.id] if isinstance(type_, Named) else None
    return definition.base if isinstance(definition, EnumType) else type_


def chain_for(
    context: Context, values: Values, builder: BuilderClass, brief: Brief
) -> Chain | None:
    """None where the setters cannot make a valid body. Raises `ExampleTooLarge`."""
    wanted = (*brief.wanted, *_needed_by_put(context.api, builder, brief.schema))
    writer = _Writer(context, values, brief._replace(wanted=wanted))
    examples = builder.content.examples if builder.content else ()
    example = next((each for each in examples if isinstance(each, dict)), None)
    return writer.chain if writer.top(builder, example) else None


def _needed_by_put(
    api: Api, builder: BuilderClass, schema: Type | None
) -> Iterator[FieldPath]:
    """What a PUT must be given because it cannot read it, although no stage says so."""
    updating = builder.updating
    if not (updating and updating.format in ("put", "body")):
        return
    above = (updating.wrapper,) if updating.wrapper else ()
    if any(not path for path, _ in updating.replaced):
        for path, names in updating.replaced:
            yield from ((*above, *path, name) for name in names)
    if not updating.wrapper or updating.format == "body":
        return
    resource = answers.objects_of(api, schema)
    body = [s.type for s in builder.current_setters if s.path == (updating.wrapper,)]
    for holder in answers.objects_of(api, next(iter(body), None)):
        for each in holder.fields:
            if each.required and not any(shown.field(each.name) for shown in resource):
                yield updating.wrapper, each.name


class _Writer:
    def __init__(self, context: Context, values: Values, brief: Brief) -> None:
        self._context, self._values, self._brief = context, values, brief
        self._api = context.api
        self.chain, self._characters = Chain(), 0
        self._tags: dict[FieldPath, str] = {}
        """The body's discriminator, and a value that it may have."""
        self._updating: Updating | None = None

    def top(self, builder: BuilderClass, example: Any) -> bool:
        self._updating = builder.updating
        tags = builder.content and _discriminator(self._api, builder.content.type)
        if tags and tags.mapping:
            self._tags = {(tags.property,): tags.mapping[0][0]}
        needs = self._variant(builder)
        if needs is None and builder.mode is Mode.CREATE:
            return False
        done = self._required(builder, example, _Where(), needs or {})
        options = [s for s in self._options(builder, _Where()) if s.way not in done]
        shown = [
            setter
            for setter in options
            if setter.does is Does.SET
            and self._values.fits(
                _at(example, setter.path), setter.type, setter.field.facets
            )
        ]
        for setter in shown[:_MOST_OPTIONS]:
            self._set(setter, _at(example, setter.path), _Where())
        if not any(map(self._tells, self.chain.sent)):
            rest = [s for s in options if s.way not in {each.way for each in shown}]
            self._one_of(rest, _Where(), only_readable=bool(self.chain.steps))
        return True

    def _tells(self, sent: Sent) -> bool:
        """Whether a test can see from `sent` that the call did something."""
        path, before = sent.wire_path, self._brief.before or {}
        item = answers.item_of(self._api, sent.type)
        return (
            self._is_readable(path)
            and path not in self._brief.fixed
            and sent.data != before.get(path)
            and not sent.path[-1].secret
            and plain_type(self._context, item or sent.type) in _PLAIN
        )

    def _is_readable(self, path: FieldPath) -> bool:
        return any(path[: n + 1] in self._brief.readable for n in range(len(path)))

    def _variant(self, builder: BuilderClass) -> dict[str, Any] | None:
        """What a union or a parent needs beyond its stages to be one of its kinds."""
        if builder.schema:
            model = self._api.object(Named(builder.schema))
            return self._tag(model) if model and model.discriminator else {}
        if not builder.content or builder.mode in (Mode.PATCH, Mode.REWRITE):
            return {}
        data = self._values.data(builder.content.type, {}, "body")
        objects = answers.objects_of(self._api, builder.content.type)
        settable = {setter.way[0].name for setter in builder.current_setters}
        return data if objects and data.keys() <= settable else None

    def _tag(self, parent: ObjectType) -> dict[str, Any] | None:
        assert parent.discriminator
        own = {each.name for each in parent.fields if each.required}
        for tag, id_ in parent.discriminator.mapping:
            kind = self._api.object(Named(id_))
            if kind and all(f.name in own for f in kind.fields if f.required):
                return {parent.discriminator.property: tag}
        return None

    def _required(
        self,
        builder: BuilderClass,
        example: Any,
        where: _Where,
        needs: Mapping[str, Any],
    ) -> set[tuple[Field, ...]]:
        ways = [each.way for each in builder.required]
        wanted: list[FieldPath] = [(name,) for name in needs]
        if not where.in_list:
            above = tuple(each.name for each in where.above)
            wanted += [
                path[len(above) :]
                for path in self._brief.wanted
                if path[: len(above)] == above
            ]
        wanted += self._unstaged(builder)
        plain = [each for each in builder.current_setters if not each.is_shortcut]
        for setter in plain if wanted else ():
            path = setter.path
            is_wanted = any(each[: len(path)] == path for each in wanted)
            if is_wanted and setter.way not in ways:
                ways.append(setter.way)
        for way in ways:
            setters = [s for s in plain if s.field is way[-1] and s.way == way]
            hint = _at(needs, setters[0].path)
            if hint is not None:
                self._set(setters[0], hint, where)
            else:
                setter = self._preferred(setters, where)
                self._set(setter, _at(example, setter.path), where)
        return set(ways)

    def _unstaged(self, builder: BuilderClass) -> Iterator[FieldPath]:
        """What an update's schema requires, although its builder does not insist."""
        if builder.mode not in (Mode.PATCH, Mode.REWRITE) or _merges(builder):
            return
        for setter in builder.current_setters:
            last, path = setter.field, setter.path
            is_kept = builder.mode is Mode.REWRITE and path in self._brief.readable
            if (
                last.required
                and last.client_default is None
                and not (is_kept or setter.is_shortcut)
            ):
                yield path

    def _preferred(self, setters: list[Setter], where: _Where) -> Setter:
        """Of one field's setters: a nested definition where there can be one."""
        last = setters[-1]
        return (
            last if last.kind == "child" and self._can_open(last, where) else setters[0]
        )

    def _can_open(self, setter: Setter, where: _Where) -> bool:
        model = self._api.object(setter.type)
        facets = setter.field.facets
        return (
            where.depth < _DEEPEST
            and not (model and model.discriminator)
            and facets.get("minItems", 0) <= 1
            and not self._is_blind(setter, where)
        )

    def _is_blind(self, setter: Setter, where: _Where) -> bool:
        """Whether an update cannot read a field, and so must set all of it."""
        if not (updating := self._updating):
            return False
        path = tuple(each.name for each in (*where.above, *setter.way))
        path = path[path[0] == updating.wrapper :]
        hidden = (path[: len(each)] == each for each in updating.unreadable)
        return bool(path) and (not updating.read or any(hidden))

    def _options(self, builder: BuilderClass, where: _Where) -> Iterable[Setter]:
        above = tuple(each.name for each in where.above)
        for setter in builder.current_setters:
            last = setter.field
            if not (
                setter.is_shortcut
                or last.deprecated
                or last.client_default is not None
                or last.name in _SERVICES_OWN
                or (*above, *setter.path) in {*self._brief.fixed, *self._tags}
                or (setter.kind == "child" and not self._can_open(setter, where))
                or (setter.does is Does.PUT and self._is_blind(setter, where))
            ):
                yield setter

    def _one_of(
        self,
        setters: Iterable[Setter],
        where: _Where,
        *,
        only_readable: bool = False,
    ) -> None:
        ranked = [(self._rank(setter, where), setter) for setter in setters]
        if ranked:
            rank, setter = min(ranked, key=lambda pair: pair[0])
            if not (only_readable and rank[0]):
                self._set(setter, None, where)

    def _rank(self, setter: Setter, where: _Where) -> tuple[bool, int]:
        last, type_ = setter.field, plain_type(self._context, setter.type)
        path = tuple(each.name for each in (*where.above, *setter.way))
        if type_ not in _PLAIN or last.secret:
            return True, len(_TELLING) + 3 + (setter.kind != "child")
        if last.name in _TELLING:
            order = _TELLING.index(last.name)
        else:
            # A flag, a number or an enum is right whatever it means; text seldom is.
            is_text = self._api.resolve(setter.type) is Primitive.STRING
            order = len(_TELLING) + (0 if setter.does is Does.PUT else 1 + is_text)
        return not self._is_readable(path), order

    def _set(self, setter: Setter, hint: Any, where: _Where) -> None:
        name, path = setter.name, (*where.above, *setter.way)
        if isinstance(setter, ChildSetter):
            self._add(f".{name}()", where)
            appends = setter.does is Does.APPEND
            if appends:
                hint = hint[0] if isinstance(hint, list) and hint else None
            inside = _Where(path, where.depth + 1, where.in_list or appends)
            self._define(setter.child, hint, inside)
            return
        type_, data = self._value(setter, hint, path, where)
        code = self._values.code(data, type_)
        key = _MAP_KEY if setter.does is Does.PUT else ""
        arguments = f"{literal(key)}, {code}" if key else code
        self._add(f".{name}({arguments})", where)
        if setter.does is not Does.SET_ID and not where.in_list:
            self.chain.sent.append(Sent(path, type_, data, code, key))

    def _value(
        self, setter: Setter, hint: Any, path: tuple[Field, ...], where: _Where
    ) -> tuple[Type, Any]:
        slot, brief = setter.field, self._brief
        holders = [each.name for each in where.above if each.name not in _WRAPPERS]
        thing = singular(holders[-1]) if holders else brief.thing
        if setter.does is Does.SET_ID:
            model = self._api.object(setter.type)
            id_ = model.field("id") if model else None
            assert id_
            return id_.type, self._values.of(id_, slot.name, _at(hint, ("id",)))
        if setter.does is Does.PUT:
            slot = replace(slot, type=setter.type, facets=slot.facets.get("items", {}))
            return slot.type, self._values.of(slot, thing)
        wire_path = () if where.in_list else tuple(each.name for each in path)
        if shown := brief.readable.get(wire_path):
            # What is to be read back must fit the resource's schema too.
            held = shown.path[-1]
            bounds = {k: v for k, v in held.facets.items() if k in _BOUNDS}
            if held.type == slot.type and bounds.keys() - slot.facets.keys():
                slot = replace(slot, facets={**bounds, **slot.facets})
        if wire_path in brief.fixed:
            return slot.type, self._values.of(slot, thing, brief.fixed[wire_path])
        earlier = (brief.before or {}).get(wire_path)
        if wire_path in self._tags:
            # An update does not make a thing one of another kind.
            tag = earlier or hint or self._tags[wire_path]
            return slot.type, self._values.of(slot, thing, tag)
        data = self._values.of(slot, thing, earlier if hint is None else hint)
        # The fake makes up the same values for a resource that it only assumes.
        is_stale = brief.before is not None and (hint is None or data == earlier)
        stays = slot.name == "location" or any(map(self._tells, self.chain.sent))
        if is_stale and not (slot.required and stays):
            data = self._values.changed(data, slot.type, slot.facets)
        return slot.type, data

    def _define(self, child: BuilderClass, example: Any, where: _Where) -> None:
        if not self._required(child, example, where, {}):
            self._one_of(self._options(child, where), where)
        self._add(".attach()", where)

    def _add(self, code: str, where: _Where) -> None:
        self.chain.steps.append(Step(code, where.depth))
        self._characters += len(code)
        if self._characters > _MOST_CHARACTERS:
            raise ExampleTooLarge(self._brief.thing)


def _discriminator(api: Api, type_: Type) -> Discriminator | None:
    """That of a parent or a union, through aliases and null."""
    named = without_null(type_)
    definition = api.types[named.id] if isinstance(named, Named) else None
    if isinstance(definition, AliasType):
        return definition.discriminator or _discriminator(api, definition.target)
    return definition.discriminator if isinstance(definition, ObjectType) else None


def _merges(builder: BuilderClass) -> bool:
    return bool(builder.content and "merge-patch" in builder.content.media_type)


def _at(data: Any, path: FieldPath) -> Any:
    for name in path:
        data = data.get(name) if isinstance(data, dict) else None
    return data
