using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How many of a cluster's nodes are in each state.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class NodeStateCounts : ApiModel
{
    /// <summary>Nodes that wait for work.</summary>
    [Wire("idleNodeCount")]
    public long? IdleNodeCount { get => GetField<long?>(); init => SetField(value); }

    /// <summary>Nodes busy with a job.</summary>
    [Wire("runningNodeCount")]
    public long? RunningNodeCount { get => GetField<long?>(); init => SetField(value); }

    /// <summary>Nodes still being set up.</summary>
    [Wire("preparingNodeCount")]
    public long? PreparingNodeCount { get => GetField<long?>(); init => SetField(value); }

    /// <summary>Nodes that are broken.</summary>
    [Wire("unusableNodeCount")]
    public long? UnusableNodeCount { get => GetField<long?>(); init => SetField(value); }

    /// <summary>Nodes on their way out.</summary>
    [Wire("leavingNodeCount")]
    public long? LeavingNodeCount { get => GetField<long?>(); init => SetField(value); }
}
