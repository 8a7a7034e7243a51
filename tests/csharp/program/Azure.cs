using BatchAI;
using BatchAI.Builders;
using BatchAI.Models;

/// <summary>Batch AI's builders, and Azure's protocols.</summary>
static class Azure
{
    const string Workspace = "/subscriptions/s/resourceGroups/ml/providers/Microsoft.BatchAI/workspaces/w";
    const string Monitor = "https://management.azure.com/status";

    public static void EachChildOfTheJobTakesItsModelAndKeepsItsParent()
    {
        var job = NewJob(new());
        void Keeps<T>(Builder<T, BatchAIJobImpl> child)
            where T : ApiModel
        {
            var parameters = child.GetType().GetConstructors().Single().GetParameters();
            Check.Items(parameters.Select(each => $"{each.ParameterType.Name} {each.Name}"), $"{typeof(T).Name} inner", "BatchAIJobImpl parent");
            Check.That(child.Parent == job);
        }
        Keeps(new CaffeImpl(new CaffeSettings(), job));
        Keeps(new Caffe2Impl(new Caffe2Settings(), job));
        Keeps(new ChainerImpl(new ChainerSettings(), job));
        Keeps(new CognitiveToolkitImpl(new CNTKsettings(), job));
        Keeps(new CustomMpiImpl(new CustomMpiSettings(), job));
        Keeps(new CustomToolkitImpl(new CustomToolkitSettings(), job));
        Keeps(new HorovodImpl(new HorovodSettings(), job));
        Keeps(new OutputDirectorySettingsImpl(new OutputDirectory(), job));
        Keeps(new PyTorchImpl(new PyTorchSettings(), job));
        Keeps(new TensorFlowImpl(new TensorFlowSettings(), job));
        Keeps(new ContainerImageSettingsImpl<BatchAIJobImpl>(new ImageSourceRegistry(), job));
        Check.That(job.DefineCaffe().Attach() == job);
    }

    public static async Task WhatTheCompilerCannotSeeIsNamedBeforeSending()
    {
        var job = NewJob(new());
        job.DefinePyTorch();
        job.Inner.Properties!.Unset(nameof(JobBaseProperties.NodeCount));

        var error = await Check.Throws<MissingRequiredFieldException>(() => job.CreateAsync());

        Check.Equal("BatchAIJobImpl needs WithNodeCount(), Attach() on PyTorchImpl.", error.Message);
    }

    public static void AReferenceStandsForItsId() =>
        Check.Equal($"{Workspace}/clusters/gpu", NewJob(new()).Inner.Properties?.Cluster.Id);

    public static async Task APollerReportsProgressAndFetchesTheResult()
    {
        var script = new Script(
            Script.Reply(202, "", ("Azure-AsyncOperation", Monitor)),
            """{"status": "Running", "percentComplete": 40}""",
            """{"status": "Succeeded"}""",
            """{"name": "j"}""");
        var poller = await NewJob(script).BeginCreateAsync();

        Check.Equal(40, (await poller.PollAsync()).PercentComplete);
        Check.Equal(("Running", false), (poller.Status, poller.IsDone));
        var job = await poller.ResultAsync();

        Check.That(job.Name == "j" && job == await poller.ResultAsync());
        Check.Items(script.Lines.Skip(1), "GET /status", "GET /status", $"GET {Workspace}/experiments/e/jobs/j?api-version=2018-05-01");
    }

    public static async Task AFailedOperationGivesItsReason()
    {
        var script = new Script(
            Script.Reply(202, "", ("Azure-AsyncOperation", Monitor)),
            """{"status": "Failed", "error": {"code": "Quota", "message": "No nodes."}}""");

        var error = await Check.Throws<OperationFailedException>(() => NewJob(script).CreateAsync());

        Check.Equal(("Quota", "No nodes."), (error.Code, error.ServiceMessage));
    }

    public static async Task WaitingEndsAtTheDeadlineAndCanGoOn()
    {
        var script = new Script(Script.Reply(202, "", ("Location", Monitor)), Script.Reply(202), Script.Reply(200));
        var poller = await Open(script).BeginDeleteAsync();

        await Check.Throws<PollingTimeoutException>(() => poller.ResultAsync(TimeSpan.Zero));
        await poller.ResultAsync();

        Check.Equal("Succeeded", poller.Status);
    }

    public static async Task TheDeadlineHoldsWhileAPollIsRetried()
    {
        var script = new Script(Script.Reply(202, "", ("Location", Monitor)), Script.Reply(503, "", ("Retry-After", "5")), Script.Reply(200));
        var poller = await Open(script).BeginDeleteAsync();

        await Check.Throws<PollingTimeoutException>(() => poller.ResultAsync(TimeSpan.Zero));
        await poller.ResultAsync();

        Check.Equal(3, script.Requests.Count);
    }

    public static async Task CancellingEndsTheWaitingButNotThePoller()
    {
        var script = new Script(Script.Reply(202, "", ("Location", "https://other.test/")), Timeout.InfiniteTimeSpan, Script.Reply(200));
        var poller = await Open(script).BeginDeleteAsync();
        using var stop = new CancellationTokenSource();

        var waiting = poller.ResultAsync(cancellationToken: stop.Token);
        stop.Cancel();
        await Check.Throws<OperationCanceledException>(() => waiting);
        await poller.ResultAsync();

        Check.Items(script.Requests.Select(each => each.Headers.ContainsKey("authorization")), true, false, false);
    }

    public static void AModelTakenFromABuilderStaysPartOfIt()
    {
        var job = NewJob(new());
        var properties = job.Inner.Properties!;

        job.WithNodeCount(3).DefineCaffe().Attach();
        properties.StdOutErrPathPrefix = "later";

        Check.Equal((3, "later"), (properties.NodeCount, job.Inner.Properties!.StdOutErrPathPrefix));
    }

    public static async Task ANextLinkElsewhereGetsNoTokenAndACircleIsRefused()
    {
        var page = """{"value": [{"name": "a"}], "nextLink": "https://other.test/more"}""";
        var script = new Script(page, page);

        await Check.Throws<UnexpectedResponseException>(() => Open(script).Clusters.ListAsync().ToListAsync());

        Check.Items(script.Requests.Select(each => each.Headers.ContainsKey("authorization")), true, false);
        Check.Equal("https://other.test/more?api-version=2018-05-01", script.Requests[1].Url);
    }

    public static async Task ATokenIsKeptUntilTheServiceAsksForClaims()
    {
        var asked = new List<string>();
        var credential = Credential.FromTokens((request, _) =>
        {
            asked.Add($"{request.Scopes.Single()} {request.Claims}");
            return new(new BearerToken($"t{asked.Count}", DateTimeOffset.UtcNow.AddHours(1)));
        });
        var challenge = Script.Reply(401, "", ("WWW-Authenticate", "Bearer error=\"insufficient_claims\", claims=\"e30\""));
        var script = new Script("{}", challenge, "{}");
        var workspace = Open(script, credential);

        await workspace.GetAsync();
        await workspace.GetAsync();

        Check.Items(asked, "https://management.azure.com/.default ", "https://management.azure.com/.default {}");
        Check.Items(script.Requests.Select(each => each.Headers["authorization"]), "Bearer t1", "Bearer t1", "Bearer t2");
    }

    public static async Task AResourceOfAnotherSubscriptionIsNeverTakenForOurs()
    {
        var script = new Script($$"""{"value": [{"id": "{{Workspace.Replace("/s/", "/theirs/")}}", "name": "w"}]}""");
        var found = await Open(script).Parent.Parent.Workspaces.ListAsync().FirstOrDefaultAsync();

        await Check.Throws<MissingKeyException>(() => found!.DeleteAsync());
    }

    static BatchAI.Resources.WorkspaceRef Open(Script script, Credential? credential = null) =>
        new Client(new() { SubscriptionId = "s", AzureAuth = credential ?? "t", HttpClient = new(script), PollingInterval = TimeSpan.Zero })
            .ResourceGroups["ml"].Workspaces["w"];

    static BatchAIJobImpl NewJob(Script script) => Open(script).Experiments("e").Jobs.Define("j")
        .WithCluster(Open(script).Clusters("gpu"))
#if !LACKING
        .WithNodeCount(2)
#endif
        .WithStdOutErrPathPrefix("out");
}
