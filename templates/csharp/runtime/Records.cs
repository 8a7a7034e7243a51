using System.Runtime.CompilerServices;
using System.Text;

namespace Sdk.Runtime;

/// <summary>Reads a body that is a sequence of values.</summary>
internal static class Records
{
    private const string NoEvents = "The response is not a stream of events.";

    /// <summary>JSON Lines, JSON text sequences, and indented values one after another.</summary>
    public static async IAsyncEnumerable<T> LinesAsync<T>(
        Outgoing request,
        [EnumeratorCancellation] CancellationToken cancellationToken
    )
    {
        using var download = await Download.OpenAsync(request, cancellationToken).ConfigureAwait(false);
        var (record, inSequence) = ("", false);
        await foreach (var line in download.LinesAsync(cancellationToken).ConfigureAwait(false))
        {
            var pieces = line.Split('\u001e');
            inSequence |= pieces.Length > 1;
            for (var index = 0; index < pieces.Length; index++)
            {
                var isAlone = !inSequence && record == "" && line.TrimEnd() is not [.., '{' or '['];
                record += $"{pieces[index]}\n";
                var mayEnd = line is not [' ' or '\t', ..];
                if (isAlone || index < pieces.Length - 1 || (mayEnd && Json.TryParse(record, out _)))
                {
                    if (record.Trim() is { Length: > 0 } text)
                    {
                        yield return Value<T>(request, download, text);
                    }
                    record = "";
                }
            }
        }
        if (record.Trim() != "")
        {
            yield return Value<T>(request, download, record);
        }
    }

    public static async IAsyncEnumerable<ServerEvent<T>> EventsAsync<T>(
        Outgoing request,
        [EnumeratorCancellation] CancellationToken cancellationToken
    )
    {
        using var download = await Download.OpenAsync(request, cancellationToken).ConfigureAwait(false);
        if (Media.Essence(download.Response.ContentType) != Media.Events)
        {
            var response = await download.ReadWholeAsync(cancellationToken).ConfigureAwait(false);
            if (response.Content.Length > 0)
            {
                throw Results.Unexpected(request, response, NoEvents);
            }
            yield break;
        }
        var (name, lines, isText) = ("", new List<string>(), typeof(T) == typeof(string));
        (string? Id, TimeSpan? Retry) last = default;
        // The standard drops an unfinished event. With JSON, a cut can be noticed.
        await foreach (var line in Ended(download, !isText, cancellationToken).ConfigureAwait(false))
        {
            if (line is ['<' or '{', ..])
            {
                throw Broken(request, download, line, NoEvents);
            }
            var parts = line.Split(':', 2);
            var value = parts is [_, var rest] ? rest[(rest.StartsWith(' ') ? 1 : 0)..] : "";
            switch (parts[0])
            {
                case "event":
                    name = value;
                    break;
                case "data":
                    lines.Add(value);
                    break;
                case "id":
                    last.Id = value == "" ? null : value;
                    break;
                case "retry" when uint.TryParse(value, out var milliseconds):
                    last.Retry = TimeSpan.FromMilliseconds(milliseconds);
                    break;
                case "" when line == "":
                    var data = string.Join('\n', lines);
                    if (!isText && data.Trim() == "[DONE]")
                    {
                        // OpenAI's end mark, which many services have copied.
                        yield break;
                    }
                    if (isText ? lines.Count > 0 : data.Trim() != "")
                    {
                        var content = isText ? (T)(object)data : Value<T>(request, download, data, mayBeText: true);
                        yield return new(name == "" ? "message" : name, content, last.Id, last.Retry);
                    }
                    (name, lines) = ("", []);
                    break;
            }
        }
    }

    /// <summary>A body's lines, and perhaps an empty one that ends its last event.</summary>
    private static async IAsyncEnumerable<string> Ended(
        Download download,
        bool withEmptyLine,
        [EnumeratorCancellation] CancellationToken cancellationToken
    )
    {
        await foreach (var line in download.LinesAsync(cancellationToken).ConfigureAwait(false))
        {
            yield return line;
        }
        if (withEmptyLine)
        {
            yield return "";
        }
    }

    private static T Value<T>(Outgoing request, Download download, string text, bool mayBeText = false)
    {
        if (!Json.TryParse(text, out var data))
        {
            var remark = "An item of the stream is not valid JSON. It may have been cut off.";
            data = mayBeText && text[0] is not ('{' or '[' or '"' or '<')
                ? text
                : throw Broken(request, download, text, remark);
        }
        if (data is null)
        {
            return default!;
        }
        if (Codec.Decode(data, typeof(T)) is not T value)
        {
            throw Broken(request, download, text, "An item of the stream is not of the type that the API describes.");
        }
        return IsError(data, value)
            ? throw Broken(request, download, text, "The service sent an error in place of an item.")
            : value;
    }

    /// <summary>Whether an item is only an <c>error</c>, which its declared type does not have.</summary>
    private static bool IsError(JsonNode data, object value) =>
        Json.Dig(data, "error") is { } error
        && (error is JsonObject { Count: > 0 } || Json.String(error) is { Length: > 0 })
        && data.AsObject().All(member => member.Key is "error" or "type")
        && (value is OneOf union ? union.Value : value) switch
        {
            ApiModel model => model.AdditionalProperties.ContainsKey("error"),
            var other => value is OneOf && other is JsonNode,
        };

    /// <summary>The body cannot be read again, so the exception holds only the broken part.</summary>
    private static ApiException Broken(Outgoing request, Download download, string text, string remark) =>
        Results.Unexpected(request, new(request, download.Response.Message, Encoding.UTF8.GetBytes(text)), remark);
}
