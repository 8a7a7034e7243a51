using System.IO;
using System.Net;
using System.Net.Http;
using System.Reflection;
using System.Text.Json;
using Cases.Runtime;

namespace Cases.Driving;

/// <summary>Reads a call from each line of its input, makes it, and writes what was sent and returned.</summary>
internal static class Driver
{
    private static async Task Main()
    {
        using var input = new StreamReader(Console.OpenStandardInput());
        while (input.ReadLine() is { } line)
        {
            var call = Json.Parse(line)!;
            var outcome = new JsonObject { ["requests"] = new JsonArray() };
            try
            {
                using var capture = new ResponseCapture();
                var result = await CallAsync(call, new Script(call["response"]!, outcome["requests"]!.AsArray()));
                outcome["text"] = capture.Last.Text;
                // Reading comes first, since it must not change what the model gives back.
                outcome["typed"] = Typed.Read(result);
                outcome["result"] = result is byte[] or OneOf { Value: byte[] } ? Typed.Read(result) : Codec.Encode(result);
            }
            catch (ApiException error)
            {
                (outcome["raises"], outcome["typed"]) = (error.StatusCode, Typed.Read(error.Body));
                outcome["exception"] = error.GetType().Name;
            }
            catch (Exception error)
            {
                outcome["failure"] = error.ToString();
            }
            Console.WriteLine(outcome.ToJsonString(new(JsonSerializerOptions.Default) { MaxDepth = 1000 }));
        }
    }

    private static async Task<object?> CallAsync(JsonNode call, Script script)
    {
        var options = (ClientOptionsBase)Activator.CreateInstance(Type.GetType($"{call["package"]}.ClientOptions")!)!;
        foreach (var (name, value) in call["client"]!.AsObject())
        {
            var option = options.GetType().GetProperty(name)!;
            option.SetValue(options, Setting(value, option.PropertyType));
        }
        options = options with { HttpClient = new HttpClient(script), MaxRetries = 0 };
        var owner = Activator.CreateInstance(Type.GetType($"{call["package"]}.Client")!, options)!;
        var names = $"Inner.{call["operation"]}".Split('.');
        foreach (var name in names[..^1])
        {
            owner = owner.GetType().GetProperty(name)!.GetValue(owner)!;
        }
        var method = owner.GetType().GetMethod(names[^1])!;
        var parameters = method.GetParameters();
        var arguments = parameters.Select(_ => Type.Missing).ToArray<object?>();
        foreach (var (name, value) in call["args"]!.AsObject())
        {
            var parameter = parameters.Single(each => each.Name == name);
            arguments[parameter.Position] = Argument(value, parameter.ParameterType, (bool)call["typed"]!);
        }
        var task = (Task)method.Invoke(owner, BindingFlags.DoNotWrapExceptions, null, arguments, null)!;
        await task;
        return method.ReturnType.GetProperty("Result")?.GetValue(task);
    }

    private static object? Setting(JsonNode? value, Type type) => value switch
    {
        null => null,
        _ when type == typeof(Uri) => new Uri($"{value}"),
        _ when type != typeof(Credential) => Typed.Make(value, type),
        JsonArray pair => (Credential)($"{pair[0]}", $"{pair[1]}"),
        _ => (Credential)$"{value}",
    };

    private static object? Argument(JsonNode? value, Type type, bool typed) =>
        type == typeof(string) && value is not null ? Json.Text(value)
        : typed ? Typed.Make(value, type) : JsonSerializer.Deserialize(value, type);

    private sealed class Script(JsonNode response, JsonArray requests) : HttpMessageHandler
    {
        protected override async Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken token)
        {
            var content = request.Content ?? new ByteArrayContent([]);
            _ = request.Content?.Headers.ContentLength;
            var headers = request.Headers.NonValidated.Concat(content.Headers.NonValidated);
            requests.Add(new JsonObject
            {
                ["method"] = request.Method.Method,
                ["url"] = request.RequestUri!.AbsoluteUri,
                ["headers"] = Json.Object(headers.Select(each => (each.Key, (JsonNode?)each.Value.ToString()))),
                ["content"] = Convert.ToBase64String(await content.ReadAsByteArrayAsync(token)),
            });
            var answer = new HttpResponseMessage((HttpStatusCode)(int)response["status"]!)
            {
                RequestMessage = request,
                Content = new ByteArrayContent(Convert.FromBase64String($"{response["content"]}")),
            };
            foreach (var (name, value) in response["headers"]!.AsObject())
            {
                _ = answer.Headers.TryAddWithoutValidation(name, $"{value}")
                    || answer.Content.Headers.TryAddWithoutValidation(name, $"{value}");
            }
            return answer;
        }
    }
}
