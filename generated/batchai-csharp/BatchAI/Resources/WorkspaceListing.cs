using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>workspaces</c> collection.</summary>
public sealed partial class WorkspaceListing : NodeBase
{
    ///GENMHASH:23EAC94C86C2589EC7291740B85EBA6C:5D8DE0F2DD1722D79944752AA642316E
    internal WorkspaceListing(Client parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public Client Parent => (Client)_parent!;

    /// <summary>List a subscription's workspaces.</summary>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:DEF08E9F31298CDCAE37C18C83130C00:62476576473FE37DF49ABD8BC178F63F
    public Pager<Workspace> ListAsync(long? maxResults = null, CancellationToken cancellationToken = default) =>
        _api.Workspaces.IterListAsync(maxResults, cancellationToken).Map(item => ResourceFound<Workspace>(item));
}
