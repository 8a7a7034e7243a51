using BatchAI.Runtime;
using KeyVaultSecretReference = BatchAI.Models.KeyVaultSecretReference;

namespace BatchAI.Builders;

/// <summary><c>WithSourceVault</c> comes next.</summary>
public partial interface IKeyVaultSecretReferenceNeedsSourceVault<TParent>
{
    /// <summary>The vault that holds it.</summary>
    IKeyVaultSecretReferenceNeedsSecretUrl<TParent> WithSourceVault(Models.ResourceId value);

    /// <summary>The vault that holds it. Takes the id.</summary>
    IKeyVaultSecretReferenceNeedsSecretUrl<TParent> WithSourceVault(string id);

    /// <summary>The vault that holds it. Takes a resource's id.</summary>
    IKeyVaultSecretReferenceNeedsSecretUrl<TParent> WithSourceVault(ReferenceBase resource);
}

/// <summary><c>WithSecretUrl</c> comes next.</summary>
public partial interface IKeyVaultSecretReferenceNeedsSecretUrl<TParent>
{
    /// <summary>Its address in that vault.</summary>
    KeyVaultSecretReferenceImpl<TParent> WithSecretUrl(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class KeyVaultSecretReferenceImpl<TParent> :
    Builder<KeyVaultSecretReference, TParent>,
    IKeyVaultSecretReferenceNeedsSourceVault<TParent>,
    IKeyVaultSecretReferenceNeedsSecretUrl<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:9FF74E7734D0A9756EAF9D394C67C25B:561DCC79575FC3F7262F7195E8AB4D7B
    public KeyVaultSecretReferenceImpl(KeyVaultSecretReference inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [new("WithSourceVault", ["sourceVault"]), new("WithSecretUrl", ["secretUrl"])];

    /// <summary>The vault that holds it.</summary>
    ///GENMHASH:8A8CC061A880058581E2C2D2F224B80E:8630A004534441177AC4C46370428664
    public KeyVaultSecretReferenceImpl<TParent> WithSourceVault(Models.ResourceId value)
    {
        _draft.Set(["sourceVault"], value);
        return this;
    }

    /// <summary>The vault that holds it. Takes the id.</summary>
    ///GENMHASH:24B6B70D327FDB606A558DCF3E97A587:FE15A2374533CC4378461D0D29321CF5
    public KeyVaultSecretReferenceImpl<TParent> WithSourceVault(string id)
    {
        SetId(["sourceVault"], id);
        return this;
    }

    /// <summary>The vault that holds it. Takes a resource's id.</summary>
    ///GENMHASH:E159339413557169CE18D9B647D66569:349026B5621F46A0D2B7417E0F2BD2F4
    public KeyVaultSecretReferenceImpl<TParent> WithSourceVault(ReferenceBase resource)
    {
        SetId(["sourceVault"], IdOf(resource));
        return this;
    }

    /// <summary>Its address in that vault.</summary>
    ///GENMHASH:443DD262839D48EEBD9DEC41372D6409:812950F934342DDB2AE4A7C5F63A3EF5
    public KeyVaultSecretReferenceImpl<TParent> WithSecretUrl(string value)
    {
        _draft.Set(["secretUrl"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:C7F7506325C0376F3E874AFD4E1D4A2E:A1F6DF242AFCD95AC0715C74580974EC
    IKeyVaultSecretReferenceNeedsSecretUrl<TParent> IKeyVaultSecretReferenceNeedsSourceVault<TParent>.WithSourceVault(
        Models.ResourceId value) =>
        WithSourceVault(value);

    ///GENMHASH:9AC418F6209702939155740F5B13285A:364647DA5C7B800196B25C313B91C418
    IKeyVaultSecretReferenceNeedsSecretUrl<TParent> IKeyVaultSecretReferenceNeedsSourceVault<TParent>.WithSourceVault(
        string id) =>
        WithSourceVault(id);

    ///GENMHASH:728A6EB85A5C42DB0630D43769202F14:87E7D3CFF88D5499A7C734C7D73BC07C
    IKeyVaultSecretReferenceNeedsSecretUrl<TParent> IKeyVaultSecretReferenceNeedsSourceVault<TParent>.WithSourceVault(
        ReferenceBase resource) =>
        WithSourceVault(resource);
}
