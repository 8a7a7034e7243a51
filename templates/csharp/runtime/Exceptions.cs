namespace Sdk;

/// <summary>The base of all exceptions of this SDK.</summary>
public class SdkException(string message) : Exception(message);

/// <summary>The call cannot be made as it was written. Nothing was sent.</summary>
public class UsageException(string message) : SdkException(message);

/// <summary>A builder was closed without a required field.</summary>
public sealed class MissingRequiredFieldException(string message) : UsageException(message);

/// <summary>A resource does not know the key that its URL needs.</summary>
public sealed class MissingKeyException(string message) : UsageException(message);

/// <summary>A webhook request cannot be trusted or read.</summary>
public sealed class WebhookException(string message) : SdkException(message);

/// <summary>No complete response arrived.</summary>
public class ApiConnectionException(string message) : SdkException(message);

/// <summary>The service did not answer within the client's timeout.</summary>
public sealed class ApiTimeoutException(string message) : ApiConnectionException(message);

/// <summary>A long-running operation passed its deadline. It may still finish.</summary>
public sealed class PollingTimeoutException(string message) : SdkException(message);

/// <summary>The service answered with an error. The secrets that the call sent are hidden.</summary>
public class ApiException(string message, ApiResponse response) : SdkException(message)
{
    /// <summary>The whole response.</summary>
    public ApiResponse Response { get; internal set; } = response;

    /// <summary>The HTTP status.</summary>
    public int StatusCode => Response.StatusCode;

    /// <summary>A model where the API describes this error; else JSON data, text or bytes.</summary>
    public object? Body { get; internal set; }

    /// <summary>The service's name for the error, if it gave one.</summary>
    public string? Code { get; internal set; }

    /// <summary>The service's explanation, if it gave one.</summary>
    public string? ServiceMessage { get; internal set; }

    internal static ApiException ForStatus(string message, ApiResponse response) =>
        response.StatusCode switch
        {
            400 => new BadRequestException(message, response),
            401 => new AuthenticationException(message, response),
            403 => new PermissionDeniedException(message, response),
            404 => new NotFoundException(message, response),
            409 => new ConflictException(message, response),
            412 => new PreconditionFailedException(message, response),
            422 => new UnprocessableEntityException(message, response),
            429 => new RateLimitException(message, response),
            >= 500 => new ServerException(message, response),
            _ => new ApiException(message, response),
        };
}

/// <summary>Status 400.</summary>
public sealed class BadRequestException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>Status 401, or a token endpoint's refusal.</summary>
public sealed class AuthenticationException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>Status 403.</summary>
public sealed class PermissionDeniedException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>Status 404.</summary>
public sealed class NotFoundException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>Status 409.</summary>
public sealed class ConflictException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>Status 412.</summary>
public sealed class PreconditionFailedException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>Status 422.</summary>
public sealed class UnprocessableEntityException(string message, ApiResponse response)
    : ApiException(message, response);

/// <summary>Status 429.</summary>
public sealed class RateLimitException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>Status 500 or above.</summary>
public sealed class ServerException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>A long-running operation failed or was canceled.</summary>
public sealed class OperationFailedException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>The service accepted the work, but the SDK cannot wait for it. It may still finish.</summary>
public sealed class OperationPendingException(string message, ApiResponse response) : ApiException(message, response);

/// <summary>A response is not what the API describes, such as a web page in place of JSON.</summary>
public sealed class UnexpectedResponseException(string message, ApiResponse response) : ApiException(message, response);
