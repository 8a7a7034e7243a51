using BatchAI.Runtime;
using ManualScaleSettings = BatchAI.Models.ManualScaleSettings;

namespace BatchAI.Builders;

/// <summary><c>WithTargetNodeCount</c> comes next.</summary>
public partial interface IManualScaleSettingsNeedsTargetNodeCount<TParent>
{
    /// <summary>How many nodes to keep.</summary>
    ManualScaleSettingsImpl<TParent> WithTargetNodeCount(long value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class ManualScaleSettingsImpl<TParent> : Builder<ManualScaleSettings, TParent>, IManualScaleSettingsNeedsTargetNodeCount<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:806917036CA636B0B8739B516EC0D3F0:561DCC79575FC3F7262F7195E8AB4D7B
    public ManualScaleSettingsImpl(ManualScaleSettings inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithTargetNodeCount", ["targetNodeCount"])];

    /// <summary>How many nodes to keep.</summary>
    ///GENMHASH:B0955243EFA7E8D7155B22A1094FAB21:DE078E2DE972CE0F25F057A44A4DCDA3
    public ManualScaleSettingsImpl<TParent> WithTargetNodeCount(long value)
    {
        _draft.Set(["targetNodeCount"], value);
        return this;
    }

    /// <summary>What becomes of a running job when its node is taken away.</summary>
    ///GENMHASH:5D4A16CA2DB51A4C9B2D087D44A663B7:26C6CB42ADBEB9EBE6C92349BDD89CD0
    public ManualScaleSettingsImpl<TParent> WithNodeDeallocationOption(Models.DeallocationOption value)
    {
        _draft.Set(["nodeDeallocationOption"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }
}
