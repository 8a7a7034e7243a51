using BatchAI.Runtime;
using AzureFileShareReference = BatchAI.Models.AzureFileShareReference;

namespace BatchAI.Builders;

/// <summary><c>WithAccountName</c> comes next.</summary>
public partial interface IAzureFileShareReferenceNeedsAccountName<TParent>
{
    /// <summary>The storage account's name.</summary>
    IAzureFileShareReferenceNeedsAzureFileUrl<TParent> WithAccountName(string value);
}

/// <summary><c>WithAzureFileUrl</c> comes next.</summary>
public partial interface IAzureFileShareReferenceNeedsAzureFileUrl<TParent>
{
    /// <summary>The share's address.</summary>
    IAzureFileShareReferenceNeedsCredentials<TParent> WithAzureFileUrl(string value);
}

/// <summary><c>WithCredentials</c> comes next.</summary>
public partial interface IAzureFileShareReferenceNeedsCredentials<TParent>
{
    /// <summary>The key to a storage account.</summary>
    IAzureFileShareReferenceNeedsRelativeMountPath<TParent> WithCredentials(Models.AzureStorageCredentialsInfo value);

    /// <summary>The key to a storage account. Starts its definition; <c>Attach</c> comes back here.</summary>
    AzureStorageCredentialsInfoImpl<IAzureFileShareReferenceNeedsRelativeMountPath<TParent>> DefineCredentials();

    /// <summary>The key itself.</summary>
    IAzureFileShareReferenceNeedsRelativeMountPath<TParent> WithAccountKey(string value);
}

/// <summary><c>WithRelativeMountPath</c> comes next.</summary>
public partial interface IAzureFileShareReferenceNeedsRelativeMountPath<TParent>
{
    /// <summary>Where to mount it, below the mount root.</summary>
    AzureFileShareReferenceImpl<TParent> WithRelativeMountPath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class AzureFileShareReferenceImpl<TParent> :
    Builder<AzureFileShareReference, TParent>,
    IAzureFileShareReferenceNeedsAccountName<TParent>,
    IAzureFileShareReferenceNeedsAzureFileUrl<TParent>,
    IAzureFileShareReferenceNeedsCredentials<TParent>,
    IAzureFileShareReferenceNeedsRelativeMountPath<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:9CA54C5879E9B23D4EA288D9DA1C6752:561DCC79575FC3F7262F7195E8AB4D7B
    public AzureFileShareReferenceImpl(AzureFileShareReference inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [
            new("WithAccountName", ["accountName"]),
            new("WithAzureFileUrl", ["azureFileUrl"]),
            new("WithCredentials", ["credentials"]),
            new("WithRelativeMountPath", ["relativeMountPath"]),
        ];

    /// <summary>The storage account's name.</summary>
    ///GENMHASH:9B4CCFD8C384924603B576B2F66DE960:096B999B5A8060275448E42B2BEB289B
    public AzureFileShareReferenceImpl<TParent> WithAccountName(string value)
    {
        _draft.Set(["accountName"], value);
        return this;
    }

    /// <summary>The share's address.</summary>
    ///GENMHASH:E812C4135485D28EED488CF9D06B820E:4B1B6F0B5D52833964F55DCB7C88880D
    public AzureFileShareReferenceImpl<TParent> WithAzureFileUrl(string value)
    {
        _draft.Set(["azureFileUrl"], value);
        return this;
    }

    /// <summary>The key to a storage account.</summary>
    ///GENMHASH:268499B71EAEB98A347D766CFE119E29:B42228F1B36CF6B6FF42FF175B0852EB
    public AzureFileShareReferenceImpl<TParent> WithCredentials(Models.AzureStorageCredentialsInfo value)
    {
        _draft.Set(["credentials"], value);
        return this;
    }

    /// <summary>The key to a storage account. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:96C6E34B40DF9671E136F130D823DAF1:375BA1A9BB07524FA884245E8AD101D1
    public AzureStorageCredentialsInfoImpl<AzureFileShareReferenceImpl<TParent>> DefineCredentials()
    {
        var child = new AzureStorageCredentialsInfoImpl<AzureFileShareReferenceImpl<TParent>>(new(), this);
        _draft.Define(["credentials"], child._draft);
        return child;
    }

    /// <summary>Where to mount it, below the mount root.</summary>
    ///GENMHASH:0BC5018BC6388DABDFF25AEA8DF4763F:C61654D14238F88A4D6FD49C6498BD33
    public AzureFileShareReferenceImpl<TParent> WithRelativeMountPath(string value)
    {
        _draft.Set(["relativeMountPath"], value);
        return this;
    }

    /// <summary>Permissions of its files, in octal.</summary>
    ///GENMHASH:E17127B1CE428F39B478B9116A655B9D:F6985F22017E3C1C4C8F58B5A9B80CE1
    public AzureFileShareReferenceImpl<TParent> WithFileMode(string value)
    {
        _draft.Set(["fileMode"], value);
        return this;
    }

    /// <summary>Permissions of its directories, in octal.</summary>
    ///GENMHASH:380D4E2BCC193783A270BE340E9D2988:5ACAE873F79E08EF5FBB1E0A0AD021D7
    public AzureFileShareReferenceImpl<TParent> WithDirectoryMode(string value)
    {
        _draft.Set(["directoryMode"], value);
        return this;
    }

    /// <summary>The key itself.</summary>
    ///GENMHASH:352AFCDE494A3D8164D10E9607F6F6C0:703F2EFBF21F9F021A68E349B456A3F4
    public AzureFileShareReferenceImpl<TParent> WithAccountKey(string value)
    {
        _draft.Set(["credentials", "accountKey"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:06E777CA5AD1A75A6C078A2F48B69945:A32328351FE8EEBEBF46B8AEAE5D3FBE
    IAzureFileShareReferenceNeedsAzureFileUrl<TParent> IAzureFileShareReferenceNeedsAccountName<TParent>.WithAccountName(
        string value) =>
        WithAccountName(value);

    ///GENMHASH:E67A6B0C9FCA78F66707C2985222930A:ECDEB1A17CA3FE490923D9E47FDF592E
    IAzureFileShareReferenceNeedsCredentials<TParent> IAzureFileShareReferenceNeedsAzureFileUrl<TParent>.WithAzureFileUrl(
        string value) =>
        WithAzureFileUrl(value);

    ///GENMHASH:8B430F446D2A4313C9FBC175F941C0C4:F8A2DCAD9CDD123109397581A238EE00
    IAzureFileShareReferenceNeedsRelativeMountPath<TParent> IAzureFileShareReferenceNeedsCredentials<TParent>.WithCredentials(
        Models.AzureStorageCredentialsInfo value) =>
        WithCredentials(value);

    ///GENMHASH:382DAD37179C1D6A2FDE6ACB57C9A6E5:04972F5C9769D55B3A6B1CD7E35F2133
    AzureStorageCredentialsInfoImpl<IAzureFileShareReferenceNeedsRelativeMountPath<TParent>> IAzureFileShareReferenceNeedsCredentials<TParent>.DefineCredentials()
    {
        var child = new AzureStorageCredentialsInfoImpl<IAzureFileShareReferenceNeedsRelativeMountPath<TParent>>(
            new(),
            this);
        _draft.Define(["credentials"], child._draft);
        return child;
    }

    ///GENMHASH:C235FCA4E416481B15F2B9DC432EBA08:0AEF6F6D4A38E3BD8E9AB85AC3E7C30F
    IAzureFileShareReferenceNeedsRelativeMountPath<TParent> IAzureFileShareReferenceNeedsCredentials<TParent>.WithAccountKey(
        string value) =>
        WithAccountKey(value);
}
