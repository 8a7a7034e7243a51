using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>How a response's body is read.</summary>
internal enum Reading
{
    Whole,
    Download,
    Events,
    Lines,
}

/// <summary>A request, less the credentials, which depend on where it ends up going.</summary>
/// <param name="Session">What sends it.</param>
/// <param name="Operation">What it asks for.</param>
/// <param name="Home">The endpoint where the call began.</param>
/// <param name="Url">Where it goes.</param>
internal sealed record Outgoing(Session Session, Operation Operation, Uri Home, Uri Url)
{
    public string Method { get; init; } = Operation.Method;

    /// <summary>By lower-case name.</summary>
    public Dictionary<string, string> Headers { get; init; } = [];

    public string[] Cookies { get; init; } = [];

    /// <summary>The query parameters that the call gave a value.</summary>
    public string[] QueryNames { get; init; } = [];

    public Payload? Payload { get; init; }

    /// <summary>What the call was given, with the client's own query.</summary>
    public Arguments Arguments { get; init; } = new();

    public Secrets Secrets { get; init; } = new();

    public string Accept { get; init; } = Media.Json;

    public bool IsStreamed { get; init; }

    /// <summary>Set in a request for an OAuth2 token: the one origin that it may go to.</summary>
    public string? TokenOrigin { get; init; }

    /// <summary>Is told of each wait before a retry, and throws if there is no time for it.</summary>
    public Action<TimeSpan>? Allow { get; init; }

    public bool IsRead => Method is "GET" or "HEAD";

    public bool IsTrusted => TokenOrigin is null && Session.Trusts(Url, Home);

    public bool CanRewind => Payload?.CanRewind ?? true;

    /// <summary>The client options whose credentials this request sends.</summary>
    public string[] CredentialNames => Session.Identity.NamesFor(Operation.Security, Session.Service, Session.Options);

    /// <summary>The request for a call. The client's query fills in what the call leaves out.</summary>
    public static Outgoing Prepare(
        Session session,
        Operation operation,
        Arguments arguments,
        Reading reading = Reading.Whole
    )
    {
        var given = arguments.Query.Where(each => each.Value is not null);
        var query = given.Concat(AddedQuery(session)).Concat(arguments.Query).DistinctBy(each => each.Name);
        return Exactly(session, operation, arguments with { Query = [.. query] }, reading);
    }

    /// <summary>The request with these arguments and no others.</summary>
    public static Outgoing Exactly(
        Session session,
        Operation operation,
        Arguments arguments,
        Reading reading = Reading.Whole
    )
    {
        var secrets = new Secrets();
        List<(Param Param, JsonNode? Value)> Given(string place, (string Name, object? Value)[] values) =>
            [.. Values(session, operation, place, values, secrets)];

        var path = Given("path", [.. operation.PathNames().Zip(arguments.Path)]).ToDictionary(each => each.Param.Name);
        var home = session.Endpoint(operation.Server);
        // A token can be a variable of the server's URL.
        foreach (var each in (operation.Server ?? session.Service.Server).Variables.Where(v => Secrets.IsCredentialName(v.Option)))
        {
            secrets.Add($"{session.Option(each.Option)}");
        }
        var url = Urls.Below(
            home,
            Urls.FillPath(operation.Path, name => path.GetValueOrDefault(name, (new Param("path", name), null)))
        );
        string[] pairs =
        [
            .. Given("query", arguments.Query).SelectMany(each => QueryPairs(operation, each.Param, each.Value)),
            .. WholeQuery(operation, Codec.Encode(arguments.QueryString)),
        ];
        var headers = new Dictionary<string, string>();
        foreach (var (param, value) in Given("header", arguments.Headers))
        {
            headers[param.Name.ToLowerInvariant()] = Styles.HeaderText(param, value);
        }
        var (body, type) = (Codec.Encode(arguments.Body, operation.Body?.Format), arguments.Body?.GetType());
        secrets.Search(body, type);
        var contentType =
            arguments.ContentType
            ?? (arguments.Headers.Any(each => each.Value is not null && IsContentType(each.Name))
                ? null
                : session.Options.Headers?.FirstOrDefault(p => IsContentType(p.Key)).Value)
            ?? headers.GetValueOrDefault("content-type");
        return new Outgoing(session, operation, home, Urls.WithPairs(url, Urls.Overlaid(Urls.Pairs(url), pairs)))
        {
            Headers = headers,
            QueryNames = [.. pairs.Select(Urls.NameOf)],
            Cookies =
            [
                .. Given("cookie", arguments.Cookies).SelectMany(each => Styles.CookiePairs(each.Param, each.Value)),
            ],
            Payload =
                arguments.Body is null && operation.Body is not { SendsNull: true }
                    ? null
                    : Payload.Of(operation.Body ?? new(), Variants.WithTag(type, body), contentType),
            Arguments = arguments,
            Secrets = secrets,
            Accept = Accepted(operation, reading),
            IsStreamed = reading != Reading.Whole,
        };
    }

    /// <summary>The GET that follows this request up, without what belonged to it alone.</summary>
    public Outgoing Get(Uri url) =>
        this with
        {
            Session = Session.ForLaterCalls(),
            Method = "GET",
            Url = Session.Trusts(url, Home) ? WithAddedQuery(url) : url,
            Payload = null,
            Headers = Headers
                .Where(p => !Regex.IsMatch(p.Key, "^(content-|if-|range|idempotency-|repeatability-)"))
                .ToDictionary(),
        };

    public string Label(string method, Uri url) => $"{method} {Secrets.Hide(Urls.Shown(url))}";

    /// <summary>Logs what happened to it. Its query, headers and body are never shown.</summary>
    public void Log(string what) => Session.Options.DebugLog?.Invoke($"{this}: {Secrets.Hide(what)}");

    public override string ToString() => Label(Method, Url);

    private static bool IsContentType(string header) =>
        header.Equals("content-type", StringComparison.OrdinalIgnoreCase);

    private static IEnumerable<(string Name, object? Value)> AddedQuery(Session session) =>
        (session.Options.Query ?? [])
            .GroupBy(p => p.Key, p => p.Value)
            .Select(same => (same.Key, same.Count() == 1 ? same.First() : (object?)same.ToList()));

    private Uri WithAddedQuery(Uri url)
    {
        var added = (Session.Options.Query ?? []).SelectMany(p => Styles.QueryPairs(new("query", p.Key), p.Value));
        return added.Any() ? Urls.WithPairs(url, Urls.Overlaid(added, Urls.Pairs(url))) : url;
    }

    private static string[] QueryPairs(Operation operation, Param param, JsonNode? value)
    {
        string[] pairs = [.. Styles.QueryPairs(param, value)];
        return pairs is [] && (param.Required || operation.Method == "DELETE")
            ? throw new UsageException(
                $"The query parameter {param.Name} is empty, and would be left out. "
                    + "The request would then apply to everything."
            )
            : pairs;
    }

    /// <summary>The parameters of one place that have a value, from the call or the client.</summary>
    private static IEnumerable<(Param, JsonNode?)> Values(
        Session session,
        Operation operation,
        string place,
        (string Name, object? Value)[] values,
        Secrets secrets
    )
    {
        var described = operation.Params.Where(each => each.In == place).ToList();
        foreach (var name in described.Select(each => each.Name).Union(values.Select(each => each.Name)))
        {
            var param = described.LastOrDefault(each => each.Name == name) ?? new Param(place, name);
            var given =
                values.LastOrDefault(each => each.Name == name).Value
                ?? (param.Option is null ? null : session.Option(param.Option))
                ?? param.Default;
            if (Codec.Encode(given, param.Format) is not { } value)
            {
                if (param.Option is not null && (param.Required || place == "path"))
                {
                    throw new UsageException($"This call needs {param.Option}. Set it in the client's options.");
                }
                continue;
            }
            if (param.Secret)
            {
                secrets.AddAll(value);
            }
            else if (place != "path")
            {
                secrets.Search(new JsonObject { [name] = Json.Copy(value) });
            }
            yield return (param, value);
        }
    }

    /// <summary>OpenAPI 3.2's querystring parameter.</summary>
    private static IEnumerable<string> WholeQuery(Operation operation, JsonNode? value)
    {
        if (value is null)
        {
            return [];
        }
        var param = operation.Params.First(each => each.In == "querystring");
        if (Media.Essence(param.MediaType ?? Media.Form) != Media.Form)
        {
            return [Styles.Escape(Json.Text(Styles.Texts(param, value)))];
        }
        return Json.String(value) is { } text
            ? Styles.Escape(text, Urls.InPath + "?").Split('&')
            : Forms.Pairs(new(), value);
    }

    private static string Accepted(Operation operation, Reading reading)
    {
        var declared = operation
            .Responses.Where(each => each.Type is not null)
            .Select(each => each.MediaType)
            .Distinct()
            .ToList();
        var wanted = reading switch
        {
            Reading.Events => [Media.Events],
            Reading.Lines => declared.FindAll(Media.IsStream),
            Reading.Download => declared.FindAll(name => !Media.IsJson(name)),
            _ => declared.FindAll(name => !Media.IsStream(name)),
        };
        return Styles.CheckedHeader(
            "Accept",
            string.Join(", ", (wanted.Count > 0 ? wanted : declared).DefaultIfEmpty("*/*"))
        );
    }
}
