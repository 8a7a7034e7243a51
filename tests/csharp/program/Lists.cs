using System.Text.Json;
using System.Text.Json.Nodes;
using Shop;

/// <summary>Plays the scenarios of tests/lists, and writes down what was sent and what came out.</summary>
static class Lists
{
    public static async Task Play(string file)
    {
        var outcomes = new JsonObject();
        foreach (var (name, scenario) in JsonNode.Parse(File.ReadAllText(file))!.AsObject())
        {
            var script = new Script([.. scenario!["answers"]!.AsArray().Select(each => Reply(each!))]);
            var (ids, error) = ("", "");
            try
            {
                await foreach (var item in Items(Call(script, scenario)))
                {
                    ids += item is Shop.Models.Row row ? row.Id : JsonSerializer.SerializeToNode(item)!["id"];
                }
            }
            catch (SdkException thrown)
            {
                error = thrown.Message;
            }
            var sent = script.Requests.Select(each => new[] { each.Method, each.Url, each.Body });
            outcomes[name] = JsonSerializer.SerializeToNode(new object[] { ids, error, sent });
        }
        File.WriteAllText(file, outcomes.ToJsonString());
    }

    static HttpResponseMessage Reply(JsonNode answer) =>
        Script.Reply(200, (string)answer[0]!, [("Content-Type", "application/json"), .. answer[1]!.AsObject().Select(p => (p.Key, (string)p.Value!))]);

    static object Call(Script script, JsonNode scenario)
    {
        var group = new Client(new() { HttpClient = new(script) }).Inner.Lists;
        var method = group.GetType().GetMethod((string)scenario["method"]!)!;
        var arguments = method.GetParameters().Select(each => scenario["arguments"]![each.Name!]?.Deserialize(each.ParameterType));
        return method.Invoke(group, [.. arguments])!;
    }

    static async IAsyncEnumerable<object> Items(object result)
    {
        static object Property(object of, string name) => of.GetType().GetProperty(name)!.GetValue(of)!;

        if (result is Task deleting)
        {
            await deleting;
            foreach (var item in (IEnumerable<object>)Property(Property(deleting, "Result"), "Items"))
            {
                yield return item;
            }
            yield break;
        }
        await foreach (var item in (IAsyncEnumerable<object>)result)
        {
            yield return item;
        }
    }
}
