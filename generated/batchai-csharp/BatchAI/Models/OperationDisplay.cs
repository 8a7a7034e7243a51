using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How a portal shows it.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class OperationDisplay : ApiModel
{
    /// <summary>Whose operation it is.</summary>
    [Wire("provider")]
    public string? Provider { get => GetField<string?>(); init => SetField(value); }

    /// <summary>What it does.</summary>
    [Wire("operation")]
    public string? Operation { get => GetField<string?>(); init => SetField(value); }

    /// <summary>What it acts on.</summary>
    [Wire("resource")]
    public string? Resource { get => GetField<string?>(); init => SetField(value); }

    /// <summary>A sentence about it.</summary>
    [Wire("description")]
    public string? Description { get => GetField<string?>(); init => SetField(value); }
}
