using BatchAI.Runtime;
using AzureStorageCredentialsInfo = BatchAI.Models.AzureStorageCredentialsInfo;

namespace BatchAI.Builders;

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class AzureStorageCredentialsInfoImpl<TParent> : Builder<AzureStorageCredentialsInfo, TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:116DD370A381BA3ECA675E947ACEBBB4:561DCC79575FC3F7262F7195E8AB4D7B
    public AzureStorageCredentialsInfoImpl(AzureStorageCredentialsInfo inner, TParent parent)
        : base(inner, parent)
    {
    }

    /// <summary>The key itself.</summary>
    ///GENMHASH:85723BC80CDE06565BBE43DAB3904B15:0B05D356637C444194D95C0FB5767138
    public AzureStorageCredentialsInfoImpl<TParent> WithAccountKey(string value)
    {
        _draft.Set(["accountKey"], value);
        return this;
    }

    /// <summary>The key, kept in a vault.</summary>
    ///GENMHASH:5DC63812327157A276AEC19D1272911A:D753FC18238EF6136AB0D53917DCE968
    public AzureStorageCredentialsInfoImpl<TParent> WithAccountKeySecretReference(Models.KeyVaultSecretReference value)
    {
        _draft.Set(["accountKeySecretReference"], value);
        return this;
    }

    /// <summary>The key, kept in a vault. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:E228B1227B6E3218AC966957952C65E8:CB976547298A81E15BBEF52E6E9CC70E
    public IKeyVaultSecretReferenceNeedsSourceVault<AzureStorageCredentialsInfoImpl<TParent>> DefineAccountKeySecretReference()
    {
        var child = new KeyVaultSecretReferenceImpl<AzureStorageCredentialsInfoImpl<TParent>>(new(), this);
        _draft.Define(["accountKeySecretReference"], child._draft);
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
