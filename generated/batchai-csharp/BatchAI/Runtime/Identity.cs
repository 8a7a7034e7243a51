using System.Net;

namespace BatchAI.Runtime;

/// <summary>Who a client acts as: which of its credentials count, and the cookies that it has been given.</summary>
/// <param name="Current">
/// The options that were given last. An older credential is sent only where an operation needs it together with
/// one of these, as an application's key goes with each user's token.
/// </param>
/// <param name="UsesHttpCredentials">
/// False once the identity has changed: those of the caller's HttpClient are the old one's.
/// </param>
internal sealed record Identity(string[] Current, bool UsesHttpCredentials)
{
    /// <summary>Those that the service has set.</summary>
    public CookieContainer Cookies { get; init; } = new();

    /// <summary>The identity of a new client.</summary>
    public static (Identity, ClientOptionsBase) First(Service service, ClientOptionsBase options) =>
        (new([.. service.Schemes.Select(each => each.Option).Where(name => Has(options, name))], true), options);

    /// <summary>The identity of a copy, and its options without what belonged to another identity.</summary>
    public (Identity, ClientOptionsBase) Next(Service service, ClientOptionsBase before, ClientOptionsBase after)
    {
        var (was, now) = (HeadersOf(before), HeadersOf(after));
        var changed = now.Except(was).Concat(was.Except(now)).Select(p => p.Key).ToHashSet();
        var given = service.Schemes.Where(each => before.Get(each.Option) != after.Get(each.Option)).ToList();
        var inHeaders = service
            .Schemes.Except(given)
            .Where(each => each.Header is { } name && changed.Contains(name) && now.ContainsKey(name))
            .ToList();
        var isReplaced = given.Count + inHeaders.Count > 0;
        var isOtherHttp = before.HttpClient != after.HttpClient;
        if (!isReplaced && !changed.Contains("authorization"))
        {
            var cookies = changed.Any(Secrets.IsCredentialName) ? new() : Cookies;
            return (new(Current, UsesHttpCredentials || isOtherHttp) { Cookies = cookies }, after);
        }
        bool IsOldKey(KeyValuePair<string, string> pair) =>
            service.Schemes.Any(each => each.In == "query" && each.Name == pair.Key)
            && before.Query?.Contains(pair) == true;
        after = inHeaders.Aggregate(after, (options, each) => options.With(each.Option, null)) with
        {
            Headers = now.Where(p => changed.Contains(p.Key) || !service.IsIdentityHeader(p.Key)).ToDictionary(),
            Query = after.Query?.Where(p => !IsOldKey(p)).ToList(),
            BaseUrl =
                after.BaseUrl is { UserInfo: not "" } url && ReferenceEquals(url, before.BaseUrl)
                    ? Urls.WithPairs(url, Urls.Pairs(url))
                    : after.BaseUrl,
        };
        var current = given.Where(each => Has(after, each.Option)).Concat(inHeaders).Select(each => each.Option);
        return (new(isReplaced ? [.. current] : Current, isOtherHttp), after);
    }

    /// <summary>The credentials to send: the first alternative that this identity has.</summary>
    public string[] NamesFor(SchemeUse[][]? security, Service service, ClientOptionsBase options)
    {
        var names =
            security
                ?.Select(way => way.Select(each => each.Option))
                .FirstOrDefault(
                    way => way.Any(Current.Contains) && way.All(name => Current.Contains(name) || Has(options, name)),
                    []
                )
            ?? service
                .Schemes.Where(each => Current.Contains(each.Option) && Has(options, each.Option))
                .OrderBy(each => each.Option, StringComparer.Ordinal)
                .DistinctBy(each => (each.In, each.Header ?? each.Name))
                .Select(each => each.Option);
        return [.. names.Where(name => Has(options, name))];
    }

    private static bool Has(ClientOptionsBase options, string name) =>
        options.Get(name) is Credential { IsEmpty: false };

    private static Dictionary<string, string> HeadersOf(ClientOptionsBase options) =>
        (options.Headers ?? new Dictionary<string, string>())
            .GroupBy(p => p.Key.ToLowerInvariant(), p => p.Value)
            .ToDictionary(same => same.Key, same => same.Last());
}

/// <summary>Reads and sets the options that an API adds, by name.</summary>
internal static class NamedOptions
{
    public static object? Get(this ClientOptionsBase options, string name) =>
        options.GetType().GetProperty(name)!.GetValue(options);

    public static ClientOptionsBase With(this ClientOptionsBase options, string name, object? value)
    {
        var copy = options with { };
        copy.GetType().GetProperty(name)!.SetValue(copy, value);
        return copy;
    }
}
