/** Everything that the SDK throws, apart from the reason of an aborted signal. */

/** The base of all errors of this SDK. */
export class SdkError extends Error {
  constructor(message: string) {
    super(message);
    this.name = new.target.name;
  }
}

/** The call cannot be made as it was written. Nothing was sent. */
export class UsageError extends SdkError {}

/** A builder was sent or attached without a required field. */
export class MissingFieldError extends UsageError {}

/** A resource does not know the key that its URL needs. */
export class MissingKeyError extends UsageError {}

/** No complete response arrived. */
export class ApiConnectionError extends SdkError {}

/** The service did not answer within the client's `timeout`. */
export class ApiTimeoutError extends ApiConnectionError {}

/** A long-running operation passed its deadline. It may still finish. */
export class PollingTimeoutError extends SdkError {}

/** A webhook request is not signed by the secret, is too old, or cannot be read. */
export class WebhookError extends SdkError {}

/** The service answered with an error. */
export class ApiError extends SdkError {
  readonly status: number;
  readonly headers: Headers;
  /** JSON data, text or bytes. */
  readonly body: unknown;
  /** The service's name for the error, if it gave one. */
  readonly code: string | undefined;
  /** The service's own explanation, which `message` includes. */
  readonly detail: string | undefined;

  constructor(message: string, facts: Omit<ApiError, keyof Error>) {
    super(message);
    this.status = facts.status;
    this.headers = facts.headers;
    this.body = facts.body;
    this.code = facts.code;
    this.detail = facts.detail;
  }
}

/** Status 400. */
export class BadRequestError extends ApiError {}

/** Status 401, or a token endpoint's refusal. */
export class AuthenticationError extends ApiError {}

/** Status 403. */
export class PermissionDeniedError extends ApiError {}

/** Status 404. */
export class NotFoundError extends ApiError {}

/** Status 409. */
export class ConflictError extends ApiError {}

/** Status 412. */
export class PreconditionFailedError extends ApiError {}

/** Status 422. */
export class UnprocessableEntityError extends ApiError {}

/** Status 429. */
export class RateLimitError extends ApiError {}

/** Status 500 or above. */
export class ServerError extends ApiError {}

/** A long-running operation failed or was canceled. */
export class OperationFailedError extends ApiError {}

/** The service accepted the work, but the SDK cannot wait for it. It may finish. */
export class OperationPendingError extends ApiError {}

/** A response is not what the API describes, such as a web page in place of JSON. */
export class UnexpectedResponseError extends ApiError {}
