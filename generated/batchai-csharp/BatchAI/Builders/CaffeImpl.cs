using BatchAI.Runtime;
using CaffeSettings = BatchAI.Models.CaffeSettings;

namespace BatchAI.Builders;

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class CaffeImpl : Builder<CaffeSettings, BatchAIJobImpl>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:065703AA4C6908BF2B0164DF1D5051C6:561DCC79575FC3F7262F7195E8AB4D7B
    public CaffeImpl(CaffeSettings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    /// <summary>The configuration file to run, in place of a Python script.</summary>
    ///GENMHASH:A29F3F333FE936BED4484D625A0AFB8E:8306FC413D8BA610FCA325A835D36BF0
    public CaffeImpl WithConfigFilePath(string value)
    {
        _draft.Set(["configFilePath"], value);
        return this;
    }

    /// <summary>The Python script to run.</summary>
    ///GENMHASH:26E3146AFCABFECFB2BE420C4FEC7CCD:7F50B7CFC398A005E8A35C319214E4CC
    public CaffeImpl WithPythonScriptFilePath(string value)
    {
        _draft.Set(["pythonScriptFilePath"], value);
        return this;
    }

    /// <summary>The Python that runs the script.</summary>
    ///GENMHASH:FF9FB74FF0074866CDC0EEAD9677CDAF:3C42D1AEAB37C653DE45746E4C9EC3A3
    public CaffeImpl WithPythonInterpreterPath(string value)
    {
        _draft.Set(["pythonInterpreterPath"], value);
        return this;
    }

    /// <summary>Arguments for the script.</summary>
    ///GENMHASH:A9DCF1424C606C5DE184AE592D840D78:3A1E2CB0C93DE14384F5618EBBB9084E
    public CaffeImpl WithCommandLineArgs(string value)
    {
        _draft.Set(["commandLineArgs"], value);
        return this;
    }

    /// <summary>How many processes to start; one on each node unless set.</summary>
    ///GENMHASH:713234438174FD4DAA211B7DCADC04CC:9DEE93EB0CAB4A03F3C1BB59E7BE7E61
    public CaffeImpl WithProcessCount(long value)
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
