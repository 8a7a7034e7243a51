using BatchAI.Runtime;
using EnvironmentVariableWithSecretValue = BatchAI.Models.EnvironmentVariableWithSecretValue;

namespace BatchAI.Builders;

/// <summary><c>WithName</c> comes next.</summary>
public partial interface IEnvironmentVariableWithSecretValueNeedsName<TParent>
{
    /// <summary>Its name.</summary>
    EnvironmentVariableWithSecretValueImpl<TParent> WithName(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class EnvironmentVariableWithSecretValueImpl<TParent> : Builder<EnvironmentVariableWithSecretValue, TParent>, IEnvironmentVariableWithSecretValueNeedsName<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:F95A9AE839827F7A8BC5FC67906747E2:561DCC79575FC3F7262F7195E8AB4D7B
    public EnvironmentVariableWithSecretValueImpl(EnvironmentVariableWithSecretValue inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithName", ["name"])];

    /// <summary>Its name.</summary>
    ///GENMHASH:721C52EED257C7DE5E65B3A384D95980:398B0FFFCDA3845AEC7A02452B4FECBA
    public EnvironmentVariableWithSecretValueImpl<TParent> WithName(string value)
    {
        _draft.Set(["name"], value);
        return this;
    }

    /// <summary>The value itself.</summary>
    ///GENMHASH:AE7145F50653C4C2D17BC120414D8A5A:0362494450BD913554A76ADEEDDC6BEF
    public EnvironmentVariableWithSecretValueImpl<TParent> WithValue(string value)
    {
        _draft.Set(["value"], value);
        return this;
    }

    /// <summary>The value, kept in a vault.</summary>
    ///GENMHASH:756C4DBA2F6FB2C79FA013E1374F9EB3:109BAF4E82923D1F94B68091E1F95699
    public EnvironmentVariableWithSecretValueImpl<TParent> WithValueSecretReference(
        Models.KeyVaultSecretReference value)
    {
        _draft.Set(["valueSecretReference"], value);
        return this;
    }

    /// <summary>The value, kept in a vault. Starts its definition; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:50FB0C10CA1E4F7DC496F27E4666138D:3524DBE2EEB9EC8923CF4A262B1E9C86
    public IKeyVaultSecretReferenceNeedsSourceVault<EnvironmentVariableWithSecretValueImpl<TParent>> DefineValueSecretReference()
    {
        var child = new KeyVaultSecretReferenceImpl<EnvironmentVariableWithSecretValueImpl<TParent>>(new(), this);
        _draft.Define(["valueSecretReference"], child._draft);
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
