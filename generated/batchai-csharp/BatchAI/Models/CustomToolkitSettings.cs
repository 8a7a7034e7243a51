using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How to run a job that is a plain command.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class CustomToolkitSettings : ApiModel
{
    /// <summary>The command to run.</summary>
    [Wire("commandLine")]
    public string? CommandLine { get => GetField<string?>(); set => SetField(value); }
}
