using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>fileServers</c> collection.</summary>
public sealed partial class FileServerCollection : NodeBase
{
    ///GENMHASH:B1EB44C19C59085223DBF9CE8B8A2269:5D8DE0F2DD1722D79944752AA642316E
    internal FileServerCollection(WorkspaceRef parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public WorkspaceRef Parent => (WorkspaceRef)_parent!;

    /// <summary>A reference to one item. Costs no request.</summary>
    /// <param name="fileServerName">The file server's name.</param>
    ///GENMHASH:55043FA73F5581831B680AE001ADB38F:DD1CA7DDDA03EAA54A465F59CFB960BB
    public FileServerRef this[string fileServerName] => new FileServerRef(Parent, [fileServerName]);

    /// <summary>Fetch a file server.</summary>
    /// <param name="fileServerName">The file server's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:16021900CFAC2FCADCFF7333C496DDFA:5370C4A349B7997B8E1CF165F4645689
    public Task<FileServer> GetAsync(string fileServerName, CancellationToken cancellationToken = default) =>
        new FileServerRef(Parent, [fileServerName]).GetAsync(cancellationToken);

    /// <summary>List a workspace's file servers.</summary>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:534F195FEB38135D2D11967D95D789E2:37811E300FE36F27000C18114C4CC1F1
    public Pager<FileServer> ListAsync(long? maxResults = null, CancellationToken cancellationToken = default) =>
        _api.FileServers.IterListByWorkspaceAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            maxResults,
            cancellationToken).Map(item => ResourceUnder<FileServer>(item));

    /// <summary>Starts a definition. Nothing is sent until <c>CreateAsync</c>.</summary>
    /// <param name="fileServerName">The file server's name.</param>
    ///GENMHASH:959BCAAE9C5907D448FBDAC7DC451A11:7B45DE1749D4FEF2C23CD307FB75C376
    public Builders.IFileServerNeedsVmSize Define(string fileServerName) =>
        new Builders.FileServerImpl(new(), Parent) { _target = this[fileServerName] };

    /// <summary>Create a file server.</summary>
    /// <param name="fileServerName">The file server's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:72274A885C66F205FAF48C90F6C37EFE:3650DAAB67140EE4EFFD62F7A922B238
    public async Task<FileServer> CreateAsync(
        string fileServerName,
        Models.FileServerCreateParameters body,
        CancellationToken cancellationToken = default)
    {
        var poller = await BeginCreateAsync(fileServerName, body, cancellationToken).ConfigureAwait(false);
        return await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Create a file server. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="fileServerName">The file server's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:6DBEF33051E62CF7B92467A0CDDA6B6B:807D910D8414F8B013C77DD1867BEB0E
    public async Task<Poller<FileServer>> BeginCreateAsync(
        string fileServerName,
        Models.FileServerCreateParameters body,
        CancellationToken cancellationToken = default)
    {
        var poller = await _api.FileServers.BeginCreateAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            fileServerName,
            body,
            cancellationToken).ConfigureAwait(false);
        return poller.Map(answer => new FileServerRef(Parent, [fileServerName]).ResourceAt<FileServer>(answer));
    }
}
