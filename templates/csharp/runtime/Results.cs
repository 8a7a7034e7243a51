namespace Sdk.Runtime;

/// <summary>Reads a response as a result or as an error.</summary>
internal static class Results
{
    private const int LongestMessage = 1000;

    /// <summary>The body as the method's type; the default if there is none.</summary>
    public static T Read<T>(Outgoing request, ApiResponse response, Answer? answer)
    {
        BodyChecks.Check(request, response, answer);
        var value = Decode(response, answer ?? new Answer("", typeof(T)));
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

    /// <summary>What a success holds, in the listed media type that best fits the one received.</summary>
    public static Answer? Expected(Operation operation, ApiResponse response) =>
        operation.Bodies(response.StatusCode).MinBy(each => Distance(each.MediaType, response.ContentType));

    public static ApiException Pending(Outgoing request, ApiResponse response, string remark) =>
        Error(request, response, remark, text => new OperationPendingException(text, response));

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
        var (code, message, listed) = ErrorMessages.Of(response);
        (code, message) = (
            code is null ? null : request.Secrets.Hide(code),
            message is null ? null : request.Secrets.Hide(message)
        );
        var reason = code ?? request.Secrets.Hide(response.Message.ReasonPhrase ?? "");
        var text = $"{request.Label(response.Method, response.Url)}: {response.StatusCode} {reason}".TrimEnd();
        if (message is not null)
        {
            var said = listed == "" ? message : $"{message} - {request.Secrets.Hide(listed)}";
            var line = string.Join(' ', said.Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries));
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
}
