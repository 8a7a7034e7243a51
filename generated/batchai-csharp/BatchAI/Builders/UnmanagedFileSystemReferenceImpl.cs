using BatchAI.Runtime;
using UnmanagedFileSystemReference = BatchAI.Models.UnmanagedFileSystemReference;

namespace BatchAI.Builders;

/// <summary><c>WithMountCommand</c> comes next.</summary>
public partial interface IUnmanagedFileSystemReferenceNeedsMountCommand<TParent>
{
    /// <summary>The command, without the mount point.</summary>
    IUnmanagedFileSystemReferenceNeedsRelativeMountPath<TParent> WithMountCommand(string value);
}

/// <summary><c>WithRelativeMountPath</c> comes next.</summary>
public partial interface IUnmanagedFileSystemReferenceNeedsRelativeMountPath<TParent>
{
    /// <summary>Where to mount it, below the mount root.</summary>
    UnmanagedFileSystemReferenceImpl<TParent> WithRelativeMountPath(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class UnmanagedFileSystemReferenceImpl<TParent> :
    Builder<UnmanagedFileSystemReference, TParent>,
    IUnmanagedFileSystemReferenceNeedsMountCommand<TParent>,
    IUnmanagedFileSystemReferenceNeedsRelativeMountPath<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:891AA125310507E0222CB71E9CCE78F4:561DCC79575FC3F7262F7195E8AB4D7B
    public UnmanagedFileSystemReferenceImpl(UnmanagedFileSystemReference inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [new("WithMountCommand", ["mountCommand"]), new("WithRelativeMountPath", ["relativeMountPath"])];

    /// <summary>The command, without the mount point.</summary>
    ///GENMHASH:ABA80D34A14C6B1D370E7371A2C8FF68:C1737DD9564833AA7F04A96BCAF508A9
    public UnmanagedFileSystemReferenceImpl<TParent> WithMountCommand(string value)
    {
        _draft.Set(["mountCommand"], value);
        return this;
    }

    /// <summary>Where to mount it, below the mount root.</summary>
    ///GENMHASH:16EF915C139E3E3B8630D74CEA871389:C61654D14238F88A4D6FD49C6498BD33
    public UnmanagedFileSystemReferenceImpl<TParent> WithRelativeMountPath(string value)
    {
        _draft.Set(["relativeMountPath"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:1601513488AE2917958D577DF95607E0:0328233E872E0C9B6814A3AD2A5D1C6A
    IUnmanagedFileSystemReferenceNeedsRelativeMountPath<TParent> IUnmanagedFileSystemReferenceNeedsMountCommand<TParent>.WithMountCommand(
        string value) =>
        WithMountCommand(value);
}
