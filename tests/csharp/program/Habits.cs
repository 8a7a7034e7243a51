using Shop;

/// <summary>What a C# programmer expects of resources, uploads and logs.</summary>
static class Habits
{
    public static async Task AResourceShowsItsDataAndIsEqualByIt()
    {
        const string data = """{"id": 1, "customer": "Ada", "pin": "9876"}""";
        var orders = new Client(new() { HttpClient = new(new Script(data, data, data, "{}")) }).Orders;

        var (order, same) = (await orders.GetAsync(1), await orders.GetAsync(1));

        Check.That($"{order}".StartsWith("Order(1) ") && $"{order}".Contains("Ada") && !$"{order}".Contains("9876"));
        Check.Equal(1, new[] { order, same }.Distinct().Count());
        Check.That(!order.Equals(await orders.GetAsync(2)) && !order.Equals(await orders.GetAsync(1)) && !order.Equals(orders[1]));
    }

    public static async Task AnUploadTakesAFileAndTheLogShowsItsRetry()
    {
        var file = new FileInfo(Path.GetTempFileName());
        File.WriteAllText(file.FullName, "the notes");
        var (script, log) = (new Script(Script.Reply(429, "", ("Retry-After", "0")), Script.Reply(204)), new List<string>());
        var client = new Client(new() { HttpClient = new(script), QueryKey = "the-key", DebugLog = log.Add });

        await client.Photos.Define().WithFile(file).CreateAsync();
        file.Delete();

        Check.That(script.Requests.All(each => each.Body.Contains("the notes") && each.Body.Contains(file.Name)));
        Check.Items(
            log.Select(line => line.Replace("POST https://eu.shop.test/v1/photos: ", "")),
            "sending", "429", "retry 1 of 3 in 0.0 s", "sending", "204");
    }
}
