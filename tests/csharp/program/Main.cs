using System.Net;
using System.Reflection;
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;

// Runs each public static method of the class that is named, and prints what went wrong in it.
var failures = new JsonObject();
foreach (var test in Type.GetType(args[0])!.GetMethods(BindingFlags.Public | BindingFlags.Static))
{
    try
    {
        await (test.Invoke(null, test.GetParameters().Length > 0 ? [args[1]] : []) as Task ?? Task.CompletedTask);
        failures[test.Name] = "";
    }
    catch (Exception error)
    {
        failures[test.Name] = error.ToString();
    }
}
Console.WriteLine(failures);

static class Check
{
    public static void That(bool fact, [System.Runtime.CompilerServices.CallerArgumentExpression(nameof(fact))] string code = "") =>
        Equal($"{code} is {true}", $"{code} is {fact}");

    public static void Equal<T>(T expected, T actual)
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
        {
            throw new Exception($"expected {expected}\n but got {actual}");
        }
    }

    public static void Items<T>(IEnumerable<T> actual, params T[] expected) =>
        Equal(JsonSerializer.Serialize(expected), JsonSerializer.Serialize(actual));

    public static void Json(string expected, string actual)
    {
        if (!JsonNode.DeepEquals(JsonNode.Parse(expected), JsonNode.Parse(actual)))
        {
            Equal(expected, actual);
        }
    }

    public static async Task<T> Throws<T>(Func<Task> action)
        where T : Exception
    {
        try
        {
            await action();
        }
        catch (T error)
        {
            return error;
        }
        throw new Exception($"no {typeof(T).Name}");
    }
}

record Sent(string Method, string Url, Dictionary<string, string> Headers, string Body);

/// <summary>Gives these answers in turn, and keeps the requests. An answer is a reply, JSON for a 200, or an exception.</summary>
class Script(params object[] answers) : HttpMessageHandler
{
    public List<Sent> Requests { get; } = [];

    public IEnumerable<string> Lines => Requests.Select(each => $"{each.Method} {new Uri(each.Url).PathAndQuery}");

    public static HttpResponseMessage Reply(int status, string body = "", params (string Name, string Value)[] headers)
    {
        var reply = new HttpResponseMessage((HttpStatusCode)status) { Content = new ByteArrayContent(Encoding.UTF8.GetBytes(body)) };
        foreach (var (name, value) in headers)
        {
            _ = reply.Headers.TryAddWithoutValidation(name, value) || reply.Content.Headers.TryAddWithoutValidation(name, value);
        }
        return reply;
    }

    protected override async Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken cancellationToken)
    {
        var headers = request.Headers.NonValidated.Concat(request.Content?.Headers.NonValidated ?? [])
            .ToDictionary(each => each.Key.ToLowerInvariant(), each => each.Value.ToString());
        var body = request.Content is null ? "" : await request.Content.ReadAsStringAsync(cancellationToken);
        Requests.Add(new(request.Method.Method, request.RequestUri!.AbsoluteUri, headers, body));
        switch (answers.ElementAtOrDefault(Requests.Count - 1))
        {
            case TimeSpan pause:
                await Task.Delay(pause, cancellationToken);
                return Reply(204);
            case string json:
                return Reply(200, json, ("Content-Type", "application/json"));
            case var answer:
                return answer as HttpResponseMessage ?? throw (answer as Exception ?? new Exception($"one too many: {request}"));
        }
    }
}
