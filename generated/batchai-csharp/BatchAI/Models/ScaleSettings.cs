using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How a cluster is sized: by hand or by demand, never both.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ScaleSettings : ApiModel
{
    /// <summary>A fixed cluster size.</summary>
    [Wire("manual")]
    public ManualScaleSettings? Manual { get => GetField<ManualScaleSettings?>(); set => SetField(value); }

    /// <summary>A cluster size that follows demand.</summary>
    [Wire("autoScale")]
    public AutoScaleSettings? AutoScale { get => GetField<AutoScaleSettings?>(); set => SetField(value); }
}
