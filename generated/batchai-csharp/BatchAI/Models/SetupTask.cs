using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A command that a node runs whenever it boots.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class SetupTask : ApiModel
{
    /// <summary>The command to run.</summary>
    [Wire("commandLine", Required = true)]
    public string CommandLine { get => GetField<string>(); set => SetField(value); }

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

    /// <summary>The directory under which standard output and error are kept.</summary>
    [Wire("stdOutErrPathPrefix", Required = true)]
    public string StdOutErrPathPrefix { get => GetField<string>(); set => SetField(value); }

    /// <summary>The part of the log path that the service adds.</summary>
    [Wire("stdOutErrPathSuffix")]
    public string? StdOutErrPathSuffix { get => GetField<string?>(); init => SetField(value); }
}
