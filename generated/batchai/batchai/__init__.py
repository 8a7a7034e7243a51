"""Trains machine learning models on clusters of Azure machines."""

from . import builders, models, resources
from ._client import AsyncClient, Client
from ._runtime.errors import (
    ApiConnectionError,
    ApiError,
    ApiTimeoutError,
    AuthenticationError,
    BadRequestError,
    ConflictError,
    MissingFieldError,
    MissingKeyError,
    NotFoundError,
    OperationFailedError,
    OperationPendingError,
    PermissionDeniedError,
    PollingTimeoutError,
    PreconditionFailedError,
    RateLimitError,
    SdkError,
    ServerError,
    UnexpectedResponseError,
    UnprocessableEntityError,
    UsageError,
)
from ._runtime.model import ApiModel
from ._runtime.paging import AsyncPager, Page, Pager
from ._runtime.polling import AsyncPoller, Poller
from ._runtime.session import capture_responses
from ._runtime.streaming import (
    AsyncDownload,
    AsyncStream,
    Download,
    ServerEvent,
    Stream,
)
from ._runtime.tracking import Progress

__all__ = [
    "ApiConnectionError",
    "ApiError",
    "ApiModel",
    "ApiTimeoutError",
    "AsyncClient",
    "AsyncDownload",
    "AsyncPager",
    "AsyncPoller",
    "AsyncStream",
    "AuthenticationError",
    "BadRequestError",
    "Client",
    "ConflictError",
    "Download",
    "MissingFieldError",
    "MissingKeyError",
    "NotFoundError",
    "OperationFailedError",
    "OperationPendingError",
    "Page",
    "Pager",
    "PermissionDeniedError",
    "Poller",
    "PollingTimeoutError",
    "PreconditionFailedError",
    "Progress",
    "RateLimitError",
    "SdkError",
    "ServerError",
    "ServerEvent",
    "Stream",
    "UnexpectedResponseError",
    "UnprocessableEntityError",
    "UsageError",
    "builders",
    "capture_responses",
    "models",
    "resources",
]
