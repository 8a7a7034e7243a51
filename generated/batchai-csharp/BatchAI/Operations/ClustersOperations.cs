using BatchAI.Runtime;

namespace BatchAI.Operations;

/// <summary>The <c>Clusters</c> operations, one request each.</summary>
public sealed partial class ClustersOperations
{
    private static readonly Operation s_listByWorkspace = new(
        "GET",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.ClusterListResult))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private static readonly Operation s_delete = new(
        "DELETE",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}")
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
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.Cluster))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
    };

    private static readonly Operation s_update = new(
        "PATCH",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Body = new("application/json"),
        Responses = [new("200", typeof(Models.Cluster))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
    };

    private static readonly Operation s_create = new(
        "PUT",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Body = new("application/json"),
        Responses = [new("200", typeof(Models.Cluster)), new("202")],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Polling = new(),
    };

    private static readonly Operation s_listRemoteLoginInformation = new(
        "POST",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}/listRemoteLoginInformation")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.RemoteLoginInformationListResult))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private readonly Session _session;

    ///GENMHASH:6BCA2D74FCC36594D1E01D9A4909BADA:6BF4D581003F235347634DC39BFAB14C
    internal ClustersOperations(Session session) => _session = session;

    /// <summary>List a workspace's clusters.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:51A9FACEAE70E61794F44CDE34C04503:CE2AB6E1964572655C3DF9DFBBE00A66
    public Task<Models.ClusterListResult> ListByWorkspaceAsync(
        string resourceGroupName,
        string workspaceName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.ClusterListResult>(
            s_listByWorkspace,
            new() { Path = [resourceGroupName, workspaceName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>List a workspace's clusters. Gives the items of every page, fetching pages as they are needed.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:1CEC683DF2190D42AED92BBFE1221E91:732B630A621EFE8F7025FB418B46E675
    public Pager<Models.Cluster> IterListByWorkspaceAsync(
        string resourceGroupName,
        string workspaceName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.Pages<Models.Cluster>(
            s_listByWorkspace,
            new() { Path = [resourceGroupName, workspaceName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>Delete a cluster.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:96813A6BD9439B13C9327A23E5EE605A:158F1E9343F15F3AD7B0FDDE42FF0634
    public Task DeleteAsync(
        string resourceGroupName,
        string workspaceName,
        string clusterName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync(
            s_delete,
            new() { Path = [resourceGroupName, workspaceName, clusterName] },
            cancellationToken);

    /// <summary>Delete a cluster. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:8489DC35C580507884A3D5BAC575ED03:566E9C4F11FDA77242B91893369693A7
    public Task<Poller> BeginDeleteAsync(
        string resourceGroupName,
        string workspaceName,
        string clusterName,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync(
            s_delete,
            new() { Path = [resourceGroupName, workspaceName, clusterName] },
            cancellationToken);

    /// <summary>Fetch a cluster.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:104876FC91B3E0FBB4C392B3B1B93CAB:573CAB5E2983BA94886F6472A1F2863A
    public Task<Models.Cluster> GetAsync(
        string resourceGroupName,
        string workspaceName,
        string clusterName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Cluster>(
            s_get,
            new() { Path = [resourceGroupName, workspaceName, clusterName] },
            cancellationToken);

    /// <summary>Change how a cluster scales.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:D4E76586493F7D1E8E470CBF9FAC0FE2:D899999C392C2B811FCB297BF7F24812
    public Task<Models.Cluster> UpdateAsync(
        string resourceGroupName,
        string workspaceName,
        string clusterName,
        Models.ClusterUpdateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Cluster>(
            s_update,
            new() { Path = [resourceGroupName, workspaceName, clusterName], Body = body },
            cancellationToken);

    /// <summary>Create a cluster.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:966604F8698DB8EF777AC4ACB21E6904:DD5C4A44196AF38226EEE0D1069ECE5F
    public Task<Models.Cluster?> CreateAsync(
        string resourceGroupName,
        string workspaceName,
        string clusterName,
        Models.ClusterCreateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Cluster?>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName, clusterName], Body = body },
            cancellationToken);

    /// <summary>Create a cluster. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:7F6B36755F00F664E46D120BF0C7D015:52957857C1A38CFA65D687C1707E3CAA
    public Task<Poller<Models.Cluster>> BeginCreateAsync(
        string resourceGroupName,
        string workspaceName,
        string clusterName,
        Models.ClusterCreateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync<Models.Cluster>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName, clusterName], Body = body },
            cancellationToken);

    /// <summary>List the SSH addresses of a cluster's nodes.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:76534F68A1C601196313DE80BBC0A564:BEBF3A019FD87FF609310686E8CC4289
    public Task<Models.RemoteLoginInformationListResult> ListRemoteLoginInformationAsync(
        string resourceGroupName,
        string workspaceName,
        string clusterName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.RemoteLoginInformationListResult>(
            s_listRemoteLoginInformation,
            new() { Path = [resourceGroupName, workspaceName, clusterName] },
            cancellationToken);

    /// <summary>
    /// List the SSH addresses of a cluster's nodes. Gives the items of every page, fetching pages as they
    /// are needed.
    /// </summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:FA255961DE18041672E3BAC93D33F141:488AAFF17C568F71380D114AAF983E5E
    public Pager<Models.RemoteLoginInformation> IterListRemoteLoginInformationAsync(
        string resourceGroupName,
        string workspaceName,
        string clusterName,
        CancellationToken cancellationToken = default) =>
        _session.Pages<Models.RemoteLoginInformation>(
            s_listRemoteLoginInformation,
            new() { Path = [resourceGroupName, workspaceName, clusterName] },
            cancellationToken);
}
