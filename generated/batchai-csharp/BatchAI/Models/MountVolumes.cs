using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The storage to mount on each node.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class MountVolumes : ApiModel
{
    /// <summary>Shares in Azure Files.</summary>
    [Wire("azureFileShares")]
    public IList<AzureFileShareReference>? AzureFileShares
    {
        get => GetField<IList<AzureFileShareReference>?>();
        set => SetField(value);
    }

    /// <summary>Blob containers.</summary>
    [Wire("azureBlobFileSystems")]
    public IList<AzureBlobFileSystemReference>? AzureBlobFileSystems
    {
        get => GetField<IList<AzureBlobFileSystemReference>?>();
        set => SetField(value);
    }

    /// <summary>Batch AI file servers.</summary>
    [Wire("fileServers")]
    public IList<FileServerReference>? FileServers
    {
        get => GetField<IList<FileServerReference>?>();
        set => SetField(value);
    }

    /// <summary>Anything else.</summary>
    [Wire("unmanagedFileSystems")]
    public IList<UnmanagedFileSystemReference>? UnmanagedFileSystems
    {
        get => GetField<IList<UnmanagedFileSystemReference>?>();
        set => SetField(value);
    }
}
