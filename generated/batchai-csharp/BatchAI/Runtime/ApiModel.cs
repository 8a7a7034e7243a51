using System.Runtime.CompilerServices;
using System.Text.Json;
using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI;

/// <summary>An object of the API, in the shape that it has on the wire.</summary>
/// <remarks>
/// Only what is set is sent, and setting a property to null sends null. A field that is absent, or that
/// came with another type than the API describes, reads as its type's default; <see cref="ToJsonNode"/>
/// has it as it came.
/// </remarks>
[JsonConverter(typeof(WireConverter))]
public class ApiModel
{
    /// <summary>Makes a model that has only the values that the API fixes.</summary>
    public ApiModel() => WireFields = new Fields(GetType());

    /// <summary>The fields that the API does not describe, by their names on the wire.</summary>
    public IDictionary<string, JsonNode?> AdditionalProperties => WireFields.Unknown;

    internal Fields WireFields { get; }

    /// <summary>Reads a model as a response is read.</summary>
    /// <exception cref="JsonException">The text is not a JSON object.</exception>
    public static T FromJson<T>(string json)
        where T : ApiModel =>
        Codec.Decode(Json.Parse(json), typeof(T)) as T ?? throw new JsonException("The JSON is not an object.");

    /// <summary>Whether a field is there, even as null. Takes its property's name or its name on the wire.</summary>
    public bool IsSet(string name) => WireFields.Has(name);

    /// <summary>Makes a field absent, and says whether it was there.</summary>
    public bool Unset(string name) => WireFields.Remove(name);

    /// <summary>A copy of what is set, under the names on the wire.</summary>
    public JsonObject ToJsonNode() => WireFields.Encode();

    /// <summary>The JSON that is sent, secrets included.</summary>
    public string ToJson() => Json.Write(ToJsonNode());

    /// <summary>The model's class and JSON, with secrets hidden.</summary>
    public override string ToString() => $"{GetType().Name} {Secrets.Masked(this)}";

    private protected T GetField<T>([CallerMemberName] string property = "") => WireFields.Get<T>(property);

    private protected void SetField(object? value, [CallerMemberName] string property = "") =>
        WireFields.Set(property, value);
}
