using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>What each node does before it takes jobs.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class NodeSetup : ApiModel
{
    /// <summary>A command that a node runs whenever it boots.</summary>
    [Wire("setupTask")]
    public SetupTask? SetupTask { get => GetField<SetupTask?>(); set => SetField(value); }

    /// <summary>The storage to mount on each node.</summary>
    [Wire("mountVolumes")]
    public MountVolumes? MountVolumes { get => GetField<MountVolumes?>(); set => SetField(value); }

    /// <summary>Where nodes report their load.</summary>
    [Wire("performanceCountersSettings")]
    public PerformanceCountersSettings? PerformanceCountersSettings
    {
        get => GetField<PerformanceCountersSettings?>();
        set => SetField(value);
    }
}
