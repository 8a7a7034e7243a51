using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A reference to one item of <c>workspaces</c>.</summary>
public partial class WorkspaceRef : ReferenceBase
{
    internal static readonly KeyFinder s_keys = new(
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}")
    {
        Route = [(typeof(ResourceGroupRef), 1), (typeof(WorkspaceRef), 1)],
        Fields = [null, ["name"]],
        Links = [["id"]],
        Options = [("subscriptionId", "SubscriptionId")],
    };

    ///GENMHASH:63730AE8C5760E436D512C1FAA6F03DF:A8095AEB5B3B98EC42A121C50B6242AA
    internal WorkspaceRef(ResourceGroupRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public ResourceGroupRef Parent => (ResourceGroupRef)_parent!;

    /// <summary>The <c>clusters</c> collection. Costs no request.</summary>
    ///GENMHASH:CAED581252EAA0B469CC0A460ADE22C0:6D567CA69EA7881BC80CADCDFACB8E68
    public ClusterCollection Clusters => new(this);

    /// <summary>The <c>experiments</c> collection. Costs no request.</summary>
    ///GENMHASH:41042B500A8DB52D5CDA414B64FC8BE3:6D567CA69EA7881BC80CADCDFACB8E68
    public ExperimentCollection Experiments => new(this);

    /// <summary>The <c>fileServers</c> collection. Costs no request.</summary>
    ///GENMHASH:EA3B916A5D01C1B0298FF06821CF3AB1:6D567CA69EA7881BC80CADCDFACB8E68
    public FileServerCollection FileServers => new(this);

    /// <summary>Fetch a workspace.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:429EB35EA0611CD63541F1164B0183C4:E42988EE42615AAF32967801F39D9156
    public async Task<Workspace> GetAsync(CancellationToken cancellationToken = default)
    {
        var answer = await _api.Workspaces.GetAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            cancellationToken).ConfigureAwait(false);
        return ResourceAt<Workspace>(answer);
    }

    /// <summary>Starts an update. Nothing is sent until <c>ApplyAsync</c>.</summary>
    ///GENMHASH:DEF9F833CF8C2128E033B69288DDA475:BC15EE92478FE967FE2C5AF7F0879D19
    public Builders.WorkspaceUpdateImpl Update() => new Builders.WorkspaceUpdateImpl(new(), this);

    /// <summary>Delete a workspace.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:E61E9F44475B296489B6C090BF1D52CA:5A3B77DF600762E06EEA8C69D65A19B5
    public async Task DeleteAsync(CancellationToken cancellationToken = default)
    {
        var poller = await BeginDeleteAsync(cancellationToken).ConfigureAwait(false);
        await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Delete a workspace. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:09C7E0792A4EE9DFDC79B95D59D575C8:AE0FBCE67088FE8F5B4CB21E61BE490F
    public Task<Poller> BeginDeleteAsync(CancellationToken cancellationToken = default) =>
        _api.Workspaces.BeginDeleteAsync(PathKey<string>(0), PathKey<string>(1), cancellationToken);
}
