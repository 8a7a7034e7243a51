using System.Text;
using System.Text.RegularExpressions;

namespace BatchAI.Runtime;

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
    public static HashSet<string> Words(string mediaType) =>
        [.. Regex.Replace(mediaType, "[\\s\"]", "").ToLowerInvariant().Split(';')];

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
        || IsJson(mediaType)
        || IsLines(mediaType)
        || mediaType.Contains("charset=", StringComparison.OrdinalIgnoreCase);

    /// <summary>What a file's name says that it holds. .NET has no table of its own.</summary>
    public static string OfFile(string? name) =>
        System.IO.Path.GetExtension(name)?.ToLowerInvariant() switch
        {
            ".jpg" or ".jpeg" => "image/jpeg",
            ".svg" => "image/svg+xml",
            ".txt" => "text/plain",
            ".md" => "text/markdown",
            ".mp3" => "audio/mpeg",
            ".mp4" => "video/mp4",
            (".png" or ".gif" or ".webp" or ".tiff" or ".bmp") and var end => $"image/{end[1..]}",
            (".csv" or ".html" or ".css") and var end => $"text/{end[1..]}",
            (".json" or ".xml" or ".pdf" or ".zip") and var end => $"application/{end[1..]}",
            _ => Binary,
        };

    /// <summary>The encoding that its charset names, or UTF-8.</summary>
    public static Encoding Charset(string mediaType)
    {
        var name = Regex.Match(mediaType.ToLowerInvariant(), "charset=\"?([\\w-]+)").Groups[1].Value;
        // .NET knows latin1 and iso-8859-1, but not latin-1 or iso8859_1.
        name = Regex.Replace(name, "^(latin)[-_]", "$1");
        name = Regex.Replace(name, "^iso[-_]?8859[-_]?", "iso-8859-");
        try
        {
            return name == ""
                ? Encoding.UTF8
                : CodePagesEncodingProvider.Instance.GetEncoding(name) ?? Encoding.GetEncoding(name);
        }
        catch (Exception error) when (error is ArgumentException or NotSupportedException)
        {
            return Encoding.UTF8;
        }
    }
}
