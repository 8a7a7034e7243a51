using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A login for a private container registry.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class PrivateRegistryCredentials : ApiModel
{
    /// <summary>The login name.</summary>
    [Wire("username", Required = true)]
    public string Username { get => GetField<string>(); set => SetField(value); }

    /// <summary>The password itself.</summary>
    [Wire("password", Secret = true)]
    public string? Password { get => GetField<string?>(); set => SetField(value); }

    /// <summary>The password, kept in a vault.</summary>
    [Wire("passwordSecretReference")]
    public KeyVaultSecretReference? PasswordSecretReference
    {
        get => GetField<KeyVaultSecretReference?>();
        set => SetField(value);
    }
}
