using BatchAI.Runtime;
using AutoScaleSettings = BatchAI.Models.AutoScaleSettings;

namespace BatchAI.Builders;

/// <summary><c>WithMinimumNodeCount</c> comes next.</summary>
public partial interface IAutoScaleSettingsNeedsMinimumNodeCount<TParent>
{
    /// <summary>The fewest nodes to keep.</summary>
    IAutoScaleSettingsNeedsMaximumNodeCount<TParent> WithMinimumNodeCount(long value);
}

/// <summary><c>WithMaximumNodeCount</c> comes next.</summary>
public partial interface IAutoScaleSettingsNeedsMaximumNodeCount<TParent>
{
    /// <summary>The most nodes to grow to.</summary>
    AutoScaleSettingsImpl<TParent> WithMaximumNodeCount(long value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class AutoScaleSettingsImpl<TParent> :
    Builder<AutoScaleSettings, TParent>,
    IAutoScaleSettingsNeedsMinimumNodeCount<TParent>,
    IAutoScaleSettingsNeedsMaximumNodeCount<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:898BDC6790CBE2BE2E327E03CEDB9C55:561DCC79575FC3F7262F7195E8AB4D7B
    public AutoScaleSettingsImpl(AutoScaleSettings inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [new("WithMinimumNodeCount", ["minimumNodeCount"]), new("WithMaximumNodeCount", ["maximumNodeCount"])];

    /// <summary>The fewest nodes to keep.</summary>
    ///GENMHASH:95E55253E62210FAB624A458225F5A02:1CE49CE23BB06C723DAD49C412F171B8
    public AutoScaleSettingsImpl<TParent> WithMinimumNodeCount(long value)
    {
        _draft.Set(["minimumNodeCount"], value);
        return this;
    }

    /// <summary>The most nodes to grow to.</summary>
    ///GENMHASH:83997B449C4C9AB9E6DCAD435CAE7F46:5572A8F40BFD9914814BA7A796840252
    public AutoScaleSettingsImpl<TParent> WithMaximumNodeCount(long value)
    {
        _draft.Set(["maximumNodeCount"], value);
        return this;
    }

    /// <summary>How many nodes to start with.</summary>
    ///GENMHASH:DE7C98DC58C3F2958F78E26805451957:4DC93A103BB199497EA28CE5E40EFBF9
    public AutoScaleSettingsImpl<TParent> WithInitialNodeCount(long value)
    {
        _draft.Set(["initialNodeCount"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:C795D3B68553E6C063DBAF812E76E089:198FE021B47582264875851B66182EB5
    IAutoScaleSettingsNeedsMaximumNodeCount<TParent> IAutoScaleSettingsNeedsMinimumNodeCount<TParent>.WithMinimumNodeCount(
        long value) =>
        WithMinimumNodeCount(value);
}
