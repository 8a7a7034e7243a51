using System.Globalization;
using System.Net.Http;
using System.Net.Http.Headers;

namespace Sdk.Runtime;

/// <summary>When a request may be sent again, and after how long.</summary>
internal static class Retries
{
    private const double FirstDelay = 0.5;
    private const double LongestDelay = 60;

    private static readonly string[] s_idempotencyKeys =
    [
        "idempotency-key",
        "x-idempotency-key",
        "repeatability-request-id",
    ];

    private static readonly (string Name, double Unit)[] s_delayHeaders =
    [
        ("retry-after", 1),
        ("retry-after-ms", 1e-3),
        ("x-ms-retry-after-ms", 1e-3),
    ];

    public static bool IsIdempotent(string method) =>
        method is "GET" or "HEAD" or "OPTIONS" or "TRACE" or "PUT" or "DELETE" or "QUERY";

    /// <summary>Whether a second attempt can do no harm, even if the first one arrived.</summary>
    public static bool IsHarmless(Outgoing request, HttpRequestMessage message) =>
        IsIdempotent(request.Method)
        || request.Session.Options.RetryAllMethods
        || request.TokenOrigin is not null
        || s_idempotencyKeys.Any(name =>
            message.Headers.NonValidated.TryGetValues(name, out var key) && $"{key}" != ""
        );

    public static bool WasNeverSent(Exception error) =>
        error
            is HttpRequestException
            {
                HttpRequestError: HttpRequestError.ConnectionError
                    or HttpRequestError.NameResolutionError
                    or HttpRequestError.SecureConnectionError,
            };

    // GitHub reports its secondary rate limit as a 403 with Retry-After.
    public static bool MayPass(ApiResponse response) =>
        response.StatusCode is 408 or 500 or 502 or 503 or 504
        || (response.StatusCode >= 400 && AskedDelay(response) is not null);

    /// <summary>Whether the wait that a response asks for is longer than a call should take.</summary>
    public static bool AsksTooLong(ApiResponse response) => AskedDelay(response) > LongestDelay;

    /// <summary>The time to wait, after so many earlier retries.</summary>
    public static TimeSpan Delay(int retries, ApiResponse? response)
    {
        var usual = FirstDelay * Math.Pow(2, Math.Min(retries, 6)) * (0.75 + (Random.Shared.NextDouble() / 2));
        return TimeSpan.FromSeconds(AskedDelay(response) ?? Math.Min(usual, LongestDelay));
    }

    /// <summary>The longest wait in seconds that a response's headers ask for, if any.</summary>
    public static double? AskedDelay(ApiResponse? response) =>
        (
            from header in s_delayHeaders
            let whole = response?.Header(header.Name) ?? ""
            // A header that was sent twice arrives joined by a comma.
            from text in whole.Split(',').Append(whole)
            let seconds = Seconds(text, header.Unit, response?.Header("date"))
            select seconds < 0 ? 0 : seconds
        ).Max();

    /// <summary>A number, or the time until a date by the server's clock. Null if neither.</summary>
    private static double? Seconds(string text, double unit, string? sentAt) =>
        double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) && !double.IsNaN(number)
            ? number * unit
            : (Date(text) - (Date(sentAt) ?? DateTimeOffset.UtcNow))?.TotalSeconds;

    /// <summary>A date in any of HTTP's three forms.</summary>
    private static DateTimeOffset? Date(string? text) =>
        RetryConditionHeaderValue.TryParse(text, out var value) ? value.Date : null;
}
