using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A variable to set for a command.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class EnvironmentVariable : ApiModel
{
    /// <summary>Its name.</summary>
    [Wire("name", Required = true)]
    public string Name { get => GetField<string>(); set => SetField(value); }

    /// <summary>Its value.</summary>
    [Wire("value", Required = true)]
    public string Value { get => GetField<string>(); set => SetField(value); }
}
