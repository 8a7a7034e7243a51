using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How far the job has come.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct ExecutionState(string Value) : IOpenEnum
{
    /// <summary><c>queued</c></summary>
    public static ExecutionState Queued => new("queued");

    /// <summary><c>running</c></summary>
    public static ExecutionState Running => new("running");

    /// <summary><c>terminating</c></summary>
    public static ExecutionState Terminating => new("terminating");

    /// <summary><c>succeeded</c></summary>
    public static ExecutionState Succeeded => new("succeeded");

    /// <summary><c>failed</c></summary>
    public static ExecutionState Failed => new("failed");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:803DA7CE71E7CFB135BD09988808364F:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator ExecutionState(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
