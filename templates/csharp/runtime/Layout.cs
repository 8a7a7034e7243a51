using System.Collections.Concurrent;
using System.Reflection;

namespace Sdk.Runtime;

/// <summary>What the attributes of a model or a union say about it.</summary>
internal sealed class Layout
{
    private const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    private static readonly ConcurrentDictionary<Type, Layout> s_known = new();

    private readonly DiscriminatorAttribute? _discriminator;
    private readonly VariantAttribute[] _variants;

    private Layout(Type type)
    {
        var above = type.BaseType is { } parent && parent != typeof(object) ? Of(parent) : null;
        ByWire = new(above?.ByWire ?? []);
        ByProperty = new(above?.ByProperty ?? []);
        foreach (var property in type.GetProperties(Own))
        {
            if (property.GetCustomAttribute<WireAttribute>() is { } wire)
            {
                ByWire[wire.Name] = ByProperty[property.Name] = new Field(wire, property.PropertyType);
            }
        }
        Defaults = [.. type.GetCustomAttributes<SendsAttribute>()];
        _discriminator = type.GetCustomAttribute<DiscriminatorAttribute>();
        TagName = _discriminator?.Name ?? above?.TagName;
        _variants = [.. type.GetCustomAttributes<VariantAttribute>()];
        Members = type.IsGenericType
            ? type.GenericTypeArguments
            : [.. type.GetConstructors().SelectMany(each => each.GetParameters()).Select(each => each.ParameterType)];
    }

    public Dictionary<string, Field> ByWire { get; }

    public Dictionary<string, Field> ByProperty { get; }

    public SendsAttribute[] Defaults { get; }

    /// <summary>The name of its discriminator, or of the one that it inherits.</summary>
    public string? TagName { get; }

    /// <summary>The types that a union can be.</summary>
    public Type[] Members { get; }

    public static Layout Of(Type type) => s_known.GetOrAdd(type, each => new Layout(each));

    /// <summary>The field that wire names lead to from a model.</summary>
    public static Field? FieldAt(Type? type, IEnumerable<string> path)
    {
        Field? field = null;
        foreach (var name in path)
        {
            if (type is null || !type.IsAssignableTo(typeof(ApiModel)))
            {
                return null;
            }
            field = Of(type).ByWire.GetValueOrDefault(name);
            type = field?.Type;
        }
        return field;
    }

    /// <summary>The class that the discriminator names, if there is one.</summary>
    public Type? VariantFor(JsonNode? data)
    {
        if (_discriminator is null)
        {
            return null;
        }
        var tag = Json.Text(Json.Dig(data, _discriminator.Name));
        return _variants.FirstOrDefault(each => each.Tag == tag)?.Type ?? _discriminator.Otherwise;
    }

    /// <summary>The discriminator's value for the one variant that has all of these fields, if only one has.</summary>
    public string? TagFor(JsonObject data)
    {
        var fitting = _variants.Where(each => data.All(p => Of(each.Type).ByWire.ContainsKey(p.Key))).ToList();
        return _discriminator?.Otherwise is null && fitting.DistinctBy(each => each.Type).Count() == 1
            ? fitting[0].Tag
            : null;
    }

    internal sealed record Field(WireAttribute Wire, Type Type);
}
