using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>One training run on a cluster.</summary>
public sealed partial class Job : JobRef
{
    ///GENMHASH:BBCBE6EC740A96C44043986520D515D8:A8095AEB5B3B98EC42A121C50B6242AA
    internal Job(ExperimentRef parent, object?[] key)
        : base(parent, key)
    {
    }

    /// <summary>The model, as the service last gave it.</summary>
    public Models.Job Inner => InnerAs<Models.Job>();

    /// <summary>Its full Azure resource id.</summary>
    ///GENMHASH:38016DDBE39B228085790085CB65814D:93207C706163E1A793E52FEE8F00865B
    public string? Id => Inner.Id;

    /// <summary>Its name.</summary>
    ///GENMHASH:7FB0DDCA01B582C2A5BFB5EE5D308267:09B77ABFE807A61BD007142DAA8EFD6D
    public string? Name => Inner.Name;

    /// <summary>Its Azure resource type.</summary>
    ///GENMHASH:579BEDA319FB058DCCB21A52A5C4C162:3005A3B585BE6628EAF7FB0E0804B489
    public string? Type => Inner.Type;

    /// <summary>Its rank among the jobs that wait for the same cluster.</summary>
    ///GENMHASH:E42DC5855E643D878F0EB4834D0B92E9:01ABD9B146EB72CA73CB4E8EF9943895
    public Models.JobPriority? SchedulingPriority => Inner.Properties?.SchedulingPriority;

    /// <summary>The cluster that runs the job.</summary>
    ///GENMHASH:EEFBBE72694D8D6D1B869CA5F59DDB08:7E558C134B2D85A59E9D66DF5F100148
    public Models.ResourceId? Cluster => Inner.Properties?.Cluster;

    /// <summary>The storage to mount on each node.</summary>
    ///GENMHASH:CDC1B04751D6317D3BFB5D185610A47C:F9E392ABF8260443275A6AFDE40CECDF
    public Models.MountVolumes? MountVolumes => Inner.Properties?.MountVolumes;

    /// <summary>How many nodes the job takes.</summary>
    ///GENMHASH:95FB162530493E6F28AF688263FD24CC:7D02A4B31F354FFD5B6B9ED966D2BD7E
    public long? NodeCount => Inner.Properties?.NodeCount;

    /// <summary>The container that a job runs in.</summary>
    ///GENMHASH:0E41B1F964C30E1A4B97707620C1CF8A:9ED7F2D70F31BAC95745DD0374AD00B4
    public Models.ContainerSettings? ContainerSettings => Inner.Properties?.ContainerSettings;

    /// <summary>The framework that a job uses.</summary>
    ///GENMHASH:88ADC8C7B189892EFB0F38A9C66D2251:8654F9C4FEBED61CD09D849793FC1A53
    public Models.ToolType? ToolType => Inner.Properties?.ToolType;

    /// <summary>How to run a Cognitive Toolkit (CNTK) job.</summary>
    ///GENMHASH:2F45F435799A1A9723989F9BEF6ABAC3:9AB1B8E82EF6114DB6AE6245FBD4B76F
    public Models.CNTKsettings? CntkSettings => Inner.Properties?.CntkSettings;

    /// <summary>How to run a PyTorch job.</summary>
    ///GENMHASH:4317E37ED35CEF27A801EE2C7A799E1D:5FE8FD6ABDF5A9E817EEF1C40047D8ED
    public Models.PyTorchSettings? PyTorchSettings => Inner.Properties?.PyTorchSettings;

    /// <summary>How to run a TensorFlow job.</summary>
    ///GENMHASH:05919CD1ADCD2941EAAAD13BD3F342FB:88F9323D754B1FCCF1465D1D49BC4FFC
    public Models.TensorFlowSettings? TensorFlowSettings => Inner.Properties?.TensorFlowSettings;

    /// <summary>How to run a Caffe job.</summary>
    ///GENMHASH:859FEF96E3280AB2ED2106D2A7AE4296:2228DA6E6153F7022FC14F4630473E35
    public Models.CaffeSettings? CaffeSettings => Inner.Properties?.CaffeSettings;

    /// <summary>How to run a Caffe2 job.</summary>
    ///GENMHASH:7AE877BF78000860E86FD6239AF4D731:903AE7D22BDE794D22BAEE98752E4390
    public Models.Caffe2Settings? Caffe2Settings => Inner.Properties?.Caffe2Settings;

    /// <summary>How to run a Chainer job.</summary>
    ///GENMHASH:B60AE14B1773948A1AEDCF0B3DC312CC:BF0C2EA0D220BE7B6465C876DEB6DFBB
    public Models.ChainerSettings? ChainerSettings => Inner.Properties?.ChainerSettings;

    /// <summary>How to run a job that is a plain command.</summary>
    ///GENMHASH:91BF6234EC1F4A3BF6F179808A06FD81:C38D7F211ADCAC40CB45F75F3258172A
    public Models.CustomToolkitSettings? CustomToolkitSettings => Inner.Properties?.CustomToolkitSettings;

    /// <summary>How to run a command under MPI.</summary>
    ///GENMHASH:3DBE56E0DFB6218C76D02950C5C7E88C:AFDBB2BAAC32ED13EA9D4CA3D7AFD45E
    public Models.CustomMpiSettings? CustomMpiSettings => Inner.Properties?.CustomMpiSettings;

    /// <summary>How to run a Horovod job.</summary>
    ///GENMHASH:8CCA1FE566EBE7F21E37021911BEC34D:B5BB19A0FCB6C1B01342A29FF784692E
    public Models.HorovodSettings? HorovodSettings => Inner.Properties?.HorovodSettings;

    /// <summary>A step that runs on each node before the job.</summary>
    ///GENMHASH:36F1D93A0FCFF6F2E4E012A91654E523:16449BFB20A2EE66D047F44D5657A69A
    public Models.JobPreparation? JobPreparation => Inner.Properties?.JobPreparation;

    /// <summary>The part of each output path that the service adds.</summary>
    ///GENMHASH:8D620A2CBBE8224DAC9DC34D119F1906:2A0389E227333C5587685228894BAC66
    public string? JobOutputDirectoryPathSegment => Inner.Properties?.JobOutputDirectoryPathSegment;

    /// <summary>The directory under which standard output and error are kept.</summary>
    ///GENMHASH:4C23A6AAA285EAA7EB2C2B2F0F681BCA:45C07A3B79E0BD40259BB3B53EEFE807
    public string? StdOutErrPathPrefix => Inner.Properties?.StdOutErrPathPrefix;

    /// <summary>Where the job reads its data.</summary>
    ///GENMHASH:2C571D010B87291C06D4FAE523FBE5F1:9D89F0FBCC3D189E91B74DE5E9D9F46A
    public IList<Models.InputDirectory>? InputDirectories => Inner.Properties?.InputDirectories;

    /// <summary>Where the job writes its results.</summary>
    ///GENMHASH:9C344D603EFE061760160D2F98CAB957:E354BCD7D0EF68E5CB4E4CF32ED582C3
    public IList<Models.OutputDirectory>? OutputDirectories => Inner.Properties?.OutputDirectories;

    /// <summary>Variables to set for the command.</summary>
    ///GENMHASH:749A6B7318F16C95CABA3804EB6D6C36:7E6F9DC688697098C9E706DE9DEF67F9
    public IList<Models.EnvironmentVariable>? EnvironmentVariables => Inner.Properties?.EnvironmentVariables;

    /// <summary>Variables whose values the service never gives back.</summary>
    ///GENMHASH:C45F6839AA39D16B105EFE8BA1A07649:B313B2CFFAEC26DC718B4F63F9630C49
    public IList<Models.EnvironmentVariableWithSecretValue>? Secrets => Inner.Properties?.Secrets;

    /// <summary>Limits on the job.</summary>
    ///GENMHASH:29587453123BD986B03CF97E4C16BA1B:AC2D0FD559CCF6386641FD69BE6EFC1F
    public Models.JobPropertiesConstraints? Constraints => Inner.Properties?.Constraints;

    /// <summary>When it was created.</summary>
    ///GENMHASH:49C0A354E58226428DBF69ADEBFF3172:0A04E24741E8864A907872FA1B3256A4
    public DateTimeOffset? CreationTime => Inner.Properties?.CreationTime;

    /// <summary>How far Azure has come in setting it up.</summary>
    ///GENMHASH:D4E6E72218D27AA53C1C372A338DD332:DDAC106E8B803EE1A0D1181F45639D82
    public Models.ProvisioningState? ProvisioningState => Inner.Properties?.ProvisioningState;

    /// <summary>When the provisioning state last changed.</summary>
    ///GENMHASH:4ACBFDF9B9F4FF97D53F080258D6B293:E39A09FC4953125C8AA947A05CF32870
    public DateTimeOffset? ProvisioningStateTransitionTime => Inner.Properties?.ProvisioningStateTransitionTime;

    /// <summary>How far the job has come.</summary>
    ///GENMHASH:CB884F6E91E97FE47F158B89607A6095:A52A3ED2C70E7A663195DD33CB3C4F78
    public Models.ExecutionState? ExecutionState => Inner.Properties?.ExecutionState;

    /// <summary>When the execution state last changed.</summary>
    ///GENMHASH:4763F7F4921D61850540A7C5FAF5FA2D:CE3DB6D84F2EA64128FB419D0ACBF84E
    public DateTimeOffset? ExecutionStateTransitionTime => Inner.Properties?.ExecutionStateTransitionTime;

    /// <summary>How its run went.</summary>
    ///GENMHASH:0B319EE11AECEEB8AB64EB06A7BDDC84:7B0FBC8A6F22447B7ECB57C392867B29
    public Models.JobPropertiesExecutionInfo? ExecutionInfo => Inner.Properties?.ExecutionInfo;

    /// <summary>Reads the resource again, and returns it.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:2AA995733FD779DBA1EBB7F4F0A555E2:29BD2C0747AC54C61FB4CBB410775600
    public async Task<Job> RefreshAsync(CancellationToken cancellationToken = default)
    {
        var fresh = await GetAsync(cancellationToken).ConfigureAwait(false);
        return ResourceUpdated<Job>(fresh.Inner);
    }
}
