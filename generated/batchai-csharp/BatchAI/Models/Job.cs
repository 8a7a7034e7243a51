using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>One training run on a cluster.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class Job : ProxyResource
{
    /// <summary>A job's settings and state.</summary>
    [Wire("properties")]
    public JobProperties? Properties { get => GetField<JobProperties?>(); set => SetField(value); }
}
