using BatchAI.Runtime;
using NodeSetup = BatchAI.Models.NodeSetup;

namespace BatchAI.Builders;

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class NodeSetupImpl : Builder<NodeSetup, ClusterImpl>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:FA9492404662FB424D6F15D1BA664B02:561DCC79575FC3F7262F7195E8AB4D7B
    public NodeSetupImpl(NodeSetup inner, ClusterImpl parent)
        : base(inner, parent)
    {
    }

    /// <summary>A command that a node runs whenever it boots.</summary>
    ///GENMHASH:8881F38374EA8F29B3C1F2811094E72C:0FB249F3FD7B16971E4379013D6D6793
    public NodeSetupImpl WithSetupTask(Models.SetupTask value)
    {
        _draft.Set(["setupTask"], value);
        return this;
    }

    /// <summary>A command that a node runs whenever it boots. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:D2A0607394C850D2E06E44854F350180:66372D32B359AFC4CCB33269AEB0EB7E
    public ISetupTaskNeedsCommandLine<NodeSetupImpl> DefineSetupTask()
    {
        var child = new SetupTaskImpl<NodeSetupImpl>(new(), this);
        _draft.Define(["setupTask"], child._draft);
        return child;
    }

    /// <summary>The storage to mount on each node.</summary>
    ///GENMHASH:7C826C2842141267DDFB6C9FDD255B03:2E32D00D48DAA1232DEB9E547E5A081B
    public NodeSetupImpl WithMountVolumes(Models.MountVolumes value)
    {
        _draft.Set(["mountVolumes"], value);
        return this;
    }

    /// <summary>The storage to mount on each node. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:99AB71F5B77DB9B8B6E3791842385DD7:F8A307C61C496F7A5963059206AB7ED0
    public MountVolumesImpl<NodeSetupImpl> DefineMountVolumes()
    {
        var child = new MountVolumesImpl<NodeSetupImpl>(new(), this);
        _draft.Define(["mountVolumes"], child._draft);
        return child;
    }

    /// <summary>Where nodes report their load.</summary>
    ///GENMHASH:13280E4BAD4FAAB58D2AD87EFC1A4B3D:4E1A041136F6919B5DA7682F5833219B
    public NodeSetupImpl WithPerformanceCountersSettings(Models.PerformanceCountersSettings value)
    {
        _draft.Set(["performanceCountersSettings"], value);
        return this;
    }

    /// <summary>Where nodes report their load. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:A35CB6C7DC9E79FE244AE9BBAB8CCEF5:7FE552A792BFCD43F458853D5935D209
    public IPerformanceCountersSettingsNeedsAppInsightsReference DefinePerformanceCountersSettings()
    {
        var child = new PerformanceCountersSettingsImpl(new(), this);
        _draft.Define(["performanceCountersSettings"], child._draft);
        return child;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:903D3D23F897B4F905BFC2A2FE5AF51C:18D9E582038DC4EC556454F848D1F26B
    public ClusterImpl Attach()
    {
        _draft.Attach();
        return Parent;
    }
}
