using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>What a client needs to mount a file server.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class MountSettings : ApiModel
{
    /// <summary>The directory that the server exports.</summary>
    [Wire("mountPoint")]
    public string? MountPoint { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Its address on the internet.</summary>
    [Wire("fileServerPublicIP")]
    public string? FileServerPublicIP { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Its address in its subnet.</summary>
    [Wire("fileServerInternalIP")]
    public string? FileServerInternalIP { get => GetField<string?>(); set => SetField(value); }
}
