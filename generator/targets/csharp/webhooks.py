"""The `WebhookReceiver` value that tells the runtime about an API's webhooks."""

from __future__ import annotations

from ...surface.webhooks import Event, Tags, Webhooks
from .code import any_of, call, given, initialized, list_of, literal
from .context import Context


def receiver_value(context: Context, webhooks: Webhooks) -> str:
    scheme, header, prefix, encoding = webhooks.signing
    signing = initialized(
        call("new", literal(scheme), literal(header)),
        Prefix=given(prefix),
        IsBase64=given(encoding == "base64"),
    )
    events = list_of(_event(context, each) for each in webhooks.events)
    return call("new", signing, literal(webhooks.variable), events)


def _event(context: Context, event: Event) -> str:
    return initialized(
        call("new", context.signatures.answer_type(event.type).typeof),
        Tags=_tags(event.tags),
        Headers=_tags(event.headers),
        Required=any_of(map(literal, event.required)),
    )


def _tags(tags: Tags) -> str | None:
    return any_of(
        call("new", literal(name), *map(literal, values))
        for name, values in tags.items()
    )
