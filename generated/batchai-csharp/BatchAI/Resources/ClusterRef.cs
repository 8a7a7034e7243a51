using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A reference to one item of <c>clusters</c>.</summary>
public partial class ClusterRef : ReferenceBase
{
    internal static readonly KeyFinder s_keys = new(
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}")
    {
        Route = [(typeof(ResourceGroupRef), 1), (typeof(WorkspaceRef), 1), (typeof(ClusterRef), 1)],
        Fields = [null, null, ["name"]],
        Links = [["id"]],
        Options = [("subscriptionId", "SubscriptionId")],
    };

    ///GENMHASH:89D9F11C47BCE1B66A71D79721C612D2:A8095AEB5B3B98EC42A121C50B6242AA
    internal ClusterRef(WorkspaceRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public WorkspaceRef Parent => (WorkspaceRef)_parent!;

    /// <summary>Fetch a cluster.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:A854CD026CC86C480DBBE5D68627735C:05F98BE23E5957E136EA72B29704C497
    public async Task<Cluster> GetAsync(CancellationToken cancellationToken = default)
    {
        var answer = await _api.Clusters.GetAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            cancellationToken).ConfigureAwait(false);
        return ResourceAt<Cluster>(answer);
    }

    /// <summary>Starts an update. Nothing is sent until <c>ApplyAsync</c>.</summary>
    ///GENMHASH:BD25ABB81C976EFE5B778B7AB2A93FE5:C238F046D9CA4F1F9668F4537BAAA179
    public Builders.ClusterUpdateImpl Update() => new Builders.ClusterUpdateImpl(new(), this);

    /// <summary>Delete a cluster.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:E61E9F44475B296489B6C090BF1D52CA:5A3B77DF600762E06EEA8C69D65A19B5
    public async Task DeleteAsync(CancellationToken cancellationToken = default)
    {
        var poller = await BeginDeleteAsync(cancellationToken).ConfigureAwait(false);
        await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Delete a cluster. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:09C7E0792A4EE9DFDC79B95D59D575C8:344E2A212236B22D9605C087B4A36692
    public Task<Poller> BeginDeleteAsync(CancellationToken cancellationToken = default) =>
        _api.Clusters.BeginDeleteAsync(PathKey<string>(0), PathKey<string>(1), PathKey<string>(2), cancellationToken);

    /// <summary>List the SSH addresses of a cluster's nodes.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:5099DCF7768390EF291F8DB0E53EDCA7:0705CCD157F1BDC6E48C0CD2929D1C83
    public Pager<Models.RemoteLoginInformation> ListRemoteLoginInformationAsync(
        CancellationToken cancellationToken = default) =>
        _api.Clusters.IterListRemoteLoginInformationAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            cancellationToken);
}
