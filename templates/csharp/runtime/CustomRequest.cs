using System.Net.Http;
using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>A request that the API's description does not list.</summary>
internal static class CustomRequest
{
    /// <summary>Sends a request to a path below the client's base URL, or to a whole URL.</summary>
    public static async Task<ApiResponse> RequestAsync(
        this Session session,
        HttpMethod method,
        string path,
        object? body,
        IReadOnlyDictionary<string, object?>? query,
        IReadOnlyDictionary<string, string>? headers,
        string? contentType,
        CancellationToken cancellationToken
    )
    {
        var isUrl = Regex.IsMatch(path.ToLowerInvariant(), "^https?://");
        body = body switch
        {
            byte[] bytes => (FileContent)bytes,
            System.IO.Stream stream => (FileContent)stream,
            System.IO.FileInfo file => (FileContent)file,
            _ => body,
        };
        // Braces would be read as a template's placeholders.
        var template = isUrl ? "" : path.Replace("{", "%7B").Replace("}", "%7D");
        var operation = new Operation(method.Method.ToUpperInvariant(), template)
        {
            Body = new(body is FileContent ? "application/octet-stream" : Media.Json) { Raw = true },
            Security = null,
        };
        var arguments = new Arguments
        {
            Query = [.. query?.Select(p => (p.Key, p.Value)) ?? []],
            Headers = [.. headers?.Select(p => (p.Key, (object?)p.Value)) ?? []],
            Body = body,
            ContentType = contentType,
        };
        var request = Outgoing.Prepare(session, operation, arguments);
        if (isUrl)
        {
            var url = Urls.Join(request.Home, path) ?? throw new UsageException("The URL is not valid.");
            request = session.Trusts(url, request.Home)
                ? request with { Url = Urls.WithPairs(url, Urls.Overlaid(Urls.Pairs(url), Urls.Pairs(request.Url))) }
                : throw new UsageException(
                    $"{Urls.Origin(url)} is not the service. To send it the client's credentials, "
                        + "add it to TrustedOrigins."
                );
        }
        return await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false);
    }
}
