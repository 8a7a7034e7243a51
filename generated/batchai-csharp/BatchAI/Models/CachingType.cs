using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>What the host caches.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct CachingType(string Value) : IOpenEnum
{
    /// <summary><c>none</c></summary>
    public static CachingType None => new("none");

    /// <summary><c>readonly</c></summary>
    public static CachingType Readonly => new("readonly");

    /// <summary><c>readwrite</c></summary>
    public static CachingType Readwrite => new("readwrite");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:5E24F806B29AA58991045ECD08A6E0A8:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator CachingType(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
