using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A directory that a job reads.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class InputDirectory : ApiModel
{
    /// <summary>The job finds the path in <c>AZ_BATCHAI_INPUT_&lt;id&gt;</c>.</summary>
    [Wire("id", Required = true)]
    public string Id { get => GetField<string>(); set => SetField(value); }

    /// <summary>Where the directory is.</summary>
    [Wire("path", Required = true)]
    public string Path { get => GetField<string>(); set => SetField(value); }
}
