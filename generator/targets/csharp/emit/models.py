"""The `Models` namespace: a file for each object, enum and union."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ....model.types import (
    AliasType,
    Definition,
    Discriminator,
    EnumType,
    Named,
    ObjectType,
    Primitive,
)
from ....name.names import MODELS, fields_of
from ..code import Declaration, Member, Source, call, literal, obsolete
from ..comments import said, summary
from ..types import options_of
from .context import DEPRECATED, Context
from .properties import Properties

_CONVERTED = "JsonConverter(typeof(WireConverter))"


def model_sources(context: Context, properties: Properties) -> Iterator[Source]:
    for definition in context.api.types.values():
        if isinstance(definition, ObjectType):
            declarations = list(_object(context, properties, definition))
        elif isinstance(definition, EnumType):
            declarations = list(_enum(context, definition))
        elif context.types.is_class(definition):
            declarations = [_union(context, definition)]
        else:
            continue
        yield Source("Models", context.names.model(definition.id), declarations)


def _local(type_: object) -> str:
    return re.sub(r"\bModels\.", "", str(type_))


def _declaration(
    context: Context, definition: Definition, head: str, base: str
) -> Declaration:
    name = context.names.model(definition.id)
    note = "Deprecated." * definition.deprecated
    doc = summary(definition.doc, note, otherwise=f"The `{name}` schema.")
    return Declaration(head, doc, [base], [_CONVERTED])


def _former(head: str, name: str, *bases: str) -> Declaration:
    doc = said(f"The former name of `{name}`.")
    return Declaration(head, doc, bases, [obsolete(f"Use {name} instead.")])


def _variants(context: Context, discriminator: Discriminator | None) -> Iterator[str]:
    def typeof(id_: str) -> str:
        return _local(context.types.of(Named(id_)).typeof)

    if discriminator:
        default = discriminator.default and typeof(discriminator.default)
        yield call("Discriminator", literal(discriminator.property), default)
        for tag, id_ in discriminator.mapping:
            yield call("Variant", literal(tag), typeof(id_))


def _object(
    context: Context, properties: Properties, model: ObjectType
) -> Iterator[Declaration]:
    names, base = context.names, properties.base(model)
    name = names.model(model.id)
    class_ = _declaration(
        context,
        model,
        f"public partial class {name}",
        names.model(base.id) if base else "ApiModel",
    )
    sends = [
        call("Sends", literal(each.name), literal(each.client_default))
        for each in model.fields
        if each.client_default is not None
    ]
    class_.attributes += [*_variants(context, model.discriminator), *sends]
    inherited = properties.of(base) if base else {}
    hidden = properties.names(base) if base else {}
    for field in model.fields:
        own = properties.of(model)[field.name]
        head, setter = _local(own.type), "set" if own.writable else "init"
        if own != inherited.get(field.name):
            class_.members.append(
                Member(
                    f"public {'new ' * (own.name in hidden)}{head} {own.name}",
                    doc=summary(field.doc, otherwise=f"The `{field.name}` field."),
                    attributes=[own.wire, *[DEPRECATED] * field.deprecated],
                    accessors=[
                        f"get => GetField<{head}>()",
                        f"{setter} => SetField(value)",
                    ],
                )
            )
        class_.members += [
            Member(
                f"public {head} {old}",
                doc=said(f"The former name of `{own.name}`."),
                attributes=[obsolete(f"Use {own.name} instead.")],
                accessors=[f"get => {own.name}", f"{setter} => {own.name} = value"],
            )
            for old in names.formerly(fields_of(model.id), field.name)
            if old not in hidden
        ]
    yield class_
    for old in names.formerly(MODELS, model.id):
        former = _former(f"public class {old}", name, name)
        former.attributes += [_CONVERTED, *sends]
        yield former


def _enum(context: Context, enum: EnumType) -> Iterator[Declaration]:
    names, scope = context.names, fields_of(enum.id)
    name, is_text = names.model(enum.id), enum.base is not Primitive.INTEGER
    plain = "string" if is_text else "long"
    head = f"public readonly partial record struct {name}({plain} Value)"
    struct = _declaration(context, enum, head, "IOpenEnum")
    for value, _, doc in enum.values:
        member = names.of(scope, str(value))
        number = literal(value) if is_text or abs(int(value)) < 2**63 else None
        constant = Member(
            f"public static {name} {member}",
            f"new({number or f'unchecked((long){literal(value)})'})",
            summary(doc, otherwise=f"`{value}`"),
            hashed=False,
        )
        struct.members += context.with_aliases(constant, scope, str(value))
    values = list(struct.members)
    struct.members += [
        Member("object? IOpenEnum.Value", "Value", hashed=False),
        Member(
            f"public static implicit operator {name}({plain} value)",
            "new(value)",
            said("Any value, even one that the API does not list."),
        ),
        Member(
            "public override string ToString()",
            'Value ?? ""' if is_text else '$"{Value}"',
            said("The value, as it is on the wire."),
        ),
    ]
    yield struct
    for old in names.formerly(MODELS, enum.id):
        former = _former(f"public static class {old}", name)
        former.members += [each for each in values if not each.head.endswith(f" {old}")]
        yield former


def _union(context: Context, alias: AliasType) -> Declaration:
    name, types = context.names.model(alias.id), context.types
    class_ = _declaration(
        context, alias, f"public sealed partial class {name}", "OneOf"
    )
    class_.attributes += _variants(context, alias.discriminator)
    variants = [
        _local(each.concrete or each.name)
        for each in types.variants(map(types.of, options_of(alias)))
    ]
    class_.members += [
        Member(
            f"public {name}({each} value)",
            [],
            said(f"Holds a `{each}`."),
            initializer="base(value)",
        )
        for each in variants
    ]
    class_.members.append(Member(f"private {name}()", []))
    class_.members += [
        Member(
            f"public static implicit operator {name}({each} value)",
            "new(value)",
            said(f"Holds a `{each}`."),
        )
        for each in variants
    ]
    return class_
