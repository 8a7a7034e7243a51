using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>One quota and its use.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class Usage : ApiModel
{
    /// <summary>What the numbers measure.</summary>
    [Wire("unit")]
    public UsageUnit? Unit { get => GetField<UsageUnit?>(); init => SetField(value); }

    /// <summary>How much is in use.</summary>
    [Wire("currentValue")]
    public long? CurrentValue { get => GetField<long?>(); init => SetField(value); }

    /// <summary>How much is allowed.</summary>
    [Wire("limit")]
    public long? Limit { get => GetField<long?>(); init => SetField(value); }

    /// <summary>Its name.</summary>
    [Wire("name")]
    public UsageName? Name { get => GetField<UsageName?>(); init => SetField(value); }
}
