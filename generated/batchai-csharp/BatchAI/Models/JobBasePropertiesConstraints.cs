using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Limits on the job.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class JobBasePropertiesConstraints : ApiModel
{
    /// <summary>How long the job may run.</summary>
    [Wire("maxWallClockTime")]
    public TimeSpan? MaxWallClockTime { get => GetField<TimeSpan?>(); set => SetField(value); }
}
