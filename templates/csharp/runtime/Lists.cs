using System.Runtime.CompilerServices;
using System.Text;

namespace Sdk.Runtime;

/// <summary>Fetches a list: page by page or as a stream, and sees a bulk delete through.</summary>
internal static class Lists
{
    /// <summary>The pages of a list, each fetched when it is asked for.</summary>
    public static async IAsyncEnumerable<Page<T>> PagesAsync<T>(
        PageRequests call,
        [EnumeratorCancellation] CancellationToken cancellationToken
    )
    {
        if (Json.Text(call.Given(call.Paging.Stream)).ToLowerInvariant() is "true" or "1")
        {
            var streamed = call.First with { IsStreamed = true };
            using var download = await Download.OpenAsync(streamed, cancellationToken).ConfigureAwait(false);
            await foreach (var line in download.LinesAsync(cancellationToken).ConfigureAwait(false))
            {
                if (line.Trim() != "")
                {
                    yield return LinePage<T>(call, WithBody(call, download.Response, line));
                }
            }
            yield break;
        }
        var response = await FirstAsync(call.First, cancellationToken).ConfigureAwait(false);
        var lines = response.IsJson ? [] : response.Text.Split('\n').Where(each => each.Trim() != "").ToArray();
        if (lines.Length > 1 && Json.TryParse(lines[0], out var first) && first is JsonObject or JsonArray)
        {
            foreach (var line in lines)
            {
                yield return LinePage<T>(call, WithBody(call, response, line));
            }
            yield break;
        }
        var reader = new PageReader(call);
        while (true)
        {
            if (reader.Read(response) is { } items)
            {
                yield return PageOf<T>(items, response);
            }
            if (reader.NextRequest() is not { } request)
            {
                yield break;
            }
            response = await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false);
        }
    }

    /// <summary>Carries a bulk delete on to its last page. Gives that, with the items of all.</summary>
    /// <remarks>A call that gave a cursor or a limit asked for one page to go, and no more.</remarks>
    public static async Task<ApiResponse> FinishDeleteAsync(
        PageRequests call,
        ApiResponse first,
        CancellationToken cancellationToken
    )
    {
        var (paging, reader, last) = (call.Paging, new PageReader(call), first);
        if ((call.Given(paging.Send) ?? call.Given(paging.Size)) is not null)
        {
            return first;
        }
        List<JsonNode?> items = [.. reader.Read(first) ?? []];
        while (reader.NextRequest() is { } request)
        {
            last = await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false);
            items.AddRange(reader.Read(last) ?? []);
        }
        var all = new JsonArray([.. items.Select(Json.Copy)]);
        return last == first || all.Count == 0
            ? last
            : WithBody(call, first, Json.Write(PageItems.Put(last.Data, paging.Items, all)));
    }

    private static async Task<ApiResponse> FirstAsync(Outgoing first, CancellationToken cancellationToken)
    {
        if (first.Operation.Polling is null)
        {
            return await Exchange.FetchAsync(first, cancellationToken).ConfigureAwait(false);
        }
        var tracker = await Tracker.BeginAsync(first, cancellationToken).ConfigureAwait(false);
        return await tracker.WaitAsync(null, null, cancellationToken).ConfigureAwait(false);
    }

    /// <summary>One line as a page. It holds a change to an item, several items, or one.</summary>
    private static Page<T> LinePage<T>(PageRequests call, ApiResponse line)
    {
        ApiException Broken(ApiResponse response) =>
            Results.Unexpected(call.First, response, "The stream of items broke off with this.");

        if (Json.String(Json.Dig(line.Data, "type")) is { } change && Json.Dig(line.Data, "object") is JsonObject item)
        {
            // Kubernetes' watch events. A bookmark only says how far the stream has come.
            return change == "ERROR"
                ? throw Broken(WithBody(call, line, Json.Write(item)))
                : PageOf<T>(change == "BOOKMARK" ? [] : new JsonArray(Json.Copy(item)), line);
        }
        if (Json.Dig(line.Data, call.Paging.Items) is JsonArray items)
        {
            return PageInfo.Of(call.Paging, line, items.Count, null) is { More: not true, Link: null, Cursor: null }
                ? PageOf<T>(items, line)
                : throw PageReader.Error(call.First, line, PageReader.NoWay);
        }
        return line.Data is JsonObject && (PageItems.AreUnique([line.Data]) || !PageItems.IsError(line.Data))
            ? PageOf<T>(new JsonArray(Json.Copy(line.Data)), line)
            : throw Broken(line);
    }

    private static Page<T> PageOf<T>(JsonArray items, ApiResponse response) =>
        new([.. (IList<T>)Codec.Decode(items, typeof(IList<T>))!], response);

    private static ApiResponse WithBody(PageRequests call, ApiResponse response, string body) =>
        new(call.First, response.Message, Encoding.UTF8.GetBytes(body));
}
