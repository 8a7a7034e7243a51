using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A pool of machines that run jobs.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class Cluster : ProxyResource
{
    /// <summary>A cluster's settings and state.</summary>
    [Wire("properties")]
    public ClusterProperties? Properties { get => GetField<ClusterProperties?>(); set => SetField(value); }
}
