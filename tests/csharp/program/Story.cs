using BatchAI;

/// <summary>Batch AI from start to end, over HTTP.</summary>
static class Story
{
    public static async Task AgainstTheServedFake(string url)
    {
        HttpClient.DefaultProxy = new System.Net.WebProxy();
        using var client = new Client(new() { BaseUrl = new(url), SubscriptionId = "s", AzureAuth = "t", PollingInterval = TimeSpan.Zero });
        var workspace = await client.ResourceGroups("ml").Workspaces.Define("research").WithLocation("westus2").CreateAsync();
        await client.ResourceGroups("other").Workspaces.Define("second").WithLocation("eastus").CreateAsync();
        var cluster = await workspace.Clusters.Define("gpu").WithVmSize("NC6").WithUserName("ops").WithPassword("pw").CreateAsync();
        var experiment = await workspace.Experiments.Define("mnist").CreateAsync();
        var prefix = "$AZ_BATCHAI_MOUNT_ROOT/out";

        var job = await experiment.Jobs.Define("run-1")
            .WithCluster(cluster).WithNodeCount(2).WithStdOutErrPathPrefix(prefix)
            .DefinePyTorch().WithPythonScriptFilePath("train.py").Attach()
            .CreateAsync();

        Check.Equal(("run-1", 2L, "train.py"), (job.Name, job.NodeCount, job.PyTorchSettings?.PythonScriptFilePath));
        Check.That(job.Parent == experiment && job.Cluster?.Id == cluster.Id);
        await job.TerminateAsync();
        await cluster.Update().DefineManualScale().WithTargetNodeCount(0).Attach().ApplyAsync();
        Check.Equal(0, (await cluster.GetAsync()).ScaleSettings?.Manual?.TargetNodeCount);
        // One to a page, and each knows its resource group from its id.
        var all = await client.Workspaces.ListAsync().ToListAsync();
        Check.Items(all.Select(each => $"{each}".Split(')')[0]).Order(), "Workspace(ml, research", "Workspace(other, second");
        await all.Single(each => each.Name == "research").DeleteAsync();
        Check.Equal(404, (await Check.Throws<NotFoundException>(() => job.RefreshAsync())).StatusCode);
    }
}
