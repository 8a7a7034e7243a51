using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>What the numbers measure.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct UsageUnit(string Value) : IOpenEnum
{
    /// <summary><c>Count</c></summary>
    public static UsageUnit Count => new("Count");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:B06EF4B60B4720EB3D29B2CDA157D57D:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator UsageUnit(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
