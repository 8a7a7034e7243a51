using System.Text.RegularExpressions;
using Pair = (string Name, string Text);

namespace Sdk.Runtime;

/// <summary>Writes parameter values in OpenAPI's styles.</summary>
internal static class Styles
{
    /// <summary>Percent-encodes. A spared % survives only where it starts an escape.</summary>
    public static string Escape(string text, string spared = "")
    {
        var escaped = Uri.EscapeDataString(text);
        if (spared == "")
        {
            return escaped;
        }
        return Regex.Replace(escaped, "%([0-7][0-9A-F])(?=([0-9A-Fa-f]{2})?)", match =>
        {
            var character = (char)Convert.ToInt32(match.Groups[1].Value, 16);
            return spared.Contains(character) && (character != '%' || match.Groups[2].Success)
                ? $"{character}"
                : match.Value;
        });
    }

    /// <summary>A value as text, or as lists and objects of text. Null members are left out.</summary>
    public static JsonNode Texts(Param param, JsonNode? value) =>
        param.MediaType is { } type && Media.IsJson(type) ? Json.Write(value)
        : param.MediaType is not null ? Json.Text(value)
        : value switch
        {
            JsonObject members => Json.Object(
                members.Where(p => p.Value is not null).Select(p => (p.Key, (JsonNode?)Texts(param, p.Value)))
            ),
            JsonArray items when param.ItemStyle is { } style => new JsonArray([
                .. items.Select(item =>
                    Joined(Texts(param with { ItemStyle = null }, item), text => text, Delimiter(style), false)
                ),
            ]),
            JsonArray items => new JsonArray([.. items.Select(item => Texts(param, item))]),
            _ => Json.Text(value),
        };

    /// <summary>The names and escaped values that a value is sent as.</summary>
    public static IEnumerable<Pair> Named(Param param, JsonNode? value, Func<string, string> escape)
    {
        var (style, texts) = (param.Style ?? "form", Texts(param, value));
        if (style != "deepObject" && !(param.Explode ?? style is "form" or "cookie"))
        {
            var delimiter = Delimiter(style);
            return [(param.Name, Joined(texts, escape, delimiter == "," ? "," : escape(delimiter), false))];
        }
        var pairs = style == "deepObject" ? BracketedTexts(param.Name, texts) : Exploded(param.Name, texts);
        return pairs.Select(pair => (pair.Name, escape(pair.Text)));
    }

    /// <summary>Encoded name=value pairs, for a query or a form.</summary>
    public static IEnumerable<string> QueryPairs(Param param, JsonNode? value)
    {
        // Even where reserved characters are allowed, those that would end the value are not.
        var spared = param.Escape switch
        {
            "slashes" => "/",
            "reserved" => "/:@!$'()*,;=?[]%",
            "none" => "/:@!$&'()*+,;=?[]%",
            _ => "",
        };
        return Named(param, value, text => Escape(text, spared))
            .Select(pair => $"{Escape(pair.Name, "$")}={pair.Text}");
    }

    /// <summary>What stands for {name} in a path, given the result of <see cref="Texts"/>.</summary>
    public static string PathText(Param param, JsonNode texts)
    {
        var spared = param.Escape switch
        {
            "all" => "",
            "slashes" => "/",
            _ => Urls.InPath,
        };
        var explode = param.Explode ?? false;
        string Escaped(string text) => Escape(text, spared);
        return param.Style switch
        {
            "label" => "." + Joined(texts, Escaped, explode ? "." : ",", explode),
            "matrix" => string.Concat(
                Named(new Param("path", param.Name) { Explode = explode }, texts, Escaped)
                    .Select(pair => $";{Escape(pair.Name)}{(pair.Text == "" ? "" : "=")}{pair.Text}")
            ),
            _ => Joined(texts, Escaped, Escape(Delimiter(param.Style), ","), explode),
        };
    }

    // Servers read headers as ASCII or Latin-1, and JSON has escapes for the rest.
    public static string HeaderText(Param param, JsonNode? value) =>
        Media.IsJson(param.MediaType ?? "")
            ? Regex.Replace(Json.Write(value), "[^ -~]", match => $"\\u{(int)match.Value[0]:x4}")
            : CheckedHeader(
                param.Name,
                Joined(Texts(param, value), text => text, Delimiter(param.Style), param.Explode ?? false)
            );

    /// <summary>name=value pairs. The "cookie" style sends values without escaping them.</summary>
    public static IEnumerable<string> CookiePairs(Param param, JsonNode? value) =>
        Named(param, value, text => param.Style != "cookie" ? Escape(text)
                : text.Contains(';')
                    ? throw new UsageException("A cookie's value cannot hold ';'. Percent-encode it first.")
                : text)
            .Select(pair => $"{Escape(pair.Name, "!#$&'*+^`|[]:")}={pair.Text}");

    /// <summary>A header's value, once it is sure to be sent as one header.</summary>
    public static string CheckedHeader(string name, string value)
    {
        if (!Regex.IsMatch(name, @"\A[!#$%&'*+\-.^_`|~0-9A-Za-z]+\z"))
        {
            throw new UsageException($"{Json.Write(name)} is not a valid header name.");
        }
        // The value stays out of the message: it is often a token read from a file.
        return value.Any(character => character is (< ' ' and not '\t') or '\x7f')
            ? throw new UsageException($"The value of the header {name} holds a line break or a control character.")
            : value.Trim(' ', '\t');
    }

    private static string Delimiter(string? style) =>
        style switch
        {
            "spaceDelimited" => " ",
            "pipeDelimited" => "|",
            "tabDelimited" => "\t",
            _ => ",",
        };

    // No style but deepObject says how to nest, so inner structures are JSON.
    private static string Joined(JsonNode value, Func<string, string> escape, string delimiter, bool explode) =>
        value switch
        {
            JsonObject members => string.Join(
                delimiter,
                members.Select(p => escape(p.Key) + (explode ? "=" : delimiter) + escape(Json.Text(p.Value)))
            ),
            JsonArray items => string.Join(delimiter, items.Select(item => escape(Json.Text(item)))),
            _ => escape(Json.Text(value)),
        };

    /// <summary>deepObject, nested the way Stripe, Rails and PHP read it.</summary>
    public static IEnumerable<(string Name, JsonNode? Value)> Bracketed(string name, JsonNode? value) =>
        value switch
        {
            JsonObject members => members.SelectMany(p => Bracketed($"{name}[{p.Key}]", p.Value)),
            JsonArray items => items.SelectMany(
                (item, index) =>
                    Bracketed(
                        $"{Regex.Replace(name, @"\[\]\z", "")}[{(items.All(each => each is JsonValue) ? "" : index)}]",
                        item
                    )
            ),
            _ => [(name, value)],
        };

    private static IEnumerable<Pair> BracketedTexts(string name, JsonNode? value) =>
        Bracketed(name, value).Select(each => (each.Name, Json.Text(each.Value)));

    private static IEnumerable<Pair> Exploded(string name, JsonNode? value) =>
        value switch
        {
            JsonObject members => members.SelectMany(p =>
                p.Value is JsonObject ? BracketedTexts(p.Key, p.Value) : Exploded(p.Key, p.Value)
            ),
            JsonArray items => items.Select(item => (name, Json.Text(item))),
            _ => [(name, Json.Text(value))],
        };
}
