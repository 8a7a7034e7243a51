using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>resourceGroups</c> collection.</summary>
public sealed partial class ResourceGroupCollection : NodeBase
{
    ///GENMHASH:966CC4536C81364D374D024FD7EEA827:5D8DE0F2DD1722D79944752AA642316E
    internal ResourceGroupCollection(Client parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public Client Parent => (Client)_parent!;

    /// <summary>A reference to one item. Costs no request.</summary>
    /// <param name="resourceGroupName">The resource group's name.</param>
    ///GENMHASH:BB5FBFAC3D0C002D8C7D2733560F0E95:98A9240673D7DD0B65907FDD1B114C1C
    public ResourceGroupRef this[string resourceGroupName] => new ResourceGroupRef(Parent, [resourceGroupName]);
}
