namespace Sdk.Runtime;

/// <summary>The first call of a list, and the requests that continue it.</summary>
internal sealed class PageRequests(Outgoing first)
{
    private const string Counters = "page(number|num|no|index)?|(page)?offset|skip";

    private readonly Arguments _arguments = first.Arguments;

    public Outgoing First => first;

    public Paging Paging => first.Operation.Paging!;

    /// <summary>The parameter, if the call gave one, that reads the list towards its start.</summary>
    public string[]? Backwards =>
        _arguments
            .Query.Where(each => each.Value is not null && PageInfo.Is("endingbefore|beforeid", each.Name))
            .Select(each => new[] { "query", each.Name })
            .FirstOrDefault();

    /// <summary>What the first call gave for a parameter or body property.</summary>
    public JsonNode? Given(string[] place) => place.Length == 0 ? null : Json.Dig(Holder(_arguments, place), Inside(place));

    /// <summary>Whether a cursor is only a page number or an offset.</summary>
    public bool IsCounter(JsonNode cursor) => PageInfo.Is(Counters, Paging.Send[^1]) && PageInfo.Number(cursor) is not null;

    /// <summary>The first call again, with another cursor, offset or page number at a place.</summary>
    public Outgoing With(params (string[] Place, JsonNode? Value)[] changes)
    {
        var arguments = _arguments;
        foreach (var (place, value) in changes)
        {
            var changed = PageItems.Put(Holder(arguments, place), Inside(place), value);
            // A page number said where to start. Beside a cursor it would skip again.
            var query = arguments.Query.Where(each => Paging.IsNumbered || !PageInfo.Is(Counters, each.Name));
            (string, object?)[] Replaced(IEnumerable<(string Name, object? Value)> values) =>
                [.. values.Select(each => each.Name == place[1] ? (each.Name, changed) : each), (place[1], changed)];
            arguments = place[0] switch
            {
                "body" => arguments with { Body = changed },
                "query" => arguments with { Query = Replaced(query) },
                _ => arguments with { Headers = Replaced(arguments.Headers) },
            };
        }
        var next = Outgoing.Exactly(first.Session, first.Operation, arguments);
        // A changed body is plain data, which has lost its model's marks.
        return next with { Secrets = first.Secrets };
    }

    /// <summary>The request that a next link asks for.</summary>
    public Outgoing ByLink(ApiResponse response, string link, bool asUri)
    {
        if (Paging.Operation is { } operation && !asUri)
        {
            return ByOperation(operation, response, link);
        }
        var url = Versioned(Exchange.Follow(first, response, link, asUri: asUri));
        if (!Paging.Resend || url.AbsolutePath.TrimEnd('/') != first.Url.AbsolutePath.TrimEnd('/'))
        {
            return first.Get(url);
        }
        // Keeping the first query means that a delete never loses its filters.
        return first with { Url = Urls.WithPairs(first.Url, Urls.Overlaid(Urls.Pairs(first.Url), Urls.Pairs(url))) };
    }

    private static string[] Inside(string[] place) => place[(place[0] == "body" ? 1 : 2)..];

    private static bool IsVersion(string pair) =>
        Urls.NameOf(pair).Equals("api-version", StringComparison.OrdinalIgnoreCase);

    /// <summary>The body or the parameter that a place is in.</summary>
    private static JsonNode? Holder(Arguments arguments, string[] place) =>
        Codec.Encode(
            place[0] == "body"
                ? arguments.Body
                : (place[0] == "query" ? arguments.Query : arguments.Headers)
                    .FirstOrDefault(each => each.Name == place[1])
                    .Value
        );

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

    /// <summary>Azure's operationName, whose link may be only a piece of a URL.</summary>
    private Outgoing ByOperation(Operation operation, ApiResponse response, string link)
    {
        var values = first.Operation.PathNames().Zip(_arguments.Path).ToDictionary();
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
            _arguments with
            {
                Path = [.. names.Select(name => values.GetValueOrDefault(name))],
                Query = [.. _arguments.Query.Where(each => Paging.Keeps.Contains(each.Name))],
                Body = operation.Body is null ? null : _arguments.Body,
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
}
