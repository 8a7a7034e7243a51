using BatchAI.Runtime;
using InputDirectory = BatchAI.Models.InputDirectory;

namespace BatchAI.Builders;

/// <summary><c>WithId</c> comes next.</summary>
public partial interface IInputDirectoryNeedsId
{
    /// <summary>The job finds the path in <c>AZ_BATCHAI_INPUT_&lt;id&gt;</c>.</summary>
    IInputDirectoryNeedsPath WithId(string value);
}

/// <summary><c>WithPath</c> comes next.</summary>
public partial interface IInputDirectoryNeedsPath
{
    /// <summary>Where the directory is.</summary>
    InputDirectoryImpl WithPath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class InputDirectoryImpl :
    Builder<InputDirectory, BatchAIJobImpl>,
    IInputDirectoryNeedsId,
    IInputDirectoryNeedsPath
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:2EB139377F04AD102A5B4E891AEF9E7A:561DCC79575FC3F7262F7195E8AB4D7B
    public InputDirectoryImpl(InputDirectory inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithId", ["id"]), new("WithPath", ["path"])];

    /// <summary>The job finds the path in <c>AZ_BATCHAI_INPUT_&lt;id&gt;</c>.</summary>
    ///GENMHASH:2CA63AE0C9BD9F3F7DA9B71E3F3AF5A9:8C513690C3B491806586F0EC6F42F9EA
    public InputDirectoryImpl WithId(string value)
    {
        _draft.Set(["id"], value);
        return this;
    }

    /// <summary>Where the directory is.</summary>
    ///GENMHASH:FA2AC5ABE801628F7644A772B87D4D22:7D4B8C5FD83B46D5CA50431C05FD40AD
    public InputDirectoryImpl WithPath(string value)
    {
        _draft.Set(["path"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:F628B17297FBC2E3DF7F749CF623CA01:18D9E582038DC4EC556454F848D1F26B
    public BatchAIJobImpl Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:FB6CC7E4EA84EF198FA49F318776B334:4467FBE6CB4D329B7223BC94758176AF
    IInputDirectoryNeedsPath IInputDirectoryNeedsId.WithId(string value) => WithId(value);
}
