using BatchAI.Runtime;
using ChainerSettings = BatchAI.Models.ChainerSettings;

namespace BatchAI.Builders;

/// <summary><c>WithPythonScriptFilePath</c> comes next.</summary>
public partial interface IChainerNeedsPythonScriptFilePath
{
    /// <summary>The Python script to run.</summary>
    ChainerImpl WithPythonScriptFilePath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class ChainerImpl : Builder<ChainerSettings, BatchAIJobImpl>, IChainerNeedsPythonScriptFilePath
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:E54C20D22DBF3CC898E41FA3D80321B9:561DCC79575FC3F7262F7195E8AB4D7B
    public ChainerImpl(ChainerSettings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithPythonScriptFilePath", ["pythonScriptFilePath"])];

    /// <summary>The Python script to run.</summary>
    ///GENMHASH:6DC2B1F53EBAB5321857C3633693E816:7F50B7CFC398A005E8A35C319214E4CC
    public ChainerImpl WithPythonScriptFilePath(string value)
    {
        _draft.Set(["pythonScriptFilePath"], value);
        return this;
    }

    /// <summary>The Python that runs the script.</summary>
    ///GENMHASH:1E880DA19F0936458136F64B3991A75D:3C42D1AEAB37C653DE45746E4C9EC3A3
    public ChainerImpl WithPythonInterpreterPath(string value)
    {
        _draft.Set(["pythonInterpreterPath"], value);
        return this;
    }

    /// <summary>Arguments for the script.</summary>
    ///GENMHASH:CC4ACE73F2DA104ACF1F3AE7E03780EF:3A1E2CB0C93DE14384F5618EBBB9084E
    public ChainerImpl WithCommandLineArgs(string value)
    {
        _draft.Set(["commandLineArgs"], value);
        return this;
    }

    /// <summary>How many processes to start; one on each node unless set.</summary>
    ///GENMHASH:7A32F0AC341C5CA1A7052F965BBEEA17:9DEE93EB0CAB4A03F3C1BB59E7BE7E61
    public ChainerImpl WithProcessCount(long value)
    {
        _draft.Set(["processCount"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:F628B17297FBC2E3DF7F749CF623CA01:18D9E582038DC4EC556454F848D1F26B
    public BatchAIJobImpl Attach()
    {
        _draft.Attach();
        return Parent;
    }
}
