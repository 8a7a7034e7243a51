using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The container that a job runs in.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ContainerSettings : ApiModel
{
    /// <summary>A container image and where to pull it from.</summary>
    [Wire("imageSourceRegistry", Required = true)]
    public ImageSourceRegistry ImageSourceRegistry { get => GetField<ImageSourceRegistry>(); set => SetField(value); }

    /// <summary>How much shared memory it gets, such as <c>64m</c>.</summary>
    [Wire("shmSize")]
    public string? ShmSize { get => GetField<string?>(); set => SetField(value); }
}
