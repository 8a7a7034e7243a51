using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Serialization.Metadata;

namespace BatchAI.Runtime;

/// <summary>JSON data. A node may also hold a file, on its way into a form.</summary>
internal static class Json
{
    private const int Deepest = 256;

    private static readonly JsonSerializerOptions s_writing = new()
    {
        Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
        MaxDepth = Deepest,
        // A node that holds a file is written by the file's converter, which this finds.
        TypeInfoResolver = new DefaultJsonTypeInfoResolver(),
    };

    public static JsonNode? Parse(string text)
    {
        using var document = JsonDocument.Parse(text, new() { MaxDepth = Deepest });
        return From(document.RootElement.Clone());
    }

    public static bool TryParse(string text, out JsonNode? data)
    {
        try
        {
            data = Parse(text);
            return true;
        }
        catch (JsonException)
        {
            data = null;
            return false;
        }
    }

    /// <summary>Unlike JsonNode.Parse, this bears a repeated name, and threads can share its result.</summary>
    public static JsonNode? From(JsonElement element) =>
        element.ValueKind switch
        {
            JsonValueKind.Object => Object(element.EnumerateObject().Select(p => (p.Name, From(p.Value)))),
            JsonValueKind.Array => new JsonArray([.. element.EnumerateArray().Select(From)]),
            JsonValueKind.String => JsonValue.Create(StringOf(element)),
            _ => JsonValue.Create(element),
        };

    public static JsonObject Object(IEnumerable<(string Name, JsonNode? Value)> members)
    {
        var made = new JsonObject();
        foreach (var (name, value) in members)
        {
            made[name] = value;
        }
        return made;
    }

    public static JsonNode? Copy(JsonNode? data) =>
        data switch
        {
            JsonObject members => Object(members.Select(p => (p.Key, Copy(p.Value)))),
            JsonArray items => new JsonArray([.. items.Select(Copy)]),
            _ => FileIn(data) is { } file ? JsonValue.Create(file) : data?.DeepClone(),
        };

    public static bool Same(JsonNode? one, JsonNode? other) =>
        (one, other) switch
        {
            (JsonObject a, JsonObject b) => a.Count == b.Count
                && a.All(p => b.TryGetPropertyValue(p.Key, out var value) && Same(p.Value, value)),
            (JsonArray a, JsonArray b) => a.Count == b.Count && a.Zip(b, Same).All(same => same),
            (JsonValue, JsonValue) when (FileIn(one) ?? FileIn(other)) is not null => FileIn(one) == FileIn(other),
            (JsonValue, JsonValue) => Write(one) == Write(other),
            _ => one is null && other is null,
        };

    public static string Write(JsonNode? data) => data?.ToJsonString(s_writing) ?? "null";

    public static FileContent? FileIn(JsonNode? data) =>
        data is JsonValue value && value.TryGetValue(out FileContent? file) ? file : null;

    public static string? String(JsonNode? data) =>
        data is JsonValue value && value.TryGetValue(out string? text) ? text : null;

    /// <summary>A string as it is, and anything else as JSON.</summary>
    public static string Text(JsonNode? data) => data is null ? "" : String(data) ?? Write(data);

    /// <summary>The member that some names lead to, or null.</summary>
    public static JsonNode? Dig(JsonNode? data, params string[] names) =>
        names.Aggregate(data, (holder, name) => (holder as JsonObject)?[name]);

    /// <summary>Whether the names lead to a member, even one that is null.</summary>
    public static bool Has(JsonNode? data, string[] names) =>
        Dig(data, names[..^1]) is JsonObject holder && holder.ContainsKey(names[^1]);

    public static IEnumerable<JsonNode> Leaves(JsonNode? data) =>
        data switch
        {
            JsonObject members => members.SelectMany(p => Leaves(p.Value)),
            JsonArray items => items.SelectMany(Leaves),
            _ => data is null ? [] : [data],
        };

    private static string StringOf(JsonElement element)
    {
        try
        {
            return element.GetString()!;
        }
        catch (InvalidOperationException)
        {
            // Text that was cut inside a surrogate pair. JSON's escapes are among these.
            return System.Text.RegularExpressions.Regex.Unescape(element.GetRawText()[1..^1]);
        }
    }
}
