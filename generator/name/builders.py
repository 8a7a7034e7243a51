"""Names of builders, their stages and their setters."""

from __future__ import annotations

from ..core.words import singular
from ..infer.tree import Role
from ..model.api import Api
from ..plan.builders import Builder, Does, Plan, Setter
from .dialect import Of
from .models import field_setting, old_field_names
from .names import BUILDERS, RESOURCES, setters_of, stage
from .scope import Namer, Setting, Wish
from .settings import Sections


def name_builders(api: Api, plan: Plan, namer: Namer, sections: Sections) -> None:
    builders = list(plan.builders.values())
    scope = namer.scope(BUILDERS, aliased=False)
    scope.assign([_builder_wish(builder, namer, sections) for builder in builders])
    stages = []
    for builder in builders:
        name = namer.names.of(BUILDERS, builder.id)
        namer.scope(setters_of(builder.id), name).assign(
            [
                _setter_wish(builder, setter, namer, sections)
                for setter in builder.setters
            ]
        )
        thing = name.rpartition("Impl")[0] or name
        for each in builder.stages:
            word, _ = _word(builder, each.setters[0], namer, sections)
            wish = Wish(
                stage(builder.id, each.id), Of.STAGE, (f"{thing} needs {word}",)
            )
            stages.append(wish._replace(source=thing))
    scope.assign(stages)


def _builder_wish(builder: Builder, namer: Namer, sections: Sections) -> Wish:
    key = builder.id
    if builder.node and builder.member:
        node = builder.node.item or builder.node
        thing = namer.names.of(RESOURCES, node.id)
        if not node.is_reference:
            thing = thing.removesuffix("Collection")
        creates = builder.member.role is Role.CREATE
        stems = [thing, f"{thing} create"] if creates else [f"{thing} update"]
        key = f"{builder.member.role} {builder.member.operation.label}"
    else:
        thing = namer.names.model(builder.schema or builder.id)
        stems = [thing, f"{thing} definition"]
        if builder.partial:
            stems = [f"{thing} update", f"{thing} changes"]
    setting = sections.builders.get(key)
    return Wish(
        builder.id,
        Of.CLASS,
        [f"{stem} impl" for stem in stems],
        rank=0 if builder.node else 1,
        setting=Setting(f"{setting.text} impl", setting.origin) if setting else None,
    )


def _word(
    builder: Builder, setter: Setter, namer: Namer, sections: Sections
) -> tuple[str, Setting | None]:
    """What comes after `with` or `define`, and the setting that says so, if one does."""
    if setter.shortcut:
        return setter.shortcut, None
    field = setter.path[-1]
    setting = None
    if sections.setters:
        owners = (builder.schema, setter.holder, field.declared_by)
        setting = sections.setters.get(*(f"{owner}.{field.name}" for owner in owners))
    setting = setting or field_setting(sections, setter.holder, field)
    return setting.text if setting else namer.word_for(field), setting


def _phrase(does: Does, word: str) -> str:
    if does is Does.PUT:
        return (
            f"with {singular(word)}" if singular(word) != word else f"with {word} entry"
        )
    if does is Does.APPEND:
        return f"define {singular(word)}"
    return f"define {word}" if does is Does.DEFINE else f"with {word}"


def _setter_wish(
    builder: Builder, setter: Setter, namer: Namer, sections: Sections
) -> Wish:
    word, setting = _word(builder, setter, namer, sections)
    field = setter.path[-1]
    hints = [_phrase(setter.does, word)]
    if setter.does in (Does.PUT, Does.APPEND):
        hints.append(f"{hints[0]} entry")
    elif len(setter.path) > 1 and not setter.shortcut:
        hints.append(_phrase(setter.does, f"{setter.path[-2].name} {word}"))
    old = [] if setter.shortcut else old_field_names(sections, setter.holder, field)
    depth = 0 if setter.shortcut else len(setter.path)
    return Wish(
        setter.id,
        Of.SETTER,
        hints,
        rank=100 * (setter.does in (Does.PUT, Does.APPEND))
        + 2 * depth
        + (not word[:1].isalnum()),
        setting=Setting(hints[0], setting.origin) if setting else None,
        source=field.client_name,
        origin=field.origin,
        formerly=[
            namer.dialect.spell(Of.SETTER, _phrase(setter.does, each)) for each in old
        ],
    )
