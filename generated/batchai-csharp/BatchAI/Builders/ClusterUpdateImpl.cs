using BatchAI.Runtime;
using ClusterUpdateParameters = BatchAI.Models.ClusterUpdateParameters;

namespace BatchAI.Builders;

/// <summary>Collects changes. <c>ApplyAsync</c> sends only what was set.</summary>
public sealed partial class ClusterUpdateImpl : Builder<ClusterUpdateParameters, Resources.ClusterRef>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:55AF4948C59B413DF302626811F99711:561DCC79575FC3F7262F7195E8AB4D7B
    public ClusterUpdateImpl(ClusterUpdateParameters inner, Resources.ClusterRef parent)
        : base(inner, parent)
    {
    }

    /// <summary>How a cluster is sized: by hand or by demand, never both.</summary>
    ///GENMHASH:03532C643F213E3EE470096D2E2F2C5F:E81196D88EAC7D279EF0EFB457CAAB47
    public ClusterUpdateImpl WithScaleSettings(Models.ScaleSettings value)
    {
        _draft.Set(["properties", "scaleSettings"], value);
        return this;
    }

    /// <summary>
    /// How a cluster is sized: by hand or by demand, never both. Starts its definition; <c>Attach</c> comes back
    /// here.
    /// </summary>
    ///GENMHASH:0759FB2343834C0801BE8765A9F45FEA:4FD643921FC230E6A1C30CFAE732C01A
    public ScaleSettingsImpl<ClusterUpdateImpl> DefineScaleSettings()
    {
        var child = new ScaleSettingsImpl<ClusterUpdateImpl>(new(), this);
        _draft.Define(["properties", "scaleSettings"], child._draft);
        return child;
    }

    /// <summary>A cluster size that follows demand.</summary>
    ///GENMHASH:1B42C476F9CBCB712ED5A848CAD31DA8:C891B006450D1D166B7AD04BF22233F7
    public ClusterUpdateImpl WithAutoScale(Models.AutoScaleSettings value)
    {
        _draft.Set(["properties", "scaleSettings", "autoScale"], value);
        return this;
    }

    /// <summary>A cluster size that follows demand. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:A7DBE6877C5B22C4495D503CA127CF0D:F19A482B7203E6F855135624859AB8D8
    public IAutoScaleSettingsNeedsMinimumNodeCount<ClusterUpdateImpl> DefineAutoScale()
    {
        var child = new AutoScaleSettingsImpl<ClusterUpdateImpl>(new(), this);
        _draft.Define(["properties", "scaleSettings", "autoScale"], child._draft);
        return child;
    }

    /// <summary>A fixed cluster size.</summary>
    ///GENMHASH:69904CD399F456925FF27A6B0F91C5DE:7635C66C6CAF6B6420CA8D42FBCFCF89
    public ClusterUpdateImpl WithManualScale(Models.ManualScaleSettings value)
    {
        _draft.Set(["properties", "scaleSettings", "manual"], value);
        return this;
    }

    /// <summary>A fixed cluster size. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:112C9123CB6F8C5B9651E583AE488DDF:EBB2BBB0A68DDDD36887DC94FAA749F1
    public IManualScaleSettingsNeedsTargetNodeCount<ClusterUpdateImpl> DefineManualScale()
    {
        var child = new ManualScaleSettingsImpl<ClusterUpdateImpl>(new(), this);
        _draft.Define(["properties", "scaleSettings", "manual"], child._draft);
        return child;
    }

    /// <summary>Change how a cluster scales.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    ///GENMHASH:C983F42FE1024A377E48D0ADE7E4E3F9:3B224E5F4BE4BDDAEB6F8BA7FE75AFA6
    public async Task<Resources.Cluster> ApplyAsync(CancellationToken cancellationToken = default)
    {
        var answer = await Parent._api.Clusters.UpdateAsync(
            Parent.PathKey<string>(0),
            Parent.PathKey<string>(1),
            Parent.PathKey<string>(2),
            _draft.Changes<Models.ClusterUpdateParameters>(),
            cancellationToken).ConfigureAwait(false);
        return Parent.ResourceUpdated<Resources.Cluster>(answer);
    }
}
