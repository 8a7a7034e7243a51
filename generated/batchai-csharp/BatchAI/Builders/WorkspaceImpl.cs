using BatchAI.Runtime;
using WorkspaceCreateParameters = BatchAI.Models.WorkspaceCreateParameters;

namespace BatchAI.Builders;

/// <summary><c>WithLocation</c> comes next.</summary>
public partial interface IWorkspaceNeedsLocation
{
    /// <summary>The region that hosts it.</summary>
    WorkspaceImpl WithLocation(string value);
}

/// <summary>Defines a resource, which <c>CreateAsync</c> sends.</summary>
public sealed partial class WorkspaceImpl : Builder<WorkspaceCreateParameters, Resources.ResourceGroupRef>, IWorkspaceNeedsLocation
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:E7A534C78C1265465C0BC146B27FC620:561DCC79575FC3F7262F7195E8AB4D7B
    public WorkspaceImpl(WorkspaceCreateParameters inner, Resources.ResourceGroupRef parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithLocation", ["location"])];

    /// <summary>The region that hosts it.</summary>
    ///GENMHASH:87611164A48C2851724CFD3542C3E842:1A142FFC2D82FC5CA2F448D5A6CE7199
    public WorkspaceImpl WithLocation(string value)
    {
        _draft.Set(["location"], value);
        return this;
    }

    /// <summary>Labels of your own choosing.</summary>
    ///GENMHASH:77A7437EF826E6F801521284AC4F26EA:70CC8B3BDB7A0FA606428672050F7C5B
    public WorkspaceImpl WithTags(IDictionary<string, string> value)
    {
        _draft.Set(["tags"], value);
        return this;
    }

    /// <summary>Labels of your own choosing. Sets one entry.</summary>
    ///GENMHASH:33F0B782C4F246333B5BA444D6DA23C3:B9F64F020BB49796AAD4348E217446C4
    public WorkspaceImpl WithTag(string key, string value)
    {
        _draft.Set(["tags", key], value);
        return this;
    }

    /// <summary>Sends the definition, and waits for the operation to end.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:706E2BDD0C9BAC6EBE60181E8109387E:776E319CA3F8DD63E62F2F2C8D0B77E3
    public Task<Resources.Workspace> CreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.WorkspaceCollection(Parent).CreateAsync(
            TargetKey<string>(1),
            body: _draft.Whole<Models.WorkspaceCreateParameters>(),
            cancellationToken: cancellationToken);

    /// <summary>Sends the definition, and gives a poller.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:1515712FBA0B83812E846CEAB364E999:ECD345D10B7AEEC298A45DF4B8B7AB2A
    public Task<Poller<Resources.Workspace>> BeginCreateAsync(CancellationToken cancellationToken = default) =>
        new Resources.WorkspaceCollection(Parent).BeginCreateAsync(
            TargetKey<string>(1),
            body: _draft.Whole<Models.WorkspaceCreateParameters>(),
            cancellationToken: cancellationToken);
}
