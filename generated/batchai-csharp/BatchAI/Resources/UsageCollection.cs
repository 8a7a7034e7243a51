using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>usages</c> collection.</summary>
public sealed partial class UsageCollection : NodeBase
{
    ///GENMHASH:FC0F4BED08B8C8797B281B09EF48D84D:5D8DE0F2DD1722D79944752AA642316E
    internal UsageCollection(LocationRef parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public LocationRef Parent => (LocationRef)_parent!;

    /// <summary>List a region's quotas and how much of each is in use.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:7A16EB056201BF7F904B300BA45C480D:FDEDC5A9ECD4B2E861AECDDA5669A0B6
    public Pager<Models.Usage> ListAsync(CancellationToken cancellationToken = default) =>
        _api.Usages.IterListAsync(PathKey<string>(0), cancellationToken);
}
