using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A group of related jobs.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class Experiment : ProxyResource
{
    /// <summary>An experiment's state.</summary>
    [Wire("properties")]
    public ExperimentProperties? Properties { get => GetField<ExperimentProperties?>(); set => SetField(value); }
}
