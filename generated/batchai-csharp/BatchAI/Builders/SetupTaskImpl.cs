using BatchAI.Runtime;
using SetupTask = BatchAI.Models.SetupTask;

namespace BatchAI.Builders;

/// <summary><c>WithCommandLine</c> comes next.</summary>
public partial interface ISetupTaskNeedsCommandLine<TParent>
{
    /// <summary>The command to run.</summary>
    ISetupTaskNeedsStdOutErrPathPrefix<TParent> WithCommandLine(string value);
}

/// <summary><c>WithStdOutErrPathPrefix</c> comes next.</summary>
public partial interface ISetupTaskNeedsStdOutErrPathPrefix<TParent>
{
    /// <summary>The directory under which standard output and error are kept.</summary>
    SetupTaskImpl<TParent> WithStdOutErrPathPrefix(string value);
}

/// <summary>Defines an object, which <c>Attach</c> hands to its parent.</summary>
public sealed partial class SetupTaskImpl<TParent> :
    Builder<SetupTask, TParent>,
    ISetupTaskNeedsCommandLine<TParent>,
    ISetupTaskNeedsStdOutErrPathPrefix<TParent>
{
    /// <summary>Starts from a model, and keeps the parent.</summary>
    ///GENMHASH:60AA111E8660E0EA5D6569C2FDBBED25:561DCC79575FC3F7262F7195E8AB4D7B
    public SetupTaskImpl(SetupTask inner, TParent parent)
        : base(inner, parent)
    {
    }

    private protected override Requirement[] Required =>
        [new("WithCommandLine", ["commandLine"]), new("WithStdOutErrPathPrefix", ["stdOutErrPathPrefix"])];

    /// <summary>The command to run.</summary>
    ///GENMHASH:343268F9279D452CB679AB0CAE686B91:F97E49153DD9A7A7D57A90DDC9AF954D
    public SetupTaskImpl<TParent> WithCommandLine(string value)
    {
        _draft.Set(["commandLine"], value);
        return this;
    }

    /// <summary>Variables to set for the command.</summary>
    ///GENMHASH:E39147647350EB86D528692957CF0F84:F094ADFF8117FD9BB804EA1E71661A33
    public SetupTaskImpl<TParent> WithEnvironmentVariables(IEnumerable<Models.EnvironmentVariable> value)
    {
        _draft.Set(["environmentVariables"], value);
        return this;
    }

    /// <summary>Variables to set for the command. Starts the definition of one more item; <c>Attach</c> comes back here.</summary>
    ///GENMHASH:52C8F26D47E4F4C50357DD08932A455E:82D9DD6EA2D43066E7454CDBD95D0EA9
    public IEnvironmentVariableNeedsName<SetupTaskImpl<TParent>> DefineEnvironmentVariable()
    {
        var child = new EnvironmentVariableImpl<SetupTaskImpl<TParent>>(new(), this);
        _draft.Append(["environmentVariables"], child._draft);
        return child;
    }

    /// <summary>Variables whose values the service never gives back.</summary>
    ///GENMHASH:E1B7788BC8BF296BA4A96B971958335B:D84A241E6BE580A604B026122E4D68AD
    public SetupTaskImpl<TParent> WithSecrets(IEnumerable<Models.EnvironmentVariableWithSecretValue> value)
    {
        _draft.Set(["secrets"], value);
        return this;
    }

    /// <summary>
    /// Variables whose values the service never gives back. Starts the definition of one more item;
    /// <c>Attach</c> comes back here.
    /// </summary>
    ///GENMHASH:829682926D802F995F31AEE841F50F55:B839315FEC502521D9209F85615F36D9
    public IEnvironmentVariableWithSecretValueNeedsName<SetupTaskImpl<TParent>> DefineSecret()
    {
        var child = new EnvironmentVariableWithSecretValueImpl<SetupTaskImpl<TParent>>(new(), this);
        _draft.Append(["secrets"], child._draft);
        return child;
    }

    /// <summary>The directory under which standard output and error are kept.</summary>
    ///GENMHASH:50F0F7903B4A57B8155EDDE6B6F79FC0:DDC7120805D58CF57C26780E5B8AF2E5
    public SetupTaskImpl<TParent> WithStdOutErrPathPrefix(string value)
    {
        _draft.Set(["stdOutErrPathPrefix"], value);
        return this;
    }

    /// <summary>Adds the definition to its parent, and returns the parent.</summary>
    ///GENMHASH:02D896FDB46C809D090C52661557C195:18D9E582038DC4EC556454F848D1F26B
    public TParent Attach()
    {
        _draft.Attach();
        return Parent;
    }

    ///GENMHASH:C3799D4669495DC239E26C8F188202D2:4F30F6065A6855AE8396932FA6B34CE0
    ISetupTaskNeedsStdOutErrPathPrefix<TParent> ISetupTaskNeedsCommandLine<TParent>.WithCommandLine(string value) =>
        WithCommandLine(value);
}
