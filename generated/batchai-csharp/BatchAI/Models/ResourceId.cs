using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A pointer to another Azure resource.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ResourceId : ApiModel
{
    /// <summary>Its full Azure resource id.</summary>
    [Wire("id", Required = true)]
    public string Id { get => GetField<string>(); set => SetField(value); }
}
