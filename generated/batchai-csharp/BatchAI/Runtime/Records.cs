using System.Runtime.CompilerServices;

namespace BatchAI.Runtime;

/// <summary>Reads a body that is a sequence of values.</summary>
internal static class Records
{
    /// <summary>JSON Lines, and JSON text sequences, whose records may span lines.</summary>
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
                record += $"{pieces[index]}\n";
                if (!inSequence || index < pieces.Length - 1 || Json.TryParse(record, out _))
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
        if (Media.Essence(download.Response.ContentType) != Media.Events && download.Response.StatusCode != 204)
        {
            throw Results.Unexpected(request, download.Response, "The response is not a stream of events.");
        }
        var (name, lines, isText) = ("", new List<string>(), typeof(T) == typeof(string));
        (string? Id, TimeSpan? Retry) last = default;
        await foreach (var line in download.LinesAsync(cancellationToken).ConfigureAwait(false))
        {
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
                    if (data != "" || (isText && name != ""))
                    {
                        var content = isText ? (T)(object)data : Value<T>(request, download, data);
                        yield return new(name == "" ? "message" : name, content, last.Id, last.Retry);
                    }
                    (name, lines) = ("", []);
                    break;
            }
        }
    }

    private static T Value<T>(Outgoing request, Download download, string text)
    {
        var data = Json.TryParse(text, out var parsed) ? parsed : text;
        return data is null ? default!
            : Codec.Decode(data, typeof(T)) is T value ? value
            : throw Results.Unexpected(
                request,
                download.Response,
                "A record is not of the type that the API describes."
            );
    }
}
