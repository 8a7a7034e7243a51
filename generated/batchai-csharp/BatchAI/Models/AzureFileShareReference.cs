using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>An Azure file share to mount.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class AzureFileShareReference : ApiModel
{
    /// <summary>The storage account's name.</summary>
    [Wire("accountName", Required = true)]
    public string AccountName { get => GetField<string>(); set => SetField(value); }

    /// <summary>The share's address.</summary>
    [Wire("azureFileUrl", Required = true)]
    public string AzureFileUrl { get => GetField<string>(); set => SetField(value); }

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

    /// <summary>Permissions of its files, in octal.</summary>
    [Wire("fileMode")]
    public string? FileMode { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Permissions of its directories, in octal.</summary>
    [Wire("directoryMode")]
    public string? DirectoryMode { get => GetField<string?>(); set => SetField(value); }
}
