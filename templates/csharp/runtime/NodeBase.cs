using System.Reflection;
using Sdk.Runtime;

namespace Sdk;

/// <summary>A place in the API: the client, a collection, a reference or a resource.</summary>
public abstract class NodeBase : IModelHolder
{
    // Fields, since the API's own names may become any property of a subclass.
    internal Session _session;
    internal Operations.InnerClient _api;
    internal NodeBase? _parent;
    internal readonly object?[] _values;
    internal object? _model;

    /// <summary>Whether the caller's key is all that is known, and so serves for any path.</summary>
    internal bool _isAsGiven = true;

    /// <summary>Set on the copy that an update with options is sent through.</summary>
    internal NodeBase? _original;

    private protected NodeBase(Session session) =>
        (_session, _api, _values) = (session, new(session.ForFluentLayer()), []);

    private protected NodeBase(NodeBase parent, params object?[] key) =>
        (_session, _api, _parent, _values) = (parent._session, parent._api, parent, [.. parent._values, .. key]);

    object? IModelHolder.Model
    {
        get => (_original ?? this)._model;
        set => (_original ?? this)._model = value;
    }

    /// <summary>Its class, and the keys that lead to it.</summary>
    public override string ToString() => $"{GetType().Name}({string.Join(", ", _values.Select(KeyFinder.Text))})";

    /// <summary>A copy of this and all above it, whose calls go through another session.</summary>
    internal NodeBase CopyOnSession(Session session)
    {
        var copy = (NodeBase)MemberwiseClone();
        copy._parent = _parent?.CopyOnSession(session);
        (copy._session, copy._api) = (session, copy._parent?._api ?? new(session.ForFluentLayer()));
        return copy;
    }

    /// <summary>This, or a copy without the idempotency key or condition of the call that was made.</summary>
    internal NodeBase ForLaterCalls() =>
        _session.ForLaterCalls() is var later && later != _session ? CopyOnSession(later) : this;

    /// <summary>A key value, counted from the client down, as an operation takes it.</summary>
    internal T PathKey<T>(int position) => KeyAs<T>(_values[position]);

    /// <summary>The same, where a path takes another key, which this field of the resource holds.</summary>
    internal T PathKey<T>(int position, string[] field)
    {
        var node = Nodes.Upwards(this).Last(each => each._values.Length > position);
        if (node._isAsGiven)
        {
            return PathKey<T>(position);
        }
        var wanted = field is [] ? "another key" : $"its `{string.Join('.', field)}`";
        return Json.Dig(Codec.Encode(node._model), field) is JsonValue value && Json.Text(value) != ""
            ? KeyAs<T>(value)
            : throw new MissingKeyException(
                $"This call names the {node.GetType().Name} by {wanted}, which the service's answer did not give. "
                    + "Open a reference by that key."
            );
    }

    private T KeyAs<T>(object? value)
    {
        if (value is KeyFinder.Unknown(var template))
        {
            throw new MissingKeyException(
                $"The service's answer did not say which {template} this is. Open it by its key, or name the field "
                    + $"that holds the key under `resources: {template}: key` in fluentgen.yaml."
            );
        }
        if (value is T or null)
        {
            return (T)value!;
        }
        // Operations of one path may differ in a key's type, and a link gives only text.
        var text = KeyFinder.Text(value);
        Json.TryParse(text, out var data);
        var converted = Codec.Decode(text, typeof(T)) ?? Codec.Decode(data, typeof(T));
        return converted is T key
            ? key
            : throw new UsageException(
                $"A key of this {GetType().Name} is not a {typeof(T).Name}, as this operation needs."
            );
    }

    /// <summary>The value that wire names lead to in a model.</summary>
    internal static T FieldOf<T>(object? model, params string[] path) =>
        Codec.As<T>(Json.Dig(Codec.Encode(model), path));

    /// <summary>This reference with its data. It keeps the keys that it was opened with.</summary>
    internal T ResourceAt<T>(object? model)
        where T : NodeBase => (T)Nodes.Make(typeof(T), _parent!, _values[_parent!._values.Length..], model);

    /// <summary>This resource with new data; or, of a reference, a new resource.</summary>
    internal T ResourceUpdated<T>(object? model)
        where T : NodeBase
    {
        if (this is not T resource)
        {
            return ResourceAt<T>(model);
        }
        var updated = _original ?? resource;
        updated._model = model ?? updated._model;
        return (T)updated.ForLaterCalls();
    }

    /// <summary>An item of this collection, unless its link names another parent.</summary>
    internal T ResourceUnder<T>(object? model, ApiResponse? created = null)
        where T : NodeBase
    {
        var (keys, data) = (KeyFinder.Of(typeof(T))!, Codec.Encode(model));
        // A list may take in what is inherited, or what belongs to a subgroup.
        if (
            created is null
            && keys.Linked(data, _session) is { } linked
            && !linked.Zip(_values).All(p => KeyFinder.Same(p.First, p.Second))
        )
        {
            return ResourceFound<T>(model);
        }
        var values = keys.Values(data, null, created?.Header("location"));
        // After an empty answer, a new resource shows the values that it was made with.
        model ??= Codec.Encode(created?.UnansweredBody) as JsonObject;
        return (T)Nodes.Make(typeof(T), _parent!, values[^keys.Own..], model);
    }

    /// <summary>An item of a collection elsewhere, whose parents its data must tell too.</summary>
    internal T ResourceFound<T>(object? model, ApiResponse? created = null)
        where T : NodeBase
    {
        var keys = KeyFinder.Of(typeof(T))!;
        var values = keys.Values(Codec.Encode(model), _session, created?.Header("location"));
        // Elsewhere, names that differ in letter case may be two resources.
        var comparison = _session.Service.IsAzureManagement
            ? StringComparison.OrdinalIgnoreCase
            : StringComparison.Ordinal;
        bool IsOnTheWay(NodeBase node) =>
            node._values.Zip(values).All(p => KeyFinder.Same(p.First, p.Second, comparison));

        var parent = Nodes.Upwards(this).Last();
        foreach (var (reference, length) in keys.Route[..^1])
        {
            // The caller's own object for a parent goes before a new one.
            var open = Nodes.Upwards(this).Where(reference.IsInstanceOfType).FirstOrDefault(IsOnTheWay);
            parent = open ?? Nodes.Make(reference, parent, [.. values.Skip(parent._values.Length).Take(length)], null);
        }
        return (T)Nodes.Make(typeof(T), parent, values[parent._values.Length..], model);
    }
}

/// <summary>One resource, known by its key.</summary>
public abstract class ReferenceBase : NodeBase
{
    private protected ReferenceBase(NodeBase parent, object?[] key)
        : base(parent, key) { }

    /// <summary>Its class and keys; and for a resource its data, with secrets hidden.</summary>
    public override string ToString() => _model is null ? base.ToString() : $"{base.ToString()} {Secrets.Masked(_model)}";

    /// <summary>Resources are equal if they have the same class, keys and data.</summary>
    public override bool Equals(object? obj) =>
        ReferenceEquals(this, obj)
        || (
            obj is ReferenceBase { _model: not null } other
            && GetType() == other.GetType()
            && _values.Select(KeyFinder.Text).SequenceEqual(other._values.Select(KeyFinder.Text))
            && Json.Same(Codec.Encode(_model), Codec.Encode(other._model))
        );

    /// <inheritdoc/>
    public override int GetHashCode() => base.ToString().GetHashCode();

    /// <summary>Its id, where that can be told without asking the service.</summary>
    internal JsonNode? ResourceIdentity()
    {
        if (Json.Dig(Codec.Encode(_model), "id") is JsonValue id)
        {
            return id;
        }
        var keys = KeyFinder.Of(GetType());
        var values = Enumerable.Range(0, _values.Length).Select(position => PathKey<object>(position));
        return keys is null ? null
            : _session.Service.IsAzureManagement ? keys.PathOf(values, _session)
            : keys.Fields[^1] is ["id"] ? Codec.Encode(values.Last())
            : null;
    }

    /// <summary>Lists and creates often answer with a variant of the resource's schema.</summary>
    private protected T InnerAs<T>()
        where T : class => (T)(_model = Codec.As<T?>(_model) ?? Codec.As<T>(new JsonObject()));
}

file static class Nodes
{
    public static NodeBase Make(Type type, NodeBase parent, object?[] key, object? model)
    {
        parent = parent.ForLaterCalls();
        var node = (NodeBase)
            Activator.CreateInstance(type, BindingFlags.Instance | BindingFlags.NonPublic, null, [parent, key], null)!;
        (node._model, node._isAsGiven) = (model, false);
        return node;
    }

    public static IEnumerable<NodeBase> Upwards(NodeBase node) =>
        node._parent is null ? [node] : [node, .. Upwards(node._parent)];
}
