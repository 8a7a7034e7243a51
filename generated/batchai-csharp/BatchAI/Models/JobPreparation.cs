using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A step that runs on each node before the job.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class JobPreparation : ApiModel
{
    /// <summary>The command to run.</summary>
    [Wire("commandLine", Required = true)]
    public string CommandLine { get => GetField<string>(); set => SetField(value); }
}
