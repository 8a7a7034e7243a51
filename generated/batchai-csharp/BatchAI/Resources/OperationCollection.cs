using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>operations</c> collection.</summary>
public sealed partial class OperationCollection : NodeBase
{
    ///GENMHASH:8D7FA384F1DF2C7C2AD892108E8AB3C8:5D8DE0F2DD1722D79944752AA642316E
    internal OperationCollection(Client parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public Client Parent => (Client)_parent!;

    /// <summary>List what the service can do.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:A5FE42AA86A4566E6FED19E8E6318A26:9B7ED337C64D03A7B9BC9B2877B5F45A
    public Pager<Models.Operation> ListAsync(CancellationToken cancellationToken = default) =>
        _api.Operations.IterListAsync(cancellationToken);
}
