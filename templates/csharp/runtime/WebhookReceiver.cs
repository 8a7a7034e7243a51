using System.Net;
using System.Text;
using System.Text.Json;

namespace Sdk.Runtime;

/// <summary>The values that a field or a header may have. With none, it must be absent.</summary>
internal sealed record WebhookTag(string Name, params object[] Values);

/// <summary>A model, a list or bytes, and how to tell that a payload is one.</summary>
internal sealed record WebhookType(Type Type)
{
    public WebhookTag[] Tags { get; init; } = [];

    public WebhookTag[] Headers { get; init; } = [];

    /// <summary>The fields that a payload must have if no tag or header names its type.</summary>
    public string[] Required { get; init; } = [];

    /// <summary>How many tags and headers name this type, or -1 if it is another.</summary>
    public int Score(JsonNode data, Func<string, string?> headers)
    {
        if (data is not JsonObject fields || !Type.IsAssignableTo(typeof(ApiModel)))
        {
            return data is JsonArray && Codec.ItemType(Type) is not null ? 0 : -1;
        }
        var matches = Tags.Select(tag => (tag.Values, Given: fields[tag.Name]))
            .Concat(Headers.Select(tag => (tag.Values, Given: (JsonNode?)headers(tag.Name))))
            .Where(each => each.Given is not null)
            .Select(each => each.Values.Any(value => Json.Same(Codec.Encode(value), each.Given)))
            .ToList();
        var fits = matches.Count > 0 ? !matches.Contains(false) : Required.All(fields.ContainsKey);
        return fits ? matches.Count : -1;
    }
}

/// <summary>Turns a request that the service has sent into a typed event.</summary>
/// <param name="Signing">How requests are signed.</param>
/// <param name="Variable">The environment variable that holds the secret.</param>
/// <param name="Events">What the service may send.</param>
internal sealed record WebhookReceiver(WebhookSigning Signing, string Variable, WebhookType[] Events)
{
    public OneOf Unwrap(byte[] body, Func<string, string?> headers, string?[]? secrets, TimeSpan? tolerance)
    {
        secrets ??= [System.Environment.GetEnvironmentVariable(Variable)?.Trim()];
        // Anyone could sign with an empty key.
        string[] keys = [.. secrets.OfType<string>().Where(each => !string.IsNullOrWhiteSpace(each))];
        if (keys.Length == 0)
        {
            throw new WebhookException($"There is no secret. Pass one, or set {Variable}.");
        }
        Signing.Check(body, headers, keys, tolerance ?? TimeSpan.FromMinutes(5));
        try
        {
            return new OneOf(Typed(Data(body, headers("content-type")), headers));
        }
        catch (JsonException)
        {
            return Events.Any(each => each.Type == typeof(byte[]))
                ? new OneOf(body)
                : throw new WebhookException("The body is signed, but it is not JSON.");
        }
    }

    /// <summary>Finds a header whatever its letter case. A value is text, or a list of texts.</summary>
    public static Func<string, string?> Lookup<T>(IEnumerable<KeyValuePair<string, T>> headers) =>
        name =>
            headers
                .Where(p => p.Key.Equals(name, StringComparison.OrdinalIgnoreCase))
                .Select(p => p.Value is IEnumerable<string> values ? string.Join(',', values) : p.Value?.ToString())
                .LastOrDefault();

    private static JsonNode? Data(byte[] body, string? contentType)
    {
        var text = Encoding.UTF8.GetString(body).TrimStart('\uFEFF');
        if (Json.TryParse(text, out var data))
        {
            return data;
        }
        var pairs = text.Split('&').Select(pair => pair.Split('=', 2)).ToList();
        if (Media.Essence(contentType ?? "") != Media.Form || pairs.Any(pair => pair.Length < 2))
        {
            throw new JsonException();
        }
        var fields = pairs.ToLookup(pair => WebUtility.UrlDecode(pair[0]), pair => WebUtility.UrlDecode(pair[1]));
        // GitHub and Slack send their JSON as a form's one field.
        return fields.Count == 1 && fields.Contains("payload")
            ? Json.Parse(fields["payload"].First())
            : Json.Object(fields.Select(f => (f.Key, Codec.Encode(f.Count() > 1 ? f.ToList() : f.First()))));
    }

    private object? Typed(JsonNode? data, Func<string, string?> headers)
    {
        if (data is null)
        {
            return null;
        }
        var best = Events.GroupBy(each => each.Score(data, headers), each => each.Type).MaxBy(each => each.Key);
        Type[] types = best is { Key: >= 0 } ? [.. best.Distinct()] : [];
        return Codec.Decode(data, types is [var only] ? only : Variants.BestOf(types, data, null));
    }
}
