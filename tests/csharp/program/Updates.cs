using Shop;

/// <summary>What an update sends in each format, and what it refuses to send.</summary>
static class Updates
{
    const string Wall = """{"name": "old", "rules": [{"port": 22, "new": null}], "site": {"city": "Oslo"}, "tags": {"owner": "ann"}}""";

    public static async Task AStrategicMergeNamesOneItemAndNeedsNothingElse()
    {
        var script = new Script("{}");

        await Open(script).Apps("a").Update()
            .DefinePlan().WithSurge(1).DefineContainer().WithName("web").WithUser("root").Attach().Attach().ApplyAsync();

        Check.Equal("application/strategic-merge-patch+json", script.Requests[0].Headers["content-type"]);
        Check.Json("""{"plan": {"surge": 1, "containers": [{"name": "web", "user": "root"}]}}""", script.Requests[0].Body);
    }

    public static async Task TheCallersContentTypeChoosesTheFormat()
    {
        var script = new Script("""{"plan": {"containers": [{"name": "db"}]}}""", "{}");
        var headers = new Dictionary<string, string> { ["Content-Type"] = "application/merge-patch+json" };

        await Open(script).WithOptions(options => options with { Headers = headers }).Apps("a").Update()
            .DefinePlan().DefineContainer().WithName("web").Attach().Attach().ApplyAsync();

        Check.Equal(headers["Content-Type"], script.Requests[1].Headers["content-type"]);
        Check.Json("""{"plan": {"containers": [{"name": "db"}, {"name": "web"}]}}""", script.Requests[1].Body);
    }

    public static async Task AStrategicMergeReadsTheListsThatHaveNoKey()
    {
        var script = new Script("""{"metadata": {"resourceVersion": "7", "finalizers": ["a", "b"]}, "plan": {"rules": [{"port": 1}]}}""", "{}");

        await Open(script).Apps("a").Update().DefineMetadata().WithFinalizers(["b"]).Attach()
            .DefinePlan().WithSurge("25%").DefineRule().WithPort(2).Attach().Attach().ApplyAsync();

        Check.Json(
            """
            {
                "metadata": {"resourceVersion": "7", "finalizers": ["b"], "$deleteFromPrimitiveList/finalizers": ["a"]},
                "plan": {"surge": "25%", "rules": [{"port": 1}, {"port": 2}]}
            }
            """,
            script.Requests[1].Body);
    }

    public static async Task APlainPatchWritesBackWhatItAddsToUnderAStrongETag()
    {
        var script = new Script(Tagged("\"1\""), "{}", Tagged("W/\"1\""), "{}");
        var update = Open(script).Walls("w").Update()
            .DefineRule().WithPort(80).Attach().WithTag("env", "live").DefineSite().WithStreet("High").Attach();

        await update.ApplyAsync();
        await update.ApplyAsync();

        Check.Json(
            """{"rules": [{"port": 22, "new": null}, {"port": 80}], "site": {"city": "Oslo", "street": "High"}, "tags": {"owner": "ann", "env": "live"}}""",
            script.Requests[1].Body);
        Check.Items(script.Requests.Select(each => each.Headers.GetValueOrDefault("if-match")), null, "\"1\"", null, null);
    }

    public static async Task AJsonPatchAppendsWhereAMergePatchCannot()
    {
        var script = new Script("{}", Wall, "{}", Wall, Script.Reply(204));

        await Open(script).Gates("g").Update().WithTag("a", "b").ApplyAsync();
        await Open(script).Gates("g").Update().DefineRule().WithPort(80).Attach().ApplyAsync();
        await Open(script).Fences("f").Update().WithName("n").WithTag("a/b", "c").ApplyAsync();

        Check.Json("""{"tags": {"a": "b"}}""", script.Requests[0].Body);
        Check.Json("""[{"op": "add", "path": "/rules/-", "value": {"port": 80}}]""", script.Requests[2].Body);
        Check.Json(
            """[{"op": "replace", "path": "/name", "value": "n"}, {"op": "add", "path": "/tags/a~1b", "value": "c"}]""",
            script.Requests[4].Body);
    }

    public static async Task WhatCannotBeReadIsNeitherAddedToNorErased()
    {
        var script = new Script("""{"member": {"rights": {"admin": {"enabled": true}}}}""");
        var client = Open(script);

        await Check.Throws<UsageException>(() => client.Hedges("h").Update().WithTag("a", "b").ApplyAsync());
        await Check.Throws<MissingRequiredFieldException>(() => client.Signs("s").Update().WithText("t").ApplyAsync());
        await Check.Throws<MissingRequiredFieldException>(() => client.Members("m").Update().ApplyAsync());

        Check.Items(script.Lines, "GET /v1/members/m");
    }

    public static async Task WhatCannotBeReadIsSentWholeOrNotAtAll()
    {
        var script = new Script(Script.Reply(204), Script.Reply(204), """[{"id": "1", "name": "n"}]""");
        var client = Open(script);
        var moat = () => client.Moats("m").Update().WithName("n").WithNote(null).WithRules([]);

        await Check.Throws<UsageException>(() => client.Hedges("h").Update().DefineSite().WithCity("Oslo").Attach().ApplyAsync());
        await Check.Throws<MissingRequiredFieldException>(() => moat().ApplyAsync());
        await Check.Throws<MissingRequiredFieldException>(() => moat().WithSite(new() { City = "Oslo" }).WithTag("a", "b").ApplyAsync());
        await client.Hedges("h").Update().DefineSite().WithCity("Oslo").WithStreet("High").Attach().ApplyAsync();
        await moat().WithSite(new() { City = "Oslo" }).WithTags(new Dictionary<string, string>()).ApplyAsync();
        var tower = (await client.Towers.ListAsync().ToListAsync())[0];
        await Check.Throws<UsageException>(() => tower.Update().WithTag("a", "b").ApplyAsync());

        Check.Items(script.Lines, "PATCH /v1/hedges/h", "PUT /v1/moats/m", "GET /v1/towers");
    }

    public static async Task AnUpdateMaskListsWhatWasSet()
    {
        var script = new Script("{}");

        await Open(script).Dams("d").Update().WithName("n").ApplyAsync();

        Check.Items(script.Lines, "PATCH /v1/dams/d?updateMask=name");
    }

    public static async Task APutWritesBackAllThatWasThere()
    {
        var script = new Script("""{"member": {"balance": 1.123456789012345678, "team": {"id": "t"}, "x": 1}}""", "{}");

        await Open(script).Members("m").Update().DefineMember().WithName("Anne").Attach().ApplyAsync();

        Check.Equal(
            """{"member":{"balance":1.123456789012345678,"team":{"id":"t"},"x":1,"team_id":"t","name":"Anne"}}""",
            script.Requests[1].Body);
    }

    public static async Task AfterAnEmptyAnswerItShowsTheNewValues()
    {
        var script = new Script(Wall, Script.Reply(204), """{"name": "NEW"}""", Wall, Script.Reply(204), Script.Reply(403));

        var fence = await Open(script).Fences.GetAsync("f");
        await fence.Update().WithName("new").ApplyAsync();
        var wall = await Open(script).Walls.GetAsync("w");
        await wall.Update().WithName("new").ApplyAsync();

        Check.Items([fence.Name, wall.Name, wall.Site?.City], "NEW", "new", "Oslo");
    }

    static HttpResponseMessage Tagged(string etag) => Script.Reply(200, Wall, ("ETag", etag));

    static Client Open(Script script) => new(new() { HttpClient = new(script) });
}
