using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A file system that your own command mounts.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class UnmanagedFileSystemReference : ApiModel
{
    /// <summary>The command, without the mount point.</summary>
    [Wire("mountCommand", Required = true)]
    public string MountCommand { get => GetField<string>(); set => SetField(value); }

    /// <summary>Where to mount it, below the mount root.</summary>
    [Wire("relativeMountPath", Required = true)]
    public string RelativeMountPath { get => GetField<string>(); set => SetField(value); }
}
