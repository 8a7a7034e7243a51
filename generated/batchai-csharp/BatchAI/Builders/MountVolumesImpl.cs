using BatchAI.Runtime;
using MountVolumes = BatchAI.Models.MountVolumes;

namespace BatchAI.Builders;

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class MountVolumesImpl<TParent> : Builder<MountVolumes, TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:7DA425470DB7A84509CD1C51815E3A6F:561DCC79575FC3F7262F7195E8AB4D7B
    public MountVolumesImpl(MountVolumes inner, TParent parent)
        : base(inner, parent)
    {
    }

    /// <summary>Shares in Azure Files.</summary>
    ///GENMHASH:C7C6465F235CEA5AA8D0504DD84BDF74:57B35FEA3B2FE90AD76BA2A9162AF2F3
    public MountVolumesImpl<TParent> WithAzureFileShares(IEnumerable<Models.AzureFileShareReference> value)
    {
        _draft.Set(["azureFileShares"], value);
        return this;
    }

    /// <summary>Shares in Azure Files. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:D666D8ECFACEF076258E3E7B1990B188:6F8B867C0DEE884E12F99CDCDAA56D39
    public IAzureFileShareReferenceNeedsAccountName<MountVolumesImpl<TParent>> DefineAzureFileShare()
    {
        var child = new AzureFileShareReferenceImpl<MountVolumesImpl<TParent>>(new(), this);
        _draft.Append(["azureFileShares"], child._draft);
        return child;
    }

    /// <summary>Blob containers.</summary>
    ///GENMHASH:0CF98ADA5A7BC67A91C498DC228300E9:EA799D5935E9EEFD632E60DAC6D2E362
    public MountVolumesImpl<TParent> WithAzureBlobFileSystems(IEnumerable<Models.AzureBlobFileSystemReference> value)
    {
        _draft.Set(["azureBlobFileSystems"], value);
        return this;
    }

    /// <summary>Blob containers. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:D139BD6FD3FABD4F5C863668EEB88AD5:06B45EC8F8D9E9C7D4CD3B899511FCC9
    public IAzureBlobFileSystemReferenceNeedsAccountName<MountVolumesImpl<TParent>> DefineAzureBlobFileSystem()
    {
        var child = new AzureBlobFileSystemReferenceImpl<MountVolumesImpl<TParent>>(new(), this);
        _draft.Append(["azureBlobFileSystems"], child._draft);
        return child;
    }

    /// <summary>Batch AI file servers.</summary>
    ///GENMHASH:06C9E797515BEAD8F150B029EA206BD1:5DF920DE6C197939FEDB89226D6AE4DB
    public MountVolumesImpl<TParent> WithFileServers(IEnumerable<Models.FileServerReference> value)
    {
        _draft.Set(["fileServers"], value);
        return this;
    }

    /// <summary>Batch AI file servers. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:68773FBC65CB364CE42BDDFEBBE86915:4D511FA75B9C87B035149C0363ED482F
    public IFileServerReferenceNeedsFileServer<MountVolumesImpl<TParent>> DefineFileServer()
    {
        var child = new FileServerReferenceImpl<MountVolumesImpl<TParent>>(new(), this);
        _draft.Append(["fileServers"], child._draft);
        return child;
    }

    /// <summary>Anything else.</summary>
    ///GENMHASH:1BE75BE3FDC9D50D5AABAC44E89D55B6:5DFBCC017E739F7250A8DBB643F094B1
    public MountVolumesImpl<TParent> WithUnmanagedFileSystems(IEnumerable<Models.UnmanagedFileSystemReference> value)
    {
        _draft.Set(["unmanagedFileSystems"], value);
        return this;
    }

    /// <summary>Anything else. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:B133CFA2195AF41371D53E5F0ADD05E5:A8CB31A1C64D94C028B8C3E1B7517C4E
    public IUnmanagedFileSystemReferenceNeedsMountCommand<MountVolumesImpl<TParent>> DefineUnmanagedFileSystem()
    {
        var child = new UnmanagedFileSystemReferenceImpl<MountVolumesImpl<TParent>>(new(), this);
        _draft.Append(["unmanagedFileSystems"], child._draft);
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
