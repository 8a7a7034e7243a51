using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>One named detail.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class NameValuePair : ApiModel
{
    /// <summary>Its name.</summary>
    [Wire("name")]
    public string? Name { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Its value.</summary>
    [Wire("value")]
    public string? Value { get => GetField<string?>(); set => SetField(value); }
}
