using BatchAI.Runtime;
using SshConfiguration = BatchAI.Models.SshConfiguration;

namespace BatchAI.Builders;

/// <summary><c>WithUserAccountSettings</c> comes next.</summary>
public partial interface ISshConfigurationNeedsUserAccountSettings<TParent>
{
    /// <summary>The administrator of each machine. Give a key, a password or both.</summary>
    SshConfigurationImpl<TParent> WithUserAccountSettings(Models.UserAccountSettings value);

    /// <summary>
    /// The administrator of each machine. Give a key, a password or both. Starts its definition; <c>Attach</c>
    /// comes back here.
    /// </summary>
    IUserAccountSettingsNeedsAdminUserName<SshConfigurationImpl<TParent>> DefineUserAccountSettings();
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class SshConfigurationImpl<TParent> : Builder<SshConfiguration, TParent>, ISshConfigurationNeedsUserAccountSettings<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:9B401E5A98C0B1067B7A64C9119751BD:561DCC79575FC3F7262F7195E8AB4D7B
    public SshConfigurationImpl(SshConfiguration inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithUserAccountSettings", ["userAccountSettings"])];

    /// <summary>The address ranges let in; all unless set.</summary>
    ///GENMHASH:E0AF8571EA37B4282171E36A506B28BA:F95334E4678C6B498B6834A714897677
    public SshConfigurationImpl<TParent> WithPublicIPsToAllow(IEnumerable<string> value)
    {
        _draft.Set(["publicIPsToAllow"], value);
        return this;
    }

    /// <summary>The administrator of each machine. Give a key, a password or both.</summary>
    ///GENMHASH:7C88F3EBBA17EE7505A4DED75F5B9C97:C855F884919C6F37B0225662AA8961DB
    public SshConfigurationImpl<TParent> WithUserAccountSettings(Models.UserAccountSettings value)
    {
        _draft.Set(["userAccountSettings"], value);
        return this;
    }

    /// <summary>
    /// The administrator of each machine. Give a key, a password or both. Starts its definition; <c>Attach</c>
    /// comes back here.
    /// </summary>
    ///GENMHASH:445253C7A1E73C17EF5057232B190B0E:649E32DB76C0821671BB8BC95122CB6B
    public IUserAccountSettingsNeedsAdminUserName<SshConfigurationImpl<TParent>> DefineUserAccountSettings()
    {
        var child = new UserAccountSettingsImpl<SshConfigurationImpl<TParent>>(new(), this);
        _draft.Define(["userAccountSettings"], child._draft);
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
