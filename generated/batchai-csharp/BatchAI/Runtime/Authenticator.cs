using System.Collections.Concurrent;
using System.Net;
using System.Text;
using System.Text.RegularExpressions;

namespace BatchAI.Runtime;

/// <summary>What the credentials add to a request.</summary>
internal sealed class Signature
{
    public Dictionary<string, string> Headers { get; } = [];

    public List<string> Query { get; } = [];

    public List<string> Cookies { get; } = [];
}

/// <summary>Authenticates the attempts of one request.</summary>
internal sealed class Authenticator(Outgoing request)
{
    private readonly Session _session = request.Session;
    private readonly HashSet<object> _cached = [];
    private string? _claims;
    private bool _takesClaims;

    public async Task<Signature> SignAsync(CancellationToken cancellationToken)
    {
        var signature = new Signature();
        if (request.Home.UserInfo != "")
        {
            var user = request.Home.UserInfo.Split(':', 2).Select(Uri.UnescapeDataString).ToList();
            signature.Headers["authorization"] = Basic(user[0], user.ElementAtOrDefault(1) ?? "");
        }
        foreach (var name in request.CredentialNames)
        {
            var scheme = _session.Service.Schemes.First(each => each.Option == name);
            var text = await TextAsync(scheme, (Credential)_session.Option(name)!, cancellationToken)
                .ConfigureAwait(false);
            if (scheme.In == "query")
            {
                signature.Query.AddRange(Styles.QueryPairs(new("query", scheme.Name), text));
            }
            else if (scheme.In == "cookie")
            {
                signature.Cookies.AddRange(Styles.CookiePairs(new("cookie", scheme.Name) { Style = "cookie" }, text));
            }
            else
            {
                signature.Headers[scheme.Kind == "api_key" ? scheme.Name.ToLowerInvariant() : "authorization"] = text;
            }
        }
        return signature;
    }

    /// <summary>Takes note of a 401, and says whether it has earned another attempt.</summary>
    public bool Challenged(ApiResponse response)
    {
        _session.Tokens.Forget(_cached);
        var challenge = response.Header("www-authenticate") ?? "";
        if (_claims is not null || !_takesClaims || !challenge.Contains("insufficient_claims"))
        {
            return false;
        }
        var claims = Scalars.Base64(Regex.Match(challenge, "\\bclaims=\"([\\w+/=-]+)\"").Groups[1].Value);
        _claims = claims is { Length: > 0 } ? Encoding.UTF8.GetString(claims) : null;
        return _claims is not null;
    }

    private async Task<string> TextAsync(Scheme scheme, Credential credential, CancellationToken cancellationToken)
    {
        if (credential.Tokens is { } source && scheme.Kind == "bearer")
        {
            var scopes = Scopes(scheme);
            _takesClaims = true;
            return await CachedAsync(
                    (credential, string.Join(' ', scopes)),
                    () => source(new TokenRequest(scopes, _claims), cancellationToken).AsTask(),
                    cancellationToken
                )
                .ConfigureAwait(false);
        }
        var read = credential.Read ?? throw new UsageException($"{scheme.Option} takes no bearer tokens.");
        var (name, secret) = await read(cancellationToken).ConfigureAwait(false);
        if (scheme.Kind == "basic")
        {
            string[] pair = name is null ? secret.Split(':', 2) : [name, secret];
            return pair.Length == 2
                ? Basic(pair[0], pair[1])
                : throw new UsageException($"{scheme.Option} takes a (user, password) pair.");
        }
        request.Secrets.Add(secret, secret[(secret.IndexOf(' ') + 1)..]);
        if (name is null)
        {
            return scheme.Kind switch
            {
                "bearer" => $"Bearer {secret}",
                "http" => $"{scheme.Name} {secret}",
                _ => secret,
            };
        }
        var url = TokenUrl(scheme);
        return await CachedAsync(
                (url, name, secret, string.Join(' ', scheme.Scopes)),
                () => GrantAsync(url, name, secret, scheme.Scopes, cancellationToken),
                cancellationToken
            )
            .ConfigureAwait(false);
    }

    private string Basic(string user, string password)
    {
        var encoded = Convert.ToBase64String(Encoding.UTF8.GetBytes($"{user}:{password}"));
        // Stripe's key is the user name, with no password.
        request.Secrets.Add(password == "" ? user : password, encoded);
        return $"Basic {encoded}";
    }

    private async Task<string> CachedAsync(
        object key,
        Func<Task<BearerToken>> fetch,
        CancellationToken cancellationToken
    )
    {
        _cached.Add(key);
        var token = await _session.Tokens.GetAsync(key, fetch, cancellationToken).ConfigureAwait(false);
        request.Secrets.Add(token);
        return $"Bearer {token}";
    }

    private string[] Scopes(Scheme scheme)
    {
        var host = request.Home.Host;
        string[] own = [$"https://{host}/.default"];
        if (!_session.Service.IsAzureManagement)
        {
            return scheme.Scopes.Length > 0 ? [.. scheme.Scopes] : own;
        }
        // Each of Azure's national clouds has its own management host and scope.
        return host.StartsWith("management.", StringComparison.Ordinal) && !host.Contains(".core.")
            ? own
            :
            [
                .. scheme
                    .Scopes.Where(scope => scope.EndsWith("/.default", StringComparison.Ordinal))
                    .DefaultIfEmpty("https://management.azure.com/.default"),
            ];
    }

    private Uri TokenUrl(Scheme scheme)
    {
        var link = scheme.TokenUrl ?? throw new UsageException($"{scheme.Option} takes text, not a pair.");
        var url =
            Urls.Join(Urls.Below(request.Home, "/"), link) ?? throw new UsageException("The token URL is not valid.");
        return url.Scheme == "http" && request.Home.Scheme == "https"
            ? throw new UsageException("The token URL has no TLS. Pass a token, not the secret.")
            : url;
    }

    /// <summary>OAuth2's client-credentials grant.</summary>
    private async Task<BearerToken> GrantAsync(
        Uri url,
        string id,
        string secret,
        string[] scopes,
        CancellationToken cancellationToken
    )
    {
        var form =
            "grant_type=client_credentials"
            + (scopes.Length > 0 ? $"&scope={Styles.Escape(string.Join(' ', scopes))}" : "");
        var grant = new Outgoing(_session, new Operation("POST", ""), request.Home, url)
        {
            Headers = new() { ["authorization"] = Basic(WebUtility.UrlEncode(id), WebUtility.UrlEncode(secret)) },
            Payload = new Payload(Media.Form, new FileContent(form)),
            Secrets = request.Secrets,
            Allow = request.Allow,
            TokenOrigin = Urls.Origin(url),
        };
        var response = await Exchange.AttemptAsync(grant, cancellationToken).ConfigureAwait(false);
        if (response.StatusCode / 100 != 2 || Json.String(Json.Dig(response.Data, "access_token")) is not { } token)
        {
            var passes = response.StatusCode is 429 or >= 500;
            throw Results.Error(
                grant,
                response,
                "No access token was given.",
                passes ? null : text => new AuthenticationException(text, response)
            );
        }
        var lasts = int.TryParse(Json.Text(Json.Dig(response.Data, "expires_in")).Split('.')[0], out var seconds);
        return new BearerToken(token, lasts ? DateTimeOffset.UtcNow.AddSeconds(seconds) : DateTimeOffset.MaxValue);
    }
}

/// <summary>Tokens by what they were made from. Calls that need one wait for one fetch.</summary>
internal sealed class TokenCache
{
    private const double MarginSeconds = 300;

    private readonly ConcurrentDictionary<object, (string Token, DateTimeOffset Until)> _entries = new();
    private readonly ConcurrentDictionary<object, SemaphoreSlim> _turns = new();

    public async Task<string> GetAsync(object key, Func<Task<BearerToken>> fetch, CancellationToken cancellationToken)
    {
        // One turn for each key, since a source of tokens may itself call the client with another credential.
        var turn = _turns.GetOrAdd(key, _ => new(1));
        await turn.WaitAsync(cancellationToken).ConfigureAwait(false);
        try
        {
            if (!_entries.TryGetValue(key, out var entry) || DateTimeOffset.UtcNow >= entry.Until)
            {
                var (token, end) = await fetch().ConfigureAwait(false);
                var margin = Math.Clamp((end - DateTimeOffset.UtcNow).TotalSeconds / 2, 0, MarginSeconds);
                _entries[key] = entry = (token, end.AddSeconds(-margin));
            }
            return entry.Token;
        }
        finally
        {
            turn.Release();
        }
    }

    public void Forget(IEnumerable<object> keys)
    {
        foreach (var key in keys)
        {
            _entries.TryRemove(key, out _);
        }
    }
}
