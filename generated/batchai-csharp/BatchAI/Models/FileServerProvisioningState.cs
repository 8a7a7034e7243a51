using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How far Azure has come in setting it up.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct FileServerProvisioningState(string Value) : IOpenEnum
{
    /// <summary><c>creating</c></summary>
    public static FileServerProvisioningState Creating => new("creating");

    /// <summary><c>updating</c></summary>
    public static FileServerProvisioningState Updating => new("updating");

    /// <summary><c>deleting</c></summary>
    public static FileServerProvisioningState Deleting => new("deleting");

    /// <summary><c>succeeded</c></summary>
    public static FileServerProvisioningState Succeeded => new("succeeded");

    /// <summary><c>failed</c></summary>
    public static FileServerProvisioningState Failed => new("failed");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:7C68EDEB0E8E9C7EA821EDC35D0CFD1D:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator FileServerProvisioningState(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
