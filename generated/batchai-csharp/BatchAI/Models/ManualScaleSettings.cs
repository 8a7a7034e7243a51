using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A fixed cluster size.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ManualScaleSettings : ApiModel
{
    /// <summary>How many nodes to keep.</summary>
    [Wire("targetNodeCount", Required = true)]
    public long TargetNodeCount { get => GetField<long>(); set => SetField(value); }

    /// <summary>What becomes of a running job when its node is taken away.</summary>
    [Wire("nodeDeallocationOption")]
    public DeallocationOption? NodeDeallocationOption
    {
        get => GetField<DeallocationOption?>();
        set => SetField(value);
    }
}
