using System.Net;
using System.Net.Http;
using System.Text;
using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>Carries out operations for one client.</summary>
internal sealed class Session : IDisposable
{
    private readonly Lazy<HttpClient> _own;
    private readonly bool _isCopy;
    private bool _isFluent;
    private readonly string? _environment;

    /// <summary>The headers that are for the call in hand, and not for the resource that it gives.</summary>
    private string[] _singleUse = [];

    public Session(Service service, ClientOptionsBase options, Session? original = null)
    {
        if (options.BaseUrl is { } url && !Urls.IsHttp(url) || options.TrustedOrigins?.All(Urls.IsHttp) == false)
        {
            throw new UsageException("BaseUrl and TrustedOrigins must start with http(s)://.");
        }
        TimeSpan?[] limits = [options.Timeout, options.PollingTimeout];
        if (
            options.MaxRetries < 0
            || options.PollingInterval < TimeSpan.Zero
            || limits.Any(each => each < TimeSpan.Zero && each != Timeout.InfiniteTimeSpan)
        )
        {
            throw new UsageException("MaxRetries, Timeout, PollingInterval and PollingTimeout must be 0 or more.");
        }
        (Service, _isCopy) = (service, original is not null);
        _environment = service.EnvironmentOption is { } option ? (string?)options.Get(option) : null;
        var names = service.Server.Environments.Select(each => each.Name);
        if (_environment is not null && !names.Contains(_environment))
        {
            throw new UsageException(
                $"There is no environment '{_environment}'. Choose from '{string.Join("', '", names)}'."
            );
        }
        if (
            original is not null
            && _environment != original._environment
            && ReferenceEquals(options.BaseUrl, original.Options.BaseUrl)
        )
        {
            options = options with { BaseUrl = null };
        }
        if (original is null && _environment is null && options.BaseUrl is null)
        {
            options = options with { BaseUrl = BaseUrlIn(service.BaseUrlVariable) };
        }
        (Identity, Options) =
            original?.Identity.Next(service, original.Options, options)
            ?? Identity.First(service, EnvironmentCredentials.AddTo(options, service));
        Tokens = original?.Tokens ?? new();
        _own = original?._own ?? new(NewHttpClient);
    }

    public Service Service { get; }

    public ClientOptionsBase Options { get; private set; }

    public TokenCache Tokens { get; }

    public Identity Identity { get; }

    public CallerHttp? Caller => Options.HttpClient is { } http ? CallerHttp.Of(http) : null;

    /// <summary>What the service has set, unless a caller's handler keeps them itself, or wants none.</summary>
    public CookieContainer? Cookies => Caller is { Cookies: null } ? null : Identity.Cookies;

    public HttpClient Http => Options.HttpClient ?? _own.Value;

    /// <summary>A session whose calls also wait for a 202 that the spec lists.</summary>
    public Session ForFluentLayer()
    {
        var session = (Session)MemberwiseClone();
        session._isFluent = true;
        return session;
    }

    /// <summary>A copy for the calls of one collection, resource or builder.</summary>
    public Session ForCalls(Func<ClientOptionsBase, ClientOptionsBase> change)
    {
        var copy = new Session(Service, change(Options), this);
        var added = copy.Options.Headers?.Where(p => Options.Headers?.Contains(p) != true).Select(p => p.Key) ?? [];
        copy._singleUse =
        [
            .. _singleUse,
            .. added.Where(name => Regex.IsMatch(name.ToLowerInvariant(), "idempoten|^(if-|range$|repeatability-)")),
        ];
        return copy;
    }

    /// <summary>A copy without the idempotency key or condition of the call in hand; itself if it has none.</summary>
    public Session ForLaterCalls()
    {
        if (_singleUse.Length == 0)
        {
            return this;
        }
        var copy = (Session)MemberwiseClone();
        var headers = Options.Headers?.Where(p => !_singleUse.Contains(p.Key)).ToDictionary();
        (copy.Options, copy._singleUse) = (Options with { Headers = headers }, []);
        return copy;
    }

    /// <summary>The value of an option that the API adds.</summary>
    public object? Option(string name) => Options.Get(name);

    /// <summary>The URL that paths are added to: the client's, or an operation's own.</summary>
    public Uri Endpoint(Server? server = null)
    {
        if (Options.BaseUrl is not null)
        {
            return Options.BaseUrl;
        }
        var text = Urls.Fill(Chosen(server), Option);
        text = text.StartsWith("//", StringComparison.Ordinal) ? $"https:{text}" : text;
        var url = text.Contains("://")
            ? Uri.TryCreate(text, UriKind.Absolute, out var whole)
                ? whole
                : null
            : (server is null ? Options.HttpClient?.BaseAddress : Endpoint()) is { } above
                ? Urls.Join(above, text)
                : null;
        return url is not null && Urls.IsHttp(url)
            ? url
            : throw new UsageException(
                "The server's URL has no valid http(s):// and host. Set BaseUrl in the client's options."
            );
    }

    /// <summary>Whether a call would go without TLS by default, and not by the user's choice.</summary>
    public bool IsInsecure(Server? server) => Options.BaseUrl is null && Chosen(server).IsInsecure;

    /// <summary>Whether credentials may go to a URL, in a call that began at <paramref name="home"/>.</summary>
    public bool Trusts(Uri url, Uri home)
    {
        try
        {
            return (Options.TrustedOrigins ?? []).Append(home).Any(each => Urls.Origin(each) == Urls.Origin(url))
                || Urls.Origin(url) == Urls.Origin(Endpoint());
        }
        catch (UsageException)
        {
            return false;
        }
    }

    public async Task CallAsync(Operation operation, Arguments arguments, CancellationToken cancellationToken)
    {
        var (request, update) = await PrepareAsync(operation, arguments, cancellationToken).ConfigureAwait(false);
        var response = await FetchAsync(request, cancellationToken).ConfigureAwait(false);
        BodyChecks.Check(request, response, null);
        if (update is not null)
        {
            await update.SettleAsync(response, cancellationToken).ConfigureAwait(false);
        }
    }

    public async Task<T> CallAsync<T>(Operation operation, Arguments arguments, CancellationToken cancellationToken)
    {
        var (request, update) = await PrepareAsync(operation, arguments, cancellationToken).ConfigureAwait(false);
        var response = await FetchAsync(request, cancellationToken).ConfigureAwait(false);
        var result = Results.Read<T>(request, response, Results.Expected(operation, response));
        var shown = update is null ? null : await update.SettleAsync(response, cancellationToken).ConfigureAwait(false);
        return shown is null ? result : Codec.As<T>(shown);
    }

    public async Task<Poller> BeginAsync(Operation operation, Arguments arguments, CancellationToken cancellationToken)
    {
        var (request, update) = await PrepareAsync(operation, arguments, cancellationToken).ConfigureAwait(false);
        var tracker = await Tracker.BeginAsync(request, cancellationToken).ConfigureAwait(false);
        return new(tracker) { Update = update };
    }

    public async Task<Poller<T>> BeginAsync<T>(
        Operation operation,
        Arguments arguments,
        CancellationToken cancellationToken
    )
    {
        var (request, update) = await PrepareAsync(operation, arguments, cancellationToken).ConfigureAwait(false);
        var tracker = await Tracker.BeginAsync(request, cancellationToken).ConfigureAwait(false);
        return new(
            tracker,
            response =>
            {
                var result = Results.Read<T>(request, response, new("", typeof(T)));
                return update?.Show(response) is { } shown ? Codec.As<T>(shown) : result;
            }
        );
    }

    public Pager<T> Pages<T>(Operation operation, Arguments arguments, CancellationToken cancellationToken)
    {
        var call = new PageRequests(Outgoing.Prepare(this, operation, arguments));
        return new(either => Lists.PagesAsync<T>(call, either), cancellationToken);
    }

    public async Task<Download> DownloadAsync(
        Operation operation,
        Arguments arguments,
        CancellationToken cancellationToken
    )
    {
        var request = Outgoing.Prepare(this, operation, arguments, Reading.Download);
        return await Download.OpenFileAsync(request, cancellationToken).ConfigureAwait(false);
    }

    public IAsyncEnumerable<ServerEvent<T>> Events<T>(
        Operation operation,
        Arguments arguments,
        CancellationToken cancellationToken
    ) => Records.EventsAsync<T>(Outgoing.Prepare(this, operation, arguments, Reading.Events), cancellationToken);

    public IAsyncEnumerable<T> Lines<T>(
        Operation operation,
        Arguments arguments,
        CancellationToken cancellationToken
    ) => Records.LinesAsync<T>(Outgoing.Prepare(this, operation, arguments, Reading.Lines), cancellationToken);

    public void Dispose()
    {
        if (!_isCopy && _own.IsValueCreated)
        {
            _own.Value.Dispose();
        }
    }

    private async Task<ApiResponse> FetchAsync(Outgoing request, CancellationToken cancellationToken)
    {
        var response = await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false);
        response = await Pending.SettleAsync(request, response, _isFluent, cancellationToken).ConfigureAwait(false);
        return request is { Method: "DELETE", Operation.Paging: not null }
            ? await Lists.FinishDeleteAsync(new(request), response, cancellationToken).ConfigureAwait(false)
            : response;
    }

    /// <summary>The request for a call. An update builder's may need the resource to be read first.</summary>
    private async Task<(Outgoing, Update?)> PrepareAsync(
        Operation operation,
        Arguments arguments,
        CancellationToken cancellationToken
    )
    {
        var update = Update.Of(this, operation, arguments);
        var sent = update is null ? arguments : await update.ResolveAsync(cancellationToken).ConfigureAwait(false);
        return (Outgoing.Prepare(this, operation, sent), update);
    }

    /// <summary>The URL in an environment variable. An empty one is not set.</summary>
    private static Uri? BaseUrlIn(string? variable) =>
        variable is null || System.Environment.GetEnvironmentVariable(variable)?.Trim() is not { Length: > 0 } text ? null
        : Uri.TryCreate(text, UriKind.Absolute, out var url) && Urls.IsHttp(url) ? url
        : throw new UsageException($"{variable} must be a valid URL that starts with http(s)://.");

    /// <summary>The service's server, or an operation's own, in this client's environment.</summary>
    private Server Chosen(Server? own)
    {
        var server = own ?? Service.Server;
        return _environment is null || server.Environments.Length == 0
            ? server
            : server.Environments.FirstOrDefault(each => each.Name == _environment)?.Server
                ?? throw new UsageException(
                    "This operation has a server of its own, and none is listed for the environment "
                        + $"'{_environment}'. Set BaseUrl in WithOptions."
                );
    }

    private static HttpClient NewHttpClient() =>
        new(
            new SocketsHttpHandler
            {
                AllowAutoRedirect = false,
                AutomaticDecompression = DecompressionMethods.All,
                PooledConnectionLifetime = TimeSpan.FromMinutes(5),
                RequestHeaderEncodingSelector = (_, _) => Encoding.UTF8,
                // The handler would send them to any port and scheme of a host.
                UseCookies = false,
            }
        )
        {
            Timeout = Timeout.InfiniteTimeSpan,
        };
}
