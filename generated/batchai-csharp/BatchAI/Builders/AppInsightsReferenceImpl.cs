using BatchAI.Runtime;
using AppInsightsReference = BatchAI.Models.AppInsightsReference;

namespace BatchAI.Builders;

/// <summary><c>WithComponent</c> comes next.</summary>
public partial interface IAppInsightsReferenceNeedsComponent<TParent>
{
    /// <summary>The component that takes the reports.</summary>
    AppInsightsReferenceImpl<TParent> WithComponent(Models.ResourceId value);

    /// <summary>The component that takes the reports. Takes the id.</summary>
    AppInsightsReferenceImpl<TParent> WithComponent(string id);

    /// <summary>The component that takes the reports. Takes a resource's id.</summary>
    AppInsightsReferenceImpl<TParent> WithComponent(ReferenceBase resource);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class AppInsightsReferenceImpl<TParent> : Builder<AppInsightsReference, TParent>, IAppInsightsReferenceNeedsComponent<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:374D6502CAA1B99C47FDC361E8AEA518:561DCC79575FC3F7262F7195E8AB4D7B
    public AppInsightsReferenceImpl(AppInsightsReference inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithComponent", ["component"])];

    /// <summary>The component that takes the reports.</summary>
    ///GENMHASH:FF18986E16E21F8DF12D52724406D393:AC25EE1628CB1D15446D041F9A389ED9
    public AppInsightsReferenceImpl<TParent> WithComponent(Models.ResourceId value)
    {
        _draft.Set(["component"], value);
        return this;
    }

    /// <summary>The component that takes the reports. Takes the id.</summary>
    ///GENMHASH:BDCCA428D50068CD7AEF545DFE60E470:6D5DA469EBCC6E3C9B65EC1272C1D2DB
    public AppInsightsReferenceImpl<TParent> WithComponent(string id)
    {
        SetId(["component"], id);
        return this;
    }

    /// <summary>The component that takes the reports. Takes a resource's id.</summary>
    ///GENMHASH:84CE932AE6E1DCED8ADDACFBB130F016:005F6C75C94CE091BF3958442DBA5AD3
    public AppInsightsReferenceImpl<TParent> WithComponent(ReferenceBase resource)
    {
        SetId(["component"], IdOf(resource));
        return this;
    }

    /// <summary>The key itself.</summary>
    ///GENMHASH:3A4129BC0AE60AB118292887AC74A3BF:177F0C9746C7A6FBEA5A1FF8E318AD07
    public AppInsightsReferenceImpl<TParent> WithInstrumentationKey(string value)
    {
        _draft.Set(["instrumentationKey"], value);
        return this;
    }

    /// <summary>The key, kept in a vault.</summary>
    ///GENMHASH:3429DD482F34EF728C0026D4F92B7524:B5AFDB99952D4837FBBB63F1E78350E5
    public AppInsightsReferenceImpl<TParent> WithInstrumentationKeySecretReference(Models.KeyVaultSecretReference value)
    {
        _draft.Set(["instrumentationKeySecretReference"], value);
        return this;
    }

    /// <summary>The key, kept in a vault. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:6839483F18DFB1E66E0BD09B116FB046:FAA13DA0CBC6C1126166B662C96D5938
    public IKeyVaultSecretReferenceNeedsSourceVault<AppInsightsReferenceImpl<TParent>> DefineInstrumentationKeySecretReference()
    {
        var child = new KeyVaultSecretReferenceImpl<AppInsightsReferenceImpl<TParent>>(new(), this);
        _draft.Define(["instrumentationKeySecretReference"], child._draft);
        return child;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }
}
