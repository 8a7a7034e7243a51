using System.Collections;
using System.Reflection;
using Cases.Runtime;

namespace Cases.Driving;

/// <summary>Goes through models' properties, as a user's code does. JSON alone would come back as it went.</summary>
internal static class Typed
{
    public static object? Make(JsonNode? data, Type type, string? format = null)
    {
        if (data is null)
        {
            return !type.IsValueType || Nullable.GetUnderlyingType(type) is not null
                ? null
                : throw new InvalidCastException($"A {type} cannot be null.");
        }
        if (Json.String(Json.Dig(data, "$bytes")) is { } text)
        {
            var bytes = Convert.FromBase64String(text);
            var file = new FileContent(bytes, Json.String(data["name"]));
            return type == typeof(byte[]) ? bytes
                : type == typeof(JsonNode) ? JsonValue.Create(file)
                : type.IsAssignableTo(typeof(OneOf)) ? OneOf.Holding(type, file) : file;
        }
        var decoded = Codec.Decode(WithoutBytes(data), type, format) ?? throw new InvalidCastException($"{data} is no {type}.");
        switch (decoded)
        {
            case OneOf union:
                var variant = union.Value is JsonNode or null ? data : Make(data, union.Value.GetType(), format)!;
                return OneOf.Holding(type, variant);
            case ApiModel:
                return Model(data.AsObject(), decoded.GetType());
            case JsonObject:
                return Json.Object(data.AsObject().Select(p => (p.Key, (JsonNode?)Make(p.Value, typeof(JsonNode)))));
            case IDictionary map:
                foreach (var (key, each) in data.AsObject())
                {
                    map[key] = Make(each, Codec.ItemType(type)!, format);
                }
                return map;
            case IList list and not byte[]:
                for (var at = 0; at < list.Count; at++)
                {
                    list[at] = Make(data[at], Codec.ItemType(type)!, format);
                }
                return list;
            default:
                return decoded;
        }
    }

    /// <summary>A value as JSON data that names its classes and properties.</summary>
    public static JsonNode? Read(object? value, string? format = null) => value switch
    {
        OneOf union => Read(union.Value, format),
        ApiModel model => new JsonObject
        {
            ["$class"] = model.GetType().Name,
            ["fields"] = new JsonArray([.. Properties(model.GetType()).Select(each => new JsonArray(
                each.Wire.Name,
                each.Property.Name,
                model.IsSet(each.Property.Name),
                Read(each.Property.GetValue(model), each.Wire.Format)))]),
            ["unknown"] = Codec.Encode(model.AdditionalProperties),
        },
        byte[] => new JsonObject { ["$bytes"] = Codec.Encode(value) },
        DateOnly or DateTimeOffset => new JsonObject { ["$time"] = Codec.Encode(value) },
        IDictionary map => Json.Object(map.Keys.Cast<string>().Select(key => (key, Read(map[key], format)))),
        IList list => new JsonArray([.. list.Cast<object?>().Select(each => Read(each, format))]),
        _ => Codec.Encode(value, format),
    };

    /// <summary>Text stands in for bytes while a union's variant is chosen.</summary>
    private static JsonNode? WithoutBytes(JsonNode? data) => data switch
    {
        JsonObject members => members["$bytes"]?.DeepClone() ?? Json.Object(members.Select(p => (p.Key, WithoutBytes(p.Value)))),
        JsonArray items => new JsonArray([.. items.Select(WithoutBytes)]),
        _ => data?.DeepClone(),
    };

    private static ApiModel Model(JsonObject data, Type type)
    {
        var model = (ApiModel)Activator.CreateInstance(type)!;
        var properties = Properties(type).ToDictionary(each => each.Wire.Name);
        foreach (var (name, value) in data)
        {
            if (properties.TryGetValue(name, out var found))
            {
                found.Property.SetValue(model, Make(value, found.Property.PropertyType, found.Wire.Format));
            }
            else
            {
                model.AdditionalProperties[name] = Json.Copy(value);
            }
        }
        return model;
    }

    private static IEnumerable<(PropertyInfo Property, WireAttribute Wire)> Properties(Type type) => type.GetProperties()
        .Select(each => (Property: each, Wire: each.GetCustomAttribute<WireAttribute>()!))
        .Where(each => each.Wire is not null)
        .DistinctBy(each => each.Wire.Name);
}
