using BatchAI.Runtime;
using CNTKsettings = BatchAI.Models.CNTKsettings;

namespace BatchAI.Builders;

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class CognitiveToolkitImpl : Builder<CNTKsettings, BatchAIJobImpl>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:DD72BFF0550AC01D1D67D042C86A95AC:561DCC79575FC3F7262F7195E8AB4D7B
    public CognitiveToolkitImpl(CNTKsettings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    /// <summary>Either <c>BrainScript</c> or <c>Python</c>.</summary>
    ///GENMHASH:C48B6DBAEF8CCE72921EA55A062E2440:95797B5383C7DC0B5462C329574E11A7
    public CognitiveToolkitImpl WithLanguageType(string value)
    {
        _draft.Set(["languageType"], value);
        return this;
    }

    /// <summary>The configuration file to run, in place of a Python script.</summary>
    ///GENMHASH:86B1B77A7D4F8DEA3A4DE8D536052124:8306FC413D8BA610FCA325A835D36BF0
    public CognitiveToolkitImpl WithConfigFilePath(string value)
    {
        _draft.Set(["configFilePath"], value);
        return this;
    }

    /// <summary>The Python script to run.</summary>
    ///GENMHASH:7923A0540C6931E77A384CDA800AB522:7F50B7CFC398A005E8A35C319214E4CC
    public CognitiveToolkitImpl WithPythonScriptFilePath(string value)
    {
        _draft.Set(["pythonScriptFilePath"], value);
        return this;
    }

    /// <summary>The Python that runs the script.</summary>
    ///GENMHASH:9F40DA2092903B115A2FE9270F28C0EE:3C42D1AEAB37C653DE45746E4C9EC3A3
    public CognitiveToolkitImpl WithPythonInterpreterPath(string value)
    {
        _draft.Set(["pythonInterpreterPath"], value);
        return this;
    }

    /// <summary>Arguments for the script.</summary>
    ///GENMHASH:6FB66F8691D046F16F16E0DD7B19694C:3A1E2CB0C93DE14384F5618EBBB9084E
    public CognitiveToolkitImpl WithCommandLineArgs(string value)
    {
        _draft.Set(["commandLineArgs"], value);
        return this;
    }

    /// <summary>How many processes to start; one on each node unless set.</summary>
    ///GENMHASH:90058029C3738FE0616E8A84A373556F:9DEE93EB0CAB4A03F3C1BB59E7BE7E61
    public CognitiveToolkitImpl WithProcessCount(long value)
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
