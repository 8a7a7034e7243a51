using BatchAI.Runtime;
using CustomToolkitSettings = BatchAI.Models.CustomToolkitSettings;

namespace BatchAI.Builders;

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class CustomToolkitImpl : Builder<CustomToolkitSettings, BatchAIJobImpl>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:0448BB23737A1A07C058872F66D6DCFA:561DCC79575FC3F7262F7195E8AB4D7B
    public CustomToolkitImpl(CustomToolkitSettings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    /// <summary>The command to run.</summary>
    ///GENMHASH:42F38584B565EA4726BBCE5F2C627C0D:F97E49153DD9A7A7D57A90DDC9AF954D
    public CustomToolkitImpl WithCommandLine(string value)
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
