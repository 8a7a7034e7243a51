using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The storage tier of the disks.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct StorageAccountType(string Value) : IOpenEnum
{
    /// <summary><c>Standard_LRS</c></summary>
    public static StorageAccountType StandardLrs => new("Standard_LRS");

    /// <summary><c>Premium_LRS</c></summary>
    public static StorageAccountType PremiumLrs => new("Premium_LRS");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:DEC4A4558B357CC1737D602F96906C61:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator StorageAccountType(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
