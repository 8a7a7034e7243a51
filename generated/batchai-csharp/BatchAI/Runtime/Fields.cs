using System.Collections;

namespace BatchAI.Runtime;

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

    /// <summary>Takes what an edit made of one path. The objects on the way stay, as a caller may hold them.</summary>
    public void Take(JsonObject data, string[] path, bool appended)
    {
        var name = path[0];
        if (!_layout.ByWire.TryGetValue(name, out var field))
        {
            Unknown[name] = Json.Copy(data[name]);
            return;
        }
        var slot = _slots.GetValueOrDefault(name);
        object? Item(JsonNode? item) =>
            Codec.ItemType(field.Type) is { } type ? Codec.Decode(item, type, field.Wire.Format) : null;
        switch (slot?.Value, data[name], path[1..])
        {
            case (ApiModel model, JsonObject members, [_, ..] rest):
                model.WireFields.Take(members, rest, appended);
                break;
            case (IDictionary { IsReadOnly: false } map, JsonObject members, [var key])
                when Item(members[key]) is { } value:
                map[key] = value;
                break;
            case (IList { IsFixedSize: false } list, JsonArray items, []) when appended && Item(items[^1]) is { } item:
                list.Add(item);
                break;
            default:
                slot = null;
                break;
        }
        if (slot is null || !Json.Same(slot.Encode(), data[name]))
        {
            _slots[name] = new Slot(data[name], field.Wire.Format);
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

    /// <summary>The discriminator goes first, since System.Text.Json by default refuses it anywhere else.</summary>
    public JsonObject Encode() =>
        Json.Object(
            _slots
                .Select(p => (p.Key, p.Value.Encode()))
                .Concat(Unknown.Select(p => (p.Key, Codec.Encode(p.Value))))
                .OrderBy(p => p.Key != _layout.TagName)
                .ThenBy(p => _layout.ByWire.GetValueOrDefault(p.Key)?.Wire.Constant is null)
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
            (JsonArray items, JsonArray before, JsonArray first) => new JsonArray([.. Moved(items, before, first)]),
            (JsonObject members, JsonObject before, JsonObject first) => Json.Object(
                members.Select(p => (p.Key, Restored(p.Value, before[p.Key], first[p.Key])))
            ),
            _ => Json.Copy(now),
        };

    /// <summary>The same for a list, whose items may have changed places.</summary>
    private static IEnumerable<JsonNode?> Moved(JsonArray now, JsonArray read, JsonArray came)
    {
        bool Stayed(int place) => now.Count == read.Count && Json.Same(now[place], read[place]);
        var left = Enumerable.Range(0, read.Count).Where(place => !Stayed(place)).ToList();
        for (var place = 0; place < now.Count; place++)
        {
            var item = now[place];
            var found = Stayed(place) ? -1 : left.FindIndex(each => Json.Same(item, read[each]));
            var was = found < 0 ? place : left[found];
            if (found >= 0)
            {
                left.RemoveAt(found);
            }
            yield return was < read.Count ? Restored(item, read[was], came[was]) : Json.Copy(item);
        }
    }
}
