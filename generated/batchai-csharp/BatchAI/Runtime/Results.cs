namespace BatchAI.Runtime;

/// <summary>Reads a response as a result or as an error.</summary>
internal static class Results
{
    private const int LongestMessage = 1000;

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

    /// <summary>The body as the method's type; the default if there is none.</summary>
    public static T Read<T>(Outgoing request, ApiResponse response, Answer? answer)
    {
        var value = Decode(response, answer?.Type is null ? new Answer("", typeof(T)) : answer);
        if (value is T or null)
        {
            return value is null ? default! : (T)value;
        }
        if (typeof(T).IsAssignableTo(typeof(OneOf)))
        {
            return (T)(object)OneOf.Holding(typeof(T), value);
        }
        var converted =
            typeof(T) == typeof(byte[]) ? response.Content
            : typeof(T) == typeof(string) ? response.Text
            : Codec.Decode(Codec.Encode(value), typeof(T));
        // C# cannot return what is not of the method's type, so the exception carries it.
        return converted is T data
            ? data
            : throw Unexpected(request, response, "The body is not of the type that the API describes.");
    }

    /// <summary>What a success holds. An undeclared one is taken for the nearest with a body.</summary>
    public static Answer? Expected(Operation operation, ApiResponse response) =>
        Declared(operation.Responses, response)
        ?? operation
            .Responses.Where(each => each.Type is not null && int.TryParse(each.Status, out var status) && status < 300)
            .OrderBy(each => Math.Abs(int.Parse(each.Status) - response.StatusCode))
            .ThenBy(each => Distance(each.MediaType, response.ContentType))
            .FirstOrDefault();

    public static ApiException Unexpected(Outgoing request, ApiResponse response, string remark) =>
        Error(request, response, remark, text => new UnexpectedResponseException(text, response));

    public static ApiException Error(
        Outgoing request,
        ApiResponse response,
        string remark = "",
        Func<string, ApiException>? make = null
    )
    {
        response = response.WithoutSecrets(request.Secrets);
        var declared = response.StatusCode >= 300 || make is null ? Declared(request.Operation.Errors, response) : null;
        request.Secrets.Search(response.Data, declared?.Type);
        var (code, message) = Explanation(response);
        (code, message) = (
            code is null ? null : request.Secrets.Hide(code),
            message is null ? null : request.Secrets.Hide(message)
        );
        var reason = code ?? request.Secrets.Hide(response.Message.ReasonPhrase ?? "");
        var text = $"{request.Label(response.Method, response.Url)}: {response.StatusCode} {reason}".TrimEnd();
        if (message is not null)
        {
            var line = string.Join(' ', message.Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries));
            text += $": {line[..Math.Min(line.Length, LongestMessage)]}";
        }
        text += remark == "" ? "" : $" ({remark})";
        var error = make?.Invoke(text) ?? ApiException.ForStatus(text, response);
        error.Response = response;
        (error.Body, error.Code, error.ServiceMessage) = (Decode(response, declared), code, message);
        return error;
    }

    private static Answer? Declared(Answer[] answers, ApiResponse response) =>
        new[] { $"{response.StatusCode}", $"{response.StatusCode / 100}XX", "default" }
            .Select(status =>
                answers
                    .Where(each => each.Status == status)
                    .MinBy(each => Distance(each.MediaType, response.ContentType))
            )
            .FirstOrDefault(answer => answer is not null);

    private static int Distance(string declared, string received)
    {
        var (ours, theirs) = (Media.Essence(declared), Media.Essence(received));
        bool[] fits =
        [
            Media.Words(declared).SetEquals(Media.Words(received)),
            declared.Contains(';') && Media.Words(declared).IsSubsetOf(Media.Words(received)),
            Media.Words(declared).IsSubsetOf(Media.Words(received)),
            ours == theirs,
            Media.IsJson(ours) && Media.IsJson(theirs),
            ours == $"{theirs.Split('/')[0]}/*",
            ours == "*/*",
            theirs != "" && Media.IsJson(ours) == Media.IsJson(theirs),
            true,
        ];
        return Array.IndexOf(fits, true);
    }

    /// <summary>A body as its declared type if it can be, else as JSON data, text or bytes.</summary>
    private static object? Decode(ApiResponse response, Answer? answer)
    {
        if (response.Content.Length == 0)
        {
            return null;
        }
        var (type, received) = (answer?.Type, response.ContentType);
        var declaredJson = Media.IsJson(answer?.MediaType ?? Media.Json);
        var labelledJson = received == "" ? declaredJson : Media.IsJson(received);
        if (type == typeof(byte[]))
        {
            var encoded = labelledJson && declaredJson ? Json.String(response.Data) : null;
            return (encoded is null ? null : Scalars.Base64(encoded)) ?? response.Content;
        }
        if (type == typeof(string))
        {
            return !labelledJson || !response.IsJson ? response.Text
                : response.Data is null ? null
                : Json.String(response.Data) ?? response.Text;
        }
        // Rails answers with one space where it has nothing to say.
        if (response.Content.All(each => each is 9 or 10 or 13 or 32))
        {
            return null;
        }
        // Servers often label their JSON as text, or not at all.
        var shapeless = type is null || type == typeof(JsonNode);
        if (response.IsJson && (labelledJson || !shapeless || response.Data is not JsonValue))
        {
            return Codec.Decode(response.Data, type ?? typeof(JsonNode), answer?.Format) ?? Json.Copy(response.Data);
        }
        if (!(received == "" ? !response.Text.Contains('\ufffd') : Media.IsText(received)))
        {
            return response.Content;
        }
        return (shapeless ? null : Codec.Decode(response.Text, type!)) ?? response.Text;
    }

    /// <summary>The code and the message, from the shapes of error that are in common use.</summary>
    private static (string? Code, string? Message) Explanation(ApiResponse response)
    {
        var data = response.Data;
        JsonNode?[] places =
        [
            Json.Dig(data, "error"),
            Json.Dig(data, "odata.error"),
            Json.Dig(data, "properties", "error"),
            // A resource that failed to provision has a type and a description of its own.
            Json.Dig(data, "properties", "provisioningState")
                is null
                ? data
                : null,
            (Json.Dig(data, "errors") as JsonArray)?.FirstOrDefault(),
            (data as JsonArray)?.FirstOrDefault(),
        ];
        var (code, message) = (response.Header("x-ms-error-code") ?? First(places, s_codes), First(places, s_messages));
        // Slack's `error` is a code; many others' is a sentence.
        code = code == message && message?.Contains(' ') == true ? null : code;
        var received = response.Header("content-type") ?? "text/plain";
        if (message is null && response.StatusCode >= 400 && Media.IsText(received) && !received.Contains("html"))
        {
            message = response.Text.Trim();
        }
        return (code, message == "" ? null : message);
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
