using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A request for a new cluster.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ClusterCreateParameters : ApiModel
{
    /// <summary>The settings of a new cluster.</summary>
    [Wire("properties")]
    public ClusterBaseProperties? Properties { get => GetField<ClusterBaseProperties?>(); set => SetField(value); }
}
