using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The settings of a new cluster.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class ClusterBaseProperties : ApiModel
{
    /// <summary>The Azure size of each machine, such as <c>STANDARD_NC6</c>.</summary>
    [Wire("vmSize", Required = true)]
    public string VmSize { get => GetField<string>(); set => SetField(value); }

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
    [Wire("userAccountSettings", Required = true)]
    public UserAccountSettings UserAccountSettings { get => GetField<UserAccountSettings>(); set => SetField(value); }

    /// <summary>The virtual network subnet to join.</summary>
    [Wire("subnet")]
    public ResourceId? Subnet { get => GetField<ResourceId?>(); set => SetField(value); }
}
