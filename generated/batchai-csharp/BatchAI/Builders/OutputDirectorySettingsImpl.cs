using BatchAI.Runtime;
using OutputDirectory = BatchAI.Models.OutputDirectory;

namespace BatchAI.Builders;

/// <summary><c>WithId</c> comes next.</summary>
public partial interface IOutputDirectorySettingsNeedsId
{
    /// <summary>The job finds the path in <c>AZ_BATCHAI_OUTPUT_&lt;id&gt;</c>.</summary>
    IOutputDirectorySettingsNeedsPathPrefix WithId(string value);
}

/// <summary><c>WithPathPrefix</c> comes next.</summary>
public partial interface IOutputDirectorySettingsNeedsPathPrefix
{
    /// <summary>How its path begins.</summary>
    OutputDirectorySettingsImpl WithPathPrefix(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class OutputDirectorySettingsImpl :
    Builder<OutputDirectory, BatchAIJobImpl>,
    IOutputDirectorySettingsNeedsId,
    IOutputDirectorySettingsNeedsPathPrefix
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:34B12901650AB38D6B8E97E3CA80E9E8:561DCC79575FC3F7262F7195E8AB4D7B
    public OutputDirectorySettingsImpl(OutputDirectory inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithId", ["id"]), new("WithPathPrefix", ["pathPrefix"])];

    /// <summary>The job finds the path in <c>AZ_BATCHAI_OUTPUT_&lt;id&gt;</c>.</summary>
    ///GENMHASH:1FE8B75A357FCF584B4F239431BB196C:8C513690C3B491806586F0EC6F42F9EA
    public OutputDirectorySettingsImpl WithId(string value)
    {
        _draft.Set(["id"], value);
        return this;
    }

    /// <summary>How its path begins.</summary>
    ///GENMHASH:19354D7775F2BD26A7FBDEE95BE09914:71AF87B8CEB5112F925A513C967F7FE3
    public OutputDirectorySettingsImpl WithPathPrefix(string value)
    {
        _draft.Set(["pathPrefix"], value);
        return this;
    }

    /// <summary>How its path ends.</summary>
    ///GENMHASH:7FE4AC70491AA407DBF5FF0D0D477D64:FA00BD56CECD6E9C3C0A0686CD2B54B5
    public OutputDirectorySettingsImpl WithPathSuffix(string value)
    {
        _draft.Set(["pathSuffix"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:F628B17297FBC2E3DF7F749CF623CA01:18D9E582038DC4EC556454F848D1F26B
    public BatchAIJobImpl Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:EE491B9F8DA684EA178AFE7677BFB7E8:4467FBE6CB4D329B7223BC94758176AF
    IOutputDirectorySettingsNeedsPathPrefix IOutputDirectorySettingsNeedsId.WithId(string value) => WithId(value);
}
