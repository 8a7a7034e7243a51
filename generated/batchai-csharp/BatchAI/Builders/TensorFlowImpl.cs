using BatchAI.Runtime;
using TensorFlowSettings = BatchAI.Models.TensorFlowSettings;

namespace BatchAI.Builders;

/// <summary><c>WithPythonScriptFilePath</c> comes next.</summary>
public partial interface ITensorFlowNeedsPythonScriptFilePath
{
    /// <summary>The Python script to run.</summary>
    TensorFlowImpl WithPythonScriptFilePath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class TensorFlowImpl : Builder<TensorFlowSettings, BatchAIJobImpl>, ITensorFlowNeedsPythonScriptFilePath
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:E0753165C7C81DB28AEC15BBB1DD3DA8:561DCC79575FC3F7262F7195E8AB4D7B
    public TensorFlowImpl(TensorFlowSettings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithPythonScriptFilePath", ["pythonScriptFilePath"])];

    /// <summary>The Python script to run.</summary>
    ///GENMHASH:7373A64E6961B4ED64A43F61228F2889:7F50B7CFC398A005E8A35C319214E4CC
    public TensorFlowImpl WithPythonScriptFilePath(string value)
    {
        _draft.Set(["pythonScriptFilePath"], value);
        return this;
    }

    /// <summary>The Python that runs the script.</summary>
    ///GENMHASH:6887A24A108092BF33A9572FFF8BA4E2:3C42D1AEAB37C653DE45746E4C9EC3A3
    public TensorFlowImpl WithPythonInterpreterPath(string value)
    {
        _draft.Set(["pythonInterpreterPath"], value);
        return this;
    }

    /// <summary>Arguments for the master.</summary>
    ///GENMHASH:B8FB3A2518F7701B010CBF88BEED3A67:154991B89FBEC5A76EBD0A22488E1511
    public TensorFlowImpl WithMasterCommandLineArgs(string value)
    {
        _draft.Set(["masterCommandLineArgs"], value);
        return this;
    }

    /// <summary>Arguments for each worker.</summary>
    ///GENMHASH:A478387A1438D17FA07E21FCEDD08C56:3271BAF33EBA5E20A05800BA42DC0E76
    public TensorFlowImpl WithWorkerCommandLineArgs(string value)
    {
        _draft.Set(["workerCommandLineArgs"], value);
        return this;
    }

    /// <summary>Arguments for each parameter server.</summary>
    ///GENMHASH:BBFD2176EB8E7B0C76AEF8DC2193F213:B4549B2EB2341F4B5D00FF3422D8A289
    public TensorFlowImpl WithParameterServerCommandLineArgs(string value)
    {
        _draft.Set(["parameterServerCommandLineArgs"], value);
        return this;
    }

    /// <summary>How many workers to start.</summary>
    ///GENMHASH:62BD6AEC4ED5EE538425592208F042F1:5A4DB8620FC55201044EAAA77B58C45F
    public TensorFlowImpl WithWorkerCount(long value)
    {
        _draft.Set(["workerCount"], value);
        return this;
    }

    /// <summary>How many parameter servers to start.</summary>
    ///GENMHASH:78CC1F747F9B064930257522CA2F426A:413EC28E06D31242852EE4EB9DDF3B4F
    public TensorFlowImpl WithParameterServerCount(long value)
    {
        _draft.Set(["parameterServerCount"], value);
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
