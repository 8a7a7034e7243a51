using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>An Azure resource with a region and tags of its own.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class Resource : ApiModel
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

    /// <summary>The region that hosts it.</summary>
    [Wire("location")]
    public string? Location { get => GetField<string?>(); init => SetField(value); }

    /// <summary>Labels of your own choosing.</summary>
    [Wire("tags")]
    public IDictionary<string, string>? Tags
    {
        get => GetField<IDictionary<string, string>?>();
        init => SetField(value);
    }
}
