using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How far Azure has come in setting it up.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct ProvisioningState(string Value) : IOpenEnum
{
    /// <summary><c>creating</c></summary>
    public static ProvisioningState Creating => new("creating");

    /// <summary><c>deleting</c></summary>
    public static ProvisioningState Deleting => new("deleting");

    /// <summary><c>succeeded</c></summary>
    public static ProvisioningState Succeeded => new("succeeded");

    /// <summary><c>failed</c></summary>
    public static ProvisioningState Failed => new("failed");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:F57E0F510807E2534CB360D0266DC875:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator ProvisioningState(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
