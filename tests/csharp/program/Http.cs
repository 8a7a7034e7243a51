using Shop;
using Shop.Models;

/// <summary>Requests, credentials, retries and errors.</summary>
static class Http
{
    static readonly (string, string) Now = ("Retry-After", "0");

    public static async Task ValuesAreWrittenInTheirStylesInAnyCulture()
    {
        var script = new Script("{}", "{}");
        var culture = (System.Globalization.CultureInfo)System.Globalization.CultureInfo.InvariantCulture.Clone();
        (culture.NumberFormat.NegativeSign, culture.DateTimeFormat.TimeSeparator) = ("~", ".");
        System.Globalization.CultureInfo.CurrentCulture = culture;
        var client = Open(script, new() { Region = "us" });

        await client.Inner.Orders.ListAsync(
            @default: [-1], filter: new Dictionary<string, string> { ["a"] = "b&c" }, since: new(2020, 1, 2, 3, 4, 5, TimeSpan.FromHours(1)));
        await client.Shelves.GetAsync("a/b?c#d%2e");

        Check.Items(
            script.Requests.Select(each => each.Url),
            "https://us.shop.test/v1/orders?default=-1&filter%5Ba%5D=b%26c&since=2020-01-02T03%3A04%3A05%2B01%3A00",
            "https://us.shop.test/v1/shelves/a%2Fb%3Fc%23d%252e");
    }

    public static async Task SecretsAreHiddenWhereCapitalIIsAnotherLetter()
    {
        // Without ICU there is no Turkish, and no such trap.
        System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo
            .GetCultures(System.Globalization.CultureTypes.AllCultures).OrderBy(each => each.Name != "tr-TR").First();
        var order = new Order { AdditionalProperties = { ["API_KEY"] = "hush" } };
        var script = new Script(Script.Reply(400, """{"message": "Not ?SIG=hush"}"""));

        var error = await Check.Throws<BadRequestException>(() => Open(script).Orders.GetAsync(1));

        Check.That(!$"{order} {error}".Contains("hush"));
    }

    public static async Task OptionsThatCannotHoldAreRefused()
    {
        var past = TimeSpan.FromSeconds(-1);
        ClientOptions[] wrong =
        [
            new() { MaxRetries = -1 }, new() { Timeout = past }, new() { PollingTimeout = past },
            new() { PollingInterval = Timeout.InfiniteTimeSpan },
        ];
        foreach (var options in wrong)
        {
            await Check.Throws<UsageException>(() => Task.FromResult(new Client(options)));
        }
        await Open(new Script("{}"), new() { Timeout = TimeSpan.MaxValue, PollingTimeout = Timeout.InfiniteTimeSpan }).Orders.GetAsync(1);
    }

    public static async Task ATokenThatIsThereWaitsForNoOther()
    {
        var script = new Script("""{"access_token": "t"}""", "{}", "{}");
        var client = Open(script, new() { Oauth = ("u", "p") });
        await client.Orders.GetAsync(1);
        var never = Credential.FromTokens((_, _) => new(new TaskCompletionSource<BearerToken>().Task));

        _ = client.WithOptions(options => options with { Oauth = never }).Orders.GetAsync(1);

        await client.Orders.GetAsync(1).WaitAsync(TimeSpan.FromSeconds(20));
    }

    public static async Task NoValueLeadsToAnotherResourceOrHost()
    {
        var script = new Script();
        foreach (var name in new[] { "", ".", "..", "%2e%2E", null! })
        {
            await Check.Throws<UsageException>(() => Open(script).Shelves.GetAsync(name));
        }
        await Check.Throws<UsageException>(() => Open(script, new() { Region = "other.test/" }).Orders.GetAsync(1));
        await Check.Throws<UsageException>(() => Open(script, new() { HeaderKey = "a\r\nb: c" }).Orders.GetAsync(1));

        Check.Equal(0, script.Requests.Count);
    }

    public static async Task EachKindOfCredentialGoesToItsPlace()
    {
        async Task<Sent> With(ClientOptions options)
        {
            var script = new Script("{}");
            await Open(script, options).Orders.GetAsync(1);
            return script.Requests[0];
        }

        Check.Equal("k", (await With(new() { HeaderKey = Credential.From(() => "k") })).Headers["x-key"]);
        Check.That((await With(new() { QueryKey = "k&", HeaderKey = "" })).Url.EndsWith("/orders/1?key=k%26"));
        Check.Equal("session=k", (await With(new() { CookieKey = Credential.From(async () => await Task.FromResult("k")) })).Headers["cookie"]);
        Check.Equal("Basic dTpw", (await With(new() { Basic = ("u", "p") })).Headers["authorization"]);
        Check.Equal("token k", (await With(new() { Digest = "k" })).Headers["authorization"].ToLowerInvariant());
        Check.Equal("Bearer k", (await With(new() { Oauth = Credential.From(_ => Task.FromResult("k")) })).Headers["authorization"]);
    }

    public static async Task AClientSecretIsExchangedOnceForCopiesToo()
    {
        var script = new Script("""{"access_token": "t", "expires_in": 3600}""", "{}", "{}");
        var client = Open(script, new() { Oauth = ("u", "p") });

        await client.Orders.GetAsync(1);
        await client.WithOptions(options => options with { MaxRetries = 0 }).Orders.GetAsync(1);

        Check.Items(script.Requests.Select(each => each.Headers["authorization"]), "Basic dTpw", "Bearer t", "Bearer t");
        Check.Equal("https://login.shop.test/token", script.Requests[0].Url);
    }

    public static async Task CredentialsFollowARedirectOnlyToATrustedOrigin()
    {
        var hops = new[] { "/v2", "https://eu.shop.test:8443/", "http://eu.shop.test/", "https://cdn.test/" };
        var script = new Script([.. hops.Select(hop => Script.Reply(302, "", ("Location", hop))), "{}"]);
        var headers = new Dictionary<string, string> { ["X-Team"] = "ours" };

        await Open(script, new() { HeaderKey = "k", Headers = headers, TrustedOrigins = [new("https://cdn.test")] }).Orders.GetAsync(1);

        Check.Items(script.Requests.Select(each => each.Headers.Keys.Count(name => name.StartsWith("x-"))), 2, 2, 0, 0, 2);
    }

    public static async Task TheHeadersOfTheCallersHttpClientStayAtTheOriginToo()
    {
        var script = new Script(Script.Reply(302, "", ("Location", "https://cdn.test/")), "{}");
        var http = new HttpClient(script) { DefaultRequestHeaders = { Authorization = new("Bearer", "k") } };

        await new Client(new() { HttpClient = http }).Orders.GetAsync(1);

        Check.Items(script.Requests.Select(each => each.Headers.GetValueOrDefault("authorization", "")), "Bearer k", "");
    }

    public static async Task TheCookiesThatAServiceSetsStayAtItsOrigin()
    {
        using System.Net.Sockets.TcpListener home = new(System.Net.IPAddress.Loopback, 0), other = new(System.Net.IPAddress.Loopback, 0);
        home.Start();
        other.Start();
        static async Task<string> Answer(System.Net.Sockets.TcpListener server, string head)
        {
            using var connection = await server.AcceptTcpClientAsync();
            var (reader, cookie) = (new StreamReader(connection.GetStream()), "");
            while (await reader.ReadLineAsync() is { Length: > 0 } line)
            {
                cookie += line.StartsWith("cookie:", StringComparison.OrdinalIgnoreCase) ? line[8..] : "";
            }
            await connection.GetStream().WriteAsync(System.Text.Encoding.ASCII.GetBytes($"HTTP/1.1 {head}\r\nConnection: close\r\n\r\n{{}}"));
            return cookie;
        }
        using var client = new Client(new() { BaseUrl = new($"http://{home.LocalEndpoint}"), CookieKey = "k" });

        var call = client.Orders.GetAsync(1);
        async Task<string[]> Serve() =>
        [
            await Answer(home, "302 Found\r\nLocation: /orders/2\r\nSet-Cookie: a=1; Path=/\r\nSet-Cookie: =\r\nSet-Cookie: session=old; Path=/"),
            await Answer(home, $"302 Found\r\nLocation: http://{other.LocalEndpoint}/"),
            await Answer(other, "200 OK"),
        ];
        var cookies = await Serve().WaitAsync(TimeSpan.FromSeconds(60));
        await call;

        Check.Items(cookies, "session=k", "a=1; session=k", "");
    }

    public static async Task NeitherAKeyInALinkNorASecretBodyLeavesTheOrigin()
    {
        var script = new Script(
            Script.Reply(302, "", ("Location", "https://cdn.test/?key=hush&a=1")), "{}", Script.Reply(307, "", ("Location", "https://cdn.test/")));
        var orders = Open(script, new() { QueryKey = "hush" }).Orders;

        await orders.GetAsync(1);
        var error = await Check.Throws<ApiException>(() => orders.CreateAsync(new() { Pin = "1234" }));

        Check.Equal(("https://cdn.test/?a=1", 307), (script.Requests[1].Url, error.StatusCode));
    }

    public static async Task OnlyWhatIsHarmlessIsRetried()
    {
        var script = new Script(Script.Reply(503, "", Now), "{}", Script.Reply(429, "", Now), Script.Reply(503, "", Now), new HttpRequestException("lost"));
        var orders = Open(script).Orders;

        await orders.GetAsync(1);
        await Check.Throws<ServerException>(() => orders.CreateAsync(new()));
        await Check.Throws<ApiConnectionException>(() => orders.CreateAsync(new()));

        Check.Items(script.Requests.Select(each => each.Method), "GET", "GET", "POST", "POST", "POST");
    }

    public static async Task APostIsRetriedIfNeverSentButNotForAnEmptyIdempotencyKey()
    {
        var script = new Script(new HttpRequestException(HttpRequestError.SecureConnectionError), Script.Reply(503, "", Now));
        var headers = new Dictionary<string, string> { ["Idempotency-Key"] = "" };

        await Check.Throws<ServerException>(() => Open(script, new() { Headers = headers }).Orders.CreateAsync(new()));
    }

    public static async Task AStreamThatCannotRewindIsSentOnce()
    {
        var script = new Script(Script.Reply(429, "", Now));
        var stream = new System.IO.Compression.GZipStream(new MemoryStream(), System.IO.Compression.CompressionMode.Decompress);

        await Check.Throws<RateLimitException>(() => Open(script).Photos.Define().WithFile(stream).CreateAsync());
    }

    public static async Task RetriesEnd()
    {
        var script = new Script(Script.Reply(429, "", Now), Script.Reply(429, "", Now));

        await Check.Throws<RateLimitException>(() => Open(script, new() { MaxRetries = 1 }).Orders.GetAsync(1));
    }

    public static async Task ATimeoutIsNoCancellation()
    {
        var script = new Script(Timeout.InfiniteTimeSpan, Timeout.InfiniteTimeSpan);
        var soon = TimeSpan.FromMilliseconds(20);

        await Check.Throws<ApiTimeoutException>(() => Open(script, new() { Timeout = soon, MaxRetries = 0 }).Orders.GetAsync(1));
        await Check.Throws<OperationCanceledException>(() => Open(script).Orders.GetAsync(1, new CancellationTokenSource(soon).Token));
    }

    public static async Task AnErrorIsTypedAndItsTextShowsNoSecret()
    {
        var script = new Script(
            Script.Reply(404, """{"code": "Gone", "message": "Not for hush-key."}"""),
            Script.Reply(422, """{"message": "Bad pin hush-pin."}"""),
            new HttpRequestException("No route for ?key=hush-key"));
        var orders = Open(script, new() { QueryKey = "hush-key", MaxRetries = 0 }).Orders;

        var missing = await Check.Throws<NotFoundException>(() => orders.GetAsync(1));
        var refused = await Check.Throws<UnprocessableEntityException>(() => orders.CreateAsync(new() { Pin = "hush-pin" }));
        var lost = await Check.Throws<ApiConnectionException>(() => orders.GetAsync(1));

        Check.Equal("GET https://eu.shop.test/v1/orders/1: 404 Gone: Not for ***.", missing.Message);
        Check.That(missing.Body is Problem { Code: "Gone" } && !$"{missing} {refused} {lost}".Contains("hush"));
    }

    public static async Task ABodyOfAnotherTypeIsInTheException()
    {
        var script = new Script(Script.Reply(200, "<html>", ("Content-Type", "text/html")));

        var error = await Check.Throws<UnexpectedResponseException>(() => Open(script).Inner.Orders.GetAsync(1));

        Check.Equal("<html>", error.Body);
    }

    public static async Task ACaptureHasTheStatusAndHeaders()
    {
        using var capture = new ResponseCapture();

        await Open(new Script(Script.Reply(503, "", Now), Script.Reply(204, "", ("X-Id", "1")))).Orders(1).DeleteAsync();

        Check.Equal((204, "1"), (capture.Responses.Single().StatusCode, capture.Last.Headers["x-id"]));
    }

    static Client Open(Script script, ClientOptions? options = null) => new((options ?? new()) with { HttpClient = new(script) });
}
