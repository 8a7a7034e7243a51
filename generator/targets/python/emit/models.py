"""The `models` package: one module for each named schema and what is written in it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ....model.types import (
    AliasType,
    Definition,
    Discriminator,
    EnumType,
    Field,
    ObjectType,
    Primitive,
)
from ....name.names import MODELS, fields_of
from ..code import Assignment, Class, Item, Module, call, dict_of, literal
from ..docstrings import describe
from .context import Context, module_names


def model_modules(context: Context) -> list[Module]:
    return _Models(context).modules()


class _Models:
    def __init__(self, context: Context) -> None:
        self.api, self.names, self.types = context.api, context.names, context.types
        self._declared: dict[str, dict[str, str]] = {}
        self._bases: dict[str, ObjectType | None] = {}

    def modules(self) -> list[Module]:
        by_owner: dict[str, list[Definition]] = defaultdict(list)
        for definition in self.api.types.values():
            by_owner[definition.owner or definition.id].append(definition)
        for group in by_owner.values():
            group.sort(key=lambda each: (bool(each.owner), self.names.model(each.id)))
        stems = {owner: self._stem(owner, group) for owner, group in by_owner.items()}
        files = module_names(stems.values())
        modules: dict[str, Module] = {}
        for owner, group in by_owner.items():
            path = f"models/{files[stems[owner]]}.py"
            module = modules.setdefault(
                path, Module(path, f"Models of `{stems[owner]}`.")
            )
            for definition in group:
                module.items.extend(self._items(definition))
                if isinstance(definition, ObjectType) and (
                    base := self._base(definition)
                ):
                    module.imports.append(
                        (f".{files[stems[base.id]]}", self.names.model(base.id))
                    )
        return list(modules.values())

    def _stem(self, owner: str, group: list[Definition]) -> str:
        if owner in self.api.operations:
            return ".".join(filter(None, self.names.inner(owner)))
        return self.names.model(group[0].id)

    def _items(self, definition: Definition) -> Iterator[Item]:
        name = self.names.model(definition.id)
        note = "Deprecated." if definition.deprecated else ""
        if isinstance(definition, AliasType):
            yield self._alias(definition, name, describe(definition.doc, 0, note))
        else:
            doc = describe(definition.doc, 4, note, otherwise=f"The `{name}` schema.")
            if isinstance(definition, EnumType):
                yield self._enum(definition, name, doc)
            else:
                yield self._object(definition, name, doc)
        for old in self.names.formerly(MODELS, definition.id):
            yield Assignment(old, value=name, doc=f"Deprecated. Use `{name}` instead.")

    def _alias(self, alias: AliasType, name: str, doc: str) -> Assignment:
        target = self.types.held(alias.target)
        value = literal(target)
        if alias.discriminator:
            value = f"Annotated[{value}, {self._tagged(alias.discriminator)}]"
        code = call("TypeAliasType", literal(name), value)
        return Assignment(name, value=code, doc=doc, quoted_type=target)

    def _tagged(self, discriminator: Discriminator) -> str:
        mapping = (
            (tag, literal(self.names.model(id_))) for tag, id_ in discriminator.mapping
        )
        default = discriminator.default and literal(
            self.names.model(discriminator.default)
        )
        return call(
            "Tagged", literal(discriminator.property), dict_of(mapping), default=default
        )

    def _enum(self, enum: EnumType, name: str, doc: str) -> Class:
        base = "OpenIntEnum" if enum.base is Primitive.INTEGER else "OpenStrEnum"
        scope, class_ = fields_of(enum.id), Class(name, [base], doc)
        for value, _, about in enum.values:
            member = self.names.of(scope, str(value))
            class_.attributes.append(
                Assignment(member, "", literal(value), describe(about, 4))
            )
            class_.attributes.extend(
                Assignment(old, "", member, f"Deprecated. Use `{member}` instead.")
                for old in self.names.formerly(scope, str(value))
            )
        return class_

    def _base(self, model: ObjectType) -> ObjectType | None:
        """The class to inherit from. Without one, its fields are declared again."""
        if model.id not in self._bases:
            base = (
                self.api.types[model.bases[0]]
                if model.bases and not model.owner
                else None
            )
            self._bases[model.id] = (
                base
                if isinstance(base, ObjectType) and self._can_extend(model, base)
                else None
            )
        return self._bases[model.id]

    def _can_extend(self, model: ObjectType, base: ObjectType) -> bool:
        ours, theirs = (self.names.tables[fields_of(each.id)] for each in (model, base))
        if not theirs.items() <= ours.items():
            return False
        fields = {each.name: each for each in model.fields}
        return self._is_polymorphic(base) or all(
            (fields[each.name].type, fields[each.name].required)
            == (each.type, each.required)
            for each in base.fields
        )

    def _is_polymorphic(self, model: ObjectType) -> bool:
        base = self._base(model)
        return bool(model.discriminator or (base and self._is_polymorphic(base)))

    def _annotations(self, model: ObjectType) -> dict[str, str]:
        """By wire name. A subtype that only narrows a plain value keeps its base's."""
        if model.id not in self._declared:
            base = self._base(model)
            found = dict(self._annotations(base)) if base else {}
            inherited = {each.name: each for each in base.fields} if base else {}
            for each in model.fields:
                above = inherited.get(each.name)
                if not above or (above.type != each.type and self._is_structured(each)):
                    optional = not each.required and each.client_default is None
                    found[each.name] = self.types.held(each.type, optional=optional)
            self._declared[model.id] = found
        return self._declared[model.id]

    def _is_structured(self, field: Field) -> bool:
        annotation = self.types.held(field.type)
        return bool(self.api.object(field.type)) or annotation.startswith(
            ("list[", "dict[")
        )

    def _object(self, model: ObjectType, name: str, doc: str) -> Class:
        base = self._base(model)
        class_ = Class(name, [self.names.model(base.id) if base else "ApiModel"], doc)
        if model.discriminator:
            class_.attributes.append(
                Assignment("__tagged__", "", self._tagged(model.discriminator))
            )
        if model.extra is not None and model.extra is not Primitive.ANY:
            class_.attributes.append(
                Assignment("__extra__", "", literal(self.types.held(model.extra)))
            )
        scope, annotations = fields_of(model.id), self._annotations(model)
        inherited = {each.name: each for each in base.fields} if base else {}
        theirs = self._annotations(base) if base else {}
        for field in model.fields:
            attribute, above = self.names.of(scope, field.name), inherited.get(
                field.name
            )
            retyped = (
                above is not None and theirs[field.name] != annotations[field.name]
            )
            if (
                not above
                or retyped
                or field.client_default not in (None, above.client_default)
            ):
                class_.attributes.append(
                    Assignment(
                        attribute,
                        annotations[field.name],
                        _wire(field, attribute),
                        describe(field.doc, 4, *_field_notes(field)),
                        "# type: ignore[assignment, unused-ignore]" if retyped else "",
                    )
                )
            class_.attributes.extend(
                Assignment(old, "", call("Renamed", literal(attribute)))
                for old in self.names.formerly(scope, field.name)
            )
        return class_


def _wire(field: Field, attribute: str) -> str:
    always = field.client_default is not None
    needed = field.required and field.on_read and field.on_create and not always
    if attribute == field.name and not (
        field.secret or always or (field.required and not needed)
    ):
        return "" if needed else "None"
    return call(
        "Wire",
        literal(field.name),
        default=None if needed else literal(field.client_default),
        always="True" if always else None,
        secret="True" if field.secret else None,
    )


def _field_notes(field: Field) -> tuple[str, ...]:
    notes = "Deprecated. " * field.deprecated + "Read-only. " * (not field.writable)
    return (notes.strip(),) if notes else ()
