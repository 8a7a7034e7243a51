using System.Text.Json;
using Shop;

/// <summary>The client's name, its environments, and credentials from environment variables.</summary>
static class Settings
{
    public static async Task AnEnvironmentPicksTheServer()
    {
        var script = new Script("{}", "{}", "{}");
        using Client client = new ShopClient(new() { HttpClient = new(script), Region = "us" });
        var moved = client.WithOptions(o => o with { BaseUrl = new("https://own.test") });

        await client.Orders.GetAsync(1);
        await moved.Orders.GetAsync(1);
        await moved.WithOptions(o => o with { Environment = "sandbox" }).Orders.GetAsync(1);

        Check.Items(
            script.Requests.Select(each => each.Url),
            "https://us.shop.test/v1/orders/1", "https://own.test/orders/1", "https://sandbox.test/v2/orders/1");
        var error = await Check.Throws<UsageException>(() => Task.FromResult(new Client(new() { Environment = "x" })));
        Check.That(error.Message.Contains("'live', 'sandbox'"));
    }

    public static async Task TheEnvironmentCountsOnlyIfNoCredentialWasGiven()
    {
        var script = new Script([.. Enumerable.Repeat("{}", 6), Script.Reply(401)]);
        var options = new ClientOptions { HttpClient = new(script) };
        Environment.SetEnvironmentVariable("SHOP_HEADER_KEY", "from-outside\r\n");
        Client[] clients =
        [
            new(options),
            new Client(options).WithOptions(o => o with { HeaderKey = null }),
            new(options with { HeaderKey = "" }),
            new(options with { Oauth = "mine" }),
            new(options with { Headers = new Dictionary<string, string> { ["Authorization"] = "mine" } }),
            new(options with { HttpClient = new(script) { DefaultRequestHeaders = { { "Cookie", "session=mine" } } } }),
        ];
        Environment.SetEnvironmentVariable("SHOP_HEADER_KEY", null);

        foreach (var client in clients)
        {
            await client.Orders.GetAsync(1);
        }
        var error = await Check.Throws<AuthenticationException>(() => new Client(options).Orders.GetAsync(1));

        Check.Equal("from-outside", script.Requests[0].Headers["x-key"]);
        Check.That(!JsonSerializer.Serialize(script.Requests.Skip(1)).Contains("from-outside"));
        Check.That(error.Message.Contains("SHOP_HEADER_KEY"));
    }

    public static async Task AVariablePicksTheServerUnlessTheOptionsDo()
    {
        var script = new Script("{}", "{}", "{}", "{}");
        var options = new ClientOptions { HttpClient = new(script), Region = "us" };
        Environment.SetEnvironmentVariable("SHOP_BASE_URL", "proxy.test");
        var error = await Check.Throws<UsageException>(() => Task.FromResult(new Client()));
        Environment.SetEnvironmentVariable("SHOP_BASE_URL", "https://proxy.test/shop");
        List<Client> clients =
            [new(options), new(options with { BaseUrl = new("https://own.test") }), new(options with { Environment = "sandbox" })];
        Environment.SetEnvironmentVariable("SHOP_BASE_URL", " ");
        clients.Add(new(options));
        Environment.SetEnvironmentVariable("SHOP_BASE_URL", null);

        foreach (var client in clients)
        {
            await client.Orders.GetAsync(1);
        }

        Check.Items(
            script.Requests.Select(each => each.Url),
            "https://proxy.test/shop/orders/1", "https://own.test/orders/1", "https://sandbox.test/v2/orders/1", "https://us.shop.test/v1/orders/1");
        Check.That(error.Message.Contains("SHOP_BASE_URL"));
    }

    public static async Task APairComesFromTwoVariables()
    {
        var script = new Script("{}");
        Environment.SetEnvironmentVariable("SHOP_USER", "a");
        var error = await Check.Throws<UsageException>(() => Task.FromResult(new Client()));
        Environment.SetEnvironmentVariable("SHOP_PASSWORD", "b");
        var client = new Client(new() { HttpClient = new(script) });
        Environment.SetEnvironmentVariable("SHOP_USER", null);
        Environment.SetEnvironmentVariable("SHOP_PASSWORD", null);

        await client.Orders.GetAsync(1);

        Check.Equal("Basic YTpi", script.Requests[0].Headers["authorization"]);
        Check.That(error.Message.Contains("SHOP_USER and SHOP_PASSWORD"));
    }
}
