namespace Sdk.Runtime;

/// <summary>Places in JSON data, as RFC 6901 writes them.</summary>
internal static class JsonPointer
{
    public static string Of(params string[] names) =>
        string.Concat(names.Select(name => "/" + name.Replace("~", "~0").Replace("/", "~1")));

    public static bool IsWithin(string at, string outer) => $"{at}/".StartsWith($"{outer}/", StringComparison.Ordinal);
}
