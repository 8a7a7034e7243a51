using BatchAI.Runtime;
using JobCreateParameters = BatchAI.Models.JobCreateParameters;

namespace BatchAI.Builders;

/// <summary><c>WithCluster</c> comes next.</summary>
public partial interface IBatchAIJobNeedsCluster
{
    /// <summary>The cluster that runs the job.</summary>
    IBatchAIJobNeedsNodeCount WithCluster(Models.ResourceId value);

    /// <summary>The cluster that runs the job. Takes the id.</summary>
    IBatchAIJobNeedsNodeCount WithCluster(string id);

    /// <summary>The cluster that runs the job. Takes a resource's id.</summary>
    IBatchAIJobNeedsNodeCount WithCluster(ReferenceBase resource);
}

/// <summary><c>WithNodeCount</c> comes next.</summary>
public partial interface IBatchAIJobNeedsNodeCount
{
    /// <summary>How many nodes the job takes.</summary>
    IBatchAIJobNeedsStdOutErrPathPrefix WithNodeCount(long value);
}

/// <summary><c>WithStdOutErrPathPrefix</c> comes next.</summary>
public partial interface IBatchAIJobNeedsStdOutErrPathPrefix
{
    /// <summary>The directory under which standard output and error are kept.</summary>
    BatchAIJobImpl WithStdOutErrPathPrefix(string value);
}

/// <summary>Defines a resource, which <c>CreateAsync</c> sends.</summary>
public sealed partial class BatchAIJobImpl :
    Builder<JobCreateParameters, Resources.ExperimentRef>,
    IBatchAIJobNeedsCluster,
    IBatchAIJobNeedsNodeCount,
    IBatchAIJobNeedsStdOutErrPathPrefix
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:790E73AF375617994D11DFA4C0503B3A:561DCC79575FC3F7262F7195E8AB4D7B
    public BatchAIJobImpl(JobCreateParameters inner, Resources.ExperimentRef parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [
            new("WithCluster", ["properties", "cluster"]),
            new("WithNodeCount", ["properties", "nodeCount"]),
            new("WithStdOutErrPathPrefix", ["properties", "stdOutErrPathPrefix"]),
        ];

    /// <summary>Its rank among the jobs that wait for the same cluster.</summary>
    ///GENMHASH:BE5BB5C6606A655724294B7A4B1857F2:11CA41D79DEC1F9A2AEABB71D4F540DA
    public BatchAIJobImpl WithSchedulingPriority(Models.JobPriority value)
    {
        _draft.Set(["properties", "schedulingPriority"], value);
        return this;
    }

    /// <summary>The cluster that runs the job.</summary>
    ///GENMHASH:02D1B93B35C64BD3172DFE74030BDC73:22927981E3F7DBB450F8693CB462155D
    public BatchAIJobImpl WithCluster(Models.ResourceId value)
    {
        _draft.Set(["properties", "cluster"], value);
        return this;
    }

    /// <summary>The cluster that runs the job. Takes the id.</summary>
    ///GENMHASH:A765B9554E6E90E3DECF1CB8BD0CC710:000116611E4CB1213EA8CA2B46C5C33A
    public BatchAIJobImpl WithCluster(string id)
    {
        SetId(["properties", "cluster"], id);
        return this;
    }

    /// <summary>The cluster that runs the job. Takes a resource's id.</summary>
    ///GENMHASH:70F526238A255813EC7459A27737609B:8B98B21834B83A2D8C3D4CCFA7704A95
    public BatchAIJobImpl WithCluster(ReferenceBase resource)
    {
        SetId(["properties", "cluster"], IdOf(resource));
        return this;
    }

    /// <summary>The storage to mount on each node.</summary>
    ///GENMHASH:F5A6AD8A84AB6062404F49E29711721C:EBD00407B0532AAFDDB05F65A5816760
    public BatchAIJobImpl WithMountVolumes(Models.MountVolumes value)
    {
        _draft.Set(["properties", "mountVolumes"], value);
        return this;
    }

    /// <summary>The storage to mount on each node. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:F26978315FA0968F95D780CC136EC6FE:D50451C39AC3C490BB2DB894B52B98F9
    public MountVolumesImpl<BatchAIJobImpl> DefineMountVolumes()
    {
        var child = new MountVolumesImpl<BatchAIJobImpl>(new(), this);
        _draft.Define(["properties", "mountVolumes"], child._draft);
        return child;
    }

    /// <summary>How many nodes the job takes.</summary>
    ///GENMHASH:5D1565DC0EE7B6276686BCD4F701792E:0C63AF54153B4677FB9785B0BC891B57
    public BatchAIJobImpl WithNodeCount(long value)
    {
        _draft.Set(["properties", "nodeCount"], value);
        return this;
    }

    /// <summary>The container that a job runs in.</summary>
    ///GENMHASH:715BC985FF72F9D0C5E5087AD638128A:9A0ECD01C52B16406C4FF3259A53AF51
    public BatchAIJobImpl WithContainerSettings(Models.ContainerSettings value)
    {
        _draft.Set(["properties", "containerSettings"], value);
        return this;
    }

    /// <summary>The container that a job runs in. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:BC4600540A6B9E4F17EA50002EF1C18E:FDDC1642B82172549AF24652D2380476
    public IContainerSettingsNeedsImageSourceRegistry DefineContainerSettings()
    {
        var child = new ContainerSettingsImpl(new(), this);
        _draft.Define(["properties", "containerSettings"], child._draft);
        return child;
    }

    /// <summary>How to run a Cognitive Toolkit (CNTK) job.</summary>
    ///GENMHASH:252ADE9F87BBF68783DAEC01418578CD:AD164F42514993977569517EAB2A0C5E
    public BatchAIJobImpl WithCognitiveToolkit(Models.CNTKsettings value)
    {
        _draft.Set(["properties", "cntkSettings"], value);
        return this;
    }

    /// <summary>How to run a Cognitive Toolkit (CNTK) job. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:A870A07D1B18EC519E358270DC3AA1C0:4E663C1612789F994F81F8DDB5E3B553
    public CognitiveToolkitImpl DefineCognitiveToolkit()
    {
        var child = new CognitiveToolkitImpl(new(), this);
        _draft.Define(["properties", "cntkSettings"], child._draft);
        return child;
    }

    /// <summary>How to run a PyTorch job.</summary>
    ///GENMHASH:0ACFE1C0B046229EA4D1CDC2B65E27AF:A46C9891DDA9D4C5420468BE2EABEC0D
    public BatchAIJobImpl WithPyTorch(Models.PyTorchSettings value)
    {
        _draft.Set(["properties", "pyTorchSettings"], value);
        return this;
    }

    /// <summary>How to run a PyTorch job. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:6C2F3EC7D88AB87D7893250AD66F547E:6F3831622F4EDEDEB927F84894CA9E4A
    public IPyTorchNeedsPythonScriptFilePath DefinePyTorch()
    {
        var child = new PyTorchImpl(new(), this);
        _draft.Define(["properties", "pyTorchSettings"], child._draft);
        return child;
    }

    /// <summary>How to run a TensorFlow job.</summary>
    ///GENMHASH:4FDE57C8A3C07AE9F8A36DE85F19938C:E9BC4873ECC0D08B00B2D25954DEE5C4
    public BatchAIJobImpl WithTensorFlow(Models.TensorFlowSettings value)
    {
        _draft.Set(["properties", "tensorFlowSettings"], value);
        return this;
    }

    /// <summary>How to run a TensorFlow job. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:673774FE8CB8C7D0BEEAF1D6CFCDD811:481133D381E489D121D0C15A23AF54F8
    public ITensorFlowNeedsPythonScriptFilePath DefineTensorFlow()
    {
        var child = new TensorFlowImpl(new(), this);
        _draft.Define(["properties", "tensorFlowSettings"], child._draft);
        return child;
    }

    /// <summary>How to run a Caffe job.</summary>
    ///GENMHASH:B1F802CD76BEC277C768EA8465227247:EB7D7753707952A7A0E9192BF4B24597
    public BatchAIJobImpl WithCaffe(Models.CaffeSettings value)
    {
        _draft.Set(["properties", "caffeSettings"], value);
        return this;
    }

    /// <summary>How to run a Caffe job. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:B2C195DD2A65080350269C0FD05C7D21:0EF7CF8B9E072C82763B27F480C4F9C8
    public CaffeImpl DefineCaffe()
    {
        var child = new CaffeImpl(new(), this);
        _draft.Define(["properties", "caffeSettings"], child._draft);
        return child;
    }

    /// <summary>How to run a Caffe2 job.</summary>
    ///GENMHASH:340E013FBD33BB7850688E1E61CBE06B:6450E2B56DD3FF3F25542A3527BFAA90
    public BatchAIJobImpl WithCaffe2(Models.Caffe2Settings value)
    {
        _draft.Set(["properties", "caffe2Settings"], value);
        return this;
    }

    /// <summary>How to run a Caffe2 job. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:87DD4E0B55B0EF3258B2DF604279EBB1:65C5C01559D7D31C68C6C9437A9726CE
    public ICaffe2NeedsPythonScriptFilePath DefineCaffe2()
    {
        var child = new Caffe2Impl(new(), this);
        _draft.Define(["properties", "caffe2Settings"], child._draft);
        return child;
    }

    /// <summary>How to run a Chainer job.</summary>
    ///GENMHASH:E7F556044662D358F5956D02E25CF289:BC13649C2AF6E0F4911ACB9E714DF3F2
    public BatchAIJobImpl WithChainer(Models.ChainerSettings value)
    {
        _draft.Set(["properties", "chainerSettings"], value);
        return this;
    }

    /// <summary>How to run a Chainer job. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:0248D7C377EFB06DF3BF7628129B1F0E:7C7289CD8CC3A266381ABDC11A6F672C
    public IChainerNeedsPythonScriptFilePath DefineChainer()
    {
        var child = new ChainerImpl(new(), this);
        _draft.Define(["properties", "chainerSettings"], child._draft);
        return child;
    }

    /// <summary>How to run a job that is a plain command.</summary>
    ///GENMHASH:7A1449740A610176F73A7F747EA799A9:8B5D6929DC9228B2CF933203D73BB43A
    public BatchAIJobImpl WithCustomToolkit(Models.CustomToolkitSettings value)
    {
        _draft.Set(["properties", "customToolkitSettings"], value);
        return this;
    }

    /// <summary>How to run a job that is a plain command. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:8E81C65DED01E35E321AAE550AF8206F:9252CB4331CC6F96FFD95ED1BF5F3794
    public CustomToolkitImpl DefineCustomToolkit()
    {
        var child = new CustomToolkitImpl(new(), this);
        _draft.Define(["properties", "customToolkitSettings"], child._draft);
        return child;
    }

    /// <summary>How to run a command under MPI.</summary>
    ///GENMHASH:A4C0859C35223132CFAE70461AB0BBFC:582FA07296E7D4586D04C8AE4CE26B4B
    public BatchAIJobImpl WithCustomMpi(Models.CustomMpiSettings value)
    {
        _draft.Set(["properties", "customMpiSettings"], value);
        return this;
    }

    /// <summary>How to run a command under MPI. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:2E96726691ED2654E4B0A34DE0577CF6:16E1B9D097FDB321D83782F2869D984B
    public ICustomMpiNeedsCommandLine DefineCustomMpi()
    {
        var child = new CustomMpiImpl(new(), this);
        _draft.Define(["properties", "customMpiSettings"], child._draft);
        return child;
    }

    /// <summary>How to run a Horovod job.</summary>
    ///GENMHASH:2B772E71509187D4D8E6047CA59084DA:5AF7C5D857B70DF1981EFA63E3E2A065
    public BatchAIJobImpl WithHorovod(Models.HorovodSettings value)
    {
        _draft.Set(["properties", "horovodSettings"], value);
        return this;
    }

    /// <summary>How to run a Horovod job. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:2D5EBF8A171E67FBD23AADFE78A32F38:25D48BCCE212A8013786F78972269080
    public IHorovodNeedsPythonScriptFilePath DefineHorovod()
    {
        var child = new HorovodImpl(new(), this);
        _draft.Define(["properties", "horovodSettings"], child._draft);
        return child;
    }

    /// <summary>A step that runs on each node before the job.</summary>
    ///GENMHASH:7F3298AD757E62BFD08ECE28E2803D2E:6978C258A4FA46560A386FA749D84B06
    public BatchAIJobImpl WithJobPreparation(Models.JobPreparation value)
    {
        _draft.Set(["properties", "jobPreparation"], value);
        return this;
    }

    /// <summary>A step that runs on each node before the job. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:2AC8E4224F39F7A85D91E7F6ED0F2976:3D9E869CDACEEDD0E768D8B1FAEF96BC
    public IJobPreparationNeedsCommandLine DefineJobPreparation()
    {
        var child = new JobPreparationImpl(new(), this);
        _draft.Define(["properties", "jobPreparation"], child._draft);
        return child;
    }

    /// <summary>The directory under which standard output and error are kept.</summary>
    ///GENMHASH:4C8C81AC76F468DDDF73D60F0D785634:C0B6A1D2D038BA98F4ABBDE0D84C1A55
    public BatchAIJobImpl WithStdOutErrPathPrefix(string value)
    {
        _draft.Set(["properties", "stdOutErrPathPrefix"], value);
        return this;
    }

    /// <summary>Where the job reads its data.</summary>
    ///GENMHASH:1080A4038CD500B5F054ACFA29BFB9D4:E57CB3352E0B61ED27017872CD3A92A9
    public BatchAIJobImpl WithInputDirectories(IEnumerable<Models.InputDirectory> value)
    {
        _draft.Set(["properties", "inputDirectories"], value);
        return this;
    }

    /// <summary>Where the job reads its data. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:5592C1B30A45630A9D051A091EE65F64:48F82CFCD17CFEC800E4F93F28D74E7B
    public IInputDirectoryNeedsId DefineInputDirectory()
    {
        var child = new InputDirectoryImpl(new(), this);
        _draft.Append(["properties", "inputDirectories"], child._draft);
        return child;
    }

    /// <summary>Where the job writes its results.</summary>
    ///GENMHASH:C295F9E4FE3C16FAED969A077BE04056:9C95A986CA419B85D306CC6B225C391F
    public BatchAIJobImpl WithOutputDirectories(IEnumerable<Models.OutputDirectory> value)
    {
        _draft.Set(["properties", "outputDirectories"], value);
        return this;
    }

    /// <summary>Where the job writes its results. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:5EFB8682405F35462495FED990482646:F1CB56B03B05F464F2C2595C02775380
    public IOutputDirectorySettingsNeedsId DefineOutputDirectory()
    {
        var child = new OutputDirectorySettingsImpl(new(), this);
        _draft.Append(["properties", "outputDirectories"], child._draft);
        return child;
    }

    /// <summary>Variables to set for the command.</summary>
    ///GENMHASH:0F0CE8C36689DDD7FDDC39BBCBAA9AA1:AC68F9D6D02F284ECE16CD2B6F9982AB
    public BatchAIJobImpl WithEnvironmentVariables(IEnumerable<Models.EnvironmentVariable> value)
    {
        _draft.Set(["properties", "environmentVariables"], value);
        return this;
    }

    /// <summary>Variables to set for the command. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:1AD6943CC2803FEFFB7623ED6AB1BD91:4292784E25EA44A36C8B99AB526FE6FA
    public IEnvironmentVariableNeedsName<BatchAIJobImpl> DefineEnvironmentVariable()
    {
        var child = new EnvironmentVariableImpl<BatchAIJobImpl>(new(), this);
        _draft.Append(["properties", "environmentVariables"], child._draft);
        return child;
    }

    /// <summary>Variables whose values the service never gives back.</summary>
    ///GENMHASH:08220D492A1B9CED000409FA14213E8C:CD724E6D773FAD35E85F6AF97CA69E55
    public BatchAIJobImpl WithSecrets(IEnumerable<Models.EnvironmentVariableWithSecretValue> value)
    {
        _draft.Set(["properties", "secrets"], value);
        return this;
    }

    /// <summary>
    /// Variables whose values the service never gives back. Starts the definition of one more item;
    /// <c>Attach</c> comes back here.
    /// </summary>
    ///GENMHASH:B531C11FB27504E563641F0F9FA52C65:5EB3C807625910E1642ADEED4221A2FD
    public IEnvironmentVariableWithSecretValueNeedsName<BatchAIJobImpl> DefineSecret()
    {
        var child = new EnvironmentVariableWithSecretValueImpl<BatchAIJobImpl>(new(), this);
        _draft.Append(["properties", "secrets"], child._draft);
        return child;
    }

    /// <summary>Limits on the job.</summary>
    ///GENMHASH:94A349E9AF62F97FAA3B1AAF011866E9:095DC4DC1DDE19B7F0DE28D5284CDA57
    public BatchAIJobImpl WithConstraints(Models.JobBasePropertiesConstraints value)
    {
        _draft.Set(["properties", "constraints"], value);
        return this;
    }

    /// <summary>Limits on the job. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:25B66B78E7D844E596E87BD6A0FA2DE5:55AA6FC1465CFF22E9B21181B25B500A
    public JobBasePropertiesConstraintsImpl DefineConstraints()
    {
        var child = new JobBasePropertiesConstraintsImpl(new(), this);
        _draft.Define(["properties", "constraints"], child._draft);
        return child;
    }

    /// <summary>The image's name, with its tag if any.</summary>
    ///GENMHASH:B2CB3DC23C60321C7B6A070B055B18BA:13A28E4B836BAE48FE9E0418DF044A7E
    public BatchAIJobImpl WithContainerImage(string value)
    {
        _draft.Set(["properties", "containerSettings", "imageSourceRegistry", "image"], value);
        return this;
    }

    /// <summary>A container image and where to pull it from.</summary>
    ///GENMHASH:1B3419099630DB5967774F9321F0A2AD:08E902F24B003F146AF2862201A583DA
    public BatchAIJobImpl WithContainerImageSettings(Models.ImageSourceRegistry value)
    {
        _draft.Set(["properties", "containerSettings", "imageSourceRegistry"], value);
        return this;
    }

    /// <summary>A container image and where to pull it from. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:8E98FE04CA73A6E9E4D804E14A582B37:7C015920881C5659BBED7BF2C497A2F4
    public IContainerImageSettingsNeedsImage<BatchAIJobImpl> DefineContainerImageSettings()
    {
        var child = new ContainerImageSettingsImpl<BatchAIJobImpl>(new(), this);
        _draft.Define(["properties", "containerSettings", "imageSourceRegistry"], child._draft);
        return child;
    }

    /// <summary>The command to run.</summary>
    ///GENMHASH:3D4FCEABA9C8338BC110A6E638DE2BF2:DEF1E8727B3A6FCCEE646977DCB67F4D
    public BatchAIJobImpl WithCommandLine(string value)
    {
        _draft.Set(["properties", "customToolkitSettings", "commandLine"], value);
        return this;
    }

    /// <summary>Shares in Azure Files.</summary>
    ///GENMHASH:BEFBB1FA4C751E7BAF811E3C007B2D8C:1F61BD17295AC07DD60613E2B3F9D2FF
    public BatchAIJobImpl WithAzureFileShares(IEnumerable<Models.AzureFileShareReference> value)
    {
        _draft.Set(["properties", "mountVolumes", "azureFileShares"], value);
        return this;
    }

    /// <summary>Shares in Azure Files. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:AD61EB9F6FDDE659AB4B61F99F75CBF8:312B8694425C22EEC8CD7C6701091BE3
    public IAzureFileShareReferenceNeedsAccountName<BatchAIJobImpl> DefineAzureFileShare()
    {
        var child = new AzureFileShareReferenceImpl<BatchAIJobImpl>(new(), this);
        _draft.Append(["properties", "mountVolumes", "azureFileShares"], child._draft);
        return child;
    }

    /// <summary>Blob containers.</summary>
    ///GENMHASH:91D9A85A1A54563CE5F23D99F2BBACBF:65B454756715E7EB7889E5D491DF831C
    public BatchAIJobImpl WithAzureBlobFileSystems(IEnumerable<Models.AzureBlobFileSystemReference> value)
    {
        _draft.Set(["properties", "mountVolumes", "azureBlobFileSystems"], value);
        return this;
    }

    /// <summary>Blob containers. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:56DFB2E72DB272007B1E332A974C6254:44B7EDD37BD0D84B3CEF8B4F4B4243DD
    public IAzureBlobFileSystemReferenceNeedsAccountName<BatchAIJobImpl> DefineAzureBlobFileSystem()
    {
        var child = new AzureBlobFileSystemReferenceImpl<BatchAIJobImpl>(new(), this);
        _draft.Append(["properties", "mountVolumes", "azureBlobFileSystems"], child._draft);
        return child;
    }

    /// <summary>Batch AI file servers.</summary>
    ///GENMHASH:E9BC48967470C87CDFAF44EA73CC1D94:1DB8BCE49CF2EB420690FEFE4EB7BC49
    public BatchAIJobImpl WithFileServers(IEnumerable<Models.FileServerReference> value)
    {
        _draft.Set(["properties", "mountVolumes", "fileServers"], value);
        return this;
    }

    /// <summary>Batch AI file servers. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:9BE1D8DC78486C625A9FBBD144D13F13:0A9F49F5EFB051CD976623D7DC636D71
    public IFileServerReferenceNeedsFileServer<BatchAIJobImpl> DefineFileServer()
    {
        var child = new FileServerReferenceImpl<BatchAIJobImpl>(new(), this);
        _draft.Append(["properties", "mountVolumes", "fileServers"], child._draft);
        return child;
    }

    /// <summary>Sends the definition, and waits for the operation to end.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:DBD95749BEEBBCD3718BB4FF3E067E16:E6459EE8A52C45201757F942B0E6680F
    public Task<Resources.Job> CreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.JobCollection(Parent).CreateAsync(
            TargetKey<string>(3),
            body: _draft.Whole<Models.JobCreateParameters>(),
            cancellationToken: cancellationToken);

    /// <summary>Sends the definition, and gives a poller.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:03BC76CA79E3FCCC0AC3981180C8EB3C:4CAC66B3D29FB8045E1EB88D3F4BD5F9
    public Task<Poller<Resources.Job>> BeginCreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.JobCollection(Parent).BeginCreateAsync(
            TargetKey<string>(3),
            body: _draft.Whole<Models.JobCreateParameters>(),
            cancellationToken: cancellationToken);

    ///GENMHASH:ABE5940AC951FEF2B0759D69B48A3C7F:833A676CADC90DB4B5BB3521A3832809
    IBatchAIJobNeedsNodeCount IBatchAIJobNeedsCluster.WithCluster(Models.ResourceId value) => WithCluster(value);

    ///GENMHASH:721C4984013F2412A779171377F7214E:152B3A5F198EAB77F1033DFD84BFB530
    IBatchAIJobNeedsNodeCount IBatchAIJobNeedsCluster.WithCluster(string id) => WithCluster(id);

    ///GENMHASH:5A8C5A35ABA22191CD552AC687DE93F3:D0111649758AC089F3782B6D09E2083D
    IBatchAIJobNeedsNodeCount IBatchAIJobNeedsCluster.WithCluster(ReferenceBase resource) => WithCluster(resource);

    ///GENMHASH:A52089288C211EC182C01FD7568CF266:9CFB64D26E6C30016537166AD8D32412
    IBatchAIJobNeedsStdOutErrPathPrefix IBatchAIJobNeedsNodeCount.WithNodeCount(long value) => WithNodeCount(value);
}
