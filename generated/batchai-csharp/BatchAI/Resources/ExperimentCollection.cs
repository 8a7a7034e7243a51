using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>experiments</c> collection.</summary>
public sealed partial class ExperimentCollection : NodeBase
{
    ///GENMHASH:898FA4851270E1F3A372E2226DF65068:5D8DE0F2DD1722D79944752AA642316E
    internal ExperimentCollection(WorkspaceRef parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public WorkspaceRef Parent => (WorkspaceRef)_parent!;

    /// <summary>A reference to one item. Costs no request.</summary>
    /// <param name="experimentName">The experiment's name.</param>
    ///GENMHASH:6778CC956698E77CA78A395B17231D1F:592E9783CDD7CE36D27964035959EB96
    public ExperimentRef this[string experimentName] => new ExperimentRef(Parent, [experimentName]);

    /// <summary>Fetch an experiment.</summary>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:5B6F9E4ABAA6AF6CCD3A848DAEC0D82F:7B42B5F44203F61740A46AE4493B2A19
    public Task<Experiment> GetAsync(string experimentName, CancellationToken cancellationToken = default) =>
        new ExperimentRef(Parent, [experimentName]).GetAsync(cancellationToken);

    /// <summary>List a workspace's experiments.</summary>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:3D42D8CAB8C1AB33D7D864A1A32081FC:4B44E3622B6B4E9DD385015E89DCEDCE
    public Pager<Experiment> ListAsync(long? maxResults = null, CancellationToken cancellationToken = default) =>
        _api.Experiments.IterListByWorkspaceAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            maxResults,
            cancellationToken).Map(item => ResourceUnder<Experiment>(item));

    /// <summary>Starts a definition. Nothing is sent until <c>CreateAsync</c>.</summary>
    /// <param name="experimentName">The experiment's name.</param>
    ///GENMHASH:72BDC2FE46B289471177A9C9357E85E6:52D2B1482E6BF324F7B4A8E3A31B8ED7
    public Builders.ExperimentImpl Define(string experimentName) =>
        new Builders.ExperimentImpl(new(), Parent) { _target = this[experimentName] };

    /// <summary>Create an experiment.</summary>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:C48B2044D9870C2C6729F513091055DB:FDDE40BC45B16366DAEB5A0E02F7D0AA
    public async Task<Experiment> CreateAsync(string experimentName, CancellationToken cancellationToken = default)
    {
        var poller = await BeginCreateAsync(experimentName, cancellationToken).ConfigureAwait(false);
        return await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Create an experiment. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="experimentName">The experiment's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:022B5B8094E1967BF9FBAFD2A137BFA0:F1BE8AA9CA6861C68265F89D46EB3544
    public async Task<Poller<Experiment>> BeginCreateAsync(
        string experimentName,
        CancellationToken cancellationToken = default)
    {
        var poller = await _api.Experiments.BeginCreateAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            experimentName,
            cancellationToken).ConfigureAwait(false);
        return poller.Map(answer => new ExperimentRef(Parent, [experimentName]).ResourceAt<Experiment>(answer));
    }
}
