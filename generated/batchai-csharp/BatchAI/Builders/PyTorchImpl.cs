using BatchAI.Runtime;
using PyTorchSettings = BatchAI.Models.PyTorchSettings;

namespace BatchAI.Builders;

/// <summary><c>WithPythonScriptFilePath</c> comes next.</summary>
public partial interface IPyTorchNeedsPythonScriptFilePath
{
    /// <summary>The Python script to run.</summary>
    PyTorchImpl WithPythonScriptFilePath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class PyTorchImpl : Builder<PyTorchSettings, BatchAIJobImpl>, IPyTorchNeedsPythonScriptFilePath
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:B8845A8274B047C98C12243D511FF83A:561DCC79575FC3F7262F7195E8AB4D7B
    public PyTorchImpl(PyTorchSettings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithPythonScriptFilePath", ["pythonScriptFilePath"])];

    /// <summary>The Python script to run.</summary>
    ///GENMHASH:2D765B2AF3DD8EF29D55775FC317148A:7F50B7CFC398A005E8A35C319214E4CC
    public PyTorchImpl WithPythonScriptFilePath(string value)
    {
        _draft.Set(["pythonScriptFilePath"], value);
        return this;
    }

    /// <summary>The Python that runs the script.</summary>
    ///GENMHASH:E6618EDF584AB3B774C978B5D19BC020:3C42D1AEAB37C653DE45746E4C9EC3A3
    public PyTorchImpl WithPythonInterpreterPath(string value)
    {
        _draft.Set(["pythonInterpreterPath"], value);
        return this;
    }

    /// <summary>Arguments for the script.</summary>
    ///GENMHASH:5F4134F6CF0102A4CAB88ADE38872718:3A1E2CB0C93DE14384F5618EBBB9084E
    public PyTorchImpl WithCommandLineArgs(string value)
    {
        _draft.Set(["commandLineArgs"], value);
        return this;
    }

    /// <summary>How many processes to start; one on each node unless set.</summary>
    ///GENMHASH:7889D6F44CCF6FEBFE1206C4E4D2071D:9DEE93EB0CAB4A03F3C1BB59E7BE7E61
    public PyTorchImpl WithProcessCount(long value)
    {
        _draft.Set(["processCount"], value);
        return this;
    }

    /// <summary>How the processes talk: <c>TCP</c>, <c>Gloo</c> or <c>MPI</c>.</summary>
    ///GENMHASH:9BE84443D2F31D7FF2D507C107DEE1FF:ADF41F73AF42BD5D669382DC24FBDEFC
    public PyTorchImpl WithCommunicationBackend(string value)
    {
        _draft.Set(["communicationBackend"], value);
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
