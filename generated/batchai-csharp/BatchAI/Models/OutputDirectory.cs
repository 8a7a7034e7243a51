using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A directory that the service makes for a job's results.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class OutputDirectory : ApiModel
{
    /// <summary>The job finds the path in <c>AZ_BATCHAI_OUTPUT_&lt;id&gt;</c>.</summary>
    [Wire("id", Required = true)]
    public string Id { get => GetField<string>(); set => SetField(value); }

    /// <summary>How its path begins.</summary>
    [Wire("pathPrefix", Required = true)]
    public string PathPrefix { get => GetField<string>(); set => SetField(value); }

    /// <summary>How its path ends.</summary>
    [Wire("pathSuffix")]
    public string? PathSuffix { get => GetField<string?>(); set => SetField(value); }
}
