using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A reference to one item of <c>experiments</c>.</summary>
public partial class ExperimentRef : ReferenceBase
{
    internal static readonly KeyFinder s_keys = new(
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}")
    {
        Route = [(typeof(ResourceGroupRef), 1), (typeof(WorkspaceRef), 1), (typeof(ExperimentRef), 1)],
        Fields = [null, null, ["name"]],
        Links = [["id"]],
        Options = [("subscriptionId", "SubscriptionId")],
    };

    ///GENMHASH:FC0823682BBD9B2435FB325DC251EB72:A8095AEB5B3B98EC42A121C50B6242AA
    internal ExperimentRef(WorkspaceRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public WorkspaceRef Parent => (WorkspaceRef)_parent!;

    /// <summary>The <c>jobs</c> collection. Costs no request.</summary>
    ///GENMHASH:B1B6C49CA737B309C5DE242D211C2778:6D567CA69EA7881BC80CADCDFACB8E68
    public JobCollection Jobs => new(this);

    /// <summary>Fetch an experiment.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:9F03F8EE8F715894CF44F218B85FFA35:1997E5ED73F0D73F83C544DD90219C4A
    public async Task<Experiment> GetAsync(CancellationToken cancellationToken = default)
    {
        var answer = await _api.Experiments.GetAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            cancellationToken).ConfigureAwait(false);
        return ResourceAt<Experiment>(answer);
    }

    /// <summary>Delete an experiment.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:E61E9F44475B296489B6C090BF1D52CA:5A3B77DF600762E06EEA8C69D65A19B5
    public async Task DeleteAsync(CancellationToken cancellationToken = default)
    {
        var poller = await BeginDeleteAsync(cancellationToken).ConfigureAwait(false);
        await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Delete an experiment. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:09C7E0792A4EE9DFDC79B95D59D575C8:899A6044D75BF1AEEBBFB859A8FE446F
    public Task<Poller> BeginDeleteAsync(CancellationToken cancellationToken = default) =>
        _api.Experiments.BeginDeleteAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            cancellationToken);
}
