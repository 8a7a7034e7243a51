using System.Text;

namespace BatchAI.Runtime;

/// <summary>Reads a list that comes as one JSON value on each line.</summary>
internal sealed class PageLines(PageRequests call, ApiResponse response)
{
    private readonly StringBuilder _indented = new();

    /// <summary>How many values have been read.</summary>
    public int Count { get; private set; }

    /// <summary>The response with the latest value as its body, if that was a whole page.</summary>
    public ApiResponse? LastPage { get; private set; }

    /// <summary>A response that has been read, with any lines of it joined into one page.</summary>
    public static ApiResponse AsOnePage(PageRequests call, ApiResponse response)
    {
        var texts = response.IsJson ? [] : response.Text.Trim().Split('\n');
        if (texts.Length < 2 || !Json.TryParse(texts[0], out var first) || first is not (JsonObject or JsonArray))
        {
            return response;
        }
        var lines = new PageLines(call, response);
        var items = new JsonArray([.. texts.SelectMany(text => lines.Read(text)?.Items ?? []).Select(Json.Copy)]);
        lines.Finish();
        return lines.WithBody(Json.Write(PageItems.Put(lines.LastPage?.Data, call.Paging.Items, items)));
    }

    /// <summary>The value that a line completes, and its items: a change to an item, a page of items, or one.</summary>
    public (ApiResponse Line, JsonArray Items)? Read(string text)
    {
        var goesOn = _indented.Length > 0 ? text is ['\t' or ' ', ..] : text.TrimEnd() is [.., '{' or '['];
        if (text.Trim() == "" || goesOn)
        {
            _indented.Append(text.Trim());
            return null;
        }
        var line = WithBody(_indented.Append(text).ToString());
        _indented.Clear();
        Count++;
        LastPage = null;
        return (line, line.IsJson ? ItemsOf(line) : throw NotJson(line));
    }

    /// <summary>Throws if the last value was cut off.</summary>
    public void Finish()
    {
        if (_indented.Length > 0)
        {
            throw NotJson(WithBody(_indented.ToString()));
        }
    }

    /// <summary>Throws if a stream that has ended shows that the list goes on.</summary>
    public void CheckEnd()
    {
        var last = LastPage ?? WithBody("null");
        var info = PageInfo.Of(call.Paging, last, 0, null);
        if (info.More ?? (info.Link ?? info.HeaderLink ?? (object?)info.Cursor) is not null)
        {
            throw PageReader.Error(call.First, last, PageReader.NoWay);
        }
    }

    private JsonArray ItemsOf(ApiResponse line)
    {
        var data = line.Data;
        if (Json.String(Json.Dig(data, "type")) is { } change && Json.Dig(data, "object") is JsonObject item)
        {
            // Kubernetes' watch events. A bookmark only says how far the stream has come.
            return change == "ERROR" ? throw Broken(WithBody(Json.Write(item)))
                : change == "BOOKMARK" ? []
                : [Json.Copy(item)];
        }
        // A page may leave an empty array out.
        var items = Json.Dig(data, call.Paging.Items) as JsonArray;
        if (items is not null || (data is JsonObject members && members.All(p => PageInfo.IsAboutPaging(p.Key))))
        {
            LastPage = line;
            return items ?? [];
        }
        var isItem = data is JsonObject && (PageItems.AreUnique([data]) || !PageItems.IsError(data));
        return isItem ? [Json.Copy(data)] : throw Broken(line);
    }

    private ApiException Broken(ApiResponse line) =>
        Results.Unexpected(call.First, line, "The stream of items broke off with this.");

    private ApiException NotJson(ApiResponse line) =>
        Results.Unexpected(call.First, line, "An item of the stream is not valid JSON. It may have been cut off.");

    private ApiResponse WithBody(string body) => new(call.First, response.Message, Encoding.UTF8.GetBytes(body));
}
