using BatchAI.Runtime;

namespace BatchAI.Operations;

/// <summary>The <c>Jobs</c> operations, one request each.</summary>
public sealed partial class JobsOperations
{
    private static readonly Operation s_listByExperiment = new(
        "GET",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.JobListResult))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private static readonly Operation s_delete = new(
        "DELETE",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}")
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
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.Job))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
    };

    private static readonly Operation s_create = new(
        "PUT",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Body = new("application/json"),
        Responses = [new("200", typeof(Models.Job)), new("202")],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Polling = new(),
    };

    private static readonly Operation s_listOutputFiles = new(
        "POST",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/listOutputFiles")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200", typeof(Models.FileListResult))],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Paging = new("link") { Items = ["value"], Next = ["nextLink"] },
    };

    private static readonly Operation s_listRemoteLoginInformation = new(
        "POST",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/listRemoteLoginInformation")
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

    private static readonly Operation s_terminate = new(
        "POST",
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}/terminate")
    {
        Params =
        [
            new("path", "subscriptionId") { Option = "SubscriptionId", Required = true },
            new("query", "api-version") { Option = "ApiVersion", Default = "2018-05-01" },
        ],
        Responses = [new("200"), new("202")],
        Errors = [new("default", typeof(Models.CloudError))],
        Security = [["AzureAuth"]],
        Polling = new(),
    };

    private readonly Session _session;

    ///GENMHASH:15B3C0525EEDECE46F1EB402A90B7A45:6BF4D581003F235347634DC39BFAB14C
    internal JobsOperations(Session session) => _session = session;

    /// <summary>List an experiment's jobs.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:F2CF21C60D86CE9DA088C6A8F13C85CB:BD83CC5D482A933E44566571DA8CC345
    public Task<Models.JobListResult> ListByExperimentAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.JobListResult>(
            s_listByExperiment,
            new() { Path = [resourceGroupName, workspaceName, experimentName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>List an experiment's jobs. Gives the items of every page, fetching pages as they are needed.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:7925F77A8E7106BFD8542158ED1EF2C6:C26CAEFF07B0BD8BB0422A1CCE7B9891
    public Pager<Models.Job> IterListByExperimentAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.Pages<Models.Job>(
            s_listByExperiment,
            new() { Path = [resourceGroupName, workspaceName, experimentName], Query = [("maxresults", maxResults)] },
            cancellationToken);

    /// <summary>Delete a job.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:A4F2E6EFA21C44BC7050D83A705B4714:8CBFF959C57925C7CDA7C00D4B143581
    public Task DeleteAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync(
            s_delete,
            new() { Path = [resourceGroupName, workspaceName, experimentName, jobName] },
            cancellationToken);

    /// <summary>Delete a job. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:A949DEFB09886AD20DE01345182D684F:9979CAB369A0B9CFA9F494C644B1B3E3
    public Task<Poller> BeginDeleteAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync(
            s_delete,
            new() { Path = [resourceGroupName, workspaceName, experimentName, jobName] },
            cancellationToken);

    /// <summary>Fetch a job.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:9C73BDD25CD2ADC58328EAA4854EF4FB:BFDF6B9E8BCBEEB7646D98C5BD5CD735
    public Task<Models.Job> GetAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Job>(
            s_get,
            new() { Path = [resourceGroupName, workspaceName, experimentName, jobName] },
            cancellationToken);

    /// <summary>Submit a job.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:F6BC37D1E05C854D6B824CDD6292BB11:D155E2A93024DFC5DBE468D457629ED3
    public Task<Models.Job?> CreateAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        Models.JobCreateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.Job?>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName, experimentName, jobName], Body = body },
            cancellationToken);

    /// <summary>Submit a job. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:CDA7CD522A8A43CBA5525E0453F51D25:DF115E0C42E42F300D619BE5481245EE
    public Task<Poller<Models.Job>> BeginCreateAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        Models.JobCreateParameters body,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync<Models.Job>(
            s_create,
            new() { Path = [resourceGroupName, workspaceName, experimentName, jobName], Body = body },
            cancellationToken);

    /// <summary>List what a job wrote to one of its output directories.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="outputdirectoryid">The <c>id</c> of an output directory, or <c>stdouterr</c> for the logs.</param>
    /// <param name="directory">The subdirectory to list.</param>
    /// <param name="linkexpiryinminutes">How many minutes the download links stay valid.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:7F6F6A56865F2A3837B93DFBEA02555B:D41DE6274270F3A90ADF3F0674E28E70
    public Task<Models.FileListResult> ListOutputFilesAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        string outputdirectoryid,
        string? directory = null,
        long? linkexpiryinminutes = null,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.FileListResult>(
            s_listOutputFiles,
            new()
            {
                Path = [resourceGroupName, workspaceName, experimentName, jobName],
                Query =
                [
                    ("outputdirectoryid", outputdirectoryid),
                    ("directory", directory),
                    ("linkexpiryinminutes", linkexpiryinminutes),
                    ("maxresults", maxResults),
                ],
            },
            cancellationToken);

    /// <summary>
    /// List what a job wrote to one of its output directories. Gives the items of every page, fetching
    /// pages as they are needed.
    /// </summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="outputdirectoryid">The <c>id</c> of an output directory, or <c>stdouterr</c> for the logs.</param>
    /// <param name="directory">The subdirectory to list.</param>
    /// <param name="linkexpiryinminutes">How many minutes the download links stay valid.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:27E72C19C125075EE28220092DE03ECE:66461AB47E95DC194C0DD7B6713280AE
    public Pager<Models.File> IterListOutputFilesAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        string outputdirectoryid,
        string? directory = null,
        long? linkexpiryinminutes = null,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _session.Pages<Models.File>(
            s_listOutputFiles,
            new()
            {
                Path = [resourceGroupName, workspaceName, experimentName, jobName],
                Query =
                [
                    ("outputdirectoryid", outputdirectoryid),
                    ("directory", directory),
                    ("linkexpiryinminutes", linkexpiryinminutes),
                    ("maxresults", maxResults),
                ],
            },
            cancellationToken);

    /// <summary>List the SSH addresses of the nodes that run a job.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:BDE2BC249C32A667C3FB208B47C8AF71:26887F7B543C58970C72A031CA8F96CE
    public Task<Models.RemoteLoginInformationListResult> ListRemoteLoginInformationAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync<Models.RemoteLoginInformationListResult>(
            s_listRemoteLoginInformation,
            new() { Path = [resourceGroupName, workspaceName, experimentName, jobName] },
            cancellationToken);

    /// <summary>
    /// List the SSH addresses of the nodes that run a job. Gives the items of every page, fetching pages as
    /// they are needed.
    /// </summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:A55BFA6C3A971259034E515BE3D34EBB:6AE099238CF9AFCA60900B429A17E3E8
    public Pager<Models.RemoteLoginInformation> IterListRemoteLoginInformationAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        CancellationToken cancellationToken = default) =>
        _session.Pages<Models.RemoteLoginInformation>(
            s_listRemoteLoginInformation,
            new() { Path = [resourceGroupName, workspaceName, experimentName, jobName] },
            cancellationToken);

    /// <summary>Stop a job.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:534D6E181FB5E8CB0D8AC3E5A19EDE9B:55A8B877B3DD5D43AA935751EDD6F4F6
    public Task TerminateAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        CancellationToken cancellationToken = default) =>
        _session.CallAsync(
            s_terminate,
            new() { Path = [resourceGroupName, workspaceName, experimentName, jobName] },
            cancellationToken);

    /// <summary>Stop a job. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="jobName">The job's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:F8B87540178A4C3CA7BF3E5C7285DACC:FDA2EAE8686D33B44B2264EC4550BF7B
    public Task<Poller> BeginTerminateAsync(
        string resourceGroupName,
        string workspaceName,
        string experimentName,
        string jobName,
        CancellationToken cancellationToken = default) =>
        _session.BeginAsync(
            s_terminate,
            new() { Path = [resourceGroupName, workspaceName, experimentName, jobName] },
            cancellationToken);
}
