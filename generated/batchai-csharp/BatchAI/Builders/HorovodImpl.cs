using BatchAI.Runtime;
using HorovodSettings = BatchAI.Models.HorovodSettings;

namespace BatchAI.Builders;

/// <summary><c>WithPythonScriptFilePath</c> comes next.</summary>
public partial interface IHorovodNeedsPythonScriptFilePath
{
    /// <summary>The Python script to run.</summary>
    HorovodImpl WithPythonScriptFilePath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class HorovodImpl : Builder<HorovodSettings, BatchAIJobImpl>, IHorovodNeedsPythonScriptFilePath
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:D1B23A716E3AF8A8C4AF04308734DAB3:561DCC79575FC3F7262F7195E8AB4D7B
    public HorovodImpl(HorovodSettings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithPythonScriptFilePath", ["pythonScriptFilePath"])];

    /// <summary>The Python script to run.</summary>
    ///GENMHASH:8F91C1B9DCE3E19B8585EAC86AAFBC16:7F50B7CFC398A005E8A35C319214E4CC
    public HorovodImpl WithPythonScriptFilePath(string value)
    {
        _draft.Set(["pythonScriptFilePath"], value);
        return this;
    }

    /// <summary>The Python that runs the script.</summary>
    ///GENMHASH:992AA309F4AB23A83924AF3E291E3676:3C42D1AEAB37C653DE45746E4C9EC3A3
    public HorovodImpl WithPythonInterpreterPath(string value)
    {
        _draft.Set(["pythonInterpreterPath"], value);
        return this;
    }

    /// <summary>Arguments for the script.</summary>
    ///GENMHASH:14ECFB2D55B5A4927C21476B40A4F862:3A1E2CB0C93DE14384F5618EBBB9084E
    public HorovodImpl WithCommandLineArgs(string value)
    {
        _draft.Set(["commandLineArgs"], value);
        return this;
    }

    /// <summary>How many processes to start; one on each node unless set.</summary>
    ///GENMHASH:8A912EC6FE805F96B30A9985DA0B324C:9DEE93EB0CAB4A03F3C1BB59E7BE7E61
    public HorovodImpl WithProcessCount(long value)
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
