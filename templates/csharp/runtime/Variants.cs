using System.Reflection;

namespace Sdk.Runtime;

/// <summary>Chooses the member of a union that some data is.</summary>
internal static class Variants
{
    private const int Misfit = int.MinValue;

    public static Type Best(Type union, JsonNode data, string? format) =>
        Layout.Of(union).VariantFor(data) ?? BestOf(Layout.Of(union).Members, data, format);

    /// <summary>The type that the data fits best; JsonNode if it fits none.</summary>
    public static Type BestOf(IEnumerable<Type> types, JsonNode data, string? format) =>
        types
            .Select(type => (Type: type, Score: Score(type, data, format)))
            .Where(each => each.Score != Misfit)
            .OrderByDescending(each => each.Score)
            .Select(each => each.Type)
            .FirstOrDefault(typeof(JsonNode));

    /// <summary>A request body with its discriminator, if it is a union whose fields leave only one variant.</summary>
    public static JsonNode? WithTag(Type? type, JsonNode? body)
    {
        if (type?.IsAssignableTo(typeof(OneOf)) != true || body is not JsonObject data)
        {
            return body;
        }
        var layout = Layout.Of(type);
        if (layout.TagName is not { } name || (Json.Copy(data[name]) ?? layout.TagFor(data)) is not { } tag)
        {
            return body;
        }
        return Json.Object([(name, tag), .. data.Where(p => p.Key != name).Select(p => (p.Key, Json.Copy(p.Value)))]);
    }

    private static int Score(Type type, JsonNode data, string? format)
    {
        if (type.IsAssignableTo(typeof(OneOf)))
        {
            var best = Best(type, data, format);
            return best == typeof(JsonNode) ? Misfit : Score(best, data, format);
        }
        return Codec.Decode(data, type, format) switch
        {
            null => Misfit,
            ApiModel model => ObjectScore(Layout.Of(model.GetType()), data.AsObject()),
            IOpenEnum member => IsListed(member) ? 3 : -1,
            string or FileContent or double => 0,
            _ when Codec.ItemType(type) is { } item => ItemsScore(item, data, format),
            _ => 1,
        };
    }

    private static int ItemsScore(Type item, JsonNode data, string? format)
    {
        var items = data is JsonArray list ? list : data.AsObject().Select(p => p.Value);
        var worst = items.OfType<JsonNode>().Select(each => Score(item, each, format)).DefaultIfEmpty().Min();
        // A map takes any object, so a model that knows a field goes before it.
        return data is JsonObject ? Math.Min(worst, 0) : worst;
    }

    private static int ObjectScore(Layout layout, JsonObject data)
    {
        var (score, faults, isNamed) = (0, 0, false);
        foreach (var (name, (wire, type)) in layout.ByWire)
        {
            if (!data.TryGetPropertyValue(name, out var value))
            {
                faults += wire.Required ? 1 : 0;
            }
            else if (wire.Constant is not null)
            {
                if (!Json.Same(value, Codec.Encode(wire.Constant)))
                {
                    return Misfit;
                }
                (score, isNamed) = (score + 1000, true);
            }
            else if (value is null)
            {
                score += 2;
            }
            else
            {
                var fit = Score(type, value, wire.Format);
                faults += fit == Misfit ? 1 : 0;
                score +=
                    fit == Misfit ? 0
                    : fit < 0 ? 1
                    : wire.Required ? 4
                    : 3;
            }
        }
        // A constant outweighs any drift, but not another model that fits without fault.
        var fits = faults == 0 && (isNamed || (data.Count > 0 && data.All(p => layout.ByWire.ContainsKey(p.Key))));
        return score - (100 * faults) + (fits ? 100_000 : 0);
    }

    private static bool IsListed(IOpenEnum member) =>
        member
            .GetType()
            .GetProperties(BindingFlags.Public | BindingFlags.Static)
            .Any(each => member.Equals(each.GetValue(null)));
}
