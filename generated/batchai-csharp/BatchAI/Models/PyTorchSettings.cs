using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How to run a PyTorch job.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class PyTorchSettings : ApiModel
{
    /// <summary>The Python script to run.</summary>
    [Wire("pythonScriptFilePath", Required = true)]
    public string PythonScriptFilePath { get => GetField<string>(); set => SetField(value); }

    /// <summary>The Python that runs the script.</summary>
    [Wire("pythonInterpreterPath")]
    public string? PythonInterpreterPath { get => GetField<string?>(); set => SetField(value); }

    /// <summary>Arguments for the script.</summary>
    [Wire("commandLineArgs")]
    public string? CommandLineArgs { get => GetField<string?>(); set => SetField(value); }

    /// <summary>How many processes to start; one on each node unless set.</summary>
    [Wire("processCount")]
    public long? ProcessCount { get => GetField<long?>(); set => SetField(value); }

    /// <summary>How the processes talk: <c>TCP</c>, <c>Gloo</c> or <c>MPI</c>.</summary>
    [Wire("communicationBackend")]
    public string? CommunicationBackend { get => GetField<string?>(); set => SetField(value); }
}
