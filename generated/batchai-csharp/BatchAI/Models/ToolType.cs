using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The framework that a job uses.</summary>
[JsonConverter(typeof(WireConverter))]
public readonly partial record struct ToolType(string Value) : IOpenEnum
{
    /// <summary><c>cntk</c></summary>
    public static ToolType Cntk => new("cntk");

    /// <summary><c>tensorflow</c></summary>
    public static ToolType Tensorflow => new("tensorflow");

    /// <summary><c>caffe</c></summary>
    public static ToolType Caffe => new("caffe");

    /// <summary><c>caffe2</c></summary>
    public static ToolType Caffe2 => new("caffe2");

    /// <summary><c>chainer</c></summary>
    public static ToolType Chainer => new("chainer");

    /// <summary><c>horovod</c></summary>
    public static ToolType Horovod => new("horovod");

    /// <summary><c>custommpi</c></summary>
    public static ToolType Custommpi => new("custommpi");

    /// <summary><c>custom</c></summary>
    public static ToolType Custom => new("custom");

    object? IOpenEnum.Value => Value;

    /// <summary>Any value, even one that the API does not list.</summary>
    ///GENMHASH:6BEEAA4A79F7E309FDBF568C9BF5474F:DA57DED1449CD9F5CDABE28B14405753
    public static implicit operator ToolType(string value) => new(value);

    /// <summary>The value, as it is on the wire.</summary>
    ///GENMHASH:2311261ED505D7567AB178B0784D8806:68245B3BBF235930BE761DCD67151854
    public override string ToString() => Value ?? "";
}
