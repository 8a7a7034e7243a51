"""The `Receiver(...)` value that tells the runtime about an API's webhooks."""

from __future__ import annotations

from ...model.types import Primitive, Type
from ...surface.webhooks import Event, Tags, Webhooks
from .annotations import joined
from .code import call, dict_of, list_of, literal, strings
from .context import Context


def event_annotation(context: Context, webhooks: Webhooks) -> str:
    return joined(_annotation(context, each) for each in webhooks.types)


def receiver_value(context: Context, webhooks: Webhooks) -> str:
    scheme, header, prefix, encoding = webhooks.signing
    signing = call(
        "Signing",
        literal(scheme),
        literal(header),
        prefix=prefix and literal(prefix),
        encoding=None if encoding == "hex" else literal(encoding),
    )
    events = list_of(_event(context, each) for each in webhooks.events)
    return call("Receiver", signing, literal(webhooks.variable), events)


def _annotation(context: Context, type_: Type) -> str:
    return "bytes" if type_ is Primitive.BINARY else context.types.held(type_)


def _event(context: Context, event: Event) -> str:
    return call(
        "EventType",
        literal(_annotation(context, event.type)),
        tags=_tags(event.tags),
        headers=_tags(event.headers),
        required=strings(event.required) if event.required else None,
    )


def _tags(tags: Tags) -> str | None:
    pairs = [(name, list_of(map(literal, values))) for name, values in tags.items()]
    return dict_of(pairs) if pairs else None
