using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A workspace's state.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class WorkspaceProperties : ApiModel
{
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
}
