using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Its rank among the jobs that wait for the same cluster.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct JobPriority(string Value) : IOpenEnum
{
    /// <summary><c>low</c></summary>
    public static JobPriority Low => new("low");

    /// <summary><c>normal</c></summary>
    public static JobPriority Normal => new("normal");

    /// <summary><c>high</c></summary>
    public static JobPriority High => new("high");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:C2AEFE6F8FF3CF5371BCA99FC9C8514A:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator JobPriority(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
