using BatchAI.Runtime;
using FileServerReference = BatchAI.Models.FileServerReference;

namespace BatchAI.Builders;

/// <summary><c>WithFileServer</c> comes next.</summary>
public partial interface IFileServerReferenceNeedsFileServer<TParent>
{
    /// <summary>The server to mount.</summary>
    IFileServerReferenceNeedsRelativeMountPath<TParent> WithFileServer(Models.ResourceId value);

    /// <summary>The server to mount. Takes the id.</summary>
    IFileServerReferenceNeedsRelativeMountPath<TParent> WithFileServer(string id);

    /// <summary>The server to mount. Takes a resource's id.</summary>
    IFileServerReferenceNeedsRelativeMountPath<TParent> WithFileServer(ReferenceBase resource);
}

/// <summary><c>WithRelativeMountPath</c> comes next.</summary>
public partial interface IFileServerReferenceNeedsRelativeMountPath<TParent>
{
    /// <summary>Where to mount it, below the mount root.</summary>
    FileServerReferenceImpl<TParent> WithRelativeMountPath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class FileServerReferenceImpl<TParent> :
    Builder<FileServerReference, TParent>,
    IFileServerReferenceNeedsFileServer<TParent>,
    IFileServerReferenceNeedsRelativeMountPath<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:197CDAEA225AE268BD3318F4D6B6E398:561DCC79575FC3F7262F7195E8AB4D7B
    public FileServerReferenceImpl(FileServerReference inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [new("WithFileServer", ["fileServer"]), new("WithRelativeMountPath", ["relativeMountPath"])];

    /// <summary>The server to mount.</summary>
    ///GENMHASH:307796600781FBA3545FA252990926B4:C5634F6B36066C9428119FF6383128AC
    public FileServerReferenceImpl<TParent> WithFileServer(Models.ResourceId value)
    {
        _draft.Set(["fileServer"], value);
        return this;
    }

    /// <summary>The server to mount. Takes the id.</summary>
    ///GENMHASH:9C2C3F359B383A05509688C95D01766F:9BFB6EF3CABF6FCB58548812B9999B41
    public FileServerReferenceImpl<TParent> WithFileServer(string id)
    {
        SetId(["fileServer"], id);
        return this;
    }

    /// <summary>The server to mount. Takes a resource's id.</summary>
    ///GENMHASH:5DEADB77F939A6D946B2BD9C48F0D748:8F050346E63F09AB991E14B97D61EB4B
    public FileServerReferenceImpl<TParent> WithFileServer(ReferenceBase resource)
    {
        SetId(["fileServer"], IdOf(resource));
        return this;
    }

    /// <summary>The directory to take from it; its root unless set.</summary>
    ///GENMHASH:2FF1685D8CD96549971E041836915714:599CEBE4E4F8A16F03C613DD145A01D7
    public FileServerReferenceImpl<TParent> WithSourceDirectory(string value)
    {
        _draft.Set(["sourceDirectory"], value);
        return this;
    }

    /// <summary>Where to mount it, below the mount root.</summary>
    ///GENMHASH:15754CB654A5C4A5B004761C830CD283:C61654D14238F88A4D6FD49C6498BD33
    public FileServerReferenceImpl<TParent> WithRelativeMountPath(string value)
    {
        _draft.Set(["relativeMountPath"], value);
        return this;
    }

    /// <summary>Extra options for the mount command.</summary>
    ///GENMHASH:D7BA3CCD0ADC20C7CF63FD7A98BA4E29:6BA44113FDE684041516E00CF80125DC
    public FileServerReferenceImpl<TParent> WithMountOptions(string value)
    {
        _draft.Set(["mountOptions"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:2AC5B41C218957A27A364B751825415C:4CB54F40053A3AFB4E56E94F19B0C653
    IFileServerReferenceNeedsRelativeMountPath<TParent> IFileServerReferenceNeedsFileServer<TParent>.WithFileServer(
        Models.ResourceId value) =>
        WithFileServer(value);

    ///GENMHASH:A77665C8E446B068545BD7AD4D5564C0:24D6E856A6F74B570DC2D4797117716F
    IFileServerReferenceNeedsRelativeMountPath<TParent> IFileServerReferenceNeedsFileServer<TParent>.WithFileServer(
        string id) =>
        WithFileServer(id);

    ///GENMHASH:C72683F1780033F28D9CB76A56D95249:0C9575F756A5F1033CB416ECBA48FBAA
    IFileServerReferenceNeedsRelativeMountPath<TParent> IFileServerReferenceNeedsFileServer<TParent>.WithFileServer(
        ReferenceBase resource) =>
        WithFileServer(resource);
}
