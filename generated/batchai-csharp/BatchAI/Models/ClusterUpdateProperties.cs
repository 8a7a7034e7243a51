using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The settings of a cluster that can change.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ClusterUpdateProperties : ApiModel
{
    /// <summary>How a cluster is sized: by hand or by demand, never both.</summary>
    [Wire("scaleSettings")]
    public ScaleSettings? ScaleSettings { get => GetField<ScaleSettings?>(); set => SetField(value); }
}
