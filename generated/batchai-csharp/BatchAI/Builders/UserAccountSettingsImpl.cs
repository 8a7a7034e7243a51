using BatchAI.Runtime;
using UserAccountSettings = BatchAI.Models.UserAccountSettings;

namespace BatchAI.Builders;

/// <summary><c>WithAdminUserName</c> comes next.</summary>
public partial interface IUserAccountSettingsNeedsAdminUserName<TParent>
{
    /// <summary>The login name.</summary>
    UserAccountSettingsImpl<TParent> WithAdminUserName(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class UserAccountSettingsImpl<TParent> : Builder<UserAccountSettings, TParent>, IUserAccountSettingsNeedsAdminUserName<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:97C5AD0D0994FFA4366FF6B80D0C9D40:561DCC79575FC3F7262F7195E8AB4D7B
    public UserAccountSettingsImpl(UserAccountSettings inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithAdminUserName", ["adminUserName"])];

    /// <summary>The login name.</summary>
    ///GENMHASH:4D35D9039DD07D2FCAFC78EA41DBE03F:7ED41DF25AA3F423B40B0F5309DA9F07
    public UserAccountSettingsImpl<TParent> WithAdminUserName(string value)
    {
        _draft.Set(["adminUserName"], value);
        return this;
    }

    /// <summary>The public key to accept.</summary>
    ///GENMHASH:142C8DB473389500FD022BED1D60A1CC:4FDADC2467396595D7ECC5BB7992AD2D
    public UserAccountSettingsImpl<TParent> WithAdminUserSshPublicKey(string value)
    {
        _draft.Set(["adminUserSshPublicKey"], value);
        return this;
    }

    /// <summary>The password to accept.</summary>
    ///GENMHASH:B3E76A32FF9E3A4DAF666F00B9D575A6:89A7A7029747A8EBF2F6775945B5D01A
    public UserAccountSettingsImpl<TParent> WithAdminUserPassword(string value)
    {
        _draft.Set(["adminUserPassword"], value);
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
