using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>One pass over a list: finds each next page, in every style of paging.</summary>
internal sealed class PageReader(Outgoing first, Arguments arguments)
{
    private const string Link = @"<([^>]*)>((?:""(?:[^""\\]|\\.)*""|[^,""<])*)";
    private const string LinkParameter = @";\s*([^\s=;]+)\s*=\s*(?:""(?<value>(?:[^""\\]|\\.)*)""|(?<value>[^;]*))";

    private readonly Paging _paging = first.Operation.Paging!;
    private readonly HashSet<string> _seen = [first.Url.AbsoluteUri];
    private long? _position;
    private bool _linked;
    private JsonArray _items = [];

    public async IAsyncEnumerable<Page<T>> PagesAsync<T>([EnumeratorCancellation] CancellationToken cancellationToken)
    {
        var response = await FirstAsync(cancellationToken).ConfigureAwait(false);
        while (true)
        {
            var earlier = _items;
            _items = ItemsOf(response);
            if (_paging.Style is "offset" or "page" && !_linked && earlier.Count > 0 && Json.Same(earlier, _items))
            {
                // The server ignores the page number, or holds it to its last page.
                yield break;
            }
            yield return new([.. (IList<T>)Codec.Decode(_items, typeof(IList<T>))!], response);
            if (Next(response) is not { } request)
            {
                yield break;
            }
            response = await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false);
        }
    }

    /// <summary>The Link headers by relation.</summary>
    private static ILookup<string, string> Links(ApiResponse response) =>
        (
            from link in Regex.Matches(response.Header("link") ?? "", Link)
            from parameter in Regex.Matches(link.Groups[2].Value, LinkParameter)
            where parameter.Groups[1].Value.Equals("rel", StringComparison.OrdinalIgnoreCase)
            from relation in parameter.Groups["value"].Value.ToLowerInvariant().Split(' ', '\t')
            select (relation, target: link.Groups[1].Value.Trim())
        ).ToLookup(each => each.relation, each => each.target);

    private static bool IsVersion(string pair) =>
        Urls.NameOf(pair).Equals("api-version", StringComparison.OrdinalIgnoreCase);

    private static JsonNode Put(JsonNode? data, string[] names, JsonNode value)
    {
        if (names.Length == 0)
        {
            return value.DeepClone();
        }
        var holder = Json.Copy(data) as JsonObject ?? [];
        holder[names[0]] = Put(holder[names[0]], names[1..], value);
        return holder;
    }

    private async Task<ApiResponse> FirstAsync(CancellationToken cancellationToken)
    {
        if (first.Operation.Polling is null)
        {
            return await Exchange.FetchAsync(first, cancellationToken).ConfigureAwait(false);
        }
        var tracker = await Tracker.BeginAsync(first, cancellationToken).ConfigureAwait(false);
        return await tracker.WaitAsync(null, null, cancellationToken).ConfigureAwait(false);
    }

    private JsonArray ItemsOf(ApiResponse response)
    {
        var holder = _paging.Items.Aggregate(response.Data, (data, name) =>
            data is JsonObject members ? members[name] : data
        );
        return holder as JsonArray
            ?? (
                holder is null && (response.IsJson || response.Content.Length == 0)
                    ? []
                    : throw Stuck(response, "The response holds no list.")
            );
    }

    private ApiException Stuck(ApiResponse response, string remark) => Results.Unexpected(first, response, remark);

    private void Once(ApiResponse response, string marker)
    {
        if (!_seen.Add(marker))
        {
            throw Stuck(response, "The next page is one that was already read.");
        }
    }

    private Outgoing? Next(ApiResponse response)
    {
        var more = _paging.More.Length > 0 ? Json.Text(Json.Dig(response.Data, _paging.More)) : "";
        if (_paging.Style == "single" || more is "false" or "0")
        {
            return null;
        }
        if (_paging.Style is "offset" or "page")
        {
            return NextCounted(response);
        }
        var marker = _paging.Next.Length > 0 ? Json.Dig(response.Data, _paging.Next) : null;
        var request = _paging.Style switch
        {
            "last_item" => more != "" || _paging.More.Length == 0 ? NextAfterItem(response) : null,
            _ when Json.Write(marker) is "null" or "\"\"" or "0" or "false" or "{}" or "[]" => null,
            "cursor" => WithCursor(response, _paging.Send, marker!),
            _ => NextByLink(
                response,
                Json.String(marker) ?? throw Stuck(response, "The link to the next page is not text.")
            ),
        };
        return request
            ?? NextByHeader(response)
            ?? (more == "" ? null : throw Stuck(response, "There are more items, but no way to them."));
    }

    private Outgoing? NextByHeader(ApiResponse response) =>
        Links(response)["next"].FirstOrDefault() is { Length: > 0 } link
            ? Get(response, Exchange.Follow(first, response, link, asUri: true))
            : null;

    private Outgoing Get(ApiResponse response, Uri url)
    {
        url = Versioned(url);
        Once(response, url.AbsoluteUri);
        return first.Get(url);
    }

    /// <summary>Azure's links may lack api-version, or name another than the client's.</summary>
    private Uri Versioned(Uri url)
    {
        if (Urls.Pairs(first.Url).FirstOrDefault(IsVersion) is not { } ours)
        {
            return url;
        }
        var pairs = Urls.Pairs(url).Select(pair => IsVersion(pair) ? ours : pair).ToList();
        return Urls.WithPairs(url, pairs.Contains(ours) ? pairs : [.. pairs, ours]);
    }

    private Outgoing NextByLink(ApiResponse response, string link)
    {
        if (_paging.Operation is not { } operation)
        {
            return Get(response, Exchange.Follow(first, response, link));
        }
        // Azure's operationName, whose link may be only a piece of a URL.
        Once(response, link);
        var values = first.Operation.PathNames().Zip(arguments.Path).ToDictionary();
        var (names, parts) = (operation.PathNames(), link.Split('?', 2));
        var slot = names.Contains("nextLink") ? "nextLink" : names.Except(values.Keys).FirstOrDefault();
        var whole = parts[0] == "" || parts[0].Contains("://");
        if (slot is not null)
        {
            values[slot] = whole ? "-" : parts[0];
            operation = operation with { Params = [.. operation.Params, new("path", slot) { Escape = "none" }] };
        }
        var request = Outgoing.Prepare(
            first.Session,
            operation,
            arguments with
            {
                Path = [.. names.Select(name => values.GetValueOrDefault(name))],
                Query = [.. arguments.Query.Where(each => _paging.Keeps.Contains(each.Name))],
                Body = operation.Body is null ? null : arguments.Body,
            }
        );
        if (slot is null)
        {
            return request;
        }
        var url = whole ? Exchange.Follow(first, response, link) : request.Url;
        var theirs = parts.Length > 1 ? Urls.Pairs(Exchange.Follow(first, response, $"?{parts[1]}")) : [];
        return request with { Url = Versioned(Urls.WithPairs(url, Urls.Overlaid(Urls.Pairs(request.Url), theirs))) };
    }

    private Outgoing? NextAfterItem(ApiResponse response)
    {
        if (_items.Count == 0)
        {
            return null;
        }
        // Stripe walks towards the start of a list when it is given this.
        string[] before = ["query", "ending_before"];
        var backwards = _paging.Send[^1] == "starting_after" && Sent(before) is not null;
        var cursor =
            Json.Dig(_items[backwards ? 0 : _items.Count - 1], _paging.Next)
            ?? throw Stuck(response, "The last item has no id to continue from.");
        return WithCursor(response, backwards ? before : _paging.Send, cursor);
    }

    private Outgoing? NextCounted(ApiResponse response)
    {
        _position ??= long.TryParse(Json.Text(Sent(_paging.Send)), out var given) ? given : _paging.First;
        _position += _paging.Style == "offset" ? _items.Count : 1;
        _linked |= Links(response).Any(link => link.Key is "next" or "prev" or "previous" or "first" or "last");
        // Gitea's links name its configured host, which need not be the client's.
        return NextByHeader(response) switch
        {
            { IsTrusted: true } request => request,
            null when _linked || _items.Count == 0 => null,
            _ => With(_paging.Send, _position.Value),
        };
    }

    private Outgoing WithCursor(ApiResponse response, string[] send, JsonNode cursor)
    {
        _seen.Add(Json.Text(Sent(send)));
        Once(response, Json.Text(cursor));
        return With(send, cursor);
    }

    private JsonNode? Holder(string[] send) =>
        Codec.Encode(
            send[0] == "body"
                ? arguments.Body
                : (send[0] == "query" ? arguments.Query : arguments.Headers)
                    .FirstOrDefault(each => each.Name == send[1])
                    .Value
        );

    /// <summary>What the first call gave as its cursor, offset or page.</summary>
    private JsonNode? Sent(string[] send) => Json.Dig(Holder(send), send[(send[0] == "body" ? 1 : 2)..]);

    /// <summary>The first call again, with another cursor, offset or page.</summary>
    private Outgoing With(string[] send, JsonNode value)
    {
        var changed = Put(Holder(send), send[(send[0] == "body" ? 1 : 2)..], value);
        var next = Outgoing.Prepare(
            first.Session,
            first.Operation,
            send[0] switch
            {
                "body" => arguments with { Body = changed },
                "query" => arguments with { Query = [.. arguments.Query, (send[1], changed)] },
                _ => arguments with { Headers = [.. arguments.Headers, (send[1], changed)] },
            }
        );
        // A changed body is plain data, which has lost its model's marks.
        return next with { Secrets = first.Secrets, HasSecretBody = first.HasSecretBody };
    }
}
