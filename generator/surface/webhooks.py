"""The events that a service sends: how each is recognised, and how all are signed."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..core.config import WebhookSettings
from ..core.words import snake, squashed
from ..infer.answers import objects_of
from ..model.api import Api
from ..model.operations import Format, Webhook
from ..model.types import (
    AliasType,
    Constant,
    EnumType,
    Field,
    ListOf,
    Named,
    ObjectType,
    Primitive,
    Scalar,
    Type,
    UnionOf,
    without_null,
)
from .analysis import Analysis
from .client import variable_name

Tags = Mapping[str, tuple[Scalar, ...]]
_TYPE_FIELDS = (
    *("type", "eventtype", "event", "eventname", "eventcode", "topic", "action"),
    *("notificationtype", "webhooktype", "kind"),
)
"""What payloads call the field that names their event, likeliest first."""


class Signing(NamedTuple):
    """How the HMAC-SHA256 of a request is sent."""

    scheme: str
    """`standard` and `stripe` sign the time too; `hmac` signs the body alone."""
    header: str
    prefix: str = ""
    encoding: str = "hex"


_SIGNINGS = {
    "standard": Signing("standard", "webhook-signature", encoding="base64"),
    "stripe": Signing("stripe", "stripe-signature"),
    "github": Signing("hmac", "x-hub-signature-256", "sha256="),
    "hmac": Signing("hmac", "x-signature"),
}


@dataclass(frozen=True, slots=True)
class Event:
    """A payload is this event if it contradicts no tag or header, and either matches
    one or has the required fields. The event that matches the most of them wins."""

    type: Type
    """An object, a list, or BINARY for any payload that is not JSON or a form."""
    tags: Tags = field(default_factory=dict)
    """The values that a field may have. With none, the field must be absent."""
    headers: Tags = field(default_factory=dict)
    """The same for headers, by lower-case name."""
    required: tuple[str, ...] = ()


class Webhooks(NamedTuple):
    signing: Signing
    variable: str
    """The environment variable that holds the secret."""
    events: list[Event]

    @property
    def types(self) -> list[Type]:
        return list(dict.fromkeys(each.type for each in self.events))


def webhooks_of(analysis: Analysis, package: str) -> Webhooks | None:
    """None if the spec has no webhooks or callbacks, and the configuration asks for none."""
    api, settings = analysis.api, analysis.webhooks
    if not (api.webhooks or settings):
        return None
    settings = settings or WebhookSettings()
    usual = _SIGNINGS[settings.scheme]
    signing = Signing(
        usual.scheme,
        settings.header.lower() or usual.header,
        settings.prefix or usual.prefix,
        settings.encoding or usual.encoding,
    )
    variable = settings.env or variable_name(package, "webhook secret")
    return Webhooks(signing, variable, _events(api, settings.scheme))


class _Payload(NamedTuple):
    webhook: Webhook
    model: ObjectType
    listed: Tags
    """The values of each field that can have only certain ones."""
    discriminators: set[str]


def _events(api: Api, scheme: str) -> list[Event]:
    types = [
        (webhook, content.type)
        for webhook in api.webhooks
        for content in webhook.payloads
        if content.format in (Format.JSON, Format.FORM)
    ]
    payloads = [each for pair in types for each in _payloads(api, *pair)]
    constants = {
        (name, values) for each in payloads for name, values in each.listed.items()
    }
    # A constant that differs between events tells them apart, whatever it is called.
    differing = Counter(name for name, values in constants if len(values) == 1)
    tags = [_tags(each, differing) for each in payloads]
    tag_names = sorted({name for each in tags for name in each})
    shapes = Counter({p.model.id: _shape(p.model) for p in payloads}.values())
    events = []
    for payload, own in zip(payloads, tags, strict=True):
        model, headers = payload.model, dict(payload.webhook.headers)
        if scheme == "github" and not headers and own.keys() <= {"action"}:
            headers = {"x-github-event": _github_names(payload.webhook, own)}
        required = tuple(each.name for each in model.fields if each.required)
        event = Event(Named(model.id), own, headers, required)
        if own or headers:
            events.append(event)
            continue
        named, is_sure = _by_name(api, payload) if shapes.total() > 1 else ({}, False)
        if named:
            events.append(replace(event, tags=named))
        # Left to its shape, it must not pass for another event or for a new one.
        if not is_sure and shapes[_shape(model)] == 1:
            foreign = {name: () for name in tag_names if not model.field(name)}
            events.append(replace(event, tags=foreign))
    events += [
        Event(t) for _, each in types if isinstance(t := api.resolve(each), ListOf)
    ]
    formats = {content.format for each in api.webhooks for content in each.payloads}
    if formats - {Format.JSON, Format.FORM}:
        events.append(Event(Primitive.BINARY))
    by_type: dict[Type, list[Event]] = defaultdict(list)
    distinct = []
    for each in events:
        if each not in by_type[each.type]:
            by_type[each.type].append(each)
            distinct.append(each)
    return distinct


def _payloads(api: Api, webhook: Webhook, type_: Type) -> Iterator[_Payload]:
    union = without_null(type_)
    alias = api.types[union.id] if isinstance(union, Named) else None
    outer = alias.discriminator if isinstance(alias, AliasType) else None
    for model in objects_of(api, type_):
        listed = {f.name: found for f in model.fields if (found := _listed(api, f))}
        bases = (api.object(Named(id_)) for id_ in (model.id, *model.bases))
        discriminators = [*(each.discriminator for each in bases if each), outer]
        for each in filter(None, discriminators):
            mapped = tuple(value for value, id_ in each.mapping if id_ == model.id)
            if mapped and not model.discriminator:
                listed[each.property] = mapped
        names = {each.property for each in discriminators if each}
        yield _Payload(webhook, model, listed, names)


def _listed(api: Api, of: Field) -> tuple[Scalar, ...]:
    """The values that a field can have; none if it is open."""
    resolved = api.resolve(of.type)
    values: list[Scalar] = []
    for each in resolved.members if isinstance(resolved, UnionOf) else [resolved]:
        definition = api.types[each.id] if isinstance(each, Named) else None
        if isinstance(each, Constant):
            values.append(each.value)
        elif isinstance(definition, EnumType):
            values += [member.value for member in definition.values]
        else:
            return ()
    return tuple(values)


def _tags(payload: _Payload, differing: Counter[str]) -> Tags:
    """Other fields with listed values, such as a status, may gain new ones."""
    return {
        name: values
        for name, values in payload.listed.items()
        if name in payload.discriminators
        or squashed(name) in _TYPE_FIELDS
        or (len(values) == 1 and differing[name] > 1)
    }


def _type_field(model: ObjectType) -> Field | None:
    fields = {squashed(each.name): each for each in model.fields}
    return next((fields[name] for name in _TYPE_FIELDS if name in fields), None)


def _by_name(api: Api, payload: _Payload) -> tuple[Tags, bool]:
    """The webhook's name as the value of an open type field, and whether that is sure."""
    name, own = payload.webhook.name, _type_field(payload.model)
    if not own or payload.discriminators or api.resolve(own.type) != Primitive.STRING:
        return {}, False
    for example in (own.facets.get("default"), *own.facets.get("examples", ())):
        if isinstance(example, str) and squashed(example) == squashed(name):
            return {own.name: (example,)}, True
    return {own.name: (name,)}, "." in name


def _shape(model: ObjectType) -> frozenset[tuple[str, Type]]:
    return frozenset((each.name, each.type) for each in model.fields)


def _github_names(webhook: Webhook, tags: Tags) -> tuple[str, ...]:
    """In GitHub's scheme, `pull-request/opened` comes with the header `pull_request`."""
    group, is_grouped, _ = webhook.operation_id.partition("/")
    name = snake(group if is_grouped else webhook.name)
    for action in () if is_grouped else tags.get("action", ()):
        name = name.removesuffix(f"_{snake(str(action))}")
    return (name,)
