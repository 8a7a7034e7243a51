using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>What becomes of a running job when its node is taken away.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct DeallocationOption(string Value) : IOpenEnum
{
    /// <summary><c>requeue</c></summary>
    public static DeallocationOption Requeue => new("requeue");

    /// <summary><c>terminate</c></summary>
    public static DeallocationOption Terminate => new("terminate");

    /// <summary><c>waitforjobcompletion</c></summary>
    public static DeallocationOption Waitforjobcompletion => new("waitforjobcompletion");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:8726BCDAD0AED088C5C84722BCF3DA08:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator DeallocationOption(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
