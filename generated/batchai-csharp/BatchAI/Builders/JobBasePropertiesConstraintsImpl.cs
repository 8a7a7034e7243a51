using BatchAI.Runtime;
using JobBasePropertiesConstraints = BatchAI.Models.JobBasePropertiesConstraints;

namespace BatchAI.Builders;

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class JobBasePropertiesConstraintsImpl : Builder<JobBasePropertiesConstraints, BatchAIJobImpl>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:40282E849A3817D099EE7ABF331C6989:561DCC79575FC3F7262F7195E8AB4D7B
    public JobBasePropertiesConstraintsImpl(JobBasePropertiesConstraints inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    /// <summary>How long the job may run.</summary>
    ///GENMHASH:A8ACB0E856186D98504F27A2F1DD2AF3:47E4C0586D5FFDA143090A215BE39045
    public JobBasePropertiesConstraintsImpl WithMaxWallClockTime(TimeSpan value)
    {
        _draft.Set(["maxWallClockTime"], value);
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
