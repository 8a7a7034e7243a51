using System.Text;
using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>Checks that a successful response holds what the API promised.</summary>
internal static class BodyChecks
{
    public const string WebPage =
        "The response is a web page, which the API does not describe. "
        + "Check BaseUrl, and whether a proxy asks you to sign in.";

    /// <summary>Throws if a body is HTML or broken text in place of the data.</summary>
    public static void Check(Outgoing request, ApiResponse response, Answer? answer)
    {
        if (IsWebPage(response) && IsWrongPage(request.Operation, response, answer))
        {
            throw Results.Unexpected(request, response, WebPage);
        }
        if (answer?.Type != typeof(byte[]) && Start(response) != "" && !response.IsJson && !IsSound(response, answer))
        {
            var problem =
                answer?.Type == typeof(string) && !Media.IsText(response.ContentType)
                    ? "The response is binary data, where the API describes text."
                : Regex.IsMatch(response.Text, @"}\r?\n{")
                    ? "The response is a stream of JSON values. Use the Stream method."
                : "The response is not valid JSON. It may have been cut off.";
            throw Results.Unexpected(request, response, problem);
        }
    }

    /// <summary>Whether a body is HTML. The label is not enough: many servers put it on any text.</summary>
    public static bool IsWebPage(ApiResponse response) =>
        Regex.IsMatch(Start(response).ToLowerInvariant(), @"\A<(!doctype html|html|head|body)\b")
        || (IsHtml(response.ContentType) && Start(response).StartsWith('<'));

    /// <summary>Whether HTML came in place of a particular kind of file, such as a PDF.</summary>
    public static bool IsPageForFile(Operation operation, ApiResponse response) =>
        IsHtml(response.ContentType)
        && operation.Bodies(response.StatusCode) is { Length: > 0 } bodies
        // Specs use these, and JSON, for a file of any kind.
        && !bodies.Any(each =>
            Media.Essence(each.MediaType) is Media.Binary or "*/*" or "application/*" || Media.IsText(each.MediaType)
        );

    /// <summary>Whether a body that is not JSON can still be the answer.</summary>
    private static bool IsSound(ApiResponse response, Answer? answer)
    {
        var (start, received) = (Start(response), response.ContentType);
        var labelledJson = Media.IsJson(received == "" ? answer?.MediaType ?? Media.Json : received);
        if (answer?.Type is not { } type || type == typeof(JsonNode))
        {
            return !(labelledJson && start[0] is '{' or '[');
        }
        if (type == typeof(string))
        {
            // Many servers send a string without its quotes.
            return labelledJson ? start[0] != '"' : Media.IsText(received) || !response.Text.Contains('\ufffd');
        }
        // So they do with enum values and dates.
        return start[0] is not ('{' or '[' or '"' or '<')
            && Codec.Decode(response.Text, type) is not (null or OneOf { Value: JsonNode });
    }

    /// <summary>Whether a web page cannot be this operation's own answer.</summary>
    private static bool IsWrongPage(Operation operation, ApiResponse response, Answer? answer)
    {
        if (answer?.Type is null)
        {
            return response.Redirects.Length > 0 || !operation.Lists(response.StatusCode);
        }
        var bodies = operation.Bodies(response.StatusCode) is { Length: > 0 } listed ? listed : [answer];
        if (bodies.Any(each => IsHtml(each.MediaType)))
        {
            return false;
        }
        if (bodies.Any(each => each.Type == typeof(byte[])))
        {
            return IsPageForFile(operation, response)
                || bodies.Any(each => each.Type != typeof(byte[]) && each.Type != typeof(string));
        }
        return !bodies.Any(each => Media.Essence(each.MediaType) == "text/*")
            && bodies.Any(each =>
                Media.IsJson(each.MediaType) || (each.Type != typeof(string) && each.Type != typeof(JsonNode))
            );
    }

    private static bool IsHtml(string mediaType) => Media.Essence(mediaType) is "text/html" or "application/xhtml+xml";

    private static string Start(ApiResponse response) =>
        Encoding
            .UTF8.GetString(response.Content.SkipWhile(each => each is 9 or 10 or 13 or 32).Take(200).ToArray())
            .TrimStart('\ufeff', ' ', '\t', '\r', '\n');
}
