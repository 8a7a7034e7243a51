using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Whether it is a file or a directory.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct FileType(string Value) : IOpenEnum
{
    /// <summary><c>file</c></summary>
    public static FileType File => new("file");

    /// <summary><c>directory</c></summary>
    public static FileType Directory => new("directory");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:D8045589D40FBDE010424D5F61033BA8:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator FileType(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
