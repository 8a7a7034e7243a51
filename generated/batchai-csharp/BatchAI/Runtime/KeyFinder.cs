using System.Reflection;
using System.Text.RegularExpressions;

namespace BatchAI.Runtime;

/// <summary>Finds the keys of a resource that came from a list or a POST, in its own data.</summary>
internal sealed class KeyFinder(string template)
{
    public string Template => template;

    /// <summary>The references from the client down to the item, and the length of each key.</summary>
    public required (Type Reference, int Length)[] Route { get; init; }

    /// <summary>The wire path of the field that holds each key value, where one is known.</summary>
    public required string[]?[] Fields { get; init; }

    /// <summary>Fields that may hold a link which ends with the template.</summary>
    public string[][] Links { get; init; } = [];

    /// <summary>The client option of each path value that is no key.</summary>
    public (string Name, string Option)[] Options { get; init; } = [];

    /// <summary>Path values that may have several segments.</summary>
    public string[] Slashed { get; init; } = [];

    /// <summary>Whether the fields of the item's own key go before any link.</summary>
    public bool Configured { get; init; }

    public int Own => Route[^1].Length;

    /// <summary>The finder that a generated reference class declares, if it does.</summary>
    public static KeyFinder? Of(Type reference) =>
        reference
            .GetField("s_keys", BindingFlags.Static | BindingFlags.NonPublic | BindingFlags.FlattenHierarchy)
            ?.GetValue(null) as KeyFinder;

    /// <summary>Services change the letter case of names in the links that they give.</summary>
    public static bool Same(
        object? one,
        object? other,
        StringComparison comparison = StringComparison.OrdinalIgnoreCase
    ) => one is not Unknown && other is not Unknown && Text(one).Equals(Text(other), comparison);

    public static string Text(object? key) => key is Unknown ? "?" : Json.Text(Codec.Encode(key));

    /// <summary>Every key value from the client down. A link must agree with any session's options.</summary>
    public object?[] Values(JsonNode? data, Session? session, string? location)
    {
        var values = Fields
            .Select(path => path is null ? null : Json.Dig(data, path))
            .Select(value =>
                value is JsonValue && Json.Write(value) is not ("\"\"" or "true" or "false") ? (object)value : null
            )
            .ToArray();
        object?[] found = Linked(data, session, location) switch
        {
            null => values,
            // The same names in another subscription are another resource.
            [] => new object?[values.Length],
            var keys => Configured ? [.. keys[..^Own], .. values[^Own..]] : [.. keys],
        };
        return [.. found.Select(value => value ?? new Unknown(template))];
    }

    /// <summary>The key values in its link, if it has one; empty if it is another client's.</summary>
    public string[]? Linked(JsonNode? data, Session? session, string? location = null)
    {
        var pieces = Regex.Split(template, Urls.Placeholder);
        var pattern = string.Concat(
            pieces.Select(
                (piece, index) =>
                    index % 2 == 0 ? Regex.Escape(piece)
                    : Slashed.Contains(piece) ? "(.+)"
                    : "([^/]+)"
            )
        );
        var match = Links
            .Select(path => Json.String(Json.Dig(data, path)))
            .Append(location)
            .OfType<string>()
            .Select(link =>
                Regex.Match(
                    link.Split('?', '#')[0].TrimEnd('/'),
                    pattern + @"(?:\.json)?\z",
                    RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
                )
            )
            .FirstOrDefault(each => each.Success);
        if (match is null)
        {
            return null;
        }
        var found = pieces
            .Where((_, index) => index % 2 == 1)
            .Select((name, index) => (Name: name, Value: Uri.UnescapeDataString(match.Groups[index + 1].Value)))
            .DistinctBy(each => each.Name)
            .ToList();
        var isOurs = found.All(each =>
            OptionFor(each.Name) is not { } name || session?.Option(name) is not { } ours || Same(each.Value, ours)
        );
        return isOurs ? [.. found.Where(each => OptionFor(each.Name) is null).Select(each => each.Value)] : [];
    }

    /// <summary>The template, filled in.</summary>
    public string PathOf(IEnumerable<object?> keys, Session session)
    {
        var remaining = new Queue<object?>(keys);
        return Regex.Replace(template, Urls.Placeholder, match =>
            Text(
                OptionFor(match.Groups[1].Value) is { } name
                    ? session.Option(name)
                        ?? throw new UsageException($"This call needs {name}. Set it in the client's options.")
                    : remaining.Dequeue()
            )
        );
    }

    private string? OptionFor(string name) => Options.FirstOrDefault(each => each.Name == name).Option;

    /// <summary>A key value that a resource's data did not give.</summary>
    internal sealed record Unknown(string Template);
}
