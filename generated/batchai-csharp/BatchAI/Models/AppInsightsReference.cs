using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>An Application Insights component and the key to it.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class AppInsightsReference : ApiModel
{
    /// <summary>The component that takes the reports.</summary>
    [Wire("component", Required = true)]
    public ResourceId Component { get => GetField<ResourceId>(); set => SetField(value); }

    /// <summary>The key itself.</summary>
    [Wire("instrumentationKey", Secret = true)]
    public string? InstrumentationKey { get => GetField<string?>(); set => SetField(value); }

    /// <summary>The key, kept in a vault.</summary>
    [Wire("instrumentationKeySecretReference")]
    public KeyVaultSecretReference? InstrumentationKeySecretReference
    {
        get => GetField<KeyVaultSecretReference?>();
        set => SetField(value);
    }
}
