using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A cluster size that follows demand.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class AutoScaleSettings : ApiModel
{
    /// <summary>The fewest nodes to keep.</summary>
    [Wire("minimumNodeCount", Required = true)]
    public long MinimumNodeCount { get => GetField<long>(); set => SetField(value); }

    /// <summary>The most nodes to grow to.</summary>
    [Wire("maximumNodeCount", Required = true)]
    public long MaximumNodeCount { get => GetField<long>(); set => SetField(value); }

    /// <summary>How many nodes to start with.</summary>
    [Wire("initialNodeCount")]
    public long? InitialNodeCount { get => GetField<long?>(); set => SetField(value); }
}
