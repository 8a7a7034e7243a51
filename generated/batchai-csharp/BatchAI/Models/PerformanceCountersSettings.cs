using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Where nodes report their load.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class PerformanceCountersSettings : ApiModel
{
    /// <summary>An Application Insights component and the key to it.</summary>
    [Wire("appInsightsReference", Required = true)]
    public AppInsightsReference AppInsightsReference
    {
        get => GetField<AppInsightsReference>();
        set => SetField(value);
    }
}
