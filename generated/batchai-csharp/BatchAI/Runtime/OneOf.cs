using System.Diagnostics.CodeAnalysis;
using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI;

/// <summary>A value that can be one of several types.</summary>
[JsonConverter(typeof(WireConverter))]
public class OneOf
{
    private Slot _slot;
    private Type _type = typeof(JsonNode);

    /// <summary>Holds a model, a list, a plain value or JSON data.</summary>
    public OneOf(object? value)
    {
        _slot = new Slot(null, null) { Value = value };
        _type = value?.GetType() ?? _type;
    }

    private protected OneOf() => _slot = new Slot(null, null);

    /// <summary>The variant that fits best, to match patterns on; a <see cref="JsonNode"/> if none fits.</summary>
    public object? Value => _slot.Read(_type) is OneOf inner ? inner.Value : _slot.Read(_type);

    /// <summary>Whether <see cref="Value"/> is a <typeparamref name="T"/>.</summary>
    public bool Is<T>([NotNullWhen(true)] out T? value)
    {
        value = Value is T found ? found : default;
        return Value is T;
    }

    /// <summary>The value read as a <typeparamref name="T"/>, even if another variant fits better.</summary>
    public T? As<T>() => Value is T same ? same : Codec.As<T>(this);

    /// <summary>A copy of the value, as JSON data.</summary>
    public JsonNode? ToJsonNode() => _slot.Encode();

    /// <summary>The value as text, with secrets hidden.</summary>
    public override string ToString() => Value as string ?? Secrets.Masked(this);

    internal static OneOf Holding(Type union, object value)
    {
        var made = (OneOf)Activator.CreateInstance(union, nonPublic: true)!;
        (made._slot.Value, made._type) = (value, value.GetType());
        return made;
    }

    internal static OneOf Decode(Type union, JsonNode data, string? format)
    {
        var made = (OneOf)Activator.CreateInstance(union, nonPublic: true)!;
        (made._slot, made._type) = (new Slot(data, format), Variants.Best(union, data, format));
        return made;
    }

    internal JsonNode? Encode(string? format) => _slot.Encode(format);
}
