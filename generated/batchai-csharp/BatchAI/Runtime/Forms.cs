namespace BatchAI.Runtime;

/// <summary>Writes the fields of a form.</summary>
internal static class Forms
{
    /// <summary>The encoded pairs of an application/x-www-form-urlencoded document.</summary>
    public static IEnumerable<string> Pairs(Body body, JsonNode? value) =>
        FieldsOf(body, value)
            .SelectMany(field =>
                Styled(field.Part) is { } param
                    ? Styles.QueryPairs(param, field.Value)
                    : Documents(field.Part, field.Value)
                        .SelectMany(each => Styles.QueryPairs(new("query", field.Part.Name), each.Text))
            );

    public static JsonNode?[] ItemsOf(JsonNode? value) => value is JsonArray items ? [.. items] : [value];

    public static IEnumerable<(Part Part, JsonNode Value)> FieldsOf(Body body, JsonNode? value) =>
        from field in value as JsonObject
            ?? throw new UsageException("A form takes a model, or a map from names to values.")
        where field.Value is not null
        let part = body.Parts.FirstOrDefault(each => each.Name == field.Key) ?? new Part(field.Key)
        select (part, part.Clears ? Cleared(field.Value) : field.Value);

    /// <summary>How a field is written, if the API gives it a style and not a media type.</summary>
    public static Param? Styled(Part part) =>
        part is { Style: null, Explode: null }
            ? null
            : new("query", part.Name) { Style = part.Style, Explode = part.Explode };

    /// <summary>A part's media type, unless the API gives a choice.</summary>
    public static string? DeclaredType(Part part) =>
        part.ContentType?.IndexOfAny([',', '*']) < 0 ? part.ContentType : null;

    /// <summary>The text and media type of a field with no style: one for each item of a list.</summary>
    public static IEnumerable<(string Text, string? Type)> Documents(Part part, JsonNode value)
    {
        var declared = DeclaredType(part);
        if (part.Text && Json.String(Json.Parse(Json.Write(value))) is { } text)
        {
            return [(text, declared)];
        }
        var asJson = Media.IsJson(declared ?? "");
        var items = asJson && !ItemsOf(value).Any(item => item is JsonObject) ? [value] : ItemsOf(value);
        return items
            .OfType<JsonNode>()
            .Select(item =>
                asJson || item is not JsonValue
                    ? (Json.Write(item), declared ?? Media.Json)
                    : (Json.Text(item), declared)
            );
    }

    /// <summary>A value with each empty list as "", which is how Stripe is told to clear one.</summary>
    private static JsonNode? Cleared(JsonNode? value) =>
        value switch
        {
            JsonObject members => Json.Object(members.Select(p => (p.Key, Cleared(p.Value)))),
            JsonArray { Count: 0 } => "",
            JsonArray items => new JsonArray([.. items.Select(Cleared)]),
            _ => Json.Copy(value),
        };
}
