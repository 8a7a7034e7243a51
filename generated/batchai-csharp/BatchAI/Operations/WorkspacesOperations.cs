using BatchAI.Runtime;

namespace BatchAI.Operations;

/// <summary>The <c>Workspaces</c> operations, one request each.</summary>
public sealed partial class WorkspacesOperations
{
    private static readonly Operation s_list = new(
        "GET",
        "/subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/workspaces")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.WorkspaceListResult))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private static readonly Operation s_listByResourceGroup = new(
        "GET",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.WorkspaceListResult))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private static readonly Operation s_delete = new(
        "DELETE",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}")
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
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.Workspace))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
    };

    private static readonly Operation s_update = new(
        "PATCH",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Body = new("application/json"),
        Responses = [new("200", typeof(Models.Workspace))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
    };

    private static readonly Operation s_create = new(
        "PUT",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Body = new("application/json"),
        Responses = [new("200", typeof(Models.Workspace)), new("202")],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Polling = new(),
    };

    private readonly Session _session;

    ///GENMHASH:7D5E5CA73DF436A48C5B107D4C6A2DE8:6BF4D581003F235347634DC39BFAB14C
    internal WorkspacesOperations(Session session) => _session = session;

    /// <summary>List a subscription's workspaces.</summary>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:12E5D69820B683CD71CDAF2FB9B6417E:188D8EF202D2FCEFFC8EDC32C2CCA7EE
    public Task<Models.WorkspaceListResult> ListAsync(
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.WorkspaceListResult>(
            s_list,
            new() { Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>List a subscription's workspaces. Gives the items of every page, fetching pages as they are needed.</summary>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:6B1B41357D350DF5E62EA11017414829:6B5474BE3FB6B1613110C366B5C2F13A
    public Pager<Models.Workspace> IterListAsync(
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.Pages<Models.Workspace>(s_list, new() { Query = [("maxresults", maxResults)] }, cancellationToken);

    /// <summary>List a resource group's workspaces.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:CA7679DA1828C548758CE2003C856E6D:DCE8EED079DA80BEE13CD55B860316EA
    public Task<Models.WorkspaceListResult> ListByResourceGroupAsync(
        string resourceGroupName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.WorkspaceListResult>(
            s_listByResourceGroup,
            new() { Path = [resourceGroupName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>
    /// List a resource group's workspaces. Gives the items of every page, fetching pages as they are
    /// needed.
    /// </summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:7C6669693B4FE1346D1E80169034ECCA:B3131AE1E4E8A84D02338C1D3C76487F
    public Pager<Models.Workspace> IterListByResourceGroupAsync(
        string resourceGroupName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.Pages<Models.Workspace>(
            s_listByResourceGroup,
            new() { Path = [resourceGroupName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>Delete a workspace.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:E3AE061A3D49B4E7FAFA523BC7D343D7:A6D2DB5CD58F6AE74FF1FBF70ABF5FBE
    public Task DeleteAsync(
        string resourceGroupName,
        string workspaceName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync(s_delete, new() { Path = [resourceGroupName, workspaceName] }, cancellationToken);

    /// <summary>Delete a workspace. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:0B7413B75C01918E500D074408502A37:BCCB3E697A2C0CBAA6B80B2B2B382756
    public Task<Poller> BeginDeleteAsync(
        string resourceGroupName,
        string workspaceName,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync(s_delete, new() { Path = [resourceGroupName, workspaceName] }, cancellationToken);

    /// <summary>Fetch a workspace.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:AAF94231D8DA6B9E15CCEB47EC88D39B:BFA9DAA4675A82769AEF869DFC87D362
    public Task<Models.Workspace> GetAsync(
        string resourceGroupName,
        string workspaceName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Workspace>(
            s_get,
            new() { Path = [resourceGroupName, workspaceName] },
            cancellationToken);

    /// <summary>Change a workspace's tags.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:BB33C0D67AC30D00FFD96E65F18F646F:B9EDAEB0DD0B02D532E9196DF420C634
    public Task<Models.Workspace> UpdateAsync(
        string resourceGroupName,
        string workspaceName,
        Models.WorkspaceUpdateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Workspace>(
            s_update,
            new() { Path = [resourceGroupName, workspaceName], Body = body },
            cancellationToken);

    /// <summary>Create a workspace.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:81F3B627E6FFFC56F2533111AE6C0ADC:0583353BBD20F76D50D1493848D1D051
    public Task<Models.Workspace?> CreateAsync(
        string resourceGroupName,
        string workspaceName,
        Models.WorkspaceCreateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Workspace?>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName], Body = body },
            cancellationToken);

    /// <summary>Create a workspace. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:71AB08E804F6CFA34329388EAD90FC22:449246E9FB7208D800B5930D8FBFF5CD
    public Task<Poller<Models.Workspace>> BeginCreateAsync(
        string resourceGroupName,
        string workspaceName,
        Models.WorkspaceCreateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync<Models.Workspace>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName], Body = body },
            cancellationToken);
}
