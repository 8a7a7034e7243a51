using System.Net;
using System.Text;
using System.Text.RegularExpressions;

namespace Sdk.Runtime;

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
        RequireTls();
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
                signature.Headers[scheme.Header!] = text;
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

    /// <summary>What to give the client, if a refused request went without credentials.</summary>
    public static string Missing(Outgoing request, ApiResponse response)
    {
        var service = request.Session.Service;
        var isSigned = response.Message.RequestMessage?.Headers.NonValidated.Any(p =>
            p.Key.ToLowerInvariant() is var name and not "cookie" && service.IsIdentityHeader(name)
        );
        var ways = (request.Operation.Security ?? [.. service.Schemes.Select(each => new SchemeUse[] { each.Option })])
            .Where(way => way.Length > 0)
            .Select(way => string.Join(" and ", way.Select(each => each.Option)))
            .Distinct()
            .ToList();
        var variables = service
            .Schemes.Where(each => request.Operation.Security?.Any(way => way.Any(use => use.Option == each.Option)) != false)
            .SelectMany(each => each.Variables)
            .ToList();
        var hint = variables.Count == 0 ? "" : $" A new client that is given no credential reads {string.Join(", ", variables)}.";
        return ways.Count == 0 || request.CredentialNames.Length > 0 || isSigned == true
            ? ""
            : $"The client has no {string.Join(" or ", ways)}.{hint}";
    }

    private void RequireTls()
    {
        if (
            _session.IsInsecure(request.Operation.Server)
            && request.Url.Scheme == "http"
            && (request.CredentialNames.Length > 0 || _session.Options.Headers?.Keys.Any(Secrets.IsCredentialName) == true)
        )
        {
            throw new UsageException(
                $"{Urls.Shown(request.Home)} has no TLS, and the API also lists an https server. "
                    + "Set BaseUrl to say which of them gets the credentials."
            );
        }
    }

    private async Task<string> TextAsync(Scheme scheme, Credential credential, CancellationToken cancellationToken)
    {
        var choices = ScopeChoices(scheme);
        if (credential.Tokens is { } source && scheme.Kind == "bearer")
        {
            var scopes = Scopes(choices[0]);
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
                (url, name, secret, string.Join('\n', choices.Select(scopes => string.Join(' ', scopes)))),
                () => GrantAsync(url, name, secret, choices, cancellationToken),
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

    /// <summary>The sets of scopes that the operation accepts. Any one of them is enough.</summary>
    private string[][] ScopeChoices(Scheme scheme) =>
        [
            .. (request.Operation.Security ?? [])
                .SelectMany(way => way)
                .Where(each => each.Option == scheme.Option)
                .Select(each => each.Scopes ?? scheme.Scopes)
                .DistinctBy(scopes => string.Join(' ', scopes))
                .DefaultIfEmpty(scheme.Scopes),
        ];

    private string[] Scopes(string[] needed)
    {
        var host = request.Home.Host;
        string[] own = [$"https://{host}/.default"];
        if (!_session.Service.IsAzureManagement)
        {
            return needed.Length > 0 ? [.. needed] : own;
        }
        // Each of Azure's national clouds has its own management host and scope.
        return host.StartsWith("management.", StringComparison.Ordinal) && !host.Contains(".core.")
            ? own
            :
            [
                .. needed
                    .Where(scope => scope.EndsWith("/.default", StringComparison.Ordinal))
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
        string[][] choices,
        CancellationToken cancellationToken
    )
    {
        var scopes = choices[0];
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
        if (choices.Length > 1 && Json.String(Json.Dig(response.Data, "error")) == "invalid_scope")
        {
            return await GrantAsync(url, id, secret, choices[1..], cancellationToken).ConfigureAwait(false);
        }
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
