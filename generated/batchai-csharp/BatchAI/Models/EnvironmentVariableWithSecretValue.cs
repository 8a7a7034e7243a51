using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A variable whose value is secret.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class EnvironmentVariableWithSecretValue : ApiModel
{
    /// <summary>Its name.</summary>
    [Wire("name", Required = true)]
    public string Name { get => GetField<string>(); set => SetField(value); }

    /// <summary>The value itself.</summary>
    [Wire("value", Secret = true)]
    public string? Value { get => GetField<string?>(); set => SetField(value); }

    /// <summary>The value, kept in a vault.</summary>
    [Wire("valueSecretReference")]
    public KeyVaultSecretReference? ValueSecretReference
    {
        get => GetField<KeyVaultSecretReference?>();
        set => SetField(value);
    }
}
