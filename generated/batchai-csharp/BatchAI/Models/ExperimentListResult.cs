using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>One page of experiments.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ExperimentListResult : ApiModel
{
    /// <summary>This page's items.</summary>
    [Wire("value")]
    public IList<Experiment>? Value { get => GetField<IList<Experiment>?>(); init => SetField(value); }

    /// <summary>Where the next page is, if there is one.</summary>
    [Wire("nextLink")]
    public string? NextLink { get => GetField<string?>(); init => SetField(value); }
}
