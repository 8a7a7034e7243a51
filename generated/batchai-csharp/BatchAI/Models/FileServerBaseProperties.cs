using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The settings of a new file server.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class FileServerBaseProperties : ApiModel
{
    /// <summary>The Azure size of its machine.</summary>
    [Wire("vmSize", Required = true)]
    public string VmSize { get => GetField<string>(); set => SetField(value); }

    /// <summary>Who may log in over SSH, and from where.</summary>
    [Wire("sshConfiguration", Required = true)]
    public SshConfiguration SshConfiguration { get => GetField<SshConfiguration>(); set => SetField(value); }

    /// <summary>The disks that hold a file server's data.</summary>
    [Wire("dataDisks", Required = true)]
    public DataDisks DataDisks { get => GetField<DataDisks>(); set => SetField(value); }

    /// <summary>The virtual network subnet to join.</summary>
    [Wire("subnet")]
    public ResourceId? Subnet { get => GetField<ResourceId?>(); set => SetField(value); }
}
