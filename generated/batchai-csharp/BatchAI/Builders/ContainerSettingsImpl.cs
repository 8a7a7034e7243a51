using BatchAI.Runtime;
using ContainerSettings = BatchAI.Models.ContainerSettings;

namespace BatchAI.Builders;

/// <summary><c>WithImageSourceRegistry</c> comes next.</summary>
public partial interface IContainerSettingsNeedsImageSourceRegistry
{
    /// <summary>A container image and where to pull it from.</summary>
    ContainerSettingsImpl WithImageSourceRegistry(Models.ImageSourceRegistry value);

    /// <summary>A container image and where to pull it from. Starts its definition; <c>Attach</c> comes back here.</summary>
    IContainerImageSettingsNeedsImage<ContainerSettingsImpl> DefineImageSourceRegistry();
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class ContainerSettingsImpl : Builder<ContainerSettings, BatchAIJobImpl>, IContainerSettingsNeedsImageSourceRegistry
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:8FD01A792CA9876D0C7A4AB6A32151F9:561DCC79575FC3F7262F7195E8AB4D7B
    public ContainerSettingsImpl(ContainerSettings inner, BatchAIJobImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithImageSourceRegistry", ["imageSourceRegistry"])];

    /// <summary>A container image and where to pull it from.</summary>
    ///GENMHASH:4A59E34C96088ABD6642F341ECFBCCB5:2C616E03BE47000B0237213617504377
    public ContainerSettingsImpl WithImageSourceRegistry(Models.ImageSourceRegistry value)
    {
        _draft.Set(["imageSourceRegistry"], value);
        return this;
    }

    /// <summary>A container image and where to pull it from. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:654541614FBA8FAECF613512E8C234A7:F9723BA2343EDBD0F3492E1034DEEEE1
    public IContainerImageSettingsNeedsImage<ContainerSettingsImpl> DefineImageSourceRegistry()
    {
        var child = new ContainerImageSettingsImpl<ContainerSettingsImpl>(new(), this);
        _draft.Define(["imageSourceRegistry"], child._draft);
        return child;
    }

    /// <summary>How much shared memory it gets, such as <c>64m</c>.</summary>
    ///GENMHASH:A8983FC06BB4511F96257E36C60A47DA:940E61CA1809E8459E452CED464F8568
    public ContainerSettingsImpl WithShmSize(string value)
    {
        _draft.Set(["shmSize"], value);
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
