using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>clusters</c> collection.</summary>
public sealed partial class ClusterCollection : NodeBase
{
    ///GENMHASH:A1F561686B0632BDDAD5C1616BB37DC0:5D8DE0F2DD1722D79944752AA642316E
    internal ClusterCollection(WorkspaceRef parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public WorkspaceRef Parent => (WorkspaceRef)_parent!;

    /// <summary>A reference to one item. Costs no request.</summary>
    /// <param name="clusterName">The cluster's name.</param>
    ///GENMHASH:B44B0471C375CC37D3085C948F2AA8B3:BEBA3C57CB96D92AF626443B5A4E3263
    public ClusterRef this[string clusterName] => new ClusterRef(Parent, [clusterName]);

    /// <summary>Fetch a cluster.</summary>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:DC2760CD41F63334B64B2659CCF1B91A:A736CCD723B9ECBDAD3E306F4B91FD27
    public Task<Cluster> GetAsync(string clusterName, CancellationToken cancellationToken = default) =>
        new ClusterRef(Parent, [clusterName]).GetAsync(cancellationToken);

    /// <summary>List a workspace's clusters.</summary>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:B3C8C85F34D62EF8146E937C8686DD82:4DEA82D52AE34308E404C80B5D28452C
    public Pager<Cluster> ListAsync(long? maxResults = null, CancellationToken cancellationToken = default) =>
        _api.Clusters.IterListByWorkspaceAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            maxResults,
            cancellationToken).Map(item => ResourceUnder<Cluster>(item));

    /// <summary>Starts a definition. Nothing is sent until <c>CreateAsync</c>.</summary>
    /// <param name="clusterName">The cluster's name.</param>
    ///GENMHASH:BB518F112660975B8BFA6D69DEE2F5CA:EFA6FC90F2FA1D744303F41DACDC56D9
    public Builders.IClusterNeedsVmSize Define(string clusterName) =>
        new Builders.ClusterImpl(new(), Parent) { _target = this[clusterName] };

    /// <summary>Create a cluster.</summary>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:2248B362D430AB8495D139E06B6B2F47:4695A2EE568235C59B53E559419CE4A0
    public async Task<Cluster> CreateAsync(
        string clusterName,
        Models.ClusterCreateParameters body,
        CancellationToken cancellationToken = default)
    {
        var poller = await BeginCreateAsync(clusterName, body, cancellationToken).ConfigureAwait(false);
        return await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Create a cluster. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="clusterName">The cluster's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:A9C2BFAF3772F378D34339DBFDD8C254:EE1F190E1CD9C3F02AE7D294F0AE527F
    public async Task<Poller<Cluster>> BeginCreateAsync(
        string clusterName,
        Models.ClusterCreateParameters body,
        CancellationToken cancellationToken = default)
    {
        var poller = await _api.Clusters.BeginCreateAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            clusterName,
            body,
            cancellationToken).ConfigureAwait(false);
        return poller.Map(answer => new ClusterRef(Parent, [clusterName]).ResourceAt<Cluster>(answer));
    }
}
