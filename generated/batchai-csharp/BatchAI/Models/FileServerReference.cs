using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A Batch AI file server to mount.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class FileServerReference : ApiModel
{
    /// <summary>The server to mount.</summary>
    [Wire("fileServer", Required = true)]
    public ResourceId FileServer { get => GetField<ResourceId>(); set => SetField(value); }

    /// <summary>The directory to take from it; its root unless set.</summary>
    [Wire("sourceDirectory")]
    public string? SourceDirectory { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Where to mount it, below the mount root.</summary>
    [Wire("relativeMountPath", Required = true)]
    public string RelativeMountPath { get => GetField<string>(); set => SetField(value); }

    /// <summary>Extra options for the mount command.</summary>
    [Wire("mountOptions")]
    public string? MountOptions { get => GetField<string?>(); set => SetField(value); }
}
