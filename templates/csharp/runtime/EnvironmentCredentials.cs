namespace Sdk.Runtime;

/// <summary>Credentials from environment variables, for a client that was given none.</summary>
internal static class EnvironmentCredentials
{
    /// <summary>The options of a new client, with the environment's credentials if they have none at all.</summary>
    public static ClientOptionsBase AddTo(ClientOptionsBase options, Service service) =>
        service.Schemes.Any(each => options.Get(each.Option) is not null) || HasOthers(options, service)
            ? options
            : service.Schemes.Aggregate(options, (made, scheme) => made.With(scheme.Option, Read(scheme)));

    private static Credential? Read(Scheme scheme)
    {
        var values = scheme.Variables.Select(name => System.Environment.GetEnvironmentVariable(name)?.Trim()).ToArray();
        if (values.All(string.IsNullOrEmpty))
        {
            return null;
        }
        return values switch
        {
            [{ } name, { } secret] => (Credential)(name, secret),
            [{ } text] when scheme.Kind != "basic" || text.Contains(':') => (Credential)text,
            [_] => throw new UsageException($"{scheme.Variables[0]} must be user:password."),
            _ => throw new UsageException($"Set both of {string.Join(" and ", scheme.Variables)}, or neither."),
        };
    }

    /// <summary>Whether the caller signs in by headers, a query, a URL or an HttpClient.</summary>
    private static bool HasOthers(ClientOptionsBase options, Service service)
    {
        var headers = (options.HttpClient?.DefaultRequestHeaders.NonValidated ?? [])
            .Select(p => KeyValuePair.Create(p.Key, p.Value.ToString()))
            .Concat(options.Headers ?? new Dictionary<string, string>())
            .ToLookup(p => p.Key.ToLowerInvariant(), p => p.Value);
        Uri[] urls = [.. new[] { options.BaseUrl, options.HttpClient?.BaseAddress }.OfType<Uri>()];
        var others = headers["cookie"]
            .SelectMany(text => text.Split(';'))
            .Select(pair => ("cookie", pair.Split('=')[0].Trim()))
            .Concat(urls.SelectMany(Urls.Pairs).Select(pair => ("query", Urls.NameOf(pair))))
            .Concat((options.Query ?? []).Select(p => ("query", p.Key)));
        return urls.Any(url => url.UserInfo != "")
            || headers.Any(each => each.Key != "cookie" && service.IsIdentityHeader(each.Key))
            || service.Schemes.Any(each => others.Contains((each.In, each.Name)));
    }
}
