using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A request for a new workspace.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class WorkspaceCreateParameters : ApiModel
{
    /// <summary>The region that hosts it.</summary>
    [Wire("location", Required = true)]
    public string Location { get => GetField<string>(); set => SetField(value); }

    /// <summary>Labels of your own choosing.</summary>
    [Wire("tags")]
    public IDictionary<string, string>? Tags
    {
        get => GetField<IDictionary<string, string>?>();
        set => SetField(value);
    }
}
