using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How to run a command under MPI.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class CustomMpiSettings : ApiModel
{
    /// <summary>The command to run.</summary>
    [Wire("commandLine", Required = true)]
    public string CommandLine { get => GetField<string>(); set => SetField(value); }

    /// <summary>How many processes to start; one on each node unless set.</summary>
    [Wire("processCount")]
    public long? ProcessCount { get => GetField<long?>(); set => SetField(value); }
}
