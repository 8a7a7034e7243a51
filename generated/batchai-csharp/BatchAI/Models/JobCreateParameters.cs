using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A request for a new job.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class JobCreateParameters : ApiModel
{
    /// <summary>The settings of a new job.</summary>
    [Wire("properties")]
    public JobBaseProperties? Properties { get => GetField<JobBaseProperties?>(); set => SetField(value); }
}
