using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Something that the service can do.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class Operation : ApiModel
{
    /// <summary>Its name in access rules.</summary>
    [Wire("name")]
    public string? Name { get => GetField<string?>(); init => SetField(value); }

    /// <summary>How a portal shows it.</summary>
    [Wire("display")]
    public OperationDisplay? Display { get => GetField<OperationDisplay?>(); set => SetField(value); }

    /// <summary>Who is meant to call it.</summary>
    [Wire("origin")]
    public string? Origin { get => GetField<string?>(); init => SetField(value); }

    /// <summary>Anything else known about it.</summary>
    [Wire("properties")]
    public IDictionary<string, JsonNode?>? Properties
    {
        get => GetField<IDictionary<string, JsonNode?>?>();
        set => SetField(value);
    }
}
