using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>workspaces</c> collection.</summary>
public sealed partial class WorkspaceCollection : NodeBase
{
    ///GENMHASH:F7D4C67F31180ED9EB0ABE30C5693DA8:5D8DE0F2DD1722D79944752AA642316E
    internal WorkspaceCollection(ResourceGroupRef parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public ResourceGroupRef Parent => (ResourceGroupRef)_parent!;

    /// <summary>A reference to one item. Costs no request.</summary>
    /// <param name="workspaceName">The workspace's name.</param>
    ///GENMHASH:5C4CF8B5178A48A462A1242F87CF1580:66EAB14CED60368BE4CC825017150E30
    public WorkspaceRef this[string workspaceName] => new WorkspaceRef(Parent, [workspaceName]);

    /// <summary>Fetch a workspace.</summary>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:37F411400F87CF5733B21FF507953BDC:457F4F92DA0549D926F721D315C2DCA1
    public Task<Workspace> GetAsync(string workspaceName, CancellationToken cancellationToken = default) =>
        new WorkspaceRef(Parent, [workspaceName]).GetAsync(cancellationToken);

    /// <summary>List a resource group's workspaces.</summary>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:DEF08E9F31298CDCAE37C18C83130C00:61C499CEBED741F497D76247DF8956C2
    public Pager<Workspace> ListAsync(long? maxResults = null, CancellationToken cancellationToken = default) =>
        _api.Workspaces.IterListByResourceGroupAsync(
            PathKey<string>(0),
            maxResults,
            cancellationToken).Map(item => ResourceUnder<Workspace>(item));

    /// <summary>Starts a definition. Nothing is sent until <c>CreateAsync</c>.</summary>
    /// <param name="workspaceName">The workspace's name.</param>
    ///GENMHASH:25720A227EEA94C0D8ED7FAC16DC7D0A:B19F2E59C1197330E1A3616EB18DCCA0
    public Builders.IWorkspaceNeedsLocation Define(string workspaceName) =>
        new Builders.WorkspaceImpl(new(), Parent) { _target = this[workspaceName] };

    /// <summary>Create a workspace.</summary>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:A4215A822E347666B84CB647255A4851:E0154F5EAC1DAE3061B133DAA688248E
    public async Task<Workspace> CreateAsync(
        string workspaceName,
        Models.WorkspaceCreateParameters body,
        CancellationToken cancellationToken = default)
    {
        var poller = await BeginCreateAsync(workspaceName, body, cancellationToken).ConfigureAwait(false);
        return await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Create a workspace. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="workspaceName">The workspace's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:F3EE382E6CFC2613429CDA18847B2A11:4451F70854CBF2BFE8EAC5FF7FAD9330
    public async Task<Poller<Workspace>> BeginCreateAsync(
        string workspaceName,
        Models.WorkspaceCreateParameters body,
        CancellationToken cancellationToken = default)
    {
        var poller = await _api.Workspaces.BeginCreateAsync(
            PathKey<string>(0),
            workspaceName,
            body,
            cancellationToken).ConfigureAwait(false);
        return poller.Map(answer => new WorkspaceRef(Parent, [workspaceName]).ResourceAt<Workspace>(answer));
    }
}
