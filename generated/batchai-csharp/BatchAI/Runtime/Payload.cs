using System.IO;
using System.Net;
using System.Net.Http;

namespace BatchAI.Runtime;

/// <summary>A request body written in its media type, which can be sent again unless a stream cannot.</summary>
internal sealed class Payload(string mediaType, params FileContent[] pieces)
{
    public bool CanRewind => pieces.All(piece => piece.Length is not null);

    public static Payload Of(Body body, JsonNode? value, string? contentType)
    {
        var file = Json.FileIn(value);
        var fitting = body.Others.FirstOrDefault(each => each.Kind == KindOf(body, value)).MediaType ?? body.MediaType;
        var type = Styles.CheckedHeader("Content-Type", contentType ?? file?.ContentType ?? fitting);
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
            ? Multipart.Encode(type, body, value)
            : new Payload(type, new FileContent(Document(name, body, value)));
    }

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
            return string.Join('&', Forms.Pairs(body, value));
        }
        if (Media.IsLines(type))
        {
            var start = type.EndsWith("json-seq", StringComparison.Ordinal) ? "\u001e" : "";
            return string.Concat(Forms.ItemsOf(value).Select(record => $"{start}{Json.Write(record)}\n"));
        }
        // JSON is also how YAML, and a number in plain text, can be written.
        return type.EndsWith("xml", StringComparison.Ordinal) || type == Media.Binary
            ? throw new UsageException($"A body of type {type} takes bytes, text or a file.")
            : Json.Write(value);
    }

    /// <summary>Which of the kinds in <see cref="Body.Others"/> a value is.</summary>
    private static string KindOf(Body body, JsonNode? value) =>
        Json.String(value) is not null ? "text"
        : Json.FileIn(value) is not null ? "bytes"
        : value is JsonArray ? "list"
        : body.Others.Any(each => each.Kind == "files") && Multipart.HoldsFile(value) ? "files"
        : "object";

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
