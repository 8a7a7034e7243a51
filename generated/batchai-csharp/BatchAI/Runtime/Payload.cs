using System.IO;
using System.Net;
using System.Net.Http;
using System.Text.RegularExpressions;

namespace BatchAI.Runtime;

/// <summary>A request body written in its media type, which can be sent again unless a stream cannot.</summary>
internal sealed class Payload(string mediaType, params FileContent[] pieces)
{
    public bool CanRewind => pieces.All(piece => piece.Length is not null);

    public static Payload Of(Body body, JsonNode? value, string? contentType)
    {
        var file = Json.FileIn(value);
        var type = Styles.CheckedHeader("Content-Type", contentType ?? file?.ContentType ?? body.MediaType);
        var text = Json.String(value);
        if (Media.Essence(type).Contains('*'))
        {
            // A request cannot say */* or image/*.
            type =
                file is not null ? Media.OfFile(file.FileName)
                : text is not null && !Media.IsJson(body.MediaType) ? "text/plain; charset=utf-8"
                : Media.Json;
        }
        var name = Media.Essence(type);
        if (file is not null || (text is not null && (body.Raw || !Media.IsJson(name))))
        {
            return new Payload(type, file ?? Media.Charset(type).GetBytes(text!));
        }
        return name.StartsWith("multipart/", StringComparison.Ordinal)
            ? Multipart(type, body, value)
            : new Payload(type, new FileContent(Document(name, body, value)));
    }

    /// <summary>The encoded pairs of an application/x-www-form-urlencoded document.</summary>
    public static IEnumerable<string> FormPairs(Body body, JsonNode? value) =>
        FieldsOf(body, value)
            .SelectMany(field =>
                Styled(field.Part) is { } param
                    ? Styles.QueryPairs(param, field.Value)
                    : Documents(field.Part, field.Value)
                        .SelectMany(each => Styles.QueryPairs(new("query", field.Part.Name), each.Text))
            );

    public HttpContent ToContent()
    {
        var content = new Content(pieces);
        content.Headers.TryAddWithoutValidation("Content-Type", mediaType);
        return content;
    }

    private static string Document(string type, Body body, JsonNode? value)
    {
        if (type == Media.Form)
        {
            return string.Join('&', FormPairs(body, value));
        }
        if (Media.IsLines(type))
        {
            var start = type.EndsWith("json-seq", StringComparison.Ordinal) ? "\u001e" : "";
            return string.Concat(ItemsOf(value).Select(record => $"{start}{Json.Write(record)}\n"));
        }
        // JSON is also how YAML, and a number in plain text, can be written.
        return type.EndsWith("xml", StringComparison.Ordinal) || type == Media.Binary
            ? throw new UsageException($"A body of type {type} takes bytes, text or a file.")
            : Json.Write(value);
    }

    private static JsonNode?[] ItemsOf(JsonNode? value) => value is JsonArray items ? [.. items] : [value];

    private static IEnumerable<(Part Part, JsonNode Value)> FieldsOf(Body body, JsonNode? value) =>
        (value as JsonObject ?? throw new UsageException("A form takes a model, or a map from names to values."))
            .Where(p => p.Value is not null)
            .Select(p => (body.Parts.FirstOrDefault(part => part.Name == p.Key) ?? new Part(p.Key), p.Value!));

    /// <summary>How a field is written, if the API gives it a style and not a media type.</summary>
    private static Param? Styled(Part part) =>
        part is { Style: null, Explode: null }
            ? null
            : new("query", part.Name) { Style = part.Style, Explode = part.Explode };

    /// <summary>A part's media type, unless the API gives a choice.</summary>
    private static string? DeclaredType(Part part) =>
        part.ContentType?.IndexOfAny([',', '*']) < 0 ? part.ContentType : null;

    /// <summary>The text and media type of a field with no style: one for each item of a list.</summary>
    private static IEnumerable<(string Text, string? Type)> Documents(Part part, JsonNode value)
    {
        var declared = DeclaredType(part);
        var asJson = Media.IsJson(declared ?? "");
        var items = asJson && !ItemsOf(value).Any(item => item is JsonObject) ? [value] : ItemsOf(value);
        return items
            .OfType<JsonNode>()
            .Select(item =>
                asJson || item is not JsonValue
                    ? (Json.Write(item), declared ?? Media.Json)
                    : (Json.Text(item), declared)
            );
    }

    private static Payload Multipart(string type, Body body, JsonNode? value)
    {
        var boundary = Guid.NewGuid().ToString("N");
        var parts = FieldsOf(body, value)
            .SelectMany(field => Parts(field.Part, field.Value))
            .SelectMany(part =>
                new FileContent[] { new($"--{boundary}\r\n{part.Head}\r\n"), part.Content, new("\r\n") }
            );
        type = Regex.Replace(type, @";\s*boundary=[^;]*", "");
        return new Payload($"{type}; boundary={boundary}", [.. parts, new($"--{boundary}--\r\n")]);
    }

    private static IEnumerable<(string Head, FileContent Content)> Parts(Part part, JsonNode value)
    {
        if (Json.FileIn(value) is { } file)
        {
            // Servers take a part for a file only when it has a filename.
            var type = file.ContentType ?? DeclaredType(part) ?? Media.OfFile(file.FileName);
            return [(Head(part.Name, file.FileName ?? part.Name, type), file)];
        }
        if (ItemsOf(value).Any(item => Json.FileIn(item) is not null))
        {
            return ItemsOf(value).OfType<JsonNode>().SelectMany(item => Parts(part, item));
        }
        return Styled(part) is { } param
            ? Styles
                .Named(param, value, text => text)
                .Select(pair => (Head(pair.Name, null, null), new FileContent(pair.Text)))
            : Documents(part, value).Select(each => (Head(part.Name, null, each.Type), new FileContent(each.Text)));
    }

    private static string Head(string name, string? fileName, string? type) =>
        $"Content-Disposition: form-data; name=\"{Quoted(name)}\""
        + (fileName is null ? "" : $"; filename=\"{Quoted(fileName)}\"")
        + (type is null ? "" : $"\r\nContent-Type: {Styles.CheckedHeader("Content-Type", type)}")
        + "\r\n";

    private static string Quoted(string text) =>
        Regex.Replace(text, "[\"\\x00-\\x1f]", match => $"%{(int)match.Value[0]:X2}").Replace(@"\", @"\\");

    /// <summary>Unlike StreamContent, it leaves the caller's streams open.</summary>
    private sealed class Content(FileContent[] pieces) : HttpContent
    {
        protected override Task SerializeToStreamAsync(Stream stream, TransportContext? context) =>
            SerializeToStreamAsync(stream, context, CancellationToken.None);

        protected override async Task SerializeToStreamAsync(
            Stream stream,
            TransportContext? context,
            CancellationToken cancellationToken
        )
        {
            foreach (var piece in pieces)
            {
                await piece.CopyToAsync(stream, cancellationToken).ConfigureAwait(false);
            }
        }

        protected override bool TryComputeLength(out long length)
        {
            length = pieces.Sum(piece => piece.Length ?? 0);
            return pieces.All(piece => piece.Length is not null);
        }
    }
}
