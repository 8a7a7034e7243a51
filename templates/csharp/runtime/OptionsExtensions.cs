using Sdk.Runtime;

namespace Sdk;

// As extensions, they give the caller's own type, and make way for an API's own member of the same name.

/// <summary>Other options for the calls of a collection, a reference or a resource.</summary>
public static class NodeOptionsExtensions
{
    /// <summary>A copy whose calls have other options, as do those of whatever is reached from it.</summary>
    /// <remarks>Idempotency keys and conditions such as If-Match are not passed on to the resources that it gives.</remarks>
    public static T WithOptions<T>(this T node, Func<ClientOptions, ClientOptions> change)
        where T : NodeBase => (T)node.CopyOnSession(node._session.ForCalls(options => change((ClientOptions)options)));
}

/// <summary>Other options for the call that a builder ends in.</summary>
public static class BuilderOptionsExtensions
{
    /// <summary>Changes the options of the call that sends this builder, and returns the builder.</summary>
    public static T WithOptions<T>(this T builder, Func<ClientOptions, ClientOptions> change)
        where T : BuilderBase
    {
        builder.ChangeOptions(change);
        return builder;
    }
}
