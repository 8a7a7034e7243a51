using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A secret that is kept in Azure Key Vault.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class KeyVaultSecretReference : ApiModel
{
    /// <summary>The vault that holds it.</summary>
    [Wire("sourceVault", Required = true)]
    public ResourceId SourceVault { get => GetField<ResourceId>(); set => SetField(value); }

    /// <summary>Its address in that vault.</summary>
    [Wire("secretUrl", Required = true)]
    public string SecretUrl { get => GetField<string>(); set => SetField(value); }
}
