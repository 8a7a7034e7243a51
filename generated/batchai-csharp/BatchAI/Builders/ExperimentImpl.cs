using BatchAI.Runtime;

namespace BatchAI.Builders;

/// <summary>Defines a resource, which <c>CreateAsync</c> sends.</summary>
public sealed partial class ExperimentImpl : Builder<ApiModel, Resources.WorkspaceRef>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:78D9B355BD6CB2381ECF46D999757311:561DCC79575FC3F7262F7195E8AB4D7B
    public ExperimentImpl(ApiModel inner, Resources.WorkspaceRef parent)
        : base(inner, parent)
    {
    }

    /// <summary>Sends the definition, and waits for the operation to end.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:93F92A22B21D7B76B7ADEEA08CD9DF74:D0228EDB270406673C28F597998EF903
    public Task<Resources.Experiment> CreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.ExperimentCollection(Parent).CreateAsync(
            TargetKey<string>(2),
            cancellationToken: cancellationToken);

    /// <summary>Sends the definition, and gives a poller.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:2ABDCFAD913E8B5241FB5F65CAEC64AD:66566144970FD179C27B022F342B80D9
    public Task<Poller<Resources.Experiment>> BeginCreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.ExperimentCollection(Parent).BeginCreateAsync(
            TargetKey<string>(2),
            cancellationToken: cancellationToken);
}
