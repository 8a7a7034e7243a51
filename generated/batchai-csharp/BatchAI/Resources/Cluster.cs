using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>A pool of machines that run jobs.</summary>
public sealed partial class Cluster : ClusterRef
{
    ///GENMHASH:C333CCC9D7FAECBCAA5E66EA3A29A4C2:A8095AEB5B3B98EC42A121C50B6242AA
    internal Cluster(WorkspaceRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The model, as the service last gave it.</summary>
    public Models.Cluster Inner => InnerAs<Models.Cluster>();

    /// <summary>Its full Azure resource id.</summary>
    ///GENMHASH:38016DDBE39B228085790085CB65814D:93207C706163E1A793E52FEE8F00865B
    public string? Id => Inner.Id;

    /// <summary>Its name.</summary>
    ///GENMHASH:7FB0DDCA01B582C2A5BFB5EE5D308267:09B77ABFE807A61BD007142DAA8EFD6D
    public string? Name => Inner.Name;

    /// <summary>Its Azure resource type.</summary>
    ///GENMHASH:579BEDA319FB058DCCB21A52A5C4C162:3005A3B585BE6628EAF7FB0E0804B489
    public string? Type => Inner.Type;

    /// <summary>The Azure size of each machine, such as <c>STANDARD_NC6</c>.</summary>
    ///GENMHASH:3546FDF1C27CE5207DE51DED083C989E:5CB286855F35C1C511D9D54E3AB99413
    public string? VmSize => Inner.Properties?.VmSize;

    /// <summary>Low-priority nodes cost less, but Azure may take them back.</summary>
    ///GENMHASH:419CF5E44B6A46130AB4600275EC9658:ED8F85CC32EE37401094FF73895CF1B1
    public Models.VmPriority? VmPriority => Inner.Properties?.VmPriority;

    /// <summary>How a cluster is sized: by hand or by demand, never both.</summary>
    ///GENMHASH:C62E3C55DC6C921E73D39FD9CD73FD83:41DACF626FDCFDC5790D33AFC5075E25
    public Models.ScaleSettings? ScaleSettings => Inner.Properties?.ScaleSettings;

    /// <summary>What a cluster's machines boot.</summary>
    ///GENMHASH:209786B4B4C5742F92E21D935DDB27A9:9B224A3B162D2FD0EE001FB37EF475F3
    public Models.VirtualMachineConfiguration? VirtualMachineConfiguration =>
        Inner.Properties?.VirtualMachineConfiguration;

    /// <summary>What each node does before it takes jobs.</summary>
    ///GENMHASH:E72505834432CA7854EBCDDF2DD97751:F2A48CD367025D311EB62042AC69F5CD
    public Models.NodeSetup? NodeSetup => Inner.Properties?.NodeSetup;

    /// <summary>The administrator of each machine. Give a key, a password or both.</summary>
    ///GENMHASH:BD8A98687FF943DA9F8B65F13991FD4A:B905043ED49424444DDE4258F1D4475D
    public Models.UserAccountSettings? UserAccountSettings => Inner.Properties?.UserAccountSettings;

    /// <summary>The virtual network subnet to join.</summary>
    ///GENMHASH:D4D47BC24186A7D22D8976616EC27C27:A21BA3A9444330DD766BCF32A4EE0C53
    public Models.ResourceId? Subnet => Inner.Properties?.Subnet;

    /// <summary>When it was created.</summary>
    ///GENMHASH:49C0A354E58226428DBF69ADEBFF3172:0A04E24741E8864A907872FA1B3256A4
    public DateTimeOffset? CreationTime => Inner.Properties?.CreationTime;

    /// <summary>How far Azure has come in setting it up.</summary>
    ///GENMHASH:D4E6E72218D27AA53C1C372A338DD332:DDAC106E8B803EE1A0D1181F45639D82
    public Models.ProvisioningState? ProvisioningState => Inner.Properties?.ProvisioningState;

    /// <summary>When the provisioning state last changed.</summary>
    ///GENMHASH:4ACBFDF9B9F4FF97D53F080258D6B293:E39A09FC4953125C8AA947A05CF32870
    public DateTimeOffset? ProvisioningStateTransitionTime => Inner.Properties?.ProvisioningStateTransitionTime;

    /// <summary>Whether nodes are being added or removed.</summary>
    ///GENMHASH:AD48BD7F78C2AB7CD90183795DB983F4:013CF7CC924CD00435C91252201F8827
    public Models.AllocationState? AllocationState => Inner.Properties?.AllocationState;

    /// <summary>When the allocation state last changed.</summary>
    ///GENMHASH:EC810706A447120B16BDF703B5B8B5AE:5FB782C9A98A580C240D4D2DB29168AE
    public DateTimeOffset? AllocationStateTransitionTime => Inner.Properties?.AllocationStateTransitionTime;

    /// <summary>What went wrong, if anything.</summary>
    ///GENMHASH:C376CCBCFA4D0F03DE3D52FDEED1D724:534BC54D3D4FA33816CADC73E579A07E
    public IList<Models.BatchAIError>? Errors => Inner.Properties?.Errors;

    /// <summary>How many nodes it has now.</summary>
    ///GENMHASH:C18F3B110627445A9862CF263DB852BE:1AF4814E92A66AB8A59DBC35F0AB38BA
    public long? CurrentNodeCount => Inner.Properties?.CurrentNodeCount;

    /// <summary>How many of a cluster's nodes are in each state.</summary>
    ///GENMHASH:E7D2502F032AA96336CEFB8B8CA04945:DE7D45D5DAADD462BF414BC97897DB5C
    public Models.NodeStateCounts? NodeStateCounts => Inner.Properties?.NodeStateCounts;

    /// <summary>Reads the resource again, and returns it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:4DCE87F7B8960AA6586A8CD468DA8328:01BBCC7F00A89E6A2C2697511251B66E
    public async Task<Cluster> RefreshAsync(CancellationToken cancellationToken = default)
    {
        var fresh = await GetAsync(cancellationToken).ConfigureAwait(false);
        return ResourceUpdated<Cluster>(fresh.Inner);
    }
}
