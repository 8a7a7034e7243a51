using BatchAI.Runtime;

namespace BatchAI.Operations;

/// <summary>The <c>Experiments</c> operations, one request each.</summary>
public sealed partial class ExperimentsOperations
{
    private static readonly Operation s_listByWorkspace = new(
        "GET",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.ExperimentListResult))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private static readonly Operation s_delete = new(
        "DELETE",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200"), new("202"), new("204")],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Polling = new(),
    };

    private static readonly Operation s_get = new(
        "GET",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.Experiment))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
    };

    private static readonly Operation s_create = new(
        "PUT",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.Experiment)), new("202")],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Polling = new(),
    };

    private readonly Session _session;

    ///GENMHASH:48FB5EF8032739F517DAED65E6B41287:6BF4D581003F235347634DC39BFAB14C
    internal ExperimentsOperations(Session session) => _session = session;

    /// <summary>List a workspace's experiments.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:A239067880900C80AB151490CD306757:D0C15247C1087C0675C73BD42C3954D2
    public Task<Models.ExperimentListResult> ListByWorkspaceAsync(
        string resourceGroupName,
        string workspaceName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.ExperimentListResult>(
            s_listByWorkspace,
            new() { Path = [resourceGroupName, workspaceName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>List a workspace's experiments. Gives the items of every page, fetching pages as they are needed.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:1CE0ECC523F11A786D33D2D0925B6FD2:39659F39F3D85521579DA971AAAE16DA
    public Pager<Models.Experiment> IterListByWorkspaceAsync(
        string resourceGroupName,
        string workspaceName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.Pages<Models.Experiment>(
            s_listByWorkspace,
            new() { Path = [resourceGroupName, workspaceName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>Delete an experiment.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:3ADAFBD8B46ABE94FA69FB4677D39595:9947AD98FA30FC262A9DDC21194E57BA
    public Task DeleteAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync(
            s_delete,
            new() { Path = [resourceGroupName, workspaceName, experimentName] },
            cancellationToken);

    /// <summary>Delete an experiment. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:1C5829D0DDD66BD4ADA9E1FA4FB85216:B377CAB99B8B4C72368517C068DCCEC0
    public Task<Poller> BeginDeleteAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync(
            s_delete,
            new() { Path = [resourceGroupName, workspaceName, experimentName] },
            cancellationToken);

    /// <summary>Fetch an experiment.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:DF7828C98EB7EA4F4E004D4999AED426:7C40F29D37E0EC25158478E969E2AB8B
    public Task<Models.Experiment> GetAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Experiment>(
            s_get,
            new() { Path = [resourceGroupName, workspaceName, experimentName] },
            cancellationToken);

    /// <summary>Create an experiment.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:6C487D50988F977C5405571BAE5E0122:35E63CF76DE5089EC921042CFD3EE6AB
    public Task<Models.Experiment?> CreateAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Experiment?>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName, experimentName] },
            cancellationToken);

    /// <summary>Create an experiment. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:BF9D775C38EA7793B971C51C556A9673:7F2CF167D84654078E6D698F0CAE7737
    public Task<Poller<Models.Experiment>> BeginCreateAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync<Models.Experiment>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName, experimentName] },
            cancellationToken);
}
