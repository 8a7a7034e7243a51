using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A reference to one item of <c>locations</c>.</summary>
public sealed partial class LocationRef : ReferenceBase
{
    internal static readonly KeyFinder s_keys = new(
        "/subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/locations/{location}")
    {
        Route = [(typeof(LocationRef), 1)],
        Fields = [null],
        Options = [("subscriptionId", "SubscriptionId")],
    };

    ///GENMHASH:EDF92EB7B6B832FFCE16A9242E13A9D0:A8095AEB5B3B98EC42A121C50B6242AA
    internal LocationRef(Client parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public Client Parent => (Client)_parent!;

    /// <summary>The <c>usages</c> collection. Costs no request.</summary>
    ///GENMHASH:49FE26B24DC5224E6D96FBE5B5DF5BCF:6D567CA69EA7881BC80CADCDFACB8E68
    public UsageCollection Usages => new(this);
}
