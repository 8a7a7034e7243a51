using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A reference to one item of <c>resourceGroups</c>.</summary>
public sealed partial class ResourceGroupRef : ReferenceBase
{
    internal static readonly KeyFinder s_keys = new(
        "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}")
    {
        Route = [(typeof(ResourceGroupRef), 1)],
        Fields = [null],
        Options = [("subscriptionId", "SubscriptionId")],
    };

    ///GENMHASH:0DA23BB78C90DA4252EC2957E8A6120C:A8095AEB5B3B98EC42A121C50B6242AA
    internal ResourceGroupRef(Client parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public Client Parent => (Client)_parent!;

    /// <summary>The <c>workspaces</c> collection. Costs no request.</summary>
    ///GENMHASH:D97FD5658242757616824EDF1563A286:6D567CA69EA7881BC80CADCDFACB8E68
    public WorkspaceCollection Workspaces => new(this);
}
