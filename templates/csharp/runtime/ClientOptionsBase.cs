using System.Net.Http;

namespace Sdk;

/// <summary>The options that every client has.</summary>
public abstract record ClientOptionsBase
{
    /// <summary>Replaces the service's URL, base path included. By default, the package's _BASE_URL variable.</summary>
    public Uri? BaseUrl { get; init; }

    /// <summary>Sends the requests. It is never changed or disposed.</summary>
    /// <remarks>
    /// The SDK follows redirects and keeps cookies itself, so that credentials stay with their origin and identity.
    /// If the handler is inside others, as IHttpClientFactory's is, turn off its AllowAutoRedirect and UseCookies:
    /// a request whose credentials it could pass on is refused.
    /// </remarks>
    public HttpClient? HttpClient { get; init; }

    /// <summary>How long one attempt may take; for a streamed answer, until its headers arrive.</summary>
    public TimeSpan Timeout { get; init; } = TimeSpan.FromSeconds(100);

    /// <summary>How often a request that failed harmlessly is sent again.</summary>
    public int MaxRetries { get; init; } = 3;

    /// <summary>Whether to retry requests that may not be safe to repeat.</summary>
    public bool RetryAllMethods { get; init; }

    /// <summary>Sent with every request to the service. A Content-Type here decides how bodies are written.</summary>
    public IReadOnlyDictionary<string, string>? Headers { get; init; }

    /// <summary>Added to the query of every request, whether the API lists it or not. A name may repeat.</summary>
    public IEnumerable<KeyValuePair<string, string>>? Query { get; init; }

    /// <summary>The time between polls, whatever the service suggests.</summary>
    public TimeSpan? PollingInterval { get; init; }

    /// <summary>How long to wait for a long-running operation.</summary>
    public TimeSpan? PollingTimeout { get; init; }

    /// <summary>Other origins that may be sent the credentials.</summary>
    public IReadOnlyList<Uri>? TrustedOrigins { get; init; }

    /// <summary>Is given a line for each request, response, retry and poll. No line holds a secret.</summary>
    /// <example><c>DebugLog = line => logger.LogDebug("{Line}", line)</c></example>
    public Action<string>? DebugLog { get; init; }

    /// <summary>No option's value, since any may be secret.</summary>
    public sealed override string ToString() => GetType().Name;
}
