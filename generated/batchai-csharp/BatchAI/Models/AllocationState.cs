using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Whether nodes are being added or removed.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct AllocationState(string Value) : IOpenEnum
{
    /// <summary><c>steady</c></summary>
    public static AllocationState Steady => new("steady");

    /// <summary><c>resizing</c></summary>
    public static AllocationState Resizing => new("resizing");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:5C298790F69687F6A33EA24978CBA87E:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator AllocationState(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
