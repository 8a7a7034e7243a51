"""How TypeScript spells names, and which ones it keeps for itself."""

from __future__ import annotations

from collections.abc import Collection, Set
from functools import cache

from ...core.words import pascal, words
from ...name.dialect import Of
from .imports import IMPORTABLE


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_GLOBALS = _names("Object Omit Partial Promise Symbol Uint8Array")
"""What generated code, or the JavaScript that is compiled from it, relies on."""
_CLASSES = _GLOBALS | IMPORTABLE | _names("Inner Next Parent")
# `await` takes an object with a `then` for a promise.
_OBJECT = _names("constructor then toJSON toString valueOf")
_NODE = _OBJECT | _names("parent withOptions")
CLIENT_OPTIONS = _names(
    "baseUrl fetch headers logger maxRetries pollingInterval pollingTimeout "
    "query retryAllMethods timeout trustedOrigins"
)
# What `index.ts` exports; a test holds it to that.
EXPORTED = _names(
    "ApiConnectionError ApiError ApiTimeoutError AuthenticationError BadRequestError "
    "BaseOptions BasicAuth BearerAuth CallOptions ClientOptions ConflictError Download "
    "Identified MissingFieldError MissingKeyError NotFoundError OperationFailedError "
    "OperationPendingError Page Pager PermissionDeniedError Poller PollingTimeoutError "
    "PreconditionFailedError Progress RateLimitError RequestOptions ResponseInfo SdkError "
    "Secret ServerError ServerEvent Stream TokenCredential UnexpectedResponseError "
    "UnprocessableEntityError Upload UsageError VERSION WaitOptions WebhookError"
)
_RESERVED = {
    Of.CLIENT: EXPORTED,
    Of.MODEL: _names("Upload Uint8Array"),
    Of.GROUP: _OBJECT,
    Of.OPERATION: _OBJECT,
    Of.PARAMETER: _OBJECT | _names("onResponse signal"),
    Of.KEYWORD: _OBJECT | CLIENT_OPTIONS,
    Of.CLASS: _CLASSES,
    Of.STAGE: _CLASSES,
    Of.RESOURCE: _CLASSES,
    Of.CLIENT_MEMBER: _OBJECT | _names("inner request withOptions"),
    Of.COLLECTION_MEMBER: _NODE
    | _names("list get define create beginCreate deleteAll beginDeleteAll"),
    Of.RESOURCE_MEMBER: _NODE
    | _names("inner get stream refresh update beginUpdate delete beginDelete"),
    Of.SETTER: _NODE | _names("inner"),
}


class TypeScriptDialect:
    passes_by_position = False

    def spell(self, of: Of, text: str) -> str:
        return _spell(of, text)

    def reserved(self, of: Of, owner: str) -> Set[str]:
        return _RESERVED.get(of, frozenset())

    def claims(self, of: Of, name: str) -> Collection[str]:
        return (name, f"{name}Ref") if of is Of.RESOURCE else (name,)


@cache
def _spell(of: Of, text: str) -> str:
    if of in (Of.MODEL, Of.RESOURCE, Of.CLASS, Of.STAGE):
        name = _starting_well(pascal(text), "N")
        return name + of.title() if name in _RESERVED[of] else name
    first, *others = words(text)
    return _starting_well(first + "".join(map(str.capitalize, others)), "n")


def _starting_well(name: str, prefix: str) -> str:
    return name if name[:1].isalpha() else prefix + name
