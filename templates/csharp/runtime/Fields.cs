using System.Collections;

namespace Sdk.Runtime;

/// <summary>The fields that a model has. Each keeps the JSON that it came as until it is changed.</summary>
internal sealed class Fields
{
    private readonly Layout _layout;
    private readonly Dictionary<string, Slot> _slots = [];

    public Fields(Type model)
    {
        _layout = Layout.Of(model);
        foreach (var each in _layout.Defaults)
        {
            _slots[each.Name] = new Slot(Codec.Encode(each.Value), null);
        }
    }

    /// <summary>The fields that the spec does not list.</summary>
    public Dictionary<string, JsonNode?> Unknown { get; } = [];

    /// <summary>Takes these fields in place of all that it had. The data is never changed.</summary>
    public void Load(JsonObject data)
    {
        _slots.Clear();
        Unknown.Clear();
        foreach (var (name, value) in data)
        {
            if (_layout.ByWire.TryGetValue(name, out var field))
            {
                _slots[name] = new Slot(value, field.Wire.Format);
            }
            else
            {
                Unknown[name] = Json.Copy(value);
            }
        }
    }

    public T Get<T>(string property) =>
        _slots.GetValueOrDefault(WireName(property)) is { } slot && slot.Read(typeof(T)) is T value ? value : default!;

    public void Set(string property, object? value)
    {
        var wire = _layout.ByProperty[property].Wire;
        _slots[wire.Name] = new Slot(null, wire.Format) { Value = value };
    }

    public bool Has(string name) => _slots.ContainsKey(WireName(name)) || Unknown.ContainsKey(name);

    public bool Remove(string name) => _slots.Remove(WireName(name)) || Unknown.Remove(name);

    public JsonObject Encode() =>
        Json.Object(
            _slots.Select(p => (p.Key, p.Value.Encode())).Concat(Unknown.Select(p => (p.Key, Codec.Encode(p.Value))))
        );

    private string WireName(string name) => _layout.ByProperty.GetValueOrDefault(name)?.Wire.Name ?? name;
}

/// <summary>A value, and the JSON that it was read from, if it was.</summary>
internal sealed class Slot(JsonNode? data, string? format)
{
    private Type? _readAs;

    public object? Value { get; set; }

    /// <summary>The same object each time, so that a change to a list or a model stays.</summary>
    public object? Read(Type type)
    {
        lock (this)
        {
            if (Value is null && (Value = Codec.Decode(data, type, format)) is not null)
            {
                _readAs = type;
            }
            // A subclass may give a field another type than its base does.
            return Value is null || type.IsInstanceOfType(Value) ? Value : Codec.Decode(Encode(), type, format);
        }
    }

    public JsonNode? Encode(string? otherwise = null)
    {
        if (Value is null || (_readAs is not null && Value is not (ApiModel or OneOf or JsonNode or IEnumerable)))
        {
            return Json.Copy(data);
        }
        var now = Codec.Encode(Value, format ?? otherwise);
        return _readAs is null || Value is ApiModel or OneOf
            ? now
            : Restored(now, Codec.Encode(Codec.Decode(data, _readAs, format), format), data);
    }

    /// <summary>What has not changed since it was read goes back as it came, even if it did not fit.</summary>
    private static JsonNode? Restored(JsonNode? now, JsonNode? read, JsonNode? came) =>
        (now, read, came) switch
        {
            _ when Json.Same(now, read) => Json.Copy(came),
            (JsonArray items, JsonArray before, JsonArray first) => new JsonArray([
                .. items.Select((item, i) => i < first.Count ? Restored(item, before[i], first[i]) : Json.Copy(item)),
            ]),
            (JsonObject members, JsonObject before, JsonObject first) => Json.Object(
                members.Select(p => (p.Key, Restored(p.Value, before[p.Key], first[p.Key])))
            ),
            _ => Json.Copy(now),
        };
}
