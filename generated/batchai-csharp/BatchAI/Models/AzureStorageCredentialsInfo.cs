using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The key to a storage account.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class AzureStorageCredentialsInfo : ApiModel
{
    /// <summary>The key itself.</summary>
    [Wire("accountKey", Secret = true)]
    public string? AccountKey { get => GetField<string?>(); set => SetField(value); }

    /// <summary>The key, kept in a vault.</summary>
    [Wire("accountKeySecretReference")]
    public KeyVaultSecretReference? AccountKeySecretReference
    {
        get => GetField<KeyVaultSecretReference?>();
        set => SetField(value);
    }
}
