using System.Text.Json.Nodes;
using BatchAI;
using BatchAI.Models;

/// <summary>What Microsoft's hand-written SDK sent to the real service, sent again by chains.</summary>
static class Recordings
{
    const string Subscription = "00000000-0000-0000-0000-000000000000";
    const string Root = "$AZ_BATCHAI_MOUNT_ROOT/azurefileshare";
    const string Origin = "https://management.azure.com";

    public static Task CreateJob(string folder) => Replay(folder, "create-job", async client =>
    {
        var workspace = await NewWorkspace(client, "rgd5c66439", "ws41862882");
        var experiment = await workspace.Experiments.Define("exp68282d").CreateAsync();
        var cluster = await workspace.Clusters.Define("cluster53067173")
            .WithVmSize("Standard_D1_v2")
            .WithUserName("tirekicker")
            .WithPassword("MGMT_PLACEHOLDER")
            .DefineAutoScale().WithMinimumNodeCount(1).WithMaximumNodeCount(1).Attach()
            .CreateAsync();
        var job = await experiment.Jobs.Define("myJob")
            .WithCluster(cluster)
            .WithNodeCount(1)
            .WithStdOutErrPathPrefix(Root)
            .DefineCognitiveToolkit()
                .WithPythonScriptFilePath("$AZ_BATCHAI_INPUT_SAMPLE/ConvNet_MNIST.py")
                .WithCommandLineArgs("$AZ_BATCHAI_INPUT_SAMPLE $AZ_BATCHAI_OUTPUT_MODEL")
                .Attach()
            .DefineInputDirectory().WithId("SAMPLE").WithPath($"{Root}/mnistcntksample").Attach()
            .DefineOutputDirectory().WithId("MODEL").WithPathPrefix($"{Root}/model").Attach()
            .DefineOutputDirectory().WithId("OUTPUT").WithPathPrefix($"{Root}/output").WithPathSuffix("suffix").Attach()
            .WithContainerImage("microsoft/cntk:2.1-gpu-python3.5-cuda8.0-cudnn6.0")
            .CreateAsync();
        // The service calls it `myjob`; the resource keeps the key it was opened with.
        Check.That(await job.RefreshAsync() == job);
        Check.Equal(("myjob", ToolType.Cntk, cluster.Id), (job.Name, job.ToolType, job.Cluster?.Id));
        Check.That(job.Parent == experiment && experiment.Parent == workspace);
    });

    public static Task CreateUpdateCluster(string folder) => Replay(folder, "create-update-cluster", async client =>
    {
        var workspace = await NewWorkspace(client, "rg05991241", "wsec259045");
        var cluster = await workspace.Clusters.Define("cluster99796928")
            .WithVmSize("Standard_D1_v2")
            .WithUserName("tirekicker")
            .WithPassword("MGMT_PLACEHOLDER")
            .WithVmPriority(VmPriority.Lowpriority)
            .DefineAutoScale().WithMinimumNodeCount(1).WithMaximumNodeCount(1).Attach()
            .DefineVirtualMachineImage()
                .WithPublisher("microsoft-ads").WithOffer("linux-data-science-vm-ubuntu").WithSku("linuxdsvmubuntu")
                .Attach()
            .DefineSetupTask().WithCommandLine("echo Hello World!").WithStdOutErrPathPrefix("./outputpath").Attach()
            .DefineAzureFileShare()
                .WithAccountName("sa55b31645a0").WithAzureFileUrl("dummy_uri").WithAccountKey("dummy_key")
                .WithRelativeMountPath("azurefileshare")
                .Attach()
            .DefineAzureBlobFileSystem()
                .WithAccountName("sa55b31645a0").WithContainerName("mycontainer").WithAccountKey("dummy_key")
                .WithRelativeMountPath("myblobsystem")
                .Attach()
            .DefineAppInsights().WithComponent("appinsightsId").WithInstrumentationKey("appInsightsKey").Attach()
            .WithSubnet(Subnet("rg05991241", "vnet90153"))
            .CreateAsync();
        Check.Equal(AllocationState.Resizing, cluster.AllocationState);
        await cluster.Update()
            .DefineAutoScale().WithMinimumNodeCount(1).WithMaximumNodeCount(2).WithInitialNodeCount(2).Attach()
            .ApplyAsync();
        Check.Equal(2, cluster.ScaleSettings?.AutoScale?.MaximumNodeCount);
    });

    public static Task CreateFileServer(string folder) => Replay(folder, "create-file-server", async client =>
    {
        var workspace = await NewWorkspace(client, "rg20c63426", "ws7ae19019");
        var server = await workspace.FileServers.Define("fsad498830a6")
            .WithVmSize("Standard_D1_v2")
            .WithUserName("tirekicker")
            .DefineDataDisks()
                .WithDiskSizeInGB(10).WithDiskCount(2).WithStorageAccountType("Standard_LRS").WithCachingType("readwrite")
                .Attach()
            .WithPassword("MGMT_PLACEHOLDER")
            .WithSubnet(Subnet("rg20c63426", "vnet99484"))
            .CreateAsync();
        Check.Equal("/data", server.MountSettings?.MountPoint);
    });

    public static Task ListUsages(string folder) => Replay(folder, "list-usages", async client =>
    {
        var usages = await client.Locations("westeurope").Usages.ListAsync().ToListAsync();
        Check.Equal(("Total Cluster vCPUs", 100L), (usages[0].Name?.Value, usages[0].Limit));
    });

    static string Subnet(string group, string network) =>
        $"/subscriptions/{Subscription}/resourceGroups/{group}/providers/Microsoft.Network/virtualNetworks/{network}/subnets/MySubnet";

    static Task<BatchAI.Resources.Workspace> NewWorkspace(Client client, string group, string name) =>
        client.ResourceGroups(group).Workspaces.Define(name)
            .WithLocation("westus2").WithTags(new Dictionary<string, string>()).CreateAsync();

    static async Task Replay(string folder, string name, Func<Client, Task> story)
    {
        var exchanges = JsonNode.Parse(System.IO.File.ReadAllText($"{folder}/{name}.json"))!.AsArray();
        var script = new Script([.. exchanges.Select(each => Script.Reply(
            (int)each!["status"]!,
            each["response"]?.ToJsonString() ?? "",
            [.. each["headers"]!.AsObject().Select(header => (header.Key, (string)header.Value!))]))]);

        await story(new(new() { SubscriptionId = Subscription, AzureAuth = "t", HttpClient = new(script), PollingInterval = TimeSpan.Zero }));

        Check.Items(
            script.Requests.Select(each => $"{each.Method} {each.Url} {each.Headers["authorization"]}"),
            [.. exchanges.Select(each => $"{each!["method"]} {Origin}{$"{each["url"]}".Replace(Origin, "")} Bearer t")]);
        foreach (var (recorded, sent) in exchanges.Zip(script.Requests))
        {
            Check.Json(recorded!["body"]?.ToJsonString() ?? "null", sent.Body == "" ? "null" : sent.Body);
        }
    }
}
