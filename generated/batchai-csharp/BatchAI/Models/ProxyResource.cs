using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>An Azure resource that lives inside another.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ProxyResource : ApiModel
{
    /// <summary>Its full Azure resource id.</summary>
    [Wire("id")]
    public string? Id { get => GetField<string?>(); init => SetField(value); }

    /// <summary>Its name.</summary>
    [Wire("name")]
    public string? Name { get => GetField<string?>(); init => SetField(value); }

    /// <summary>Its Azure resource type.</summary>
    [Wire("type")]
    public string? Type { get => GetField<string?>(); init => SetField(value); }
}
