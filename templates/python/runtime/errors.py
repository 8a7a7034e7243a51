"""Everything that the SDK raises."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import httpx2


class SdkError(Exception):
    """The base of all errors of this SDK."""

    def __reduce__(self) -> tuple[Any, ...]:
        # The default calls the constructor again, without its keywords.
        return _restore, (type(self), self.args), self.__dict__


def _restore(kind: type[SdkError], args: tuple[object, ...]) -> SdkError:
    error = kind.__new__(kind)
    error.args = args
    return error


class UsageError(SdkError, ValueError):
    """The call cannot be made as it was written. Nothing was sent."""


class MissingFieldError(UsageError):
    """A builder was closed without a required field."""


class MissingKeyError(UsageError):
    """A resource does not know the key that its URL needs."""


class WebhookError(SdkError):
    """A webhook request cannot be trusted or read."""


class ApiConnectionError(SdkError):
    """No complete response arrived."""


class ApiTimeoutError(ApiConnectionError):
    """The service did not answer within the client's `timeout`."""


class PollingTimeoutError(SdkError, TimeoutError):
    """A long-running operation passed its deadline. It may still finish."""


class ApiError(SdkError):
    """The service answered with an error.

    Attributes:
        status_code: The HTTP status.
        body: A model where the API describes this error; else JSON data, text or bytes.
        response: The whole response.
        code: The service's name for the error, if it gave one.
        message: The service's explanation, if it gave one.
    """

    def __init__(
        self,
        text: str,
        *,
        response: httpx2.Response,
        body: Any = None,
        code: str | None = None,
        message: str | None = None,
    ) -> None:
        super().__init__(text)
        self.status_code = response.status_code
        self.response = response
        self.body = body
        self.code = code
        self.message = message


class BadRequestError(ApiError):
    """Status 400."""


class AuthenticationError(ApiError):
    """Status 401, or a token endpoint's refusal."""


class PermissionDeniedError(ApiError):
    """Status 403."""


class NotFoundError(ApiError):
    """Status 404."""


class ConflictError(ApiError):
    """Status 409."""


class PreconditionFailedError(ApiError):
    """Status 412."""


class UnprocessableEntityError(ApiError):
    """Status 422."""


class RateLimitError(ApiError):
    """Status 429."""


class ServerError(ApiError):
    """Status 500 or above."""


class OperationFailedError(ApiError):
    """A long-running operation failed or was canceled."""


class OperationPendingError(ApiError):
    """The service accepted the work, but the SDK cannot wait for it. It may finish."""


class UnexpectedResponseError(ApiError):
    """A response is not what the API describes, such as a web page in place of JSON."""


_BY_STATUS: dict[int, type[ApiError]] = {
    400: BadRequestError,
    401: AuthenticationError,
    403: PermissionDeniedError,
    404: NotFoundError,
    409: ConflictError,
    412: PreconditionFailedError,
    422: UnprocessableEntityError,
    429: RateLimitError,
}


def error_class(status: int) -> type[ApiError]:
    """The error that stands for an HTTP status."""
    return ServerError if status >= 500 else _BY_STATUS.get(status, ApiError)
