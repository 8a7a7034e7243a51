using BatchAI.Runtime;
using WorkspaceUpdateParameters = BatchAI.Models.WorkspaceUpdateParameters;

namespace BatchAI.Builders;

/// <summary>Collects changes. <c>ApplyAsync</c> sends only what was set.</summary>
public sealed partial class WorkspaceUpdateImpl : Builder<WorkspaceUpdateParameters, Resources.WorkspaceRef>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:89CB0E33174325389DF088F51DCD6FB2:561DCC79575FC3F7262F7195E8AB4D7B
    public WorkspaceUpdateImpl(WorkspaceUpdateParameters inner, Resources.WorkspaceRef parent)
        : base(inner, parent)
    {
    }

    /// <summary>Labels of your own choosing.</summary>
    ///GENMHASH:3DDE412B79138B275F3E1365932CC4BB:70CC8B3BDB7A0FA606428672050F7C5B
    public WorkspaceUpdateImpl WithTags(IDictionary<string, string> value)
    {
        _draft.Set(["tags"], value);
        return this;
    }

    /// <summary>Labels of your own choosing. Sets one entry.</summary>
    ///GENMHASH:854F1246DD0B9BF6678578B853FCE653:B9F64F020BB49796AAD4348E217446C4
    public WorkspaceUpdateImpl WithTag(string key, string value)
    {
        _draft.Set(["tags", key], value);
        return this;
    }

    /// <summary>Change a workspace's tags.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:4E32AF6BCC877A935744B9B84D0888DC:61F041B4083FB013AD1AA8BA15C7C769
    public async Task<Resources.Workspace> ApplyAsync(CancellationToken cancellationToken = default)
    {
        var answer = await Parent._api.Workspaces.UpdateAsync(
            Parent.PathKey<string>(0),
            Parent.PathKey<string>(1),
            _draft.Changes<Models.WorkspaceUpdateParameters>(),
            cancellationToken).ConfigureAwait(false);
        return Parent.ResourceUpdated<Resources.Workspace>(answer);
    }
}
