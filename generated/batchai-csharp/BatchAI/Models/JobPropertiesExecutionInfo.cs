using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How its run went.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class JobPropertiesExecutionInfo : ApiModel
{
    /// <summary>When it began to run.</summary>
    [Wire("startTime")]
    public DateTimeOffset? StartTime { get => GetField<DateTimeOffset?>(); init => SetField(value); }

    /// <summary>When it stopped.</summary>
    [Wire("endTime")]
    public DateTimeOffset? EndTime { get => GetField<DateTimeOffset?>(); init => SetField(value); }

    /// <summary>The status that it exited with.</summary>
    [Wire("exitCode")]
    public long? ExitCode { get => GetField<long?>(); init => SetField(value); }

    /// <summary>What went wrong, if anything.</summary>
    [Wire("errors")]
    public IList<BatchAIError>? Errors { get => GetField<IList<BatchAIError>?>(); init => SetField(value); }
}
