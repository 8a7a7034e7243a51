using BatchAI.Runtime;
using Caffe2Settings = BatchAI.Models.Caffe2Settings;

namespace BatchAI.Builders;

/// <summary><c>WithPythonScriptFilePath</c> comes next.</summary>
public partial interface ICaffe2NeedsPythonScriptFilePath
{
    /// <summary>The Python script to run.</summary>
    Caffe2Impl WithPythonScriptFilePath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class Caffe2Impl : Builder<Caffe2Settings, BatchAIJobImpl>, ICaffe2NeedsPythonScriptFilePath
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:13BE934F36DF2D1268D00834A2A55249:561DCC79575FC3F7262F7195E8AB4D7B
    public Caffe2Impl(Caffe2Settings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithPythonScriptFilePath", ["pythonScriptFilePath"])];

    /// <summary>The Python script to run.</summary>
    ///GENMHASH:63130F1BB553A6BA4B957E9D97BDF547:7F50B7CFC398A005E8A35C319214E4CC
    public Caffe2Impl WithPythonScriptFilePath(string value)
    {
        _draft.Set(["pythonScriptFilePath"], value);
        return this;
    }

    /// <summary>The Python that runs the script.</summary>
    ///GENMHASH:981689081748D19008B75EC57FA86D04:3C42D1AEAB37C653DE45746E4C9EC3A3
    public Caffe2Impl WithPythonInterpreterPath(string value)
    {
        _draft.Set(["pythonInterpreterPath"], value);
        return this;
    }

    /// <summary>Arguments for the script.</summary>
    ///GENMHASH:EC5B7288FFF77D5D7BED07F4D52DD767:3A1E2CB0C93DE14384F5618EBBB9084E
    public Caffe2Impl WithCommandLineArgs(string value)
    {
        _draft.Set(["commandLineArgs"], value);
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
