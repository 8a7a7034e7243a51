using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.Json.Nodes;
using Studio;
using Studio.Models;

/// <summary>The answer is believed over the spec, and a request says what the caller meant.</summary>
static class Answers
{
    const string Film = """{"id": "1", "name": "Up"}""";
    static readonly (string, string) Job = ("Location", "/jobs/1"), Html = ("Content-Type", "text/html");

    public static async Task HtmlAndCutOffJsonThrow()
    {
        foreach (var text in Enumerable.Range(1, Film.Length - 1).Select(end => Film[..end]).Append("\n<!DOCTYPE html>"))
        {
            await Check.Throws<UnexpectedResponseException>(() => Open(new(text)).Films.CreateAsync(new()));
        }
        var page = new Script(Script.Reply(200, "<p>Sign in", Html));
        await Check.Throws<UnexpectedResponseException>(() => Open(page).Films("1").DeleteAsync());
        await Check.Throws<UnexpectedResponseException>(() => All(Open(new(Film + "\n{\"id\"")).Inner.WatchNewsAsync()));
        Check.Equal(2, (await All(Open(new(Film + "\n{\n  \"id\": \"2\"\n}\n")).Inner.WatchNewsAsync())).Count);
    }

    public static async Task AnEventNeedsADataLine()
    {
        var script = new Script(Script.Reply(200, "data:\n\nevent: ping\n\n", ("Content-Type", "text/event-stream")));

        Check.Items((await All(Open(script).Inner.HearGossipAsync())).Select(each => each.Event), "message");
    }

    public static async Task ARedirectNeitherLosesNorLeaksAWrite()
    {
        foreach (var (status, place) in new[] { (302, "/login"), (303, "/login"), (307, "https://other.test/") })
        {
            var script = new Script(Script.Reply(status, "", ("Location", place)));
            var error = await Check.Throws<ApiException>(() => Open(script).Films.CreateAsync(new()));
            Check.Equal((status, 1), (error.StatusCode, script.Requests.Count));
        }
        var moved = new Script(Script.Reply(301, "", ("Location", "/v2/films")), Film);
        await Open(moved).Films.CreateAsync(new());
        Check.Items(moved.Lines, "POST /v1/films", "POST /v2/films");
    }

    public static async Task NorDoesAHandlerThatFollowsRedirectsItself()
    {
        using var other = new Loopback(_ => "200 OK");
        using var home = new Loopback(line =>
            line.StartsWith("GET") ? "200 OK"
            : line.Contains("/films") ? "302 Found\r\nLocation: /login"
            : $"307 Temporary Redirect\r\nLocation: {other.Url}");
        using var http = new HttpClient(new Wrapper { InnerHandler = new SocketsHttpHandler { UseProxy = false } });
        var client = new Client(new() { BaseUrl = home.Url, HttpClient = http, MaxRetries = 0 });

        var lost = await Check.Throws<SdkException>(() => client.Films.CreateAsync(new()));
        var leaked = await Check.Throws<SdkException>(() => client.Inner.CreatePassAsync(new() { Name = "hush" }));

        Check.That(lost.Message.Contains("with a GET") && leaked.Message.Contains("another origin"));
    }

    public static async Task APostWithNoBodyIsSentOnce()
    {
        var posts = 0;
        using var server = new Loopback(line => line.StartsWith("POST") && ++posts > 0 ? null : "200 OK");
        using var client = new Client(new() { BaseUrl = server.Url, MaxRetries = 0 });

        await client.Inner.GetFilmAsync("1");
        await Check.Throws<ApiConnectionException>(() => client.Inner.ArchiveFilmAsync("1"));

        Check.Equal(1, posts);
    }

    public static async Task WorkThatTheSpecDoesNotAnnounceIsWaitedFor()
    {
        var script = new Script(
            Script.Reply(202, "", Job), """{"status": "queued"}""", Script.Reply(303, "", ("Location", "/v1/films/1")), Film);

        Check.Equal("Up", (await Open(script).Films.CreateAsync(new())).Name);
        Check.Items(script.Lines.Skip(1), "GET /jobs/1", "GET /jobs/1", "GET /v1/films/1");
    }

    public static async Task WorkThatFailsThrows()
    {
        const string Failed = """{"status": "Failed"}""";
        await Check.Throws<OperationFailedException>(() => Open(new(Script.Reply(202, "", Job), Failed)).Films("1").DeleteAsync());
        await Check.Throws<OperationFailedException>(() => Open(new(Script.Reply(202, "", Job), Failed)).Films("1").ArchiveAsync());
        var beside = new Script(Script.Reply(201, Film, ("Azure-AsyncOperation", "/jobs/1")), Failed);
        await Check.Throws<OperationFailedException>(() => Open(beside).Inner.CreateFilmAsync(new()));
    }

    public static async Task WorkThatCannotBeFollowedIsPending()
    {
        Func<Client, Task>[] calls =
        [
            client => client.Films.CreateAsync(new()), client => client.Films("1").GetAsync(), client => client.Films("1").DeleteAsync(),
            client => client.Films("1").ArchiveAsync(), client => client.Films.ListAsync().ToListAsync(), client => client.Inner.StreamGetReelAsync("1"),
        ];
        foreach (var call in calls)
        {
            await Check.Throws<OperationPendingException>(() => call(Open(new(Script.Reply(202)))));
        }
        await Check.Throws<OperationPendingException>(() => Open(new(Script.Reply(202, "", Job), Script.Reply(404))).Films("1").DeleteAsync());
        Check.That(await Open(new(Script.Reply(202, "", Job))).Inner.GetFilmAsync("1") is null);
    }

    public static async Task AConfiguredJobIsReadToItsEnd()
    {
        static string Render(string phase) => $$$"""{"id": "r1", "progress": {"phase": "{{{phase}}}"}}""";
        var script = new Script(Render("new"), Render("drawing"), Render("READY"));

        Check.Equal("READY", (await Open(script).Renders.CreateAsync(new())).Inner.Progress?.Phase);
        Check.Items(script.Lines, "POST /v1/renders", "GET /v1/renders/r1", "GET /v1/renders/r1");
        await Check.Throws<OperationFailedException>(() => Open(new(Render("new"), Render("dropped"))).Renders.CreateAsync(new()));
    }

    public static async Task ALongWaitIsLeftToTheCaller()
    {
        foreach (var wait in new[] { "3600", "1, 3600", "Wed, 21 Oct 2015 08:28:00 GMT", "Wednesday, 21-Oct-15 08:28:00 GMT", "Wed Oct 21 08:28:00 2015" })
        {
            var script = new Script(Script.Reply(429, "", ("Retry-After", wait), ("Date", "Wed, 21 Oct 2015 07:28:00 GMT")));
            var error = await Check.Throws<RateLimitException>(() => Open(script).Films.GetAsync("1"));
            Check.That(error.Message.Contains("wait 3600 s"));
        }
    }

    public static async Task AnErrorListsEachProblem()
    {
        var script = new Script(
            Script.Reply(400, """{"title": "Invalid.", "errors": {"Name": ["Too long."]}}"""),
            Script.Reply(400, """{"detail": [{"loc": ["body", "n"], "msg": "Low."}]}"""));
        Task<BadRequestException> Next() => Check.Throws<BadRequestException>(() => Open(script).Films.GetAsync("1"));

        Check.That((await Next()).Message.EndsWith("Invalid. - Name: Too long."));
        Check.Equal("body.n: Low.", (await Next()).ServiceMessage);
    }

    public static async Task AFailedDownloadLeavesTheOldFile()
    {
        var folder = Directory.CreateTempSubdirectory().FullName;
        var (path, link) = (Path.Join(folder, "reel"), Path.Join(folder, "link"));
        File.WriteAllText(path, "old");
        File.CreateSymbolicLink(link, path);
        var broken = new System.IO.Compression.GZipStream(new MemoryStream(new byte[99]), System.IO.Compression.CompressionMode.Decompress);
        var script = new Script(
            new HttpResponseMessage { Content = new StreamContent(broken) }, Script.Reply(204), Script.Reply(200, "<p>", Html), Script.Reply(200, "new"));
        Task<Download> Next() => Open(script).Inner.StreamGetReelAsync("1");

        var download = await Next();
        await Check.Throws<ApiConnectionException>(() => download.SaveAsync(path));
        await Check.Throws<UsageException>(() => download.SaveAsync(path));
        await Check.Throws<UnexpectedResponseException>(async () => await (await Next()).SaveAsync(path));
        await Check.Throws<UnexpectedResponseException>(Next);
        Check.Equal("old", File.ReadAllText(path));
        await (await Next()).SaveAsync(link);

        Check.Equal(("new", 2), (File.ReadAllText(path), Directory.GetFiles(folder).Length));
        Directory.Delete(folder, true);
    }

    public static async Task ADownloadCanBeUploaded()
    {
        var script = new Script(Script.Reply(200, "abc"), Script.Reply(204));

        await Open(script).Inner.PutReelAsync("1", await Open(script).Inner.StreamGetReelAsync("1"));

        Check.Equal("abc", script.Requests[1].Body);
    }

    public static async Task AddedQueryParametersGoWithEveryPage()
    {
        var script = new Script("""[{"id": "5"}]""", "[]");
        var client = Open(script).WithOptions(options => options with { Query = [new("offset", "4"), new("tag", "a"), new("tag", "b")] });

        await client.Films.ListAsync().ToListAsync();

        Check.Items(script.Lines, "GET /v1/films?offset=4&tag=a&tag=b", "GET /v1/films?offset=5&tag=a&tag=b");
    }

    public static async Task TheCallersContentTypeWins()
    {
        var script = new Script(Film);
        var headers = new Dictionary<string, string> { ["Content-Type"] = "application/x-www-form-urlencoded" };

        await Open(script).WithOptions(options => options with { Headers = headers }).Films.CreateAsync(new() { Name = "Up" });

        Check.Equal((headers["Content-Type"], "name=Up"), (script.Requests[0].Headers["content-type"], script.Requests[0].Body));
    }

    public static Task AnEmptyFilterIsRefused() => Check.Throws<UsageException>(() => Open(new()).Inner.DeleteFilmsAsync([]));

    public static async Task PartsHaveTheirEncodings()
    {
        var script = new Script(Script.Reply(204), Script.Reply(204));
        IEnumerable<string> Heads(int request) => script.Requests[request].Body.Split("\r\n").Where(line => line.StartsWith("Content-"));

        await Open(script).Inner.AddBundleAsync([new JsonObject(), FileContent.FromText("one")]);
        await Open(script).Inner.AddSceneAsync(new() { Clip = FileContent.FromText("x"), Script = FileContent.FromText("{}") });

        Check.Items(Heads(0), "Content-Type: application/json", "Content-Type: image/png");
        Check.Items(Heads(1).Take(2), "Content-Disposition: form-data; name=\"script\"", "Content-Type: application/json");
        Check.That(script.Requests[1].Headers["content-type"].Contains("type=\"application/json\""));
    }

    public static async Task TheTagComesFirstAndADecimalKeepsItsDigits()
    {
        var script = new Script(Script.Reply(204), Script.Reply(204), Script.Reply(204));

        await Open(script).Inner.CreatePropAsync(ApiModel.FromJson<Hat>("""{"size": 1, "kind": "Hat"}"""));
        await Open(script).Inner.CreatePropAsync(System.Text.Json.JsonSerializer.Deserialize<Prop>("""{"price": 1.123456789012345678}"""));
        await Open(script).Props.Define().WithSize(2).CreateAsync();

        Check.Items(
            script.Requests.Select(each => each.Body),
            """{"kind":"Hat","size":1}""", """{"kind":"Car","price":1.123456789012345678}""", """{"kind":"Hat","size":2}""");
    }

    static Client Open(Script script) => new(new() { HttpClient = new(script), PollingInterval = TimeSpan.Zero });

    static async Task<List<T>> All<T>(IAsyncEnumerable<T> items)
    {
        List<T> found = [];
        await foreach (var item in items)
        {
            found.Add(item);
        }
        return found;
    }

    class Wrapper : DelegatingHandler;

    /// <summary>A server on 127.0.0.1. It gives each request line a status and headers, or hangs up for null.</summary>
    sealed class Loopback : IDisposable
    {
        readonly TcpListener _listener = new(IPAddress.Loopback, 0);

        public Loopback(Func<string, string?> answer)
        {
            _listener.Start();
            _ = Task.Run(async () =>
            {
                while (true)
                {
                    _ = Serve(await _listener.AcceptTcpClientAsync(), answer);
                }
            });
        }

        public Uri Url => new($"http://{_listener.LocalEndpoint}");

        public void Dispose() => _listener.Dispose();

        static async Task Serve(TcpClient connection, Func<string, string?> answer)
        {
            using var stream = connection.GetStream();
            using var reader = new StreamReader(stream);
            while (await reader.ReadLineAsync() is { } first)
            {
                var length = 0;
                while (await reader.ReadLineAsync() is { Length: > 0 } line)
                {
                    length = line.StartsWith("Content-Length:") ? int.Parse(line[15..]) : length;
                }
                await (length > 0 ? reader.ReadBlockAsync(new char[length], 0, length) : Task.CompletedTask);
                if (answer(first) is not { } head)
                {
                    break;
                }
                await stream.WriteAsync(Encoding.ASCII.GetBytes($"HTTP/1.1 {head}\r\nContent-Length: 0\r\n\r\n"));
            }
            connection.Dispose();
        }
    }
}
