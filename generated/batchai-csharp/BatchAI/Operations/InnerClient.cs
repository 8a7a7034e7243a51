using BatchAI.Runtime;

namespace BatchAI.Operations;

/// <summary>Every operation of the API, one request each.</summary>
public sealed partial class InnerClient
{
    private readonly Session _session;

    ///GENMHASH:572D9C2473232B2BCEC2BC49383E92D3:6BF4D581003F235347634DC39BFAB14C
    internal InnerClient(Session session) => _session = session;

    /// <summary>The <c>Clusters</c> operations.</summary>
    ///GENMHASH:ABD5FE29E390F7305E46DDF86D99B9C5:862F9BF63A469F1E0116B1B2C921E66A
    public ClustersOperations Clusters => new(_session);

    /// <summary>The <c>Experiments</c> operations.</summary>
    ///GENMHASH:72DBB933098A6A854C0DA2A99800995A:862F9BF63A469F1E0116B1B2C921E66A
    public ExperimentsOperations Experiments => new(_session);

    /// <summary>The <c>FileServers</c> operations.</summary>
    ///GENMHASH:541BCAD9AD5FEDDEB7A498AD98C3E6AA:862F9BF63A469F1E0116B1B2C921E66A
    public FileServersOperations FileServers => new(_session);

    /// <summary>The <c>Jobs</c> operations.</summary>
    ///GENMHASH:B04D39E5D058199A15EA1ECF4E5EE0CE:862F9BF63A469F1E0116B1B2C921E66A
    public JobsOperations Jobs => new(_session);

    /// <summary>The <c>Operations</c> operations.</summary>
    ///GENMHASH:2A422404F79C0641F3BC04E3821DB5B9:862F9BF63A469F1E0116B1B2C921E66A
    public OperationsOperations Operations => new(_session);

    /// <summary>The <c>Usages</c> operations.</summary>
    ///GENMHASH:6142619D7ECBF0482C5534A632E351DB:862F9BF63A469F1E0116B1B2C921E66A
    public UsagesOperations Usages => new(_session);

    /// <summary>The <c>Workspaces</c> operations.</summary>
    ///GENMHASH:953E2F2FE5315FFAA34D652B48402F04:862F9BF63A469F1E0116B1B2C921E66A
    public WorkspacesOperations Workspaces => new(_session);
}
