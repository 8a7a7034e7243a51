using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Low-priority nodes cost less, but Azure may take them back.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct VmPriority(string Value) : IOpenEnum
{
    /// <summary><c>dedicated</c></summary>
    public static VmPriority Dedicated => new("dedicated");

    /// <summary><c>lowpriority</c></summary>
    public static VmPriority Lowpriority => new("lowpriority");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:FFC103B4DD246F60CC0A667516FD779F:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator VmPriority(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
