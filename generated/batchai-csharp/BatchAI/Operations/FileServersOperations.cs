using BatchAI.Runtime;

namespace BatchAI.Operations;

/// <summary>The <c>FileServers</c> operations, one request each.</summary>
public sealed partial class FileServersOperations
{
    private static readonly Operation s_listByWorkspace = new(
        "GET",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.FileServerListResult))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private static readonly Operation s_delete = new(
        "DELETE",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}")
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
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.FileServer))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
    };

    private static readonly Operation s_create = new(
        "PUT",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Body = new("application/json"),
        Responses = [new("200", typeof(Models.FileServer)), new("202")],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Polling = new(),
    };

    private readonly Session _session;

    ///GENMHASH:1EE47587C4254E763D6068C7EE2DC465:6BF4D581003F235347634DC39BFAB14C
    internal FileServersOperations(Session session) => _session = session;

    /// <summary>List a workspace's file servers.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:B912E48DD448CC65684ED60A3DDD21B2:978F721A08C450E544CD8028B893C3CE
    public Task<Models.FileServerListResult> ListByWorkspaceAsync(
        string resourceGroupName,
        string workspaceName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.FileServerListResult>(
            s_listByWorkspace,
            new() { Path = [resourceGroupName, workspaceName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>List a workspace's file servers. Gives the items of every page, fetching pages as they are needed.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:2E1FD9AC7CE84E4AB6F5AA14439CA574:14A89FD71AE42D1E171676CDB002ECDF
    public Pager<Models.FileServer> IterListByWorkspaceAsync(
        string resourceGroupName,
        string workspaceName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.Pages<Models.FileServer>(
            s_listByWorkspace,
            new() { Path = [resourceGroupName, workspaceName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>Delete a file server.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="fileServerName">The file server's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:667BE552851DC1FA63E1F729573F5C53:A6F9CA039CE59145CA32B6B972BA2716
    public Task DeleteAsync(
        string resourceGroupName,
        string workspaceName,
        string fileServerName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync(
            s_delete,
            new() { Path = [resourceGroupName, workspaceName, fileServerName] },
            cancellationToken);

    /// <summary>Delete a file server. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="fileServerName">The file server's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:CB3DE0955A00C4045F0BF37A5F197EA8:25B65775FE123DBE84571276FCC2BBA5
    public Task<Poller> BeginDeleteAsync(
        string resourceGroupName,
        string workspaceName,
        string fileServerName,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync(
            s_delete,
            new() { Path = [resourceGroupName, workspaceName, fileServerName] },
            cancellationToken);

    /// <summary>Fetch a file server.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="fileServerName">The file server's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:B19B7B364FE9D61370A61050A57483AA:373ECF07D018F0FF194AE2D61AF6B4FD
    public Task<Models.FileServer> GetAsync(
        string resourceGroupName,
        string workspaceName,
        string fileServerName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.FileServer>(
            s_get,
            new() { Path = [resourceGroupName, workspaceName, fileServerName] },
            cancellationToken);

    /// <summary>Create a file server.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="fileServerName">The file server's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:9401969D5D02A32D553D6F1E66A1A3DB:933C32A5380ABF45DAE2CA1C0992ECCD
    public Task<Models.FileServer?> CreateAsync(
        string resourceGroupName,
        string workspaceName,
        string fileServerName,
        Models.FileServerCreateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.FileServer?>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName, fileServerName], Body = body },
            cancellationToken);

    /// <summary>Create a file server. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="fileServerName">The file server's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:2E2EBA0970446488442A0B26E61CF984:AF0E10E473D8888247ECBCDA5BE1AC76
    public Task<Poller<Models.FileServer>> BeginCreateAsync(
        string resourceGroupName,
        string workspaceName,
        string fileServerName,
        Models.FileServerCreateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync<Models.FileServer>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName, fileServerName], Body = body },
            cancellationToken);
}
