using Shop;

/// <summary>Builders, keys, lists and streams of an API that is not Azure's.</summary>
static class Fluent
{
    public static async Task ARequiredObjectIsAStageAndTheAnswerTellsTheKey()
    {
        var script = new Script("""{"id": 7}""", Script.Reply(204));

        var order = await Open(script).Orders.Define()
            .WithCustomer("Ada").DefineAddress().WithCity("Oslo").Attach().WithLabel("k", "v").CreateAsync();
        await order.CancelAsync();

        Check.Json("""{"customer": "Ada", "address": {"city": "Oslo"}, "labels": {"k": "v"}}""", script.Requests[0].Body);
        Check.Items(script.Lines, "POST /v1/orders", "POST /v1/orders/7/cancel");
    }

    public static async Task LocationTellsTheKeyAndWithNoneNothingIsSent()
    {
        var script = new Script(Script.Reply(201, "{}", ("Location", "/v1/orders/8")), Script.Reply(204), "{}");
        var orders = Open(script).Orders;

        await (await orders.CreateAsync(new())).DeleteAsync();
        var unknown = await orders.CreateAsync(new());

        await Check.Throws<MissingKeyException>(() => unknown.DeleteAsync());
        Check.Items(script.Lines, "POST /v1/orders", "DELETE /v1/orders/8", "POST /v1/orders");
    }

    public static async Task APatchSendsOnlyWhatWasSetAndUpdatesTheResource()
    {
        var script = new Script("""{"id": 7, "customer": "Ada", "note": "x"}""", """{"id": 7, "customer": "Bo"}""");
        var order = await Open(script).Orders.GetAsync(7);

        Check.That(await order.Update().WithNote(null).ApplyAsync() == order);

        Check.Json("""{"note": null}""", script.Requests[1].Body);
        Check.Equal("Bo", order.Customer);
    }

    public static async Task APutReadsChangesAndWritesBack()
    {
        var there = """{"height": 1, "new": true, "address": {"city": "a", "street": "s"}, "deliveries": [{"city": "b"}]}""";
        var script = new Script(Script.Reply(200, there, ("ETag", "\"3\"")), "{}");
        var update = Open(script).Shelves("top").Update()
            .DefineAddress().WithCity("c").Attach().DefineDelivery().WithCity("d").Attach();
        update.Inner.Height = 2;

        await update.ApplyAsync();

        Check.Json(
            """{"height": 2, "new": true, "address": {"city": "c", "street": "s"}, "deliveries": [{"city": "b"}, {"city": "d"}]}""",
            script.Requests[1].Body);
        Check.Equal("\"3\"", script.Requests[1].Headers["if-match"]);
    }

    public static async Task WhatIsSetOnAChildAfterAttachIsSent()
    {
        var script = new Script("""{"address": {"zip": 1}, "deliveries": [{"city": "a"}]}""", "{}");
        var update = Open(script).Shelves("top").Update();
        var (address, delivery) = (update.DefineAddress().WithCity("b"), update.DefineDelivery().WithCity("c"));
        address.Attach();
        delivery.Attach();

        address.WithStreet("s");
        delivery.Inner.Street = "t";
        await update.ApplyAsync();

        Check.Json(
            """{"address": {"zip": 1, "city": "b", "street": "s"}, "deliveries": [{"city": "a"}, {"city": "c", "street": "t"}]}""",
            script.Requests[1].Body);
    }

    public static async Task AMapOrListTakenFromABuilderStaysPartOfIt()
    {
        var script = new Script("{}", "{}", "{}");
        var order = Open(script).Orders(1).Update().WithLabel("a", "1");
        var shelf = Open(script).Shelves.Define("top").WithDeliveries([]);
        var (labels, deliveries) = (order.Inner.Labels!, shelf.Inner.Deliveries!);

        order.WithLabel("b", "2");
        labels["c"] = "3";
        shelf.DefineDelivery().WithCity("a").Attach();
        deliveries.Add(new() { City = "b" });
        await order.ApplyAsync();
        await shelf.CreateAsync();

        Check.Json("""{"labels": {"a": "1", "b": "2", "c": "3"}}""", script.Requests[1].Body);
        Check.Json("""{"deliveries": [{"city": "a"}, {"city": "b"}]}""", script.Requests[2].Body);
    }

    public static async Task APutWritesNothingIfTheReadGaveNothing()
    {
        var script = new Script(Script.Reply(200));

        await Check.Throws<SdkException>(() => Open(script).Shelves("top").Update().WithHeight(1).ApplyAsync());

        Check.Items(script.Lines, "GET /v1/shelves/top");
    }

    public static async Task PagesAreFetchedAsTheyAreNeeded()
    {
        var script = new Script("""{"items": [{"id": 1}], "next_cursor": "a b"}""", """{"items": [{"id": 2}]}""");
        var seen = new List<string>();

        await foreach (var order in Open(script).Orders.ListAsync(@default: [1, 2]))
        {
            seen.Add($"Order({order.Id}) after {script.Requests.Count}");
        }

        Check.Items(seen, "Order(1) after 1", "Order(2) after 2");
        Check.Equal("GET /v1/orders?default=1,2&cursor=a%20b", script.Lines.Last());
    }

    public static async Task NumberedPagesFollowLinksOrCountToAnEmptyOne()
    {
        var counted = new Script("""[{"name": "a"}]""", """[{"name": "b"}]""", "[]");
        var linked = new Script(Script.Reply(200, "[{}]", ("Link", "</v1/shelves?page=9>; rel=\"next\"")), "[{}]");

        Check.Items((await Open(counted).Shelves.ListAsync().ToListAsync()).Select(each => each.Name), "a", "b");
        await Open(linked).Shelves.ListAsync().ToListAsync();

        Check.Items(counted.Lines, "GET /v1/shelves", "GET /v1/shelves?page=2", "GET /v1/shelves?page=3");
        Check.Items(linked.Lines, "GET /v1/shelves", "GET /v1/shelves?page=9");
    }

    public static async Task AFileGoesThroughABuilderIntoAFormAndStaysOpen()
    {
        var script = new Script(Script.Reply(429, "", ("Retry-After", "0")), Script.Reply(204));
        var stream = new MemoryStream("pixels"u8.ToArray());

        await Open(script).Photos.Define().WithFile(new(stream, "a\".png", "image/png")).WithCaption("é").CreateAsync();

        Check.That(stream.CanRead && script.Requests[0].Body == script.Requests[1].Body);
        Check.That(script.Requests[1].Body.Contains("name=\"file\"; filename=\"a%22.png\"\r\nContent-Type: image/png\r\n\r\npixels\r\n"));
        Check.That(script.Requests[1].Body.Contains("name=\"caption\"\r\n\r\né\r\n"));
    }

    public static async Task DownloadsEventsAndLinesAreStreamed()
    {
        var events = ": hi\nevent: moved\nid: 4\ndata: {\"height\":\ndata: 1}\n\ndata: [DONE]\n\ndata: {}\n\n";
        var inner = Open(new Script(
            Script.Reply(200, "%PDF"),
            Script.Reply(200, events, ("Content-Type", "text/event-stream")),
            Script.Reply(200, "{\"height\": 2}\r\n\n{\"height\": 3}"))).Inner;
        var seen = new List<string>();

        using var download = await inner.Orders.StreamGetReceiptAsync(1);
        seen.Add(new StreamReader(download.Content).ReadToEnd());
        await foreach (var each in inner.Feed.EventsAsync())
        {
            seen.Add($"{each.Event} {each.Id} {each.Data.Height}");
        }
        await foreach (var shelf in inner.Feed.LinesAsync())
        {
            seen.Add($"{shelf.Height}");
        }

        Check.Items(seen, "%PDF", "moved 4 1", "2", "3");
    }

    public static async Task AnErrorInAStreamDoesNotPassForAnItem()
    {
        var inner = Open(new Script(Script.Reply(200, "{\"height\": 2, \"error\": \"its own\"}\n{\"error\": \"Busy now.\"}"))).Inner;
        var seen = new List<string>();

        await Check.Throws<UnexpectedResponseException>(async () =>
        {
            await foreach (var shelf in inner.Feed.LinesAsync())
            {
                seen.Add($"{shelf.Height}");
            }
        });

        Check.Items(seen, "2");
    }

    public static async Task ADownloadThatBreaksOffLeavesAnOldFileAsItWas()
    {
        static HttpResponseMessage Broken() =>
            new() { Content = new StreamContent(new System.IO.Compression.GZipStream(new MemoryStream([1, 2, 3]), System.IO.Compression.CompressionMode.Decompress)) };
        var orders = Open(new Script(Broken(), Script.Reply(200, "older"), Broken(), Script.Reply(200, "new"))).Inner.Orders;
        var path = Path.Combine(AppContext.BaseDirectory, $"{Guid.NewGuid()}.pdf");
        async Task Save() => await (await orders.StreamGetReceiptAsync(1)).SaveAsync(path);

        await Check.Throws<ApiConnectionException>(Save);
        Check.That(!File.Exists(path));
        await Save();
        await Check.Throws<ApiConnectionException>(Save);
        Check.Equal("older", File.ReadAllText(path));
        await Save();
        Check.Equal("new", File.ReadAllText(path));
    }

    static Client Open(Script script) => new(new() { HttpClient = new(script) });
}
