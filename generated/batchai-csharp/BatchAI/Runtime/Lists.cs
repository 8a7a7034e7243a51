using System.Runtime.CompilerServices;
using System.Text;

namespace BatchAI.Runtime;

/// <summary>Fetches a list: page by page or as a stream, and sees a bulk delete through.</summary>
internal static class Lists
{
    /// <summary>The pages of a list, each fetched when it is asked for.</summary>
    public static async IAsyncEnumerable<Page<T>> PagesAsync<T>(
        PageRequests call,
        [EnumeratorCancellation] CancellationToken cancellationToken
    )
    {
        var reader = new PageReader(call);
        if (Json.Text(call.Given(call.Paging.Stream)).ToLowerInvariant() is "true" or "1")
        {
            var streamed = call.First with { IsStreamed = true };
            using var download = await Download.OpenAsync(streamed, cancellationToken).ConfigureAwait(false);
            var lines = new PageLines(call, download.Response);
            await foreach (var text in download.LinesAsync(cancellationToken).ConfigureAwait(false))
            {
                if (lines.Read(text) is var (line, items))
                {
                    yield return PageOf<T>(items, line);
                }
            }
            lines.Finish();
            if (lines is not { Count: 1, LastPage: { } only })
            {
                lines.CheckEnd();
                yield break;
            }
            // The flag meant something else, and the answer was an ordinary first page.
            reader.Read(only);
        }
        else if (Read<T>(call, reader, await FirstAsync(call, cancellationToken).ConfigureAwait(false)) is { } first)
        {
            yield return first;
        }
        while (reader.NextRequest() is { } request)
        {
            var response = await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false);
            if (Read<T>(call, reader, response) is { } page)
            {
                yield return page;
            }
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

    private static async Task<ApiResponse> FirstAsync(PageRequests call, CancellationToken cancellationToken)
    {
        var first = call.First;
        if (first.Operation.Polling is null)
        {
            var response = await Exchange.FetchAsync(first, cancellationToken).ConfigureAwait(false);
            return await Pending.SettleAsync(first, response, fluent: true, cancellationToken).ConfigureAwait(false);
        }
        var tracker = await Tracker.BeginAsync(first, cancellationToken).ConfigureAwait(false);
        return await tracker.WaitAsync(null, null, cancellationToken).ConfigureAwait(false);
    }

    private static Page<T>? Read<T>(PageRequests call, PageReader reader, ApiResponse response) =>
        reader.Read(PageLines.AsOnePage(call, response)) is { } items ? PageOf<T>(items, response) : null;

    private static Page<T> PageOf<T>(JsonArray items, ApiResponse response) =>
        new([.. (IList<T>)Codec.Decode(items, typeof(IList<T>))!], response);

    private static ApiResponse WithBody(PageRequests call, ApiResponse response, string body) =>
        new(call.First, response.Message, Encoding.UTF8.GetBytes(body));
}
