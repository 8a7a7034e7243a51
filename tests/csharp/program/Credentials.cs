using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.Json;
using Shop;

/// <summary>Identities, scopes, and the handlers of a caller's HttpClient.</summary>
static class Credentials
{
    public static async Task AnotherIdentityCarriesNothingOfTheOldOne()
    {
        var script = new Script("{}", "{}", "{}", "{}");
        var http = new HttpClient(script) { DefaultRequestHeaders = { { "X-Key", "alice" } } };
        var headers = new Dictionary<string, string> { ["Cookie"] = "id=alice", ["X-Team"] = "ours" };
        var alice = new Client(new() { QueryKey = "alice", Headers = headers, HttpClient = http, BaseUrl = new("https://alice:x@shop.test") });
        var asBob = new Dictionary<string, string> { ["Authorization"] = "Bearer bob" };

        await alice.WithOptions(o => o with { Oauth = "bob" }).Orders.GetAsync(1);
        await alice.WithOptions(o => o with { Headers = asBob }).Orders.GetAsync(1);
        await alice.WithOptions(o => o with { QueryKey = null }).Orders.GetAsync(1);
        await alice.WithOptions(o => o with { MaxRetries = 0 }).Orders.GetAsync(1);

        Check.Items(script.Requests.Select(each => JsonSerializer.Serialize(each).Contains("alice")), false, false, false, true);
        Check.Items(script.Requests.Take(3).Select(each => each.Headers.GetValueOrDefault("authorization")), "Bearer bob", "Bearer bob", null);
        Check.Equal("ours", script.Requests[0].Headers["x-team"]);
    }

    public static async Task EachIdentityKeepsItsOwnCookies()
    {
        var callers = new SocketsHttpHandler { UseProxy = false };
        foreach (var http in new HttpClient?[] { null, new(new HttpClientHandler { UseProxy = false }), new(callers) })
        {
            using var server = new Loopback("200 OK\r\nSet-Cookie: id=a; Path=/", "200 OK\r\nSet-Cookie: id=b; Path=/", "200 OK", "200 OK");
            callers.CookieContainer.Add(server.Url, new Cookie("theme", "dark"));
            using var alice = new Client(new() { BaseUrl = server.Url, Oauth = "alice", HttpClient = http });
            var bob = alice.WithOptions(o => o with { Oauth = "bob" });

            foreach (var client in new[] { alice, bob, alice, bob })
            {
                await client.Orders.GetAsync(1);
            }

            Check.Items(server.Values("cookie").Select(each => each.Split("; ")[^1].Replace("theme=dark", "")), "", "", "id=a", "id=b");
            Check.That(!server.Values("cookie").Last().Contains("theme"));
        }
    }

    public static async Task APlainHttpClientKeepsKeysAtTheOrigin()
    {
        using var other = new Loopback("200 OK");
        using var home = new Loopback($"302 Found\r\nLocation: {other.Url}");
        using var http = new HttpClient { DefaultRequestHeaders = { { "X-Own", "own" } } };

        await new Client(new() { BaseUrl = home.Url, HeaderKey = "k", HttpClient = http }).Orders.GetAsync(1);

        Check.Items(home.Values("x-key").Concat(home.Values("x-own")), "k", "own");
        Check.Items(other.Values("x-key").Concat(other.Values("x-own")), "", "");
    }

    public static async Task AWrappedHandlerIsRefusedWhatItCouldLeak()
    {
        using var server = new Loopback("200 OK\r\nSet-Cookie: id=a; Path=/");
        using var http = new HttpClient(new Wrapper { InnerHandler = new SocketsHttpHandler { UseProxy = false } });
        var keyed = new Client(new() { BaseUrl = server.Url, HeaderKey = "k", HttpClient = http });
        var alice = new Client(new() { BaseUrl = server.Url, Oauth = "alice", HttpClient = http });

        var redirects = await Check.Throws<UsageException>(() => keyed.Orders.GetAsync(1));
        await alice.Orders.GetAsync(1);
        var cookies = await Check.Throws<UsageException>(() => alice.WithOptions(o => o with { Oauth = "bob" }).Orders.GetAsync(1));

        Check.That(redirects.Message.Contains("AllowAutoRedirect") && cookies.Message.Contains("UseCookies"));
    }

    public static async Task ATokenHasTheScopesOfItsCall()
    {
        const string Token = """{"access_token": "t"}""";
        var script = new Script(Token, "{}", Script.Reply(400, """{"error": "invalid_scope"}"""), Token, Script.Reply(204));
        var orders = new Client(new() { Oauth = ("u", "p"), HttpClient = new(script) }).Inner.Orders;

        await orders.GetAsync(1);
        await orders.CancelAsync(1);

        var forms = script.Requests.Where(each => each.Url.EndsWith("/token")).Select(each => each.Body.Split('&').ElementAtOrDefault(1));
        Check.Items(forms, null, "scope=admin", "scope=cancel");
    }

    public static async Task AnExceptionHoldsNoSecret()
    {
        var body = """{"message": "Not hush-key", "limit": 12, "mfa_token": "next"}""";
        var script = new Script(Script.Reply(400, body, ("X-Echo", "hush-key"), ("Set-Cookie", "id=hush")));
        var headers = new Dictionary<string, string> { ["X-Limit"] = "12" };
        var client = new Client(new() { QueryKey = "hush-key", Headers = headers, HttpClient = new(script) });

        var error = await Check.Throws<BadRequestException>(() => client.Orders.GetAsync(1));

        Check.That(!$"{error} {error.Body} {JsonSerializer.Serialize(error.Response)}".Contains("hush"));
        Check.Json(body.Replace("hush-key", "***"), error.Response.Text);
    }

    sealed class Wrapper : DelegatingHandler;

    /// <summary>A server on 127.0.0.1 that gives these status lines and headers in turn, each with an empty object.</summary>
    sealed class Loopback : IDisposable
    {
        readonly TcpListener _listener = new(IPAddress.Loopback, 0);
        readonly List<List<string>> _heads = [];

        public Loopback(params string[] answers)
        {
            _listener.Start();
            _ = Serve(answers);
        }

        public Uri Url => new($"http://{_listener.LocalEndpoint}");

        /// <summary>A header's value in each request; empty where it had none.</summary>
        public IEnumerable<string> Values(string name) =>
            _heads.Select(head => head.Find(line => line.StartsWith($"{name}:", StringComparison.OrdinalIgnoreCase))?[(name.Length + 1)..].Trim() ?? "");

        public void Dispose() => _listener.Dispose();

        async Task Serve(string[] answers)
        {
            foreach (var answer in answers)
            {
                using var connection = await _listener.AcceptTcpClientAsync();
                var reader = new StreamReader(connection.GetStream());
                _heads.Add([]);
                while (await reader.ReadLineAsync() is { Length: > 0 } line)
                {
                    _heads[^1].Add(line);
                }
                await connection.GetStream().WriteAsync(Encoding.ASCII.GetBytes($"HTTP/1.1 {answer}\r\nConnection: close\r\n\r\n{{}}"));
            }
        }
    }
}
