using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A blob container to mount.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class AzureBlobFileSystemReference : ApiModel
{
    /// <summary>The storage account's name.</summary>
    [Wire("accountName", Required = true)]
    public string AccountName { get => GetField<string>(); set => SetField(value); }

    /// <summary>The container's name.</summary>
    [Wire("containerName", Required = true)]
    public string ContainerName { get => GetField<string>(); set => SetField(value); }

    /// <summary>The key to a storage account.</summary>
    [Wire("credentials", Required = true)]
    public AzureStorageCredentialsInfo Credentials
    {
        get => GetField<AzureStorageCredentialsInfo>();
        set => SetField(value);
    }

    /// <summary>Where to mount it, below the mount root.</summary>
    [Wire("relativeMountPath", Required = true)]
    public string RelativeMountPath { get => GetField<string>(); set => SetField(value); }

    /// <summary>Extra options for the mount command.</summary>
    [Wire("mountOptions")]
    public string? MountOptions { get => GetField<string?>(); set => SetField(value); }
}
