using System.Net;
using System.Text.RegularExpressions;

namespace BatchAI.Runtime;

/// <summary>Builds URLs from templates and links, so that no value changes their structure.</summary>
internal static class Urls
{
    /// <summary>The reserved characters that cannot end a path.</summary>
    public const string InPath = "/:@!$&'()*+,;=%";

    public const string Placeholder = @"\{([^{}]+)\}";

    private const string Host = @"\A(\[[\da-fA-F:]+\]|[\w.-]*)(:\d+)?";

    public static string Origin(Uri url) => url.GetComponents(UriComponents.SchemeAndServer, UriFormat.UriEscaped);

    /// <summary>A URL without the parts that may hold credentials.</summary>
    public static string Shown(Uri url) => Origin(url) + url.AbsolutePath;

    public static bool IsHttp(Uri url) => url.IsAbsoluteUri && url.Scheme is "http" or "https";

    /// <summary>Where a link leads as a browser reads it, if that is an HTTP URL.</summary>
    public static Uri? Join(Uri current, string link) =>
        Uri.TryCreate(current, link, out var url) && IsHttp(url) ? url : null;

    /// <summary>Where a link in a body leads.</summary>
    public static Uri? Resolve(string link, Uri home, Uri current)
    {
        if (Regex.IsMatch(link, @"^(\?|//|[A-Za-z][A-Za-z0-9+.-]*:)"))
        {
            return Join(current, link);
        }
        // Some services write such links from the host's root, others from the API's.
        var prefix = home.AbsolutePath.TrimEnd('/');
        return prefix != "" && Regex.IsMatch(link, $"^{Regex.Escape(prefix)}[/?]")
            ? Join(home, link)
            : Below(home, link);
    }

    /// <summary>A server's URL with its variables filled in. It may be relative.</summary>
    public static string Fill(Server server, Func<string, object?> option) =>
        Regex.Replace(server.Url, Placeholder, match =>
        {
            var variable =
                server.Variables.FirstOrDefault(each => each.Name == match.Groups[1].Value)
                ?? throw new UsageException($"The API does not say what {match.Value} is. Set BaseUrl.");
            return option(variable.Option) is string text && text != variable.Default
                ? ServerValue(text, server.Url[..match.Index], server.Url[(match.Index + match.Length)..])
                    ?? throw new UsageException(
                        $"{variable.Option} does not fit {match.Value} in the URL {server.Url}."
                    )
                : variable.Default
                    ?? throw new UsageException($"Set {variable.Option} or BaseUrl in the client's options.");
        });

    /// <summary>The distinct names of a path template, in order.</summary>
    public static IEnumerable<string> Placeholders(string template) =>
        Regex.Matches(template, Placeholder).Select(match => match.Groups[1].Value).Distinct();

    /// <summary>A path template with its values, as an encoded path and perhaps a query.</summary>
    public static string FillPath(string template, Func<string, (Param Param, JsonNode? Value)> given)
    {
        string Filled(string part, bool inQuery)
        {
            var pieces = Regex.Split(part, Placeholder);
            string Value(int index)
            {
                var (param, value) = given(pieces[index]);
                var text = PathValue(inQuery ? param with { Escape = "all" } : param, value);
                // Inside an OData string literal, an apostrophe is written twice.
                var quoted = pieces[index - 1].EndsWith('\'') && pieces[index + 1].StartsWith('\'');
                return quoted ? Regex.Replace(text, "'|%27", "$0$0") : text;
            }
            return string.Concat(
                pieces.Select((piece, index) => index % 2 == 0 ? Styles.Escape(piece, InPath + "?") : Value(index))
            );
        }
        return string.Join('?', template.Split('?', 2).Select((part, index) => Filled(part, index > 0)));
    }

    /// <summary>The URL of an encoded path, perhaps with a query, under a base URL's path.</summary>
    public static Uri Below(Uri home, string target)
    {
        var parts = target.Split('?', 2);
        var path = parts[0].StartsWith('/') ? parts[0] : $"/{parts[0]}";
        var start = parts[0] == "" ? Shown(home) : Shown(home).TrimEnd('/') + path;
        return WithPairs(new Uri(start), [.. Pairs(home), .. parts.Skip(1)]);
    }

    /// <summary>A query's name=value pairs, still encoded, so that they go back as they came.</summary>
    public static string[] Pairs(Uri url) => url.Query.TrimStart('?').Split('&', StringSplitOptions.RemoveEmptyEntries);

    public static string NameOf(string pair) => WebUtility.UrlDecode(pair.Split('=')[0]);

    public static string ValueOf(string pair) => WebUtility.UrlDecode(pair.Split('=', 2).ElementAtOrDefault(1) ?? "");

    public static Uri WithPairs(Uri url, IEnumerable<string> pairs)
    {
        var query = string.Join('&', pairs.Where(pair => pair != ""));
        return new Uri(query == "" ? Shown(url) : $"{Shown(url)}?{query}");
    }

    /// <summary>Two lists of pairs as one. A name that both have keeps the second's values.</summary>
    public static string[] Overlaid(IEnumerable<string> under, IReadOnlyCollection<string> over)
    {
        var names = over.Select(NameOf).ToHashSet();
        return [.. under.Where(pair => !names.Contains(NameOf(pair))), .. over];
    }

    private static string? ServerValue(string text, string before, string after)
    {
        var endsHost = after == "" || after[0] == '/';
        if (before == "" && endsHost)
        {
            // Azure's {endpoint} is a whole URL.
            return text.TrimEnd('/');
        }
        if (before.Split("//", 2)[^1].Contains('/'))
        {
            return HasDots(text) ? null : Styles.Escape(text, "/:@,");
        }
        var fits =
            (before == "" && Regex.IsMatch(text, @"\Ahttps?://[\w.\-:]+\z"))
            || Regex.IsMatch(text, Host + (endsHost ? @"(/[\w.~/-]*)?\z" : @"\z"));
        return fits ? text.TrimEnd('/') : null;
    }

    private static bool HasDots(string text) =>
        Uri.UnescapeDataString(text).Split('/', '\\').Any(part => part is "." or "..");

    private static string PathValue(Param param, JsonNode? value)
    {
        var texts = value is null ? "" : Styles.Texts(param, value);
        if (param.Escape == "none" && Json.String(texts) is ['/', .. var rest])
        {
            // An Azure scope is a resource id, which repeats the template's slash.
            texts = rest;
        }
        var text = Styles.PathText(param, texts);
        var strays =
            Json.Leaves(texts).All(leaf => Json.Text(leaf) == "")
            || Uri.UnescapeDataString(Json.String(texts) ?? "") is "." or ".."
            || text.Split('/').Any(segment => segment is "" or "." or "..")
            || (param.Escape != "all" && HasDots(text));
        return strays
            ? throw new UsageException(
                $"The path parameter {param.Name} is empty, or has an empty, '.' or '..' segment, "
                    + "so the request would go to another resource."
            )
            : text;
    }
}
