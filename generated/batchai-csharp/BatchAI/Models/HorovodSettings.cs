using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>How to run a Horovod job.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class HorovodSettings : ApiModel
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
}
