using System.Globalization;
using System.Net.Http;

namespace BatchAI.Runtime;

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

    /// <summary>Whether a second attempt can do no harm, even if the first one arrived.</summary>
    public static bool IsHarmless(Outgoing request, HttpRequestMessage message) =>
        request.Method is "GET" or "HEAD" or "OPTIONS" or "TRACE" or "PUT" or "DELETE" or "QUERY"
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

    /// <summary>The time to wait, after so many earlier retries.</summary>
    public static TimeSpan Delay(int retries, ApiResponse? response)
    {
        var usual = FirstDelay * Math.Pow(2, Math.Min(retries, 6)) * (0.75 + (Random.Shared.NextDouble() / 2));
        return TimeSpan.FromSeconds(Math.Min(AskedDelay(response) ?? usual, LongestDelay));
    }

    /// <summary>The seconds that a response asks its client to wait, if it says so legibly.</summary>
    public static double? AskedDelay(ApiResponse? response)
    {
        foreach (var (name, unit) in s_delayHeaders)
        {
            var text = response?.Header(name);
            if (
                double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number)
                && double.IsFinite(number)
            )
            {
                return Math.Max(number * unit, 0);
            }
            if (
                DateTimeOffset.TryParseExact(text, "R", CultureInfo.InvariantCulture, DateTimeStyles.None, out var date)
            )
            {
                return Math.Max((date - DateTimeOffset.UtcNow).TotalSeconds, 0);
            }
        }
        return null;
    }
}
