using Shop;

/// <summary>Options on everything, and requests that the spec lacks.</summary>
static class AnyCall
{
    static Func<ClientOptions, ClientOptions> With(string header) =>
        options => options with { Headers = new Dictionary<string, string>(options.Headers ?? new Dictionary<string, string>()) { [header] = "1" } };

    public static async Task OptionsReachTheCallAndLeaveTheOriginalAlone()
    {
        var script = new Script([.. Enumerable.Repeat("""{"id": 1, "note": "new"}""", 5).Prepend("{}")]);
        var orders = new Client(new() { HttpClient = new(script) }).Orders;
        var order = await orders.GetAsync(1);

        await orders.WithOptions(With("X-Team")).GetAsync(1);
        await order.WithOptions(With("X-Team")).GetAsync();
        var updated = await order.Update().WithNote("new").WithOptions(With("X-Team")).ApplyAsync();
        await orders.Define().WithCustomer("Ada").DefineAddress().WithCity("Oslo").WithOptions(With("X-Team")).Attach().CreateAsync();
        Check.That(ReferenceEquals(order, updated) && order.Note == "new");
        await order.RefreshAsync();

        Check.Items(script.Requests.Select(each => each.Headers.ContainsKey("x-team")), false, true, true, true, true, false);
    }

    public static async Task AResourceDoesNotKeepTheIdempotencyKey()
    {
        var script = new Script("""{"id": 1}""", Script.Reply(204));
        var orders = new Client(new() { HttpClient = new(script) }).Orders;

        var order = await orders.WithOptions(With("Idempotency-Key")).WithOptions(With("X-Team")).CreateAsync(new());
        await order.DeleteAsync();

        Check.Items(script.Requests.Select(each => each.Headers.ContainsKey("idempotency-key")), true, false);
        Check.That(script.Requests[1].Headers.ContainsKey("x-team"));
    }

    public static async Task AnyRequestHasTheCredentialsAndErrors()
    {
        var script = new Script("""{"ok": true}""", Script.Reply(404));
        var client = new Client(new() { HttpClient = new(script), HeaderKey = "k" });
        var query = new Dictionary<string, object?> { ["b"] = new[] { 2, 3 } };

        var response = await client.RequestAsync(HttpMethod.Post, "/beta/{x}?a=1", new { name = "Tea" }, query);
        await Check.Throws<NotFoundException>(() => client.RequestAsync(HttpMethod.Get, "https://eu.shop.test/v2/gone"));
        await Check.Throws<UsageException>(() => client.RequestAsync(HttpMethod.Get, "https://other.test/"));

        Check.Equal(200, response.StatusCode);
        Check.Items(script.Lines, "POST /v1/beta/%7Bx%7D?a=1&b=2&b=3", "GET /v2/gone");
        Check.Json("""{"name": "Tea"}""", script.Requests[0].Body);
        Check.Items(script.Requests.Select(each => each.Headers["x-key"]), "k", "k");
    }
}
