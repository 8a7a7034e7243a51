using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A request to change a cluster.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ClusterUpdateParameters : ApiModel
{
    /// <summary>The settings of a cluster that can change.</summary>
    [Wire("properties")]
    public ClusterUpdateProperties? Properties { get => GetField<ClusterUpdateProperties?>(); set => SetField(value); }
}
