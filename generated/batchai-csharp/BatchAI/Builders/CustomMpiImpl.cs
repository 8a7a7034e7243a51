using BatchAI.Runtime;
using CustomMpiSettings = BatchAI.Models.CustomMpiSettings;

namespace BatchAI.Builders;

/// <summary><c>WithCommandLine</c> comes next.</summary>
public partial interface ICustomMpiNeedsCommandLine
{
    /// <summary>The command to run.</summary>
    CustomMpiImpl WithCommandLine(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class CustomMpiImpl : Builder<CustomMpiSettings, BatchAIJobImpl>, ICustomMpiNeedsCommandLine
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:2CEADF0A618510A4BB99586E12D49F0B:561DCC79575FC3F7262F7195E8AB4D7B
    public CustomMpiImpl(CustomMpiSettings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithCommandLine", ["commandLine"])];

    /// <summary>The command to run.</summary>
    ///GENMHASH:B69270FF392DBCCC58D8789403D2F3F9:F97E49153DD9A7A7D57A90DDC9AF954D
    public CustomMpiImpl WithCommandLine(string value)
    {
        _draft.Set(["commandLine"], value);
        return this;
    }

    /// <summary>How many processes to start; one on each node unless set.</summary>
    ///GENMHASH:9980019B6122BFF9B8C5DF9DAAE943BD:9DEE93EB0CAB4A03F3C1BB59E7BE7E61
    public CustomMpiImpl WithProcessCount(long value)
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
