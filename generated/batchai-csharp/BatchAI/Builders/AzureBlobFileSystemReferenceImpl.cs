using BatchAI.Runtime;
using AzureBlobFileSystemReference = BatchAI.Models.AzureBlobFileSystemReference;

namespace BatchAI.Builders;

/// <summary><c>WithAccountName</c> comes next.</summary>
public partial interface IAzureBlobFileSystemReferenceNeedsAccountName<TParent>
{
    /// <summary>The storage account's name.</summary>
    IAzureBlobFileSystemReferenceNeedsContainerName<TParent> WithAccountName(string value);
}

/// <summary><c>WithContainerName</c> comes next.</summary>
public partial interface IAzureBlobFileSystemReferenceNeedsContainerName<TParent>
{
    /// <summary>The container's name.</summary>
    IAzureBlobFileSystemReferenceNeedsCredentials<TParent> WithContainerName(string value);
}

/// <summary><c>WithCredentials</c> comes next.</summary>
public partial interface IAzureBlobFileSystemReferenceNeedsCredentials<TParent>
{
    /// <summary>The key to a storage account.</summary>
    IAzureBlobFileSystemReferenceNeedsRelativeMountPath<TParent> WithCredentials(
        Models.AzureStorageCredentialsInfo value);

    /// <summary>The key to a storage account. Starts its definition; <c>Attach</c> comes back here.</summary>
    AzureStorageCredentialsInfoImpl<IAzureBlobFileSystemReferenceNeedsRelativeMountPath<TParent>> DefineCredentials();

    /// <summary>The key itself.</summary>
    IAzureBlobFileSystemReferenceNeedsRelativeMountPath<TParent> WithAccountKey(string value);
}

/// <summary><c>WithRelativeMountPath</c> comes next.</summary>
public partial interface IAzureBlobFileSystemReferenceNeedsRelativeMountPath<TParent>
{
    /// <summary>Where to mount it, below the mount root.</summary>
    AzureBlobFileSystemReferenceImpl<TParent> WithRelativeMountPath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class AzureBlobFileSystemReferenceImpl<TParent> :
    Builder<AzureBlobFileSystemReference, TParent>,
    IAzureBlobFileSystemReferenceNeedsAccountName<TParent>,
    IAzureBlobFileSystemReferenceNeedsContainerName<TParent>,
    IAzureBlobFileSystemReferenceNeedsCredentials<TParent>,
    IAzureBlobFileSystemReferenceNeedsRelativeMountPath<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:45FFD104A05260DC82B04C54E6B9A698:561DCC79575FC3F7262F7195E8AB4D7B
    public AzureBlobFileSystemReferenceImpl(AzureBlobFileSystemReference inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [
            new("WithAccountName", ["accountName"]),
            new("WithContainerName", ["containerName"]),
            new("WithCredentials", ["credentials"]),
            new("WithRelativeMountPath", ["relativeMountPath"]),
        ];

    /// <summary>The storage account's name.</summary>
    ///GENMHASH:1069E8634E3146E10C48D06B389EF5FA:096B999B5A8060275448E42B2BEB289B
    public AzureBlobFileSystemReferenceImpl<TParent> WithAccountName(string value)
    {
        _draft.Set(["accountName"], value);
        return this;
    }

    /// <summary>The container's name.</summary>
    ///GENMHASH:D769D36DFD404D86C76F9FCD31B2C6A6:18DF3D3DF29A8C3D26521F62820DB8B0
    public AzureBlobFileSystemReferenceImpl<TParent> WithContainerName(string value)
    {
        _draft.Set(["containerName"], value);
        return this;
    }

    /// <summary>The key to a storage account.</summary>
    ///GENMHASH:9FFB916C2F37C7EFCE63AF29DA0072E0:B42228F1B36CF6B6FF42FF175B0852EB
    public AzureBlobFileSystemReferenceImpl<TParent> WithCredentials(Models.AzureStorageCredentialsInfo value)
    {
        _draft.Set(["credentials"], value);
        return this;
    }

    /// <summary>The key to a storage account. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:AA073DA0B033C86362AF699B7C73FFEA:83E2F6090D6E4807FCAF8C422B1902D1
    public AzureStorageCredentialsInfoImpl<AzureBlobFileSystemReferenceImpl<TParent>> DefineCredentials()
    {
        var child = new AzureStorageCredentialsInfoImpl<AzureBlobFileSystemReferenceImpl<TParent>>(new(), this);
        _draft.Define(["credentials"], child._draft);
        return child;
    }

    /// <summary>Where to mount it, below the mount root.</summary>
    ///GENMHASH:7FAC607FDE65E90F0C4506FFFE4AAEB8:C61654D14238F88A4D6FD49C6498BD33
    public AzureBlobFileSystemReferenceImpl<TParent> WithRelativeMountPath(string value)
    {
        _draft.Set(["relativeMountPath"], value);
        return this;
    }

    /// <summary>Extra options for the mount command.</summary>
    ///GENMHASH:1123318EDD4BBF659AB6D7B517491764:6BA44113FDE684041516E00CF80125DC
    public AzureBlobFileSystemReferenceImpl<TParent> WithMountOptions(string value)
    {
        _draft.Set(["mountOptions"], value);
        return this;
    }

    /// <summary>The key itself.</summary>
    ///GENMHASH:388612CE555CD5FB399E333FE67C832A:703F2EFBF21F9F021A68E349B456A3F4
    public AzureBlobFileSystemReferenceImpl<TParent> WithAccountKey(string value)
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

    ///GENMHASH:710282A1B003EFB3CB9FA03F650CCEDD:A32328351FE8EEBEBF46B8AEAE5D3FBE
    IAzureBlobFileSystemReferenceNeedsContainerName<TParent> IAzureBlobFileSystemReferenceNeedsAccountName<TParent>.WithAccountName(
        string value) =>
        WithAccountName(value);

    ///GENMHASH:E2D9338DB561DAD7F03D22395BD76BC9:94D2A061512FC190CA0B98FE6EF9F60B
    IAzureBlobFileSystemReferenceNeedsCredentials<TParent> IAzureBlobFileSystemReferenceNeedsContainerName<TParent>.WithContainerName(
        string value) =>
        WithContainerName(value);

    ///GENMHASH:4B610748787CF9E1B34CC6942ADB5C03:F8A2DCAD9CDD123109397581A238EE00
    IAzureBlobFileSystemReferenceNeedsRelativeMountPath<TParent> IAzureBlobFileSystemReferenceNeedsCredentials<TParent>.WithCredentials(
        Models.AzureStorageCredentialsInfo value) =>
        WithCredentials(value);

    ///GENMHASH:7A555EB0F325B81AF6B6E9A5624B76FC:C83B4DF353D1BBB7DC1C514E9ED92A68
    AzureStorageCredentialsInfoImpl<IAzureBlobFileSystemReferenceNeedsRelativeMountPath<TParent>> IAzureBlobFileSystemReferenceNeedsCredentials<TParent>.DefineCredentials()
    {
        var child = new AzureStorageCredentialsInfoImpl<IAzureBlobFileSystemReferenceNeedsRelativeMountPath<TParent>>(
            new(),
            this);
        _draft.Define(["credentials"], child._draft);
        return child;
    }

    ///GENMHASH:865E376D3180A852DC21F5ECD3F8CE85:0AEF6F6D4A38E3BD8E9AB85AC3E7C30F
    IAzureBlobFileSystemReferenceNeedsRelativeMountPath<TParent> IAzureBlobFileSystemReferenceNeedsCredentials<TParent>.WithAccountKey(
        string value) =>
        WithAccountKey(value);
}
