using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How to run a TensorFlow job.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class TensorFlowSettings : ApiModel
{
    /// <summary>The Python script to run.</summary>
    [Wire("pythonScriptFilePath", Required = true)]
    public string PythonScriptFilePath { get => GetField<string>(); set => SetField(value); }

    /// <summary>The Python that runs the script.</summary>
    [Wire("pythonInterpreterPath")]
    public string? PythonInterpreterPath { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Arguments for the master.</summary>
    [Wire("masterCommandLineArgs")]
    public string? MasterCommandLineArgs { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Arguments for each worker.</summary>
    [Wire("workerCommandLineArgs")]
    public string? WorkerCommandLineArgs { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Arguments for each parameter server.</summary>
    [Wire("parameterServerCommandLineArgs")]
    public string? ParameterServerCommandLineArgs { get => GetField<string?>(); set => SetField(value); }

    /// <summary>How many workers to start.</summary>
    [Wire("workerCount")]
    public long? WorkerCount { get => GetField<long?>(); set => SetField(value); }

    /// <summary>How many parameter servers to start.</summary>
    [Wire("parameterServerCount")]
    public long? ParameterServerCount { get => GetField<long?>(); set => SetField(value); }
}
