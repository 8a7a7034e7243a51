using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>What a cluster's machines boot.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class VirtualMachineConfiguration : ApiModel
{
    /// <summary>An operating system image.</summary>
    [Wire("imageReference")]
    public ImageReference? ImageReference { get => GetField<ImageReference?>(); set => SetField(value); }
}
