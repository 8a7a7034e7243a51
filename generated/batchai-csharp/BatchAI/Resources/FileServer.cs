using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>An NFS server that clusters and jobs can mount.</summary>
public sealed partial class FileServer : FileServerRef
{
    ///GENMHASH:E4FB595D8B58EDE131AFBEBE0843362D:A8095AEB5B3B98EC42A121C50B6242AA
    internal FileServer(WorkspaceRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The model, as the service last gave it.</summary>
    public Models.FileServer Inner => InnerAs<Models.FileServer>();

    /// <summary>Its full Azure resource id.</summary>
    ///GENMHASH:38016DDBE39B228085790085CB65814D:93207C706163E1A793E52FEE8F00865B
    public string? Id => Inner.Id;

    /// <summary>Its name.</summary>
    ///GENMHASH:7FB0DDCA01B582C2A5BFB5EE5D308267:09B77ABFE807A61BD007142DAA8EFD6D
    public string? Name => Inner.Name;

    /// <summary>Its Azure resource type.</summary>
    ///GENMHASH:579BEDA319FB058DCCB21A52A5C4C162:3005A3B585BE6628EAF7FB0E0804B489
    public string? Type => Inner.Type;

    /// <summary>The Azure size of its machine.</summary>
    ///GENMHASH:3546FDF1C27CE5207DE51DED083C989E:5CB286855F35C1C511D9D54E3AB99413
    public string? VmSize => Inner.Properties?.VmSize;

    /// <summary>Who may log in over SSH, and from where.</summary>
    ///GENMHASH:4AB6E66727C161691C3BB461E393E8B7:8F7781356117ABC0923307EA61AC5739
    public Models.SshConfiguration? SshConfiguration => Inner.Properties?.SshConfiguration;

    /// <summary>The disks that hold a file server's data.</summary>
    ///GENMHASH:1EE27387E70568543568AF9997821A22:5FE5BACD00D4661812E09F26B1485511
    public Models.DataDisks? DataDisks => Inner.Properties?.DataDisks;

    /// <summary>The virtual network subnet to join.</summary>
    ///GENMHASH:D4D47BC24186A7D22D8976616EC27C27:A21BA3A9444330DD766BCF32A4EE0C53
    public Models.ResourceId? Subnet => Inner.Properties?.Subnet;

    /// <summary>What a client needs to mount a file server.</summary>
    ///GENMHASH:834FA43AA751A09DAA6776705465784F:CB37B35A80E8101D8EA4D1031AAD4AAF
    public Models.MountSettings? MountSettings => Inner.Properties?.MountSettings;

    /// <summary>When the provisioning state last changed.</summary>
    ///GENMHASH:4ACBFDF9B9F4FF97D53F080258D6B293:E39A09FC4953125C8AA947A05CF32870
    public DateTimeOffset? ProvisioningStateTransitionTime => Inner.Properties?.ProvisioningStateTransitionTime;

    /// <summary>When it was created.</summary>
    ///GENMHASH:49C0A354E58226428DBF69ADEBFF3172:0A04E24741E8864A907872FA1B3256A4
    public DateTimeOffset? CreationTime => Inner.Properties?.CreationTime;

    /// <summary>How far Azure has come in setting it up.</summary>
    ///GENMHASH:E4C6B75981E2E00D9C1F68569732581A:DDAC106E8B803EE1A0D1181F45639D82
    public Models.FileServerProvisioningState? ProvisioningState => Inner.Properties?.ProvisioningState;

    /// <summary>Reads the resource again, and returns it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:7AA873E8CFF1421E0E8661445C1AA285:ECA90E53F587843ED52D5529AC06E673
    public async Task<FileServer> RefreshAsync(CancellationToken cancellationToken = default)
    {
        var fresh = await GetAsync(cancellationToken).ConfigureAwait(false);
        return ResourceUpdated<FileServer>(fresh.Inner);
    }
}
