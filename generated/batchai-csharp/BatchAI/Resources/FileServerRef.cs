using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A reference to one item of <c>fileServers</c>.</summary>
public partial class FileServerRef : ReferenceBase
{
    internal static readonly KeyFinder s_keys = new(
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}")
    {
        Route = [(typeof(ResourceGroupRef), 1), (typeof(WorkspaceRef), 1), (typeof(FileServerRef), 1)],
        Fields = [null, null, ["name"]],
        Links = [["id"]],
        Options = [("subscriptionId", "SubscriptionId")],
    };

    ///GENMHASH:16F7FD4ECD1D41ABD00EC79C92B8AFDD:A8095AEB5B3B98EC42A121C50B6242AA
    internal FileServerRef(WorkspaceRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public WorkspaceRef Parent => (WorkspaceRef)_parent!;

    /// <summary>Fetch a file server.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:01751F60259BB26E6BF576F3DA0F55CC:0CB19036204433EDF63A82C57E830729
    public async Task<FileServer> GetAsync(CancellationToken cancellationToken = default)
    {
        var answer = await _api.FileServers.GetAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            cancellationToken).ConfigureAwait(false);
        return ResourceAt<FileServer>(answer);
    }

    /// <summary>Delete a file server.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:E61E9F44475B296489B6C090BF1D52CA:5A3B77DF600762E06EEA8C69D65A19B5
    public async Task DeleteAsync(CancellationToken cancellationToken = default)
    {
        var poller = await BeginDeleteAsync(cancellationToken).ConfigureAwait(false);
        await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Delete a file server. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:09C7E0792A4EE9DFDC79B95D59D575C8:7FAB124B519B60109962055AA89B1B00
    public Task<Poller> BeginDeleteAsync(CancellationToken cancellationToken = default) =>
        _api.FileServers.BeginDeleteAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            cancellationToken);
}
