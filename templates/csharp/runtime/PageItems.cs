using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>Finds the items in a page, and tells an empty page from an answer that is no page.</summary>
internal static class PageItems
{
    private const string Errors = "errors?|err(or)?(code|message|msg)|fault|exception";
    private const string Notes = "errors|warnings|links|included";
    private const string Envelope =
        "kind|object|apiversion|etag|ur[il]|href|self|ok|success|errors?|messages|warnings"
        + "|included|limit|offset|start|end|size|incompleteresults|requestid"
        + "|.*(total|count|page|next|prev|cursor|token|odata).*";

    private static readonly string[] s_ids = ["id", "_id", "Id", "ID", "uuid", "gid", "sid"];

    /// <summary>The items of a page, or null if the body is an error or has another shape.</summary>
    public static JsonArray? In(Paging paging, JsonNode? data)
    {
        (JsonObject? Holder, JsonNode? Value, string Name) at = (null, data, "");
        foreach (var name in Path(paging, data))
        {
            // A service may send the bare array where the spec wraps it.
            at = at.Value is JsonObject members ? (members, members[name], name) : at;
        }
        if (at.Value is JsonArray { Count: > 0 } items)
        {
            return items;
        }
        if (IsError(data) || at.Value is not (null or JsonArray))
        {
            return null;
        }
        if (at.Holder is null || at.Holder.ContainsKey(at.Name))
        {
            return [];
        }
        // Many services leave an empty array out. What is left must belong to a page.
        var others = at.Holder.Where(p => !Belongs(paging, p.Key)).ToArray();
        var foreign = others.Any(p =>
            PageInfo.IsSet(p.Value) && (p.Value is not JsonValue || PageInfo.Is("message|msg|detail|id|name", p.Key))
        );
        return foreign || (others.Length > 0 && others.Length == at.Holder.Count) ? null : [];
    }

    /// <summary>Whether a body reports a failure, in one of the usual ways.</summary>
    public static bool IsError(JsonNode? data) =>
        (data as JsonObject ?? []).Any(p =>
            PageInfo.Is(Errors, p.Key) ? PageInfo.IsSet(p.Value) && Lower(p.Value) is not ("0" or "ok" or "success")
            : PageInfo.Is("ok|success", p.Key) ? Json.Write(p.Value) == "false"
            : PageInfo.Is("status|code|statuscode|result", p.Key)
                && Regex.IsMatch(Lower(p.Value), @"^(error|fail(ed|ure)?|[45]\d\d)$")
        );

    /// <summary>A text for each item to compare it by: its id, or else all of it.</summary>
    public static string[] Keys(IEnumerable<JsonNode?> items) =>
        [.. items.Select(item => Json.Write(s_ids.Select(id => Json.Dig(item, id)).FirstOrDefault(PageInfo.IsSet) ?? item))];

    /// <summary>Whether these are things that a list holds once, unlike measurements.</summary>
    public static bool AreUnique(IList<JsonNode?> items) =>
        Keys(items).Distinct().Count() == items.Count
        && items.All(item =>
            Json.String(item) is not null
            || (item as JsonObject ?? []).Any(p => PageInfo.Is(".*(id|name|key|slug|ur[il])", p.Key))
        );

    /// <summary>A copy of JSON data, with a value where the names lead. Null is left out.</summary>
    [return: System.Diagnostics.CodeAnalysis.NotNullIfNotNull(nameof(value))]
    public static JsonNode? Put(JsonNode? data, string[] names, JsonNode? value)
    {
        if (names.Length == 0)
        {
            return Json.Copy(value);
        }
        var holder = Json.Copy(data) as JsonObject ?? [];
        if ((holder[names[0]] = Put(holder[names[0]], names[1..], value)) is null)
        {
            holder.Remove(names[0]);
        }
        return holder;
    }

    /// <summary>Where the items are. "*" stands for the one array that the page has.</summary>
    private static string[] Path(Paging paging, JsonNode? data)
    {
        if (paging.Items is not ["*"] || data is not JsonObject members)
        {
            return paging.Items;
        }
        var arrays = members.Where(p => p.Value is JsonArray && !PageInfo.Is(Notes, p.Key)).ToArray();
        var full = arrays.Where(p => PageInfo.IsSet(p.Value)).ToArray();
        return (full.Length > 0 ? full : arrays.Take(1).ToArray()) is [var only] ? [only.Key] : paging.Items;
    }

    private static bool Belongs(Paging paging, string name) =>
        paging.Beside.Contains(name) || PageInfo.IsAboutPaging(name) || PageInfo.Is(Envelope, name);

    private static string Lower(JsonNode? value) => Json.Text(value).ToLowerInvariant();
}
