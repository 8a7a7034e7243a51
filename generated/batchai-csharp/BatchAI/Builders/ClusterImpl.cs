using BatchAI.Runtime;
using ClusterCreateParameters = BatchAI.Models.ClusterCreateParameters;

namespace BatchAI.Builders;

/// <summary><c>WithVmSize</c> comes next.</summary>
public partial interface IClusterNeedsVmSize
{
    /// <summary>The Azure size of each machine, such as <c>STANDARD_NC6</c>.</summary>
    IClusterNeedsUserAccountSettings WithVmSize(string value);
}

/// <summary><c>WithUserAccountSettings</c> comes next.</summary>
public partial interface IClusterNeedsUserAccountSettings
{
    /// <summary>The administrator of each machine. Give a key, a password or both.</summary>
    ClusterImpl WithUserAccountSettings(Models.UserAccountSettings value);

    /// <summary>
    /// The administrator of each machine. Give a key, a password or both. Starts its definition; <c>Attach</c>
    /// comes back here.
    /// </summary>
    IUserAccountSettingsNeedsAdminUserName<ClusterImpl> DefineUserAccountSettings();

    /// <summary>The login name.</summary>
    ClusterImpl WithUserName(string value);
}

/// <summary>Defines a resource, which <c>CreateAsync</c> sends.</summary>
public sealed partial class ClusterImpl :
    Builder<ClusterCreateParameters, Resources.WorkspaceRef>,
    IClusterNeedsVmSize,
    IClusterNeedsUserAccountSettings
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:8A0004AAAD95FB4C030E295C99178013:561DCC79575FC3F7262F7195E8AB4D7B
    public ClusterImpl(ClusterCreateParameters inner, Resources.WorkspaceRef parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [
            new("WithVmSize", ["properties", "vmSize"]),
            new("WithUserAccountSettings", ["properties", "userAccountSettings"]),
        ];

    /// <summary>The Azure size of each machine, such as <c>STANDARD_NC6</c>.</summary>
    ///GENMHASH:5D91345C96FD0E0740AAA3168C916E40:AC76E69F60AD6EE3F9C68F20BA06AC52
    public ClusterImpl WithVmSize(string value)
    {
        _draft.Set(["properties", "vmSize"], value);
        return this;
    }

    /// <summary>Low-priority nodes cost less, but Azure may take them back.</summary>
    ///GENMHASH:C3690D9080F40009C3BC35F8AED09E74:94821B85B1779B7E495D5FEDB578676D
    public ClusterImpl WithVmPriority(Models.VmPriority value)
    {
        _draft.Set(["properties", "vmPriority"], value);
        return this;
    }

    /// <summary>How a cluster is sized: by hand or by demand, never both.</summary>
    ///GENMHASH:4E5BF206A6009F8CF96D56D3F62C6DA4:E81196D88EAC7D279EF0EFB457CAAB47
    public ClusterImpl WithScaleSettings(Models.ScaleSettings value)
    {
        _draft.Set(["properties", "scaleSettings"], value);
        return this;
    }

    /// <summary>
    /// How a cluster is sized: by hand or by demand, never both. Starts its definition; <c>Attach</c> comes back
    /// here.
    /// </summary>
    ///GENMHASH:0C1AC11D1DAED41E9DB7C82E16121DEB:3D1B8DA9448238ADA1E4E8C92C4BDB5F
    public ScaleSettingsImpl<ClusterImpl> DefineScaleSettings()
    {
        var child = new ScaleSettingsImpl<ClusterImpl>(new(), this);
        _draft.Define(["properties", "scaleSettings"], child._draft);
        return child;
    }

    /// <summary>What a cluster's machines boot.</summary>
    ///GENMHASH:78C52444F057174DD610C0A2A803098D:8B17BED1F41B49AFB5D340BD55AD55E0
    public ClusterImpl WithVirtualMachineConfiguration(Models.VirtualMachineConfiguration value)
    {
        _draft.Set(["properties", "virtualMachineConfiguration"], value);
        return this;
    }

    /// <summary>What a cluster's machines boot. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:C00F8173B4F17C9C858C2D3DDCCE238F:66D1141B4D972CBA8249F2C40ED78661
    public VirtualMachineConfigurationImpl DefineVirtualMachineConfiguration()
    {
        var child = new VirtualMachineConfigurationImpl(new(), this);
        _draft.Define(["properties", "virtualMachineConfiguration"], child._draft);
        return child;
    }

    /// <summary>What each node does before it takes jobs.</summary>
    ///GENMHASH:00895CD9FB164FF994B5147E4B4C6264:949CECB4403A7F0916C91F512AC7A710
    public ClusterImpl WithNodeSetup(Models.NodeSetup value)
    {
        _draft.Set(["properties", "nodeSetup"], value);
        return this;
    }

    /// <summary>What each node does before it takes jobs. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:FEA4322ECC1EEABB0AFBE60D80DC8AF6:E6E9DCC90C396277BDB133B65D1579F4
    public NodeSetupImpl DefineNodeSetup()
    {
        var child = new NodeSetupImpl(new(), this);
        _draft.Define(["properties", "nodeSetup"], child._draft);
        return child;
    }

    /// <summary>The administrator of each machine. Give a key, a password or both.</summary>
    ///GENMHASH:E3D7145D8F4B7F387E6D2B1A38BE3528:1F5EC932451D475C4415D2874FC1B067
    public ClusterImpl WithUserAccountSettings(Models.UserAccountSettings value)
    {
        _draft.Set(["properties", "userAccountSettings"], value);
        return this;
    }

    /// <summary>
    /// The administrator of each machine. Give a key, a password or both. Starts its definition; <c>Attach</c>
    /// comes back here.
    /// </summary>
    ///GENMHASH:93022CC25987618875D59CAD5360C9F3:C7D32D46F92A4174FFDB5E62E98FFB6A
    public IUserAccountSettingsNeedsAdminUserName<ClusterImpl> DefineUserAccountSettings()
    {
        var child = new UserAccountSettingsImpl<ClusterImpl>(new(), this);
        _draft.Define(["properties", "userAccountSettings"], child._draft);
        return child;
    }

    /// <summary>The virtual network subnet to join.</summary>
    ///GENMHASH:D37CF33D630AC942B6634716CD12D083:239136F49C49304E6089EB6628CAFAB4
    public ClusterImpl WithSubnet(Models.ResourceId value)
    {
        _draft.Set(["properties", "subnet"], value);
        return this;
    }

    /// <summary>The virtual network subnet to join. Takes the id.</summary>
    ///GENMHASH:4689C342C2BF9B36F289A4F5BC05BC2A:420681B248C860369FF542B4A2D60CFA
    public ClusterImpl WithSubnet(string id)
    {
        SetId(["properties", "subnet"], id);
        return this;
    }

    /// <summary>The virtual network subnet to join. Takes a resource's id.</summary>
    ///GENMHASH:4D6CE50BF556D77EA5982D894876B5CE:789F94FA68AE2E8D70FCFFAA1CE2C026
    public ClusterImpl WithSubnet(ReferenceBase resource)
    {
        SetId(["properties", "subnet"], IdOf(resource));
        return this;
    }

    /// <summary>The login name.</summary>
    ///GENMHASH:61BC61A8EE61AC8264C0366D52E0EAD0:56194630E904F4D8E8A9DAEBD997B7BF
    public ClusterImpl WithUserName(string value)
    {
        _draft.Set(["properties", "userAccountSettings", "adminUserName"], value);
        return this;
    }

    /// <summary>The password to accept.</summary>
    ///GENMHASH:94D5796DF05FB5B62CBFE00EF47E7D32:655E5A44C1DE30D67923977ECF48B7C9
    public ClusterImpl WithPassword(string value)
    {
        _draft.Set(["properties", "userAccountSettings", "adminUserPassword"], value);
        return this;
    }

    /// <summary>The public key to accept.</summary>
    ///GENMHASH:88A0A548CF320C575020A3C6075ED8EE:AB243BE89265741B1FFD335AEB581D2B
    public ClusterImpl WithSshPublicKey(string value)
    {
        _draft.Set(["properties", "userAccountSettings", "adminUserSshPublicKey"], value);
        return this;
    }

    /// <summary>A cluster size that follows demand.</summary>
    ///GENMHASH:585FE495A3E7827A7A5C39773EC4F80D:C891B006450D1D166B7AD04BF22233F7
    public ClusterImpl WithAutoScale(Models.AutoScaleSettings value)
    {
        _draft.Set(["properties", "scaleSettings", "autoScale"], value);
        return this;
    }

    /// <summary>A cluster size that follows demand. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:27C6C0218ADCB144FA79A7C38C7481D6:82C473CBDD3ED6DE1B02DB15D11F5F69
    public IAutoScaleSettingsNeedsMinimumNodeCount<ClusterImpl> DefineAutoScale()
    {
        var child = new AutoScaleSettingsImpl<ClusterImpl>(new(), this);
        _draft.Define(["properties", "scaleSettings", "autoScale"], child._draft);
        return child;
    }

    /// <summary>A fixed cluster size.</summary>
    ///GENMHASH:DDD63C3F515A8157C94EF96301302BF4:7635C66C6CAF6B6420CA8D42FBCFCF89
    public ClusterImpl WithManualScale(Models.ManualScaleSettings value)
    {
        _draft.Set(["properties", "scaleSettings", "manual"], value);
        return this;
    }

    /// <summary>A fixed cluster size. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:3EDAE8BDB4541D484655209678C22C31:F4607C3FC68C5792E1AD6DF7EF351BBB
    public IManualScaleSettingsNeedsTargetNodeCount<ClusterImpl> DefineManualScale()
    {
        var child = new ManualScaleSettingsImpl<ClusterImpl>(new(), this);
        _draft.Define(["properties", "scaleSettings", "manual"], child._draft);
        return child;
    }

    /// <summary>An operating system image.</summary>
    ///GENMHASH:8D66B55956AB1233F1D8680770F21AAC:9CE72277309DD9E9F1C6CD6F8E6B3CEC
    public ClusterImpl WithVirtualMachineImage(Models.ImageReference value)
    {
        _draft.Set(["properties", "virtualMachineConfiguration", "imageReference"], value);
        return this;
    }

    /// <summary>An operating system image. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:B06A1100A572DACC80A5F70B19DDB4ED:BE98D48867CB8BAA4DA6AC6FEE8987BD
    public IImageReferenceNeedsPublisher<ClusterImpl> DefineVirtualMachineImage()
    {
        var child = new ImageReferenceImpl<ClusterImpl>(new(), this);
        _draft.Define(["properties", "virtualMachineConfiguration", "imageReference"], child._draft);
        return child;
    }

    /// <summary>A command that a node runs whenever it boots.</summary>
    ///GENMHASH:E2D59016E20B430660E87BA089DAC157:EB02BDAE5DC2A686923ADAA45EFB2A5D
    public ClusterImpl WithSetupTask(Models.SetupTask value)
    {
        _draft.Set(["properties", "nodeSetup", "setupTask"], value);
        return this;
    }

    /// <summary>A command that a node runs whenever it boots. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:31D5EEA61BB5B416C67DB8935DFDA5C5:6018936C554517F0BBF48D0DB6DEC25B
    public ISetupTaskNeedsCommandLine<ClusterImpl> DefineSetupTask()
    {
        var child = new SetupTaskImpl<ClusterImpl>(new(), this);
        _draft.Define(["properties", "nodeSetup", "setupTask"], child._draft);
        return child;
    }

    /// <summary>Shares in Azure Files.</summary>
    ///GENMHASH:E86B4F479AAF58775FA398909F4D0E07:29637DA6DA4AAD3B9CB47DD402DC429A
    public ClusterImpl WithAzureFileShares(IEnumerable<Models.AzureFileShareReference> value)
    {
        _draft.Set(["properties", "nodeSetup", "mountVolumes", "azureFileShares"], value);
        return this;
    }

    /// <summary>Shares in Azure Files. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:6D7607BA673379EF56FADD5E29F87BC4:832FE6DB35F35D563617F8241CEB1B57
    public IAzureFileShareReferenceNeedsAccountName<ClusterImpl> DefineAzureFileShare()
    {
        var child = new AzureFileShareReferenceImpl<ClusterImpl>(new(), this);
        _draft.Append(["properties", "nodeSetup", "mountVolumes", "azureFileShares"], child._draft);
        return child;
    }

    /// <summary>Blob containers.</summary>
    ///GENMHASH:203B1D098EC0A18B0F7BA6840343437F:C7E572379C97A59691F4116977C099D2
    public ClusterImpl WithAzureBlobFileSystems(IEnumerable<Models.AzureBlobFileSystemReference> value)
    {
        _draft.Set(["properties", "nodeSetup", "mountVolumes", "azureBlobFileSystems"], value);
        return this;
    }

    /// <summary>Blob containers. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:732FFC14F7E2CACF3D9977632C97DC64:B4526D9644CA017C9F436E9A3ED3F8A8
    public IAzureBlobFileSystemReferenceNeedsAccountName<ClusterImpl> DefineAzureBlobFileSystem()
    {
        var child = new AzureBlobFileSystemReferenceImpl<ClusterImpl>(new(), this);
        _draft.Append(["properties", "nodeSetup", "mountVolumes", "azureBlobFileSystems"], child._draft);
        return child;
    }

    /// <summary>Batch AI file servers.</summary>
    ///GENMHASH:3AF3F8B9AF9400CBE11F207022AC9F19:B2B8DD3C17A0EA40D6DF604B9BC0BF76
    public ClusterImpl WithFileServers(IEnumerable<Models.FileServerReference> value)
    {
        _draft.Set(["properties", "nodeSetup", "mountVolumes", "fileServers"], value);
        return this;
    }

    /// <summary>Batch AI file servers. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:5D567525F3536AC947467638FAEB99F5:79B69A868F7EDAAA5BF088EB335653A1
    public IFileServerReferenceNeedsFileServer<ClusterImpl> DefineFileServer()
    {
        var child = new FileServerReferenceImpl<ClusterImpl>(new(), this);
        _draft.Append(["properties", "nodeSetup", "mountVolumes", "fileServers"], child._draft);
        return child;
    }

    /// <summary>An Application Insights component and the key to it.</summary>
    ///GENMHASH:2C8DE84B9AFDC9C59083817955988D1F:26ACFED29935561416C66C2BBBB78679
    public ClusterImpl WithAppInsights(Models.AppInsightsReference value)
    {
        _draft.Set(["properties", "nodeSetup", "performanceCountersSettings", "appInsightsReference"], value);
        return this;
    }

    /// <summary>
    /// An Application Insights component and the key to it. Starts its definition; <c>Attach</c> comes back
    /// here.
    /// </summary>
    ///GENMHASH:0E543F9EB31BCBE13FFEE1D3CE81B2FF:94DAB6F3062BE7C0EE80507E8321B4EE
    public IAppInsightsReferenceNeedsComponent<ClusterImpl> DefineAppInsights()
    {
        var child = new AppInsightsReferenceImpl<ClusterImpl>(new(), this);
        _draft.Define(["properties", "nodeSetup", "performanceCountersSettings", "appInsightsReference"], child._draft);
        return child;
    }

    /// <summary>Sends the definition, and waits for the operation to end.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:64764AFE1B7137045B429DD7FE2B4C44:6ACC110B6A0E229E2698864AEE97B084
    public Task<Resources.Cluster> CreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.ClusterCollection(Parent).CreateAsync(
            TargetKey<string>(2),
            body: _draft.Whole<Models.ClusterCreateParameters>(),
            cancellationToken: cancellationToken);

    /// <summary>Sends the definition, and gives a poller.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:B76645A9DAA33BD9D961692CF890AFE5:2D429ACDF57E498DEAC3D22A33FAA097
    public Task<Poller<Resources.Cluster>> BeginCreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.ClusterCollection(Parent).BeginCreateAsync(
            TargetKey<string>(2),
            body: _draft.Whole<Models.ClusterCreateParameters>(),
            cancellationToken: cancellationToken);

    ///GENMHASH:CA0CAB9E53852D5A41BC812C6BC30AB1:5D0CF56D956852AF66CFB700B5A5979B
    IClusterNeedsUserAccountSettings IClusterNeedsVmSize.WithVmSize(string value) => WithVmSize(value);
}
