using BatchAI.Runtime;
using FileServerCreateParameters = BatchAI.Models.FileServerCreateParameters;

namespace BatchAI.Builders;

/// <summary><c>WithVmSize</c> comes next.</summary>
public partial interface IFileServerNeedsVmSize
{
    /// <summary>The Azure size of its machine.</summary>
    IFileServerNeedsSshConfiguration WithVmSize(string value);
}

/// <summary><c>WithSshConfiguration</c> comes next.</summary>
public partial interface IFileServerNeedsSshConfiguration
{
    /// <summary>Who may log in over SSH, and from where.</summary>
    IFileServerNeedsDataDisks WithSshConfiguration(Models.SshConfiguration value);

    /// <summary>Who may log in over SSH, and from where. Starts its definition; <c>Attach</c> comes back here.</summary>
    ISshConfigurationNeedsUserAccountSettings<IFileServerNeedsDataDisks> DefineSshConfiguration();

    /// <summary>The login name.</summary>
    IFileServerNeedsDataDisks WithUserName(string value);
}

/// <summary><c>WithDataDisks</c> comes next.</summary>
public partial interface IFileServerNeedsDataDisks
{
    /// <summary>The disks that hold a file server's data.</summary>
    FileServerImpl WithDataDisks(Models.DataDisks value);

    /// <summary>The disks that hold a file server's data. Starts its definition; <c>Attach</c> comes back here.</summary>
    IDataDisksNeedsDiskSizeInGB DefineDataDisks();
}

/// <summary>Defines a resource, which <c>CreateAsync</c> sends.</summary>
public sealed partial class FileServerImpl :
    Builder<FileServerCreateParameters, Resources.WorkspaceRef>,
    IFileServerNeedsVmSize,
    IFileServerNeedsSshConfiguration,
    IFileServerNeedsDataDisks
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:BE3356D0861FC2B58A5280CADA742E47:561DCC79575FC3F7262F7195E8AB4D7B
    public FileServerImpl(FileServerCreateParameters inner, Resources.WorkspaceRef parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [
            new("WithVmSize", ["properties", "vmSize"]),
            new("WithSshConfiguration", ["properties", "sshConfiguration"]),
            new("WithDataDisks", ["properties", "dataDisks"]),
        ];

    /// <summary>The Azure size of its machine.</summary>
    ///GENMHASH:9F7066D02D59E51CFC750948F1D4501C:AC76E69F60AD6EE3F9C68F20BA06AC52
    public FileServerImpl WithVmSize(string value)
    {
        _draft.Set(["properties", "vmSize"], value);
        return this;
    }

    /// <summary>Who may log in over SSH, and from where.</summary>
    ///GENMHASH:DCE2C97185E3A1C4184AE5E6EDAAAAAE:524DB72A867897F873A76B7DC6E6A7D0
    public FileServerImpl WithSshConfiguration(Models.SshConfiguration value)
    {
        _draft.Set(["properties", "sshConfiguration"], value);
        return this;
    }

    /// <summary>Who may log in over SSH, and from where. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:538931684B8AB990A1AEF21B24091635:2EE5AB7DACACB79B532964593DF46B4B
    public ISshConfigurationNeedsUserAccountSettings<FileServerImpl> DefineSshConfiguration()
    {
        var child = new SshConfigurationImpl<FileServerImpl>(new(), this);
        _draft.Define(["properties", "sshConfiguration"], child._draft);
        return child;
    }

    /// <summary>The disks that hold a file server's data.</summary>
    ///GENMHASH:8878A7B975D20FC330D27E624CD335BB:AA7F7E9E155508E0919A1E13DE7E45B9
    public FileServerImpl WithDataDisks(Models.DataDisks value)
    {
        _draft.Set(["properties", "dataDisks"], value);
        return this;
    }

    /// <summary>The disks that hold a file server's data. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:6C806A60042FCE7B5DAA218806DAB1F6:FC7E41DCC3D8D567771A2BF77B096ACD
    public IDataDisksNeedsDiskSizeInGB DefineDataDisks()
    {
        var child = new DataDisksImpl(new(), this);
        _draft.Define(["properties", "dataDisks"], child._draft);
        return child;
    }

    /// <summary>The virtual network subnet to join.</summary>
    ///GENMHASH:FEEA8428032AD354AAE9C4E60231AFDA:239136F49C49304E6089EB6628CAFAB4
    public FileServerImpl WithSubnet(Models.ResourceId value)
    {
        _draft.Set(["properties", "subnet"], value);
        return this;
    }

    /// <summary>The virtual network subnet to join. Takes the id.</summary>
    ///GENMHASH:F932307310F17F6969EC107C2D806D10:420681B248C860369FF542B4A2D60CFA
    public FileServerImpl WithSubnet(string id)
    {
        SetId(["properties", "subnet"], id);
        return this;
    }

    /// <summary>The virtual network subnet to join. Takes a resource's id.</summary>
    ///GENMHASH:A669B8C57CA7AEB13901F14C87DBA9FB:789F94FA68AE2E8D70FCFFAA1CE2C026
    public FileServerImpl WithSubnet(ReferenceBase resource)
    {
        SetId(["properties", "subnet"], IdOf(resource));
        return this;
    }

    /// <summary>The login name.</summary>
    ///GENMHASH:279740A79085A8DFBF1A4B0B6A1FC4F3:B0357AD7365FB44EAFF23FC2CF883708
    public FileServerImpl WithUserName(string value)
    {
        _draft.Set(["properties", "sshConfiguration", "userAccountSettings", "adminUserName"], value);
        return this;
    }

    /// <summary>The password to accept.</summary>
    ///GENMHASH:5D64C84765C84ED4DE99733F7516AB53:9FD5CDB2A50369E5D9B3B28EB12A8A37
    public FileServerImpl WithPassword(string value)
    {
        _draft.Set(["properties", "sshConfiguration", "userAccountSettings", "adminUserPassword"], value);
        return this;
    }

    /// <summary>The public key to accept.</summary>
    ///GENMHASH:1304D7B5B2C06FD6EE481BF9DC990999:A4EB0B26FFCB37B2B098FF8D9D54CB0C
    public FileServerImpl WithSshPublicKey(string value)
    {
        _draft.Set(["properties", "sshConfiguration", "userAccountSettings", "adminUserSshPublicKey"], value);
        return this;
    }

    /// <summary>Sends the definition, and waits for the operation to end.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:13741274B60034B211F6A9A751D1000A:EDC4100013B48971861D939C3410F1C1
    public Task<Resources.FileServer> CreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.FileServerCollection(Parent).CreateAsync(
            TargetKey<string>(2),
            body: _draft.Whole<Models.FileServerCreateParameters>(),
            cancellationToken: cancellationToken);

    /// <summary>Sends the definition, and gives a poller.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:C1B32D89BD9B1A39B7EF130738044B1C:09E2B8451470BBCBD231957263A6A447
    public Task<Poller<Resources.FileServer>> BeginCreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.FileServerCollection(Parent).BeginCreateAsync(
            TargetKey<string>(2),
            body: _draft.Whole<Models.FileServerCreateParameters>(),
            cancellationToken: cancellationToken);

    ///GENMHASH:3D6A4BCD6DF5CA2085271F0F52B651A2:5D0CF56D956852AF66CFB700B5A5979B
    IFileServerNeedsSshConfiguration IFileServerNeedsVmSize.WithVmSize(string value) => WithVmSize(value);

    ///GENMHASH:BB5B3EEF23AE3CA8CBC1F30D4A47D984:517CB5D7E8625D27711C564024EB2DB5
    IFileServerNeedsDataDisks IFileServerNeedsSshConfiguration.WithSshConfiguration(Models.SshConfiguration value) =>
        WithSshConfiguration(value);

    ///GENMHASH:5ECEABD4DD6B92D61465178193B82B50:9131326169C4B7469B2EBFC37AF15097
    ISshConfigurationNeedsUserAccountSettings<IFileServerNeedsDataDisks> IFileServerNeedsSshConfiguration.DefineSshConfiguration()
    {
        var child = new SshConfigurationImpl<IFileServerNeedsDataDisks>(new(), this);
        _draft.Define(["properties", "sshConfiguration"], child._draft);
        return child;
    }

    ///GENMHASH:EBF0BBAA352D7DA8AC0BA3A2D0B36D9D:6027695CB1BE384BE8F3CA66FCC10BE2
    IFileServerNeedsDataDisks IFileServerNeedsSshConfiguration.WithUserName(string value) => WithUserName(value);
}
