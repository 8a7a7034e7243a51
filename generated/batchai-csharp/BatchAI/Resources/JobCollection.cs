using BatchAI.Runtime;

namespace BatchAI.Resources;

/// <summary>The <c>jobs</c> collection.</summary>
public sealed partial class JobCollection : NodeBase
{
    ///GENMHASH:74311661B39B196613CCB5231D47B78B:5D8DE0F2DD1722D79944752AA642316E
    internal JobCollection(ExperimentRef parent)
        : base(parent)
    {
    }

    /// <summary>The reference or resource that it is under, or else the client.</summary>
    public ExperimentRef Parent => (ExperimentRef)_parent!;

    /// <summary>A reference to one item. Costs no request.</summary>
    /// <param name="jobName">The job's name.</param>
    ///GENMHASH:F1F93F861903D070C3C746A2CC8EC517:333145DFDFD7EBDBE400744A02E273B5
    public JobRef this[string jobName] => new JobRef(Parent, [jobName]);

    /// <summary>Fetch a job.</summary>
    /// <param name="jobName">The job's name.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:05E62360A25EA391D865B8A5D7EA6B52:79690761E6FD8B0D42AF6B979F575463
    public Task<Job> GetAsync(string jobName, CancellationToken cancellationToken = default) =>
        new JobRef(Parent, [jobName]).GetAsync(cancellationToken);

    /// <summary>List an experiment's jobs.</summary>
    /// <param name="maxResults">The most items that one page may hold.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:45CCADC7B923CDE714C9564ABEA77ABF:D40D0D6B0D69B600B7D0D345675076A4
    public Pager<Job> ListAsync(long? maxResults = null, CancellationToken cancellationToken = default) =>
        _api.Jobs.IterListByExperimentAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            maxResults,
            cancellationToken).Map(item => ResourceUnder<Job>(item));

    /// <summary>Starts a definition. Nothing is sent until <c>CreateAsync</c>.</summary>
    /// <param name="jobName">The job's name.</param>
    ///GENMHASH:E3219301F3F70F1393EB9B8D3158F5CF:562B79598046E898031C44F92F5E7093
    public Builders.IBatchAIJobNeedsCluster Define(string jobName) =>
        new Builders.BatchAIJobImpl(new(), Parent) { _target = this[jobName] };

    /// <summary>Submit a job.</summary>
    /// <param name="jobName">The job's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:CA9794E37B774CA82DF4577C397B45D0:7778B886C6C4AFE26619640F6A3F4D89
    public async Task<Job> CreateAsync(
        string jobName,
        Models.JobCreateParameters body,
        CancellationToken cancellationToken = default)
    {
        var poller = await BeginCreateAsync(jobName, body, cancellationToken).ConfigureAwait(false);
        return await poller.ResultAsync(cancellationToken: cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Submit a job. Starts the operation and gives a poller, whose <c>ResultAsync</c> waits for it.</summary>
    /// <param name="jobName">The job's name.</param>
    /// <param name="body">The request body.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:819B01E56E89B6FB2DD157E01B037134:C439681E81D71DCBBC4B1A7F51DB5F9D
    public async Task<Poller<Job>> BeginCreateAsync(
        string jobName,
        Models.JobCreateParameters body,
        CancellationToken cancellationToken = default)
    {
        var poller = await _api.Jobs.BeginCreateAsync(
            PathKey<string>(0),
            PathKey<string>(1),
            PathKey<string>(2),
            jobName,
            body,
            cancellationToken).ConfigureAwait(false);
        return poller.Map(answer => new JobRef(Parent, [jobName]).ResourceAt<Job>(answer));
    }
}
