using BatchAI.Runtime;
using ScaleSettings = BatchAI.Models.ScaleSettings;

namespace BatchAI.Builders;

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class ScaleSettingsImpl<TParent> : Builder<ScaleSettings, TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:0D15C26F3332E61F7C8B5D6392FE7EA2:561DCC79575FC3F7262F7195E8AB4D7B
    public ScaleSettingsImpl(ScaleSettings inner, TParent parent)
        : base(inner, parent)
    {
    }

    /// <summary>A fixed cluster size.</summary>
    ///GENMHASH:86ED01FB211E7FBDFD447EC705E56E39:B7A3F58F84B30E1C7F694B1CCD96E1FA
    public ScaleSettingsImpl<TParent> WithManual(Models.ManualScaleSettings value)
    {
        _draft.Set(["manual"], value);
        return this;
    }

    /// <summary>A fixed cluster size. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:4174AA3754FD7A9AA87C5A9B2F00F0F5:7285140CC32D07E9DAF6C14F6DB4B673
    public IManualScaleSettingsNeedsTargetNodeCount<ScaleSettingsImpl<TParent>> DefineManual()
    {
        var child = new ManualScaleSettingsImpl<ScaleSettingsImpl<TParent>>(new(), this);
        _draft.Define(["manual"], child._draft);
        return child;
    }

    /// <summary>A cluster size that follows demand.</summary>
    ///GENMHASH:CFB5603373D50222C77DAECF5A5A6A08:C42FD65B08D8C9EE75C452498BDE5842
    public ScaleSettingsImpl<TParent> WithAutoScale(Models.AutoScaleSettings value)
    {
        _draft.Set(["autoScale"], value);
        return this;
    }

    /// <summary>A cluster size that follows demand. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:D914255243A461EE46F277F4B46069C7:D4EF6BCF7E1553418B1E0852EF38E465
    public IAutoScaleSettingsNeedsMinimumNodeCount<ScaleSettingsImpl<TParent>> DefineAutoScale()
    {
        var child = new AutoScaleSettingsImpl<ScaleSettingsImpl<TParent>>(new(), this);
        _draft.Define(["autoScale"], child._draft);
        return child;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }
}
