namespace BatchAI;

/// <summary>A key, a token, a pair of name and secret, or a source of them. Text and pairs convert to it.</summary>
public sealed class Credential
{
    private Credential() { }

    internal bool IsEmpty { get; private init; }

    /// <summary>Gives a secret, and the name that goes with it if it is one of a pair.</summary>
    internal Func<CancellationToken, ValueTask<(string? Name, string Secret)>>? Read { get; private init; }

    internal Func<TokenRequest, CancellationToken, ValueTask<BearerToken>>? Tokens { get; private init; }

    /// <summary>An API key or a token. Null or empty text is no credential.</summary>
    public static implicit operator Credential(string? secret) =>
        new() { Read = _ => new((null, secret ?? "")), IsEmpty = string.IsNullOrEmpty(secret) };

    /// <summary>A user and a password, or an OAuth2 client's id and secret.</summary>
    public static implicit operator Credential((string Name, string Secret) pair) => new() { Read = _ => new(pair) };

    /// <summary>Asks for the key, the token or "user:password" before each request.</summary>
    public static Credential From(Func<string> source) => new() { Read = _ => new((null, source())) };

    /// <inheritdoc cref="From(Func{string})"/>
    public static Credential From(Func<Task<string>> source) => From(_ => source());

    /// <inheritdoc cref="From(Func{string})"/>
    public static Credential From(Func<CancellationToken, Task<string>> source) =>
        new() { Read = async cancellationToken => (null, await source(cancellationToken).ConfigureAwait(false)) };

    /// <summary>Asks for bearer tokens, and keeps each until it nears its end.</summary>
    public static Credential FromTokens(Func<TokenRequest, CancellationToken, ValueTask<BearerToken>> source) =>
        new() { Tokens = source };

    /// <summary>Never the secret.</summary>
    public override string ToString() => "***";
}

/// <summary>What a token is needed for.</summary>
/// <param name="Scopes">The scopes that the API asks for.</param>
/// <param name="Claims">The claims that the service found missing in the last token.</param>
public sealed record TokenRequest(string[] Scopes, string? Claims);

/// <summary>A token and its end.</summary>
/// <param name="Token">What is sent after "Bearer".</param>
/// <param name="ExpiresOn">When the service stops taking it.</param>
public sealed record BearerToken(string Token, DateTimeOffset ExpiresOn)
{
    /// <summary>Never the token.</summary>
    public override string ToString() => $"A token until {ExpiresOn:O}";
}
