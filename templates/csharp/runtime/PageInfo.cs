using System.Text.RegularExpressions;
using Member = (string Name, System.Text.Json.Nodes.JsonNode? Value);

namespace Sdk.Runtime;

/// <summary>What a page says about the rest of its list. Null stands for what it does not say.</summary>
/// <remarks>
/// The spec may declare none of it, so it is also looked for under its usual names. Names are compared in lower
/// case, without punctuation.
/// </remarks>
internal sealed record PageInfo
{
    private const string MoreNames =
        "has(more|next)(pages?|items|results|records|data)?|(is)?truncated"
        + "|more(items|results|records)?(available|incollection)?";
    private const string LastNames = "(is)?last(page)?";
    private const string NextNames =
        "(odata)?next(page|records|results|continuation|pagination|start(ing)?)?"
        + "(link|url|uri|href|token|cursor|marker|offset|key|number|id|index|after|batch)?";
    private const string CursorNames =
        "(after|end)?cursor|continue|continuation(token)?|lastevaluatedkey|pagination(token|key)";
    private const string PartNames = "(continuation)?next(?!sync).*(id|key|name|token|marker|cursor|params)";
    private const string TotalNames =
        "total(count|items|results|records|elements|entries|size|rows|hits)?|odatacount|count|numfound|nbhits";
    private const string PagesNames = "(total|num|nb|numberof)?pages|(total)?pagecount|lastpage";
    private const string PageNumberNames = "(current)?page(number|num|no|index)?|number";
    private const string HolderNames =
        "(response)?meta(data)?|pag(es?|ing|ination)|(page|result)?info|links?|cursors?";

    private const string Url = @"^(https?://|\?\S+=|/[\w/.~%-]*\?)";
    private const string ItemRange = @"^(?!bytes)(\w+ )?[\d*-]+/(\d+)$";
    private const string LinkHeader = @"<([^>]*)>((?:""(?:[^""\\]|\\.)*""|[^,""<])*)";
    private const string LinkParameter = @";\s*([^\s=;]+)\s*=\s*(?:""(?<value>(?:[^""\\]|\\.)*)""|(?<value>[^;]*))";

    private static readonly string[] s_linkMembers = ["href", "url", "uri", "link"];

    public bool? More { get; private init; }

    /// <summary>The next page's link, from the body or from a header other than Link.</summary>
    public string? Link { get; private init; }

    /// <summary>The next page's link, from the Link header.</summary>
    public string? HeaderLink { get; private init; }

    public JsonNode? Cursor { get; private init; }

    /// <summary>Where each part of a cursor goes, and its value. Empty unless one of them is set.</summary>
    public (string[] Place, JsonNode? Value)[] Parts { get; private init; } = [];

    /// <summary>Whether it names what comes next in an unusual way, such as "nextFileName".</summary>
    public bool NamesNext { get; private init; }

    /// <summary>Whether it has a place for a next link or cursor, and that place is empty.</summary>
    public bool Ends { get; private init; }

    public long? Total { get; private init; }

    public long? Pages { get; private init; }

    /// <summary>The offset or page number that it gives as its own.</summary>
    public long? Position { get; private init; }

    /// <summary>Reads a page of <paramref name="count"/> items, asked for with the cursor <paramref name="sent"/>.</summary>
    public static PageInfo Of(Paging paging, ApiResponse response, int count, JsonNode? sent)
    {
        JsonNode? At(string[] path) => path.Length > 0 ? Json.Dig(response.Data, path) : null;

        Member[] members =
        [
            .. Members(response.Data, paging.Items, 3),
            .. response.Headers.Select(p =>
                (Regex.Replace(Squashed(p.Key), "^x(ms|wp|pagination)?", ""), (JsonNode?)p.Value)
            ),
            ("total", Regex.Match(response.Header("content-range") ?? "", ItemRange).Groups[2].Value),
        ];
        Member[] Named(string pattern) => [.. members.Where(each => Is(pattern, each.Name))];

        var relations = Relations(response);
        var marked = paging.Style is "link" or "cursor";
        var declared =
            paging.Header is { } header ? response.Header(header)
            : marked ? At(paging.Next)
            : null;
        var nexts = Named(NextNames);
        var found = nexts.Select(each => each.Value).ToArray();
        if (found.Length == 0 && marked && !paging.DeclaresNext)
        {
            // A plain "cursor" may be the next one, or only repeat the one that was sent.
            var own = members.Where(each => paging.Send.Length > 0 && each.Name == Squashed(paging.Send[^1]));
            var values = own.Concat(Named(CursorNames)).Select(each => each.Value);
            found = [.. values.Where(each => each is not JsonObject && !Json.Same(each, sent))];
        }

        string? link;
        var cursor = IsSet(declared) ? declared : found.FirstOrDefault(IsSet);
        if (!IsSet(declared))
        {
            var texts = nexts.Where(each => Regex.IsMatch(each.Name, "link|url|uri|href"));
            link = found.Select(UrlIn).Concat(texts.Select(each => Json.String(each.Value))).FirstOrDefault(IsText);
            cursor = paging.Send.Length > 0 ? Json.Dig(cursor, paging.Send[^1]) ?? cursor : cursor;
        }
        else if (paging.Style == "link")
        {
            link = Json.String(declared) ?? UrlIn(declared);
        }
        else
        {
            var takesUrl = Regex.IsMatch(Squashed(paging.Send[^1]), "link|url|uri");
            link = takesUrl || declared is JsonObject ? null : UrlIn(declared);
        }

        // A numbered list may leave its cursor empty although it goes on.
        var hasPlace =
            nexts.Any(each => !(paging.IsNumbered && Regex.IsMatch(each.Name, "token|cursor|mark")))
            || relations.Any(each => each.Key is "prev" or "previous" or "first" or "last");
        // In a cart, "total" is a sum of money. And "count" is as often the size of this page.
        var totals = Named("currency|subtotal|tax").Length > 0 ? [] : Named(TotalNames);
        var parts = (
            from each in paging.Parts
            let value = each.Source[0] == "header" ? response.Header(each.Source[1]) : At(each.Source[1..])
            select (each.Send, Value: Json.String(value) == "" ? null : value)
        ).ToArray();
        return new()
        {
            More = Flag(At(paging.More), Named(MoreNames), Named(LastNames)),
            Link = link,
            HeaderLink = relations["next"].FirstOrDefault(IsText),
            Cursor = link is null && parts.Length == 0 ? cursor : null,
            Parts = parts.Any(each => IsSet(each.Value)) ? parts : [],
            NamesNext = Named(PartNames).Any(each => IsSet(each.Value)),
            Ends = hasPlace && link is null && cursor is null && !relations.Contains("next"),
            Total =
                Number(At(paging.Total))
                ?? totals
                    .Where(each => Number(each.Value) >= count + (each.Name == "count" ? 1 : 0))
                    .Select(each => Number(each.Value))
                    .FirstOrDefault(),
            Pages =
                Number(At(paging.Pages))
                ?? Named(PagesNames).Select(each => Number(each.Value)).FirstOrDefault(each => each is not null),
            Position = Named(paging.Style == "page" ? PageNumberNames : Squashed(paging.Send.LastOrDefault() ?? ""))
                .Select(each => Number(each.Value))
                .FirstOrDefault(each => each is not null),
        };
    }

    /// <summary>A name in lower case, without punctuation.</summary>
    public static string Squashed(string name) => string.Concat(name.Where(char.IsLetterOrDigit)).ToLowerInvariant();

    /// <summary>Whether a pattern matches the whole of a name.</summary>
    public static bool Is(string pattern, string name) => Regex.IsMatch(Squashed(name), $"^({pattern})$");

    /// <summary>Whether a member of this name describes the page, and is none of its data.</summary>
    public static bool IsAboutPaging(string name) =>
        Is($"{MoreNames}|{LastNames}|{NextNames}|{CursorNames}|{TotalNames}|{PagesNames}|{HolderNames}", name);

    /// <summary>Whether a value is anything but null, false, zero or empty.</summary>
    public static bool IsSet(JsonNode? value) =>
        Json.Write(value) is not ("null" or "\"\"" or "0" or "false" or "{}" or "[]");

    /// <summary>A whole number, or the text of one.</summary>
    public static long? Number(JsonNode? value) =>
        value is JsonValue && Regex.IsMatch(Json.Text(value), @"^[0-9]{1,18}\z") ? long.Parse(Json.Text(value)) : null;

    private static bool IsText(string? text) => !string.IsNullOrEmpty(text);

    /// <summary>The members beside the items, and those of objects such as "meta".</summary>
    private static IEnumerable<Member> Members(JsonNode? data, string[] items, int depth)
    {
        var inside = (data as JsonObject ?? []).Where(p => items is not [var only] || p.Key != only).ToArray();
        IEnumerable<Member> Below(string name, JsonNode? value) =>
            items.Length > 0 && name == items[0] ? Members(value, items[1..], depth)
            : value is JsonArray links && Is(".*links?", name)
                ? links
                    .Where(each => Json.String(Json.Dig(each, "rel") ?? Json.Dig(each, "relation")) == "next")
                    .Select(each => ("nextlink", each))
            : depth > 1 && Is(HolderNames, name) ? Members(value, [], depth - 1)
            : [];
        return inside.Select(p => (Squashed(p.Key), p.Value)).Concat(inside.SelectMany(p => Below(p.Key, p.Value)));
    }

    /// <summary>The Link headers by relation. One with an anchor is about another resource (RFC 8288, 3.2).</summary>
    private static ILookup<string, string> Relations(ApiResponse response) =>
        (
            from link in Regex.Matches(response.Header("link") ?? "", LinkHeader)
            let parameters = Regex
                .Matches(link.Groups[2].Value, LinkParameter)
                .ToLookup(each => each.Groups[1].Value.ToLowerInvariant(), each => each.Groups["value"].Value)
            where !parameters["anchor"].Any(IsText)
            from relation in (parameters["rel"].FirstOrDefault() ?? "").ToLowerInvariant().Split(' ', '\t')
            select (relation, target: link.Groups[1].Value.Trim())
        ).ToLookup(each => each.relation, each => each.target);

    /// <summary>The URL that a value is, or that a link object holds.</summary>
    private static string? UrlIn(JsonNode? value) =>
        value is JsonObject holder ? s_linkMembers.Select(name => Json.String(holder[name])).FirstOrDefault(IsText)
        : Json.String(value) is { } text && Regex.IsMatch(text, Url) ? text
        : null;

    private static bool? Flag(JsonNode? declared, Member[] more, Member[] last)
    {
        if (declared is not null)
        {
            return IsSet(declared) && Json.Text(declared).ToLowerInvariant() is not ("false" or "0");
        }
        // "truncated: false" may be about something else than the list.
        static bool? Said(Member[] flags) =>
            flags
                .Select(each => bool.TryParse(Json.Text(each.Value), out var on) && (on || each.Name != "truncated") ? on : (bool?)null)
                .FirstOrDefault(each => each is not null);
        return Said(more) ?? !Said(last);
    }
}
