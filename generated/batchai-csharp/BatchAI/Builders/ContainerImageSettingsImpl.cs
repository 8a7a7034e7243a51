using BatchAI.Runtime;
using ImageSourceRegistry = BatchAI.Models.ImageSourceRegistry;

namespace BatchAI.Builders;

/// <summary><c>WithImage</c> comes next.</summary>
public partial interface IContainerImageSettingsNeedsImage<TParent>
{
    /// <summary>The image's name, with its tag if any.</summary>
    ContainerImageSettingsImpl<TParent> WithImage(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class ContainerImageSettingsImpl<TParent> : Builder<ImageSourceRegistry, TParent>, IContainerImageSettingsNeedsImage<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:08A443571D085E5E3833EA15847EA22E:561DCC79575FC3F7262F7195E8AB4D7B
    public ContainerImageSettingsImpl(ImageSourceRegistry inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithImage", ["image"])];

    /// <summary>The registry's address.</summary>
    ///GENMHASH:45FE9A2E73D7CD22FDF6FBBE934CFC55:42631BE1D311435B30C27335E58B37AA
    public ContainerImageSettingsImpl<TParent> WithServerUrl(string value)
    {
        _draft.Set(["serverUrl"], value);
        return this;
    }

    /// <summary>The image's name, with its tag if any.</summary>
    ///GENMHASH:7CE628719201F66FB6A3F37161216A41:D65659EF1A45203904D02606811483D4
    public ContainerImageSettingsImpl<TParent> WithImage(string value)
    {
        _draft.Set(["image"], value);
        return this;
    }

    /// <summary>A login for a private container registry.</summary>
    ///GENMHASH:78ABCBE57F998F55FC799BFE329CC1F4:B42228F1B36CF6B6FF42FF175B0852EB
    public ContainerImageSettingsImpl<TParent> WithCredentials(Models.PrivateRegistryCredentials value)
    {
        _draft.Set(["credentials"], value);
        return this;
    }

    /// <summary>A login for a private container registry. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:2737148D760DA5121E4C4E5A87DF2CA9:7D9BE6BD03331871992C0ED7548FB2AF
    public IPrivateRegistryCredentialsNeedsUsername<ContainerImageSettingsImpl<TParent>> DefineCredentials()
    {
        var child = new PrivateRegistryCredentialsImpl<ContainerImageSettingsImpl<TParent>>(new(), this);
        _draft.Define(["credentials"], child._draft);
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
