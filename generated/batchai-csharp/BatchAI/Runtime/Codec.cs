using System.Collections;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace BatchAI.Runtime;

/// <summary>Turns values into JSON data, and JSON data into values of a declared type.</summary>
internal static class Codec
{
    private static readonly JsonSerializerOptions s_options = new() { Converters = { new WireConverter() } };

    /// <summary>The result shares nothing with the value.</summary>
    public static JsonNode? Encode(object? value, string? format = null)
    {
        // A model that holds itself would otherwise end the process.
        System.Runtime.CompilerServices.RuntimeHelpers.EnsureSufficientExecutionStack();
        return value is null
            ? null
            : Scalars.Encode(value, format)
                ?? value switch
                {
                    ApiModel model => model.ToJsonNode(),
                    OneOf union => union.Encode(format),
                    IOpenEnum member => Encode(member.Value),
                    FileContent file => JsonValue.Create(file),
                    JsonValue data when Json.FileIn(data) is null && Json.String(data) is null => Json.Parse(
                        Json.Write(data)
                    ),
                    JsonNode data => Json.Copy(data),
                    IDictionary map => Json.Object(
                        map.Keys.Cast<object>().Select(key => ($"{key}", Encode(map[key], format)))
                    ),
                    IEnumerable items when !IsMap(value.GetType()) => new JsonArray([
                        .. items.Cast<object?>().Select(item => Encode(item, format)),
                    ]),
                    _ => Json.From(JsonSerializer.SerializeToElement(value, s_options)),
                };
    }

    /// <summary>Null if the data does not fit the type.</summary>
    public static object? Decode(JsonNode? data, Type type, string? format = null)
    {
        type = Nullable.GetUnderlyingType(type) ?? type;
        if (data is null || type == typeof(JsonNode))
        {
            return Json.Copy(data);
        }
        if (type.IsAssignableTo(typeof(OneOf)))
        {
            return OneOf.Decode(type, data, format);
        }
        if (Json.FileIn(data) is { } file)
        {
            return type == typeof(FileContent) ? file : null;
        }
        if (type.IsAssignableTo(typeof(IOpenEnum)))
        {
            var plain = Decode(data, Layout.Of(type).Members[0]);
            return plain is null ? null : Activator.CreateInstance(type, plain);
        }
        return data switch
        {
            JsonObject members when type.IsAssignableTo(typeof(ApiModel)) => Model(members, type),
            JsonObject members when IsMap(type) => Map(members, ItemType(type)!, format),
            JsonArray items when !IsMap(type) && ItemType(type) is { } item => List(items, item, format),
            JsonValue value => Scalars.Decode(value, type, format),
            _ => null,
        };
    }

    /// <summary>A value as another type that has the same JSON; the default if it has not.</summary>
    public static T As<T>(object? value, string? format = null) =>
        value is T same ? same
        : Decode(Encode(value, format), typeof(T), format) is T other ? other
        : default!;

    /// <summary>The type of a list's items or of a map's values.</summary>
    public static Type? ItemType(Type type) =>
        type.IsGenericType && type.IsAssignableTo(typeof(IEnumerable)) ? type.GenericTypeArguments[^1] : null;

    private static bool IsMap(Type type) =>
        type.GetInterfaces()
            .Any(each =>
                ItemType(each) is { IsGenericType: true } item
                && item.GetGenericTypeDefinition() == typeof(KeyValuePair<,>)
            );

    private static ApiModel Model(JsonObject data, Type type)
    {
        // A variant may have a discriminator of its own.
        while (Layout.Of(type).VariantFor(data) is { } variant && variant.IsSubclassOf(type))
        {
            type = variant;
        }
        var model = (ApiModel)Activator.CreateInstance(type)!;
        model.WireFields.Load(data);
        return model;
    }

    private static IList List(JsonArray data, Type item, string? format)
    {
        var list = (IList)Activator.CreateInstance(typeof(List<>).MakeGenericType(item))!;
        foreach (var each in data)
        {
            list.Add(Item(each, item, format));
        }
        return list;
    }

    private static IDictionary Map(JsonObject data, Type item, string? format)
    {
        var map = (IDictionary)Activator.CreateInstance(typeof(Dictionary<,>).MakeGenericType(typeof(string), item))!;
        foreach (var (name, each) in data)
        {
            map[name] = Item(each, item, format);
        }
        return map;
    }

    private static object? Item(JsonNode? data, Type type, string? format) =>
        Decode(data, type, format) ?? (type.IsValueType ? Activator.CreateInstance(type) : null);
}

/// <summary>Lets JsonSerializer read and write the SDK's types as the service does.</summary>
internal sealed class WireConverter : JsonConverterFactory
{
    public override bool CanConvert(Type type) =>
        type.IsAssignableTo(typeof(ApiModel))
        || type.IsAssignableTo(typeof(OneOf))
        || type.IsAssignableTo(typeof(IOpenEnum));

    public override JsonConverter CreateConverter(Type type, JsonSerializerOptions options) =>
        (JsonConverter)Activator.CreateInstance(typeof(For<>).MakeGenericType(type))!;

    private sealed class For<T> : JsonConverter<T>
    {
        public override T Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            Codec.Decode(Json.From(JsonElement.ParseValue(ref reader)), type) is T value
                ? value
                : throw new JsonException($"The JSON is not a {type.Name}.");

        public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
            writer.WriteRawValue(Json.Write(Codec.Encode(value)));
    }
}
