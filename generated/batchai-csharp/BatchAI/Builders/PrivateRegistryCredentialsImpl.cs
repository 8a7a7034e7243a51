using BatchAI.Runtime;
using PrivateRegistryCredentials = BatchAI.Models.PrivateRegistryCredentials;

namespace BatchAI.Builders;

/// <summary><c>WithUsername</c> comes next.</summary>
public partial interface IPrivateRegistryCredentialsNeedsUsername<TParent>
{
    /// <summary>The login name.</summary>
    PrivateRegistryCredentialsImpl<TParent> WithUsername(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class PrivateRegistryCredentialsImpl<TParent> : Builder<PrivateRegistryCredentials, TParent>, IPrivateRegistryCredentialsNeedsUsername<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:8A83A39935EF26ADDCCBD60F82376E7A:561DCC79575FC3F7262F7195E8AB4D7B
    public PrivateRegistryCredentialsImpl(PrivateRegistryCredentials inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithUsername", ["username"])];

    /// <summary>The login name.</summary>
    ///GENMHASH:6740EF727DF5079F194227CF7F720CF2:8C971BC06A412766D6DEDA5D35E4C0D0
    public PrivateRegistryCredentialsImpl<TParent> WithUsername(string value)
    {
        _draft.Set(["username"], value);
        return this;
    }

    /// <summary>The password itself.</summary>
    ///GENMHASH:5DB0EECB14E799123A4E7DBAA5A764C9:EC6A4DAE54D1FBA49559542C74E705CF
    public PrivateRegistryCredentialsImpl<TParent> WithPassword(string value)
    {
        _draft.Set(["password"], value);
        return this;
    }

    /// <summary>The password, kept in a vault.</summary>
    ///GENMHASH:B4E39F7AF1C05DCF59907E6C73E88E32:6811B31F190BF12367BAC9C076F624CE
    public PrivateRegistryCredentialsImpl<TParent> WithPasswordSecretReference(Models.KeyVaultSecretReference value)
    {
        _draft.Set(["passwordSecretReference"], value);
        return this;
    }

    /// <summary>The password, kept in a vault. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:4EFC4D14152EF7E18B40FA8077B66DD8:131D091F96E0A438632804E0889B15BB
    public IKeyVaultSecretReferenceNeedsSourceVault<PrivateRegistryCredentialsImpl<TParent>> DefinePasswordSecretReference()
    {
        var child = new KeyVaultSecretReferenceImpl<PrivateRegistryCredentialsImpl<TParent>>(new(), this);
        _draft.Define(["passwordSecretReference"], child._draft);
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
