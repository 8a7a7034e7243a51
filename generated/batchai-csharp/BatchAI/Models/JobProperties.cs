using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A job's settings and state.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class JobProperties : ApiModel
{
    /// <summary>Its rank among the jobs that wait for the same cluster.</summary>
    [Wire("schedulingPriority")]
    public JobPriority? SchedulingPriority { get => GetField<JobPriority?>(); set => SetField(value); }

    /// <summary>The cluster that runs the job.</summary>
    [Wire("cluster")]
    public ResourceId? Cluster { get => GetField<ResourceId?>(); set => SetField(value); }

    /// <summary>The storage to mount on each node.</summary>
    [Wire("mountVolumes")]
    public MountVolumes? MountVolumes { get => GetField<MountVolumes?>(); set => SetField(value); }

    /// <summary>How many nodes the job takes.</summary>
    [Wire("nodeCount")]
    public long? NodeCount { get => GetField<long?>(); set => SetField(value); }

    /// <summary>The container that a job runs in.</summary>
    [Wire("containerSettings")]
    public ContainerSettings? ContainerSettings { get => GetField<ContainerSettings?>(); set => SetField(value); }

    /// <summary>The framework that a job uses.</summary>
    [Wire("toolType")]
    public ToolType? ToolType { get => GetField<ToolType?>(); set => SetField(value); }

    /// <summary>How to run a Cognitive Toolkit (CNTK) job.</summary>
    [Wire("cntkSettings")]
    public CNTKsettings? CntkSettings { get => GetField<CNTKsettings?>(); set => SetField(value); }

    /// <summary>How to run a PyTorch job.</summary>
    [Wire("pyTorchSettings")]
    public PyTorchSettings? PyTorchSettings { get => GetField<PyTorchSettings?>(); set => SetField(value); }

    /// <summary>How to run a TensorFlow job.</summary>
    [Wire("tensorFlowSettings")]
    public TensorFlowSettings? TensorFlowSettings { get => GetField<TensorFlowSettings?>(); set => SetField(value); }

    /// <summary>How to run a Caffe job.</summary>
    [Wire("caffeSettings")]
    public CaffeSettings? CaffeSettings { get => GetField<CaffeSettings?>(); set => SetField(value); }

    /// <summary>How to run a Caffe2 job.</summary>
    [Wire("caffe2Settings")]
    public Caffe2Settings? Caffe2Settings { get => GetField<Caffe2Settings?>(); set => SetField(value); }

    /// <summary>How to run a Chainer job.</summary>
    [Wire("chainerSettings")]
    public ChainerSettings? ChainerSettings { get => GetField<ChainerSettings?>(); set => SetField(value); }

    /// <summary>How to run a job that is a plain command.</summary>
    [Wire("customToolkitSettings")]
    public CustomToolkitSettings? CustomToolkitSettings
    {
        get => GetField<CustomToolkitSettings?>();
        set => SetField(value);
    }

    /// <summary>How to run a command under MPI.</summary>
    [Wire("customMpiSettings")]
    public CustomMpiSettings? CustomMpiSettings { get => GetField<CustomMpiSettings?>(); set => SetField(value); }

    /// <summary>How to run a Horovod job.</summary>
    [Wire("horovodSettings")]
    public HorovodSettings? HorovodSettings { get => GetField<HorovodSettings?>(); set => SetField(value); }

    /// <summary>A step that runs on each node before the job.</summary>
    [Wire("jobPreparation")]
    public JobPreparation? JobPreparation { get => GetField<JobPreparation?>(); set => SetField(value); }

    /// <summary>The part of each output path that the service adds.</summary>
    [Wire("jobOutputDirectoryPathSegment")]
    public string? JobOutputDirectoryPathSegment { get => GetField<string?>(); init => SetField(value); }

    /// <summary>The directory under which standard output and error are kept.</summary>
    [Wire("stdOutErrPathPrefix")]
    public string? StdOutErrPathPrefix { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Where the job reads its data.</summary>
    [Wire("inputDirectories")]
    public IList<InputDirectory>? InputDirectories
    {
        get => GetField<IList<InputDirectory>?>();
        set => SetField(value);
    }

    /// <summary>Where the job writes its results.</summary>
    [Wire("outputDirectories")]
    public IList<OutputDirectory>? OutputDirectories
    {
        get => GetField<IList<OutputDirectory>?>();
        set => SetField(value);
    }

    /// <summary>Variables to set for the command.</summary>
    [Wire("environmentVariables")]
    public IList<EnvironmentVariable>? EnvironmentVariables
    {
        get => GetField<IList<EnvironmentVariable>?>();
        set => SetField(value);
    }

    /// <summary>Variables whose values the service never gives back.</summary>
    [Wire("secrets")]
    public IList<EnvironmentVariableWithSecretValue>? Secrets
    {
        get => GetField<IList<EnvironmentVariableWithSecretValue>?>();
        set => SetField(value);
    }

    /// <summary>Limits on the job.</summary>
    [Wire("constraints")]
    public JobPropertiesConstraints? Constraints
    {
        get => GetField<JobPropertiesConstraints?>();
        set => SetField(value);
    }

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

    /// <summary>How far the job has come.</summary>
    [Wire("executionState")]
    public ExecutionState? ExecutionState { get => GetField<ExecutionState?>(); init => SetField(value); }

    /// <summary>When the execution state last changed.</summary>
    [Wire("executionStateTransitionTime")]
    public DateTimeOffset? ExecutionStateTransitionTime { get => GetField<DateTimeOffset?>(); init => SetField(value); }

    /// <summary>How its run went.</summary>
    [Wire("executionInfo")]
    public JobPropertiesExecutionInfo? ExecutionInfo
    {
        get => GetField<JobPropertiesExecutionInfo?>();
        set => SetField(value);
    }
}
