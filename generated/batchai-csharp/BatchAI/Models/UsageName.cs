using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>What a quota is called.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class UsageName : ApiModel
{
    /// <summary>Its name for programs.</summary>
    [Wire("value")]
    public string? Value { get => GetField<string?>(); init => SetField(value); }

    /// <summary>Its name for people.</summary>
    [Wire("localizedValue")]
    public string? LocalizedValue { get => GetField<string?>(); init => SetField(value); }
}
