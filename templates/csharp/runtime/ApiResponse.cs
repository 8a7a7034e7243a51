using System.IO;
using System.Net.Http;
using Sdk.Runtime;

namespace Sdk;

/// <summary>What the service answered.</summary>
public sealed class ApiResponse
{
    private readonly Lazy<(bool IsJson, JsonNode? Data)> _parsed;

    internal ApiResponse(Outgoing request, HttpResponseMessage message, byte[] content)
    {
        (Method, Url, Message, Content) = (request.Method, request.Url, message, content);
        Reason = message.ReasonPhrase ?? "";
        UnansweredBody = message.IsSuccessStatusCode && content is [] ? request.Arguments.Body : null;
        Headers = message
            .Headers.NonValidated.Concat(message.Content.Headers.NonValidated)
            .GroupBy(p => p.Key, p => p.Value.ToString(), StringComparer.OrdinalIgnoreCase)
            .ToDictionary(same => same.Key, same => string.Join(", ", same), StringComparer.OrdinalIgnoreCase);
        _parsed = new(() => (Json.TryParse(Text, out var data), data));
    }

    private ApiResponse(ApiResponse original, IReadOnlyDictionary<string, string> headers, byte[] content)
    {
        (Method, Url, Message, Headers, Content) = (original.Method, original.Url, original.Message, headers, content);
        _parsed = new(() => (Json.TryParse(Text, out var data), data));
    }

    /// <summary>The HTTP status.</summary>
    public int StatusCode => (int)Message.StatusCode;

    /// <summary>By name, in any letter case. The values of a repeated header are joined by commas.</summary>
    public IReadOnlyDictionary<string, string> Headers { get; }

    /// <summary>The body; empty if it was streamed.</summary>
    public byte[] Content { get; }

    /// <summary>The body as text.</summary>
    public string Text => new StreamReader(new MemoryStream(Content), Media.Charset(ContentType)).ReadToEnd();

    internal string Method { get; }

    internal Uri Url { get; }

    internal HttpResponseMessage Message { get; }

    internal string Reason { get; private init; } = "";

    /// <summary>The statuses of the redirects that led to it.</summary>
    internal int[] Redirects { get; set; } = [];

    /// <summary>The request's body, if this is a success with none of its own.</summary>
    internal object? UnansweredBody { get; }

    internal string ContentType => Header("content-type") ?? "";

    internal bool IsJson => _parsed.Value.IsJson;

    /// <summary>The body as JSON data, whatever its label says.</summary>
    internal JsonNode? Data => _parsed.Value.Data;

    /// <summary>The status, and nothing that could be secret.</summary>
    public override string ToString() => $"{StatusCode} {Reason}".Trim();

    /// <summary>A copy for an exception, without the secrets that the call sent.</summary>
    internal ApiResponse WithoutSecrets(Secrets secrets)
    {
        var (text, safe) = IsJson
            ? (Json.Write(Data), Json.Write(secrets.HideEchoes(Data)))
            : (Text, secrets.HideEcho(Text));
        var content = safe == text ? Content : Media.Charset(ContentType).GetBytes(safe);
        var headers = Headers.ToDictionary(
            p => p.Key,
            p => p.Key.ToLowerInvariant() == "set-cookie" ? Secrets.Mask : secrets.HideEcho(p.Value),
            StringComparer.OrdinalIgnoreCase
        );
        return new(this, headers, content) { Reason = secrets.HideEcho(Reason) };
    }

    internal string? Header(string name) => Headers.GetValueOrDefault(name) is { Length: > 0 } value ? value : null;
}

/// <summary>Collects the responses of calls until it is disposed, for their status and headers.</summary>
/// <remarks>
/// Each call, page and poll adds one: its last, after any retries and redirects. Calls of tasks that were
/// started earlier are not seen.
/// </remarks>
public sealed class ResponseCapture : IDisposable
{
    private static readonly AsyncLocal<ResponseCapture?> s_current = new();

    private readonly ResponseCapture? _outer = s_current.Value;
    private readonly System.Collections.Concurrent.ConcurrentQueue<ApiResponse> _responses = new();

    /// <summary>Starts to collect.</summary>
    public ResponseCapture() => s_current.Value = this;

    /// <summary>The responses so far, oldest first.</summary>
    public IReadOnlyList<ApiResponse> Responses => [.. _responses];

    /// <summary>The newest response.</summary>
    /// <exception cref="InvalidOperationException">There is none yet.</exception>
    public ApiResponse Last => _responses.Last();

    /// <summary>Stops collecting.</summary>
    public void Dispose() => s_current.Value = _outer;

    internal static void Record(ApiResponse response)
    {
        for (var capture = s_current.Value; capture is not null; capture = capture._outer)
        {
            capture._responses.Enqueue(response);
        }
    }
}
