using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A file server's settings and state.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class FileServerProperties : ApiModel
{
    /// <summary>The Azure size of its machine.</summary>
    [Wire("vmSize")]
    public string? VmSize { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Who may log in over SSH, and from where.</summary>
    [Wire("sshConfiguration")]
    public SshConfiguration? SshConfiguration { get => GetField<SshConfiguration?>(); set => SetField(value); }

    /// <summary>The disks that hold a file server's data.</summary>
    [Wire("dataDisks")]
    public DataDisks? DataDisks { get => GetField<DataDisks?>(); set => SetField(value); }

    /// <summary>The virtual network subnet to join.</summary>
    [Wire("subnet")]
    public ResourceId? Subnet { get => GetField<ResourceId?>(); set => SetField(value); }

    /// <summary>What a client needs to mount a file server.</summary>
    [Wire("mountSettings")]
    public MountSettings? MountSettings { get => GetField<MountSettings?>(); init => SetField(value); }

    /// <summary>When the provisioning state last changed.</summary>
    [Wire("provisioningStateTransitionTime")]
    public DateTimeOffset? ProvisioningStateTransitionTime
    {
        get => GetField<DateTimeOffset?>();
        init => SetField(value);
    }

    /// <summary>When it was created.</summary>
    [Wire("creationTime")]
    public DateTimeOffset? CreationTime { get => GetField<DateTimeOffset?>(); init => SetField(value); }

    /// <summary>How far Azure has come in setting it up.</summary>
    [Wire("provisioningState")]
    public FileServerProvisioningState? ProvisioningState
    {
        get => GetField<FileServerProvisioningState?>();
        init => SetField(value);
    }
}
