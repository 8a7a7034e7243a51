using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Where to reach one node over SSH.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class RemoteLoginInformation : ApiModel
{
    /// <summary>Which node it is.</summary>
    [Wire("nodeId")]
    public string? NodeId { get => GetField<string?>(); init => SetField(value); }

    /// <summary>The address to connect to.</summary>
    [Wire("ipAddress")]
    public string? IpAddress { get => GetField<string?>(); init => SetField(value); }

    /// <summary>The port to connect to.</summary>
    [Wire("port")]
    public double? Port { get => GetField<double?>(); init => SetField(value); }
}
