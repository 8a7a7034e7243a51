using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A reference to one item of <c>jobs</c>.</summary>
public partial class JobRef : ReferenceBase
{
    internal static readonly KeyFinder s_keys = new(
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}")
    {
        Route =
        [
            (typeof(ResourceGroupRef), 1),
            (typeof(WorkspaceRef), 1),
            (typeof(ExperimentRef), 1),
            (typeof(JobRef), 1),
        ],
        Fields = [null, null, null, ["name"]],
        Links = [["id"]],
        Options = [("subscriptionId", "SubscriptionId")],
    };

    ///GENMHASH:CA163E10F419C72DB2940719C61027A9:A8095AEB5B3B98EC42A121C50B6242AA
    internal JobRef(ExperimentRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public ExperimentRef Parent => (ExperimentRef)_parent!;

    /// <summary>Fetch a job.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:2F924A417DD29D5579078A79D29AB198:FE6F18C98991A3A27E92CE4793446B57
    public async Task<Job> GetAsync(CancellationToken cancellationToken = default)
    {
        var answer = await _api.Jobs.GetAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            PathKey<string>(3),
            cancellationToken).ConfigureAwait(false);
        return ResourceAt<Job>(answer);
    }

    /// <summary>Delete a job.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:E61E9F44475B296489B6C090BF1D52CA:5A3B77DF600762E06EEA8C69D65A19B5
    public async Task DeleteAsync(CancellationToken cancellationToken = default)
    {
        var poller = await BeginDeleteAsync(cancellationToken).ConfigureAwait(false);
        await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Delete a job. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:09C7E0792A4EE9DFDC79B95D59D575C8:E6062CF7DC9F5E69AA200E781878AC05
    public Task<Poller> BeginDeleteAsync(CancellationToken cancellationToken = default) =>
        _api.Jobs.BeginDeleteAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            PathKey<string>(3),
            cancellationToken);

    /// <summary>List what a job wrote to one of its output directories.</summary>
    /// <param name="outputdirectoryid">The <c>id</c> of an output directory, or <c>stdouterr</c> for the logs.</param>
    /// <param name="directory">The subdirectory to list.</param>
    /// <param name="linkexpiryinminutes">How many minutes the download links stay valid.</param>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:02BB67623CED1D2651C9AE69E2369221:660BD20C79164B0103C173BAC971DF4A
    public Pager<Models.File> ListOutputFilesAsync(
        string outputdirectoryid,
        string? directory = null,
        long? linkexpiryinminutes = null,
        long? maxResults = null,
        CancellationToken cancellationToken = default) =>
        _api.Jobs.IterListOutputFilesAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            PathKey<string>(3),
            outputdirectoryid,
            directory,
            linkexpiryinminutes,
            maxResults,
            cancellationToken);

    /// <summary>List the SSH addresses of the nodes that run a job.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:5099DCF7768390EF291F8DB0E53EDCA7:910EE428F1944083141D7A4531623D2B
    public Pager<Models.RemoteLoginInformation> ListRemoteLoginInformationAsync(
        CancellationToken cancellationToken = default) =>
        _api.Jobs.IterListRemoteLoginInformationAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            PathKey<string>(3),
            cancellationToken);

    /// <summary>Stop a job.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:B994B7AC87C2A3CC1A7B859162CE2D7C:76E6D21635A73B940B06496BFB1B5947
    public async Task TerminateAsync(CancellationToken cancellationToken = default)
    {
        var poller = await BeginTerminateAsync(cancellationToken).ConfigureAwait(false);
        await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Stop a job. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:E6B152CCF03A17A5BD5645AC4B47CDCD:97E3774DE9196B3625A813AE5C375BC0
    public Task<Poller> BeginTerminateAsync(CancellationToken cancellationToken = default) =>
        _api.Jobs.BeginTerminateAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            PathKey<string>(3),
            cancellationToken);
}
