using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>locations</c> collection.</summary>
public sealed partial class LocationCollection : NodeBase
{
    ///GENMHASH:110156281D424A8FB3AD579DF4917E6D:5D8DE0F2DD1722D79944752AA642316E
    internal LocationCollection(Client parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public Client Parent => (Client)_parent!;

    /// <summary>A reference to one item. Costs no request.</summary>
    /// <param name="location">The region, such as <c>eastus</c>.</param>
    ///GENMHASH:1B2C507F18F253A677E576D9EBB76C00:E6DAA8B2B5540BFA0031FD31681733EB
    public LocationRef this[string location] => new LocationRef(Parent, [location]);
}
