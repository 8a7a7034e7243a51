using BatchAI.Runtime;
using EnvironmentVariable = BatchAI.Models.EnvironmentVariable;

namespace BatchAI.Builders;

/// <summary><c>WithName</c> comes next.</summary>
public partial interface IEnvironmentVariableNeedsName<TParent>
{
    /// <summary>Its name.</summary>
    IEnvironmentVariableNeedsValue<TParent> WithName(string value);
}

/// <summary><c>WithValue</c> comes next.</summary>
public partial interface IEnvironmentVariableNeedsValue<TParent>
{
    /// <summary>Its value.</summary>
    EnvironmentVariableImpl<TParent> WithValue(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class EnvironmentVariableImpl<TParent> :
    Builder<EnvironmentVariable, TParent>,
    IEnvironmentVariableNeedsName<TParent>,
    IEnvironmentVariableNeedsValue<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:3C26A2051FE2217D272A8A1FA35F1C08:561DCC79575FC3F7262F7195E8AB4D7B
    public EnvironmentVariableImpl(EnvironmentVariable inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required => [new("WithName", ["name"]), new("WithValue", ["value"])];

    /// <summary>Its name.</summary>
    ///GENMHASH:D2DBBD834830C4A39157573F07E32118:398B0FFFCDA3845AEC7A02452B4FECBA
    public EnvironmentVariableImpl<TParent> WithName(string value)
    {
        _draft.Set(["name"], value);
        return this;
    }

    /// <summary>Its value.</summary>
    ///GENMHASH:3956AB8EA938AE7ECFDFEE2EFD5D0F62:0362494450BD913554A76ADEEDDC6BEF
    public EnvironmentVariableImpl<TParent> WithValue(string value)
    {
        _draft.Set(["value"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:522109D88FAA729276228A5EC1FD09A3:D20F5A99DAF0C3E49AFBC5131A21667C
    IEnvironmentVariableNeedsValue<TParent> IEnvironmentVariableNeedsName<TParent>.WithName(string value) =>
        WithName(value);
}
