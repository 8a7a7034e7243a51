namespace Sdk.Runtime;

/// <summary>One pass over a list. Call <see cref="Read"/> and <see cref="NextRequest"/> in turn.</summary>
/// <remarks>
/// The spec's word on paging is a starting point, and the answer has the last word. A list that shows more than can
/// be fetched throws.
/// </remarks>
internal sealed class PageReader(PageRequests requests)
{
    public const string NoWay = "There are more items, but no way to them.";
    private const string Repeated = "The next page is one that was already read.";

    private readonly Paging _paging = requests.Paging;
    private readonly bool _deletes = requests.First.Method == "DELETE";
    private readonly JsonNode? _given = requests.Given(requests.Paging.Send);
    private readonly HashSet<string> _seen =
    [
        requests.First.Url.AbsoluteUri,
        Json.Text(requests.Given(requests.Paging.Send)),
    ];

    // The cursor, offset or page number of the latest request.
    private JsonNode? _sent = requests.Given(requests.Paging.Send);
    private ApiResponse _response = null!;
    private JsonArray _items = [];
    private long _longest;
    private long _itemCount;
    private long _pageCount;
    private long _total;

    // An earlier page gave a link or a cursor, so a page with none is the last.
    private bool _led;

    // The page before showed that there is more.
    private bool _promised;
    private bool _repeats;

    // The latest two pages were empty.
    private bool _stalls;

    private bool AskedForPageOne => _paging.Style == "page" && PageInfo.Number(_sent) == 1;

    /// <summary>The error for a list that cannot be finished. It names the setting to change.</summary>
    public static ApiException Error(Outgoing first, ApiResponse response, string cause) =>
        Results.Unexpected(
            first,
            response,
            $"{cause} If the list is paged in another way, or not at all, say so under "
                + $"`operations: {first.Operation.Method} {first.Operation.Path}: paging` in fluentgen.yaml."
        );

    /// <summary>The items of a page; null if it only repeats the page before.</summary>
    public JsonArray? Read(ApiResponse response)
    {
        _response = response;
        var isBlank = response.Data is null && (response.IsJson || response.Text.Trim() == "");
        var items = response.IsJson || isBlank ? PageItems.In(_paging, response.Data) : null;
        var failed = !(response.IsJson || isBlank) || PageItems.IsError(response.Data);
        if (_deletes && !(_pageCount > 0 && failed))
        {
            // The answer to a delete need not list what went.
            items ??= [];
        }
        else if (isBlank && _promised && response.StatusCode != 204)
        {
            items = null;
        }
        var earlier = _items;
        _items = items ?? throw Error("The response holds no list.");
        _repeats = IsRepeat(earlier, items);
        if (_repeats)
        {
            return null;
        }
        _stalls = _pageCount > 0 && earlier.Count + items.Count == 0;
        if (_pageCount == 0)
        {
            CountSkipped(items.Count);
        }
        _longest = Math.Max(_longest, items.Count);
        _itemCount += items.Count;
        _pageCount++;
        return items;
    }

    /// <summary>The request for the next page, or null after the last.</summary>
    public Outgoing? NextRequest()
    {
        if (_repeats)
        {
            return AskedForPageOne ? At(2) : null;
        }
        var info = PageInfo.Of(_paging, _response, _items.Count, _sent);
        if (_paging.Style == "single" || info.More == false)
        {
            return null;
        }
        var link = (info.Link ?? info.HeaderLink) is { } text
            ? requests.ByLink(_response, text, asUri: info.Link is null)
            : null;
        var countsMore = CountsMore(info);
        _promised = info.More == true || link is not null || info.Cursor is not null || countsMore == true;
        return _paging.IsNumbered ? NextNumbered(info, link, countsMore) : NextMarked(info, link, countsMore);
    }

    /// <summary>Counts what lies before the offset or page that the call gave, at the least.</summary>
    private void CountSkipped(int size)
    {
        if (_paging.IsNumbered && PageInfo.Number(_given) is { } given)
        {
            _pageCount = _paging.Style == "page" ? Math.Max(given - 1, 0) : 0;
            _itemCount = _paging.Style == "page" ? _pageCount * size : Math.Max(given - _paging.First, 0);
        }
    }

    /// <summary>Whether a page is the one before again. Throws if that hides the rest.</summary>
    private bool IsRepeat(JsonArray earlier, JsonArray items)
    {
        var byItem = _paging.Style == "last_item";
        if (_led || !(_paging.IsNumbered || byItem || _deletes) || earlier.Count == 0 || items.Count == 0)
        {
            return false;
        }
        var (before, now) = (PageItems.Keys(earlier), PageItems.Keys(items));
        var same = before.SequenceEqual(now);
        if (AskedForPageOne)
        {
            // Pages count from 1, so the first request had this page already.
            return PageItems.AreUnique(items) ? now.Contains(before[0]) : same;
        }
        if (!same)
        {
            return byItem && before.Intersect(now).Any() ? throw Error(Repeated) : false;
        }
        // The service ignores the position, or holds it to its last page.
        var isCut = _pageCount == 1 && PageInfo.Number(requests.Given(_paging.Size)) == items.Count;
        var isLast = !_promised && !isCut && (items.Count < _longest || PageItems.AreUnique(items));
        return isLast ? true : throw Error(Repeated);
    }

    /// <summary>What the totals say: more, no more, or nothing.</summary>
    private bool? CountsMore(PageInfo info)
    {
        _total = Math.Max(_total, info.Total ?? 0);
        // A total that was passed is an estimate, or counts something else.
        bool? byTotal = info.Total is not null && _total >= _itemCount ? _total > _itemCount && _items.Count > 0 : null;
        bool? byPages = info.Pages is not null && _paging.Style != "offset" ? info.Pages > _pageCount : null;
        return _deletes ? null
            : byTotal == true ? true
            : byPages ?? byTotal;
    }

    private Outgoing? NextNumbered(PageInfo info, Outgoing? link, bool? countsMore)
    {
        var byOffset = _paging.Style == "offset";
        // The page may know better than the spec where counting starts. A page too early is seen as a repeat.
        var start = info.Position == (byOffset ? 1 : 0) ? info.Position.Value : _paging.First;
        var position = (PageInfo.Number(_sent) ?? start) + (byOffset ? _items.Count : 1);
        _sent = position;
        // Gitea's links name its configured host, which need not be the client's.
        if (link is { IsTrusted: true })
        {
            return Follow(link, info);
        }
        if (link is not null && NumberIn(link) is { } number)
        {
            _led = true;
            return Once(link.Url.AbsoluteUri, At(number), info);
        }
        var saidLast = info.Ends || countsMore == false || _items.Count == 0;
        if (link is null && info.More != true && (_led || (saidLast && !_promised)))
        {
            return null;
        }
        return _items.Count == 0 && (byOffset || (_stalls && countsMore != true)) ? throw Error(NoWay) : At(position);
    }

    /// <summary>For lists that go on by a link, a cursor or the last item.</summary>
    private Outgoing? NextMarked(PageInfo info, Outgoing? link, bool? countsMore)
    {
        var (byItem, more) = (_paging.Style == "last_item", info.More == true);
        var saidLast = !more && ((!byItem && _paging.DeclaresNext) || _led || info.Ends);
        if (info.Parts.Length > 0)
        {
            _led = true;
            return Once(string.Join(',', info.Parts.Select(each => Json.Write(each.Value))), requests.With(info.Parts), info);
        }
        if (info.Cursor is not null && _paging.Send.Length > 0)
        {
            _led = true;
            // Some services count on for ever, past their last item.
            var isPast = _items.Count == 0 && !more && requests.IsCounter(info.Cursor);
            return isPast ? null : After(_paging.Send, info.Cursor, info);
        }
        var canGoOn = byItem && _items.Count > 0;
        if (link is not null && (link.IsTrusted || !canGoOn))
        {
            return Follow(link, info);
        }
        if (canGoOn && (more || !(saidLast || countsMore == false)))
        {
            var backwards = requests.Backwards;
            var key =
                Json.Dig(_items[backwards is null ? _items.Count - 1 : 0], _paging.Next)
                ?? throw Error("The last item has no id to continue from.");
            return After(backwards ?? _paging.Send, key, info);
        }
        if (_deletes && more && _items.Count > 0)
        {
            return requests.First;
        }
        var isShort = ((info.NamesNext && countsMore != false) || (countsMore == true && _given is null)) && !saidLast;
        return more || info.Cursor is not null || isShort ? throw Error(NoWay) : null;
    }

    private long? NumberIn(Outgoing link) =>
        PageInfo.Number(Urls.Pairs(link.Url).FirstOrDefault(pair => Urls.NameOf(pair) == _paging.Send[^1])?.Split('=')[^1]);

    private Outgoing At(long position) => requests.With((_paging.Send, _sent = position));

    private Outgoing? After(string[] place, JsonNode cursor, PageInfo info) =>
        Once(Json.Text(cursor), requests.With((place, _sent = cursor)), info);

    private Outgoing? Follow(Outgoing link, PageInfo info)
    {
        if (_deletes && link.Method != "DELETE")
        {
            throw Error(NoWay);
        }
        _led = true;
        return Once((_paging.Operation is null ? null : info.Link) ?? link.Url.AbsoluteUri, link, info);
    }

    /// <summary>The request, unless its link or cursor has been used before.</summary>
    /// <remarks>A feed that has nothing new hands back the cursor that it was sent.</remarks>
    private Outgoing? Once(string marker, Outgoing request, PageInfo info) =>
        _seen.Add(marker) ? request
        : _items.Count > 0 || info.More == true ? throw Error(Repeated)
        : null;

    private ApiException Error(string cause) => Error(requests.First, _response, cause);
}
