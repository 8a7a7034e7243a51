using System.Text;
using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>Media types.</summary>
internal static class Media
{
    public const string Json = "application/json";
    public const string Form = "application/x-www-form-urlencoded";
    public const string Binary = "application/octet-stream";
    public const string Events = "text/event-stream";

    /// <summary>A media type without its parameters, in lower case.</summary>
    public static string Essence(string mediaType) => mediaType.Split(';')[0].Trim().ToLowerInvariant();

    /// <summary>A media type's name and each of its parameters.</summary>
    public static HashSet<string> Words(string mediaType) => [.. Regex.Replace(mediaType, "[\\s\"]", "").ToLowerInvariant().Split(';')];

    /// <summary>Whether it is a sequence of JSON values.</summary>
    public static bool IsLines(string mediaType) =>
        Regex.IsMatch(Essence(mediaType), @"(ndjson|jsonl|json-?lines|json-seq|stream\+json)$");

    // AWS has application/x-amz-json-1.1.
    public static bool IsJson(string mediaType) =>
        Regex.IsMatch(Essence(mediaType), "([/+]|/x-)json$|amz-json") && !IsLines(mediaType);

    // Kubernetes has application/json;stream=watch.
    public static bool IsStream(string mediaType) =>
        IsLines(mediaType) || Essence(mediaType) == Events || mediaType.Contains("stream=");

    public static bool IsText(string mediaType) =>
        Regex.IsMatch(Essence(mediaType), "^text/|([/+]xml|yaml|/javascript|urlencoded)$")
        || IsJson(mediaType) || IsLines(mediaType) || mediaType.Contains("charset=", StringComparison.OrdinalIgnoreCase);

    /// <summary>The encoding that its charset names, or UTF-8.</summary>
    public static Encoding Charset(string mediaType)
    {
        var name = Regex.Match(mediaType, "(?i)charset=\"?([\\w-]+)").Groups[1].Value;
        try
        {
            return name == "" ? Encoding.UTF8 : CodePagesEncodingProvider.Instance.GetEncoding(name) ?? Encoding.GetEncoding(name);
        }
        catch (Exception error) when (error is ArgumentException or NotSupportedException)
        {
            return Encoding.UTF8;
        }
    }
}
