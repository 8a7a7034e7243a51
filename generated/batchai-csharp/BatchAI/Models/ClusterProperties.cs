using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A cluster's settings and state.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ClusterProperties : ApiModel
{
    /// <summary>The Azure size of each machine, such as <c>STANDARD_NC6</c>.</summary>
    [Wire("vmSize")]
    public string? VmSize { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Low-priority nodes cost less, but Azure may take them back.</summary>
    [Wire("vmPriority")]
    public VmPriority? VmPriority { get => GetField<VmPriority?>(); set => SetField(value); }

    /// <summary>How a cluster is sized: by hand or by demand, never both.</summary>
    [Wire("scaleSettings")]
    public ScaleSettings? ScaleSettings { get => GetField<ScaleSettings?>(); set => SetField(value); }

    /// <summary>What a cluster's machines boot.</summary>
    [Wire("virtualMachineConfiguration")]
    public VirtualMachineConfiguration? VirtualMachineConfiguration
    {
        get => GetField<VirtualMachineConfiguration?>();
        set => SetField(value);
    }

    /// <summary>What each node does before it takes jobs.</summary>
    [Wire("nodeSetup")]
    public NodeSetup? NodeSetup { get => GetField<NodeSetup?>(); set => SetField(value); }

    /// <summary>The administrator of each machine. Give a key, a password or both.</summary>
    [Wire("userAccountSettings")]
    public UserAccountSettings? UserAccountSettings { get => GetField<UserAccountSettings?>(); set => SetField(value); }

    /// <summary>The virtual network subnet to join.</summary>
    [Wire("subnet")]
    public ResourceId? Subnet { get => GetField<ResourceId?>(); set => SetField(value); }

    /// <summary>When it was created.</summary>
    [Wire("creationTime")]
    public DateTimeOffset? CreationTime { get => GetField<DateTimeOffset?>(); init => SetField(value); }

    /// <summary>How far Azure has come in setting it up.</summary>
    [Wire("provisioningState")]
    public ProvisioningState? ProvisioningState { get => GetField<ProvisioningState?>(); init => SetField(value); }

    /// <summary>When the provisioning state last changed.</summary>
    [Wire("provisioningStateTransitionTime")]
    public DateTimeOffset? ProvisioningStateTransitionTime
    {
        get => GetField<DateTimeOffset?>();
        init => SetField(value);
    }

    /// <summary>Whether nodes are being added or removed.</summary>
    [Wire("allocationState")]
    public AllocationState? AllocationState { get => GetField<AllocationState?>(); init => SetField(value); }

    /// <summary>When the allocation state last changed.</summary>
    [Wire("allocationStateTransitionTime")]
    public DateTimeOffset? AllocationStateTransitionTime
    {
        get => GetField<DateTimeOffset?>();
        init => SetField(value);
    }

    /// <summary>What went wrong, if anything.</summary>
    [Wire("errors")]
    public IList<BatchAIError>? Errors { get => GetField<IList<BatchAIError>?>(); init => SetField(value); }

    /// <summary>How many nodes it has now.</summary>
    [Wire("currentNodeCount")]
    public long? CurrentNodeCount { get => GetField<long?>(); init => SetField(value); }

    /// <summary>How many of a cluster's nodes are in each state.</summary>
    [Wire("nodeStateCounts")]
    public NodeStateCounts? NodeStateCounts { get => GetField<NodeStateCounts?>(); init => SetField(value); }
}
