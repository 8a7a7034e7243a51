using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A home for clusters, file servers and experiments.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class Workspace : Resource
{
    /// <summary>A workspace's state.</summary>
    [Wire("properties")]
    public WorkspaceProperties? Properties { get => GetField<WorkspaceProperties?>(); set => SetField(value); }
}
