using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A request to change a workspace.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class WorkspaceUpdateParameters : ApiModel
{
    /// <summary>Labels of your own choosing.</summary>
    [Wire("tags")]
    public IDictionary<string, string>? Tags
    {
        get => GetField<IDictionary<string, string>?>();
        set => SetField(value);
    }
}
