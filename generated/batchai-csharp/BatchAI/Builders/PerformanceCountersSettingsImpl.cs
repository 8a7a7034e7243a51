using BatchAI.Runtime;
using PerformanceCountersSettings = BatchAI.Models.PerformanceCountersSettings;

namespace BatchAI.Builders;

/// <summary><c>WithAppInsightsReference</c> comes next.</summary>
public partial interface IPerformanceCountersSettingsNeedsAppInsightsReference
{
    /// <summary>An Application Insights component and the key to it.</summary>
    PerformanceCountersSettingsImpl WithAppInsightsReference(Models.AppInsightsReference value);

    /// <summary>
    /// An Application Insights component and the key to it. Starts its definition; <c>Attach</c> comes back
    /// here.
    /// </summary>
    IAppInsightsReferenceNeedsComponent<PerformanceCountersSettingsImpl> DefineAppInsightsReference();
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class PerformanceCountersSettingsImpl : Builder<PerformanceCountersSettings, NodeSetupImpl>, IPerformanceCountersSettingsNeedsAppInsightsReference
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:139AE396CA5406D59D3C9F9B3F06544B:561DCC79575FC3F7262F7195E8AB4D7B
    public PerformanceCountersSettingsImpl(PerformanceCountersSettings inner, NodeSetupImpl parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithAppInsightsReference", ["appInsightsReference"])];

    /// <summary>An Application Insights component and the key to it.</summary>
    ///GENMHASH:9467B14C6AC0409077FBEF8CD44923D1:C58F75F776571B1C5D8F0A61C54F2C69
    public PerformanceCountersSettingsImpl WithAppInsightsReference(Models.AppInsightsReference value)
    {
        _draft.Set(["appInsightsReference"], value);
        return this;
    }

    /// <summary>
    /// An Application Insights component and the key to it. Starts its definition; <c>Attach</c> comes back
    /// here.
    /// </summary>
    ///GENMHASH:138F73DD868C71D354EA52D17324F48B:7751508D370BB9D5CAC5BF11AA251E65
    public IAppInsightsReferenceNeedsComponent<PerformanceCountersSettingsImpl> DefineAppInsightsReference()
    {
        var child = new AppInsightsReferenceImpl<PerformanceCountersSettingsImpl>(new(), this);
        _draft.Define(["appInsightsReference"], child._draft);
        return child;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:6685F15F19D5AA31E8DD759ADDDFEDFA:18D9E582038DC4EC556454F848D1F26B
    public NodeSetupImpl Attach()
    {
        _draft.Attach();
        return Parent;
    }
}
