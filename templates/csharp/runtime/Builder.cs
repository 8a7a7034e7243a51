using Sdk.Runtime;

namespace Sdk;

/// <summary>What all builders are, whatever their model and parent.</summary>
public abstract class BuilderBase
{
    private protected BuilderBase() { }

    internal abstract void ChangeOptions(Func<ClientOptions, ClientOptions> change);
}

/// <summary>Fills in a model, one setter at a time.</summary>
/// <typeparam name="TInner">The model.</typeparam>
/// <typeparam name="TParent">What the builder was started from.</typeparam>
public abstract class Builder<TInner, TParent> : BuilderBase
    where TInner : ApiModel
{
    internal readonly Draft _draft;

    /// <summary>The resource that it creates, where the caller chooses the key.</summary>
    internal ReferenceBase? _target = null;

    private protected Builder(TInner inner, TParent parent)
    {
        (Inner, Parent) = (inner, parent);
        _draft = new Draft(inner, GetType().Name, Required, Unsent, IsPartial);
    }

    /// <summary>The model so far.</summary>
    public TInner Inner { get; }

    /// <summary>What the builder was started from.</summary>
    public TParent Parent { get; private set; }

    private protected virtual Requirement[] Required => [];

    /// <summary>The paths of defaults, which a patch must not put in place of real values.</summary>
    private protected virtual string[][] Unsent => [];

    /// <summary>Whether it changes something that exists, and so need not give all of it.</summary>
    private protected virtual bool IsPartial => false;

    /// <summary>Its class and its model, with secrets hidden.</summary>
    public override string ToString() => $"{GetType().Name.Split('`')[0]}({Inner})";

    internal sealed override void ChangeOptions(Func<ClientOptions, ClientOptions> change)
    {
        (Parent as BuilderBase)?.ChangeOptions(change);
        if (Parent is NodeBase node)
        {
            var copy = node.WithOptions(change);
            copy._original = node._original ?? node;
            Parent = (TParent)(object)copy;
        }
    }

    private protected static JsonNode IdOf(ReferenceBase resource) =>
        resource.ResourceIdentity()
        ?? throw new UsageException(
            $"An id is needed, and the {resource.GetType().Name} given has none. "
                + "Pass the id itself, or a resource that the service returned."
        );

    private protected T TargetKey<T>(int position) =>
        (
            _target
            ?? throw new MissingKeyException("The definition has no key. Start it with its collection's Define().")
        ).PathKey<T>(position);

    /// <summary>Sets an object whose only writable field is its id.</summary>
    private protected void SetId(string[] path, JsonNode? id) =>
        _draft.Set(
            path,
            Json.Text(id) != ""
                ? new JsonObject { ["id"] = Json.Copy(id) }
                : throw new UsageException($"{string.Join('.', path)} needs an id.")
        );
}
