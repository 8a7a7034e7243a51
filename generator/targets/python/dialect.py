"""How Python spells names, and which ones it keeps for itself."""

from __future__ import annotations

import keyword
from collections.abc import Collection, Set
from functools import cache

from ...core.words import pascal, snake
from ...name.dialect import Of

_KEYWORDS = frozenset(keyword.kwlist)
# What pydantic's BaseModel and the runtime's ApiModel have; a test holds it to them.
_MODEL = _KEYWORDS | frozenset(
    "additional_properties blank construct copy dict from_dict from_orm json mro "
    "model_computed_fields model_config model_construct model_copy model_dump "
    "model_dump_json model_extra model_fields model_fields_set model_json_schema "
    "model_parametrized_name model_post_init model_rebuild model_validate "
    "model_validate_json model_validate_strings parse_file parse_obj parse_raw register "
    "schema schema_json self to_dict to_json update_forward_refs validate".split()
)
_IN_MODELS = _KEYWORDS | frozenset(
    "Annotated Any ApiModel Base64UrlBytes FileContent HttpDate Literal OpenIntEnum "
    "OpenStrEnum Renamed Tagged TypeAliasType UnixTime Wire".split()
)
_IN_RESOURCES = _KEYWORDS | frozenset(
    "Any ApiModel AsyncClient Base64UrlBytes ClassVar Client Download FileContent HttpDate Inner "
    "KeyFinder Literal Mapping NodeBase Pager Poller ReferenceBase ResourceBase Self "
    "Sequence ServerEvent Stream UnixTime Upload AsyncDownload AsyncInner AsyncPager "
    "AsyncPoller AsyncStream AsyncUpload".split()
)
# The classes at the top of the package; a test holds it to them.
_EXPORTED = frozenset(
    "ApiConnectionError ApiError ApiModel ApiTimeoutError AsyncClient AsyncDownload "
    "AsyncPager AsyncPoller AsyncStream AuthenticationError BadRequestError ConflictError "
    "Download MissingFieldError MissingKeyError NotFoundError OperationFailedError "
    "OperationPendingError Page Pager PermissionDeniedError Poller PollingTimeoutError PreconditionFailedError "
    "Progress RateLimitError SdkError ServerError ServerEvent Stream "
    "UnexpectedResponseError UnprocessableEntityError UsageError WebhookError".split()
)
CLIENT_OPTIONS = {
    "base_url": "str",
    "http_client": "httpx2.{Async}Client",
    "timeout": "float | httpx2.Timeout",
    "max_retries": "int",
    "headers": "Mapping[str, str]",
    "query": "Mapping[str, object]",
    "polling_interval": "float",
    "polling_timeout": "float",
    "retry_all_methods": "bool",
    "trusted_origins": "Sequence[str]",
}
_RESERVED = {
    Of.MODEL: _IN_MODELS,
    Of.FIELD: _MODEL,
    Of.RESOURCE: _IN_RESOURCES,
    Of.CLASS: _KEYWORDS | {"Operations", "AsyncOperations"},
    Of.CLIENT: _KEYWORDS | _EXPORTED,
    Of.PARAMETER: _KEYWORDS | {"self"},
    Of.KEYWORD: _KEYWORDS | {"self", "super", "credentials", "values", *CLIENT_OPTIONS},
    Of.CLIENT_MEMBER: _KEYWORDS | {"inner", "with_options", "close", "aclose"},
    Of.COLLECTION_MEMBER: _KEYWORDS
    | set(
        "parent list get define create begin_create delete_all begin_delete_all".split()
    ),
    Of.RESOURCE_MEMBER: _KEYWORDS
    | set(
        "parent inner get stream refresh update begin_update delete begin_delete".split()
    ),
}
_CLASSES = {
    Of.RESOURCE: ("{}", "{}Ref", "Async{}", "Async{}Ref"),
    Of.CLASS: ("{}", "Async{}"),
    Of.STAGE: ("{}", "Async{}"),
}
"""The classes that are declared for one name."""


class PythonDialect:
    passes_by_position = False

    @staticmethod
    @cache
    def spell(of: Of, text: str) -> str:
        if of in (Of.MODEL, Of.RESOURCE, Of.CLASS, Of.STAGE):
            name = _starting_well(pascal(text), "N")
            return name + of.title() if name in _RESERVED.get(of, ()) else name
        if of is Of.ENUM_VALUE:
            return _starting_well(snake(text).upper(), "VALUE_")
        return _starting_well(snake(text), "n")

    def reserved(self, of: Of, owner: str) -> Set[str]:
        return _RESERVED.get(of, _KEYWORDS)

    def claims(self, of: Of, name: str) -> Collection[str]:
        if of not in _CLASSES:
            return (name,)
        return [form.format(name) for form in _CLASSES[of]]


def _starting_well(name: str, prefix: str) -> str:
    return name if name[:1].isidentifier() else prefix + name
