using BatchAI.Runtime;
using JobPreparation = BatchAI.Models.JobPreparation;

namespace BatchAI.Builders;

/// <summary><c>WithCommandLine</c> comes next.</summary>
public partial interface IJobPreparationNeedsCommandLine
{
    /// <summary>The command to run.</summary>
    JobPreparationImpl WithCommandLine(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class JobPreparationImpl : Builder<JobPreparation, BatchAIJobImpl>, IJobPreparationNeedsCommandLine
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:65FB37DEE0AFE99515F143EC8575366A:561DCC79575FC3F7262F7195E8AB4D7B
    public JobPreparationImpl(JobPreparation inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithCommandLine", ["commandLine"])];

    /// <summary>The command to run.</summary>
    ///GENMHASH:9935AF2AF33137C9409591E350EB614E:F97E49153DD9A7A7D57A90DDC9AF954D
    public JobPreparationImpl WithCommandLine(string value)
    {
        _draft.Set(["commandLine"], value);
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
