namespace Sdk.Runtime;

/// <summary>Finds the code and the message in an error's body.</summary>
internal static class ErrorMessages
{
    private const int Deepest = 4;

    private static readonly string[] s_codes = ["code", "errorcode", "error_code", "__type", "type", "error", "reason"];

    private static readonly string[] s_messages =
    [
        "message",
        "error_description",
        "errormessage",
        "error_message",
        "detail",
        "msg",
        "description",
        "title",
        "error",
        "reason",
    ];

    private static readonly string[] s_lists =
    [
        "errors",
        "detail",
        "details",
        "message",
        "errorMessages",
        "invalid-params",
    ];

    /// <summary>An error's code and message, and whatever else it lists.</summary>
    public static (string? Code, string? Message, string Listed) Of(ApiResponse response)
    {
        var data = response.Data;
        // A resource that failed to provision has a type and a description of its own.
        var isResource = Json.Dig(data, "properties", "provisioningState") is not null;
        JsonNode?[] places =
        [
            Json.Dig(data, "error"),
            Json.Dig(data, "odata.error"),
            Json.Dig(data, "properties", "error"),
            isResource ? null : data,
            (Json.Dig(data, "errors") as JsonArray)?.FirstOrDefault(),
            // Without a message, it maps fields to their problems.
            Json.Dig(data, "errors", "message") is JsonValue ? Json.Dig(data, "errors") : null,
            (data as JsonArray)?.FirstOrDefault(),
        ];
        var (code, message) = (response.Header("x-ms-error-code") ?? First(places, s_codes), First(places, s_messages));
        // Slack's `error` is a code; many others' is a sentence.
        code = code == message && message?.Contains(' ') == true ? null : code;
        var listed = string.Join("; ", Details(data).Where(line => line != message));
        if (message is null)
        {
            var received = response.Header("content-type") ?? "text/plain";
            var isText = response.StatusCode >= 400 && Media.IsText(received) && !received.Contains("html");
            (message, listed) = (listed == "" && isText ? response.Text.Trim() : listed, "");
        }
        return (code, message == "" ? null : message, listed);
    }

    /// <summary>One line for each problem that an error lists, such as each invalid field.</summary>
    private static IEnumerable<string> Details(JsonNode? data) =>
        new[] { data, Json.Dig(data, "error") }
            .SelectMany(place => s_lists.Select(name => Json.Dig(place, name)))
            .Where(value => value is JsonArray or JsonObject)
            .SelectMany(value => Lines(value, null, 0))
            .Distinct();

    private static IEnumerable<string> Lines(JsonNode? value, string? field, int depth)
    {
        if (value is JsonObject && (First([value], s_messages) ?? First([value], ["code"])) is { } said)
        {
            // FastAPI gives the field as a path, under `loc`.
            var named = value["loc"] is JsonArray path
                ? string.Join('.', path.Select(Json.Text))
                : First([value], ["field", "name", "param"]);
            return Lines(said, named ?? field, depth);
        }
        return value switch
        {
            JsonArray items when depth < Deepest => items.SelectMany(item => Lines(item, field, depth + 1)),
            // Rails and ASP.NET map each field to a list of its problems.
            JsonObject members when depth < Deepest => members.SelectMany(p => Lines(p.Value, p.Key, depth + 1)),
            _ when Json.String(value) is { Length: > 0 } text => [field is null or "" ? text : $"{field}: {text}"],
            _ => [],
        };
    }

    private static string? First(JsonNode?[] places, string[] names) =>
        (
            from place in places.OfType<JsonObject>()
            from name in names
            from member in place
            where member.Key.Equals(name, StringComparison.OrdinalIgnoreCase)
            // OData's message is an object with a language and a value.
            let value = Json.Dig(member.Value, "value") ?? member.Value
            where value is JsonValue && Json.Text(value) is not ("" or "about:blank" or "true" or "false")
            select Json.Text(value)
        ).FirstOrDefault();
}
