using System.IO;
using System.Net.Http;
using System.Text.RegularExpressions;

namespace BatchAI.Runtime;

/// <summary>One attempt: puts a request on the wire, and takes its response off.</summary>
internal static class Transport
{
    /// <summary>The request as it is sent. With no signature it carries nothing private.</summary>
    public static HttpRequestMessage Build(Outgoing request, Signature? signature)
    {
        var message = new HttpRequestMessage(new HttpMethod(request.Method), Url(request, signature))
        {
            // .NET sends a request with no content again if its answer is lost, whatever its method.
            Content =
                request.Payload?.ToContent()
                ?? (Retries.IsIdempotent(request.Method) ? null : new ByteArrayContent([])),
        };
        foreach (var (name, value) in Headers(request, signature))
        {
            if (
                !message.Headers.TryAddWithoutValidation(name, Styles.CheckedHeader(name, value))
                && !(name is "content-type" or "content-length" && request.Payload is not null)
            )
            {
                // .NET sends a header about content only with some content.
                (message.Content ??= new ByteArrayContent([])).Headers.TryAddWithoutValidation(name, value);
            }
        }
        return message;
    }

    /// <summary>Only a success that is to be streamed is left unread.</summary>
    public static async Task<ApiResponse> SendAsync(
        Outgoing request,
        HttpRequestMessage message,
        CancellationToken cancellationToken
    )
    {
        using var limit = CancellationTokenSource.CreateLinkedTokenSource(cancellationToken);
        // A timer cannot count to TimeSpan.MaxValue, which callers give for "no limit".
        var timeout = request.Session.Options.Timeout;
        limit.CancelAfter(timeout.TotalMilliseconds > int.MaxValue ? Timeout.InfiniteTimeSpan : timeout);
        var sending =
            request.Session.Caller?.SendAsync(request, message, limit.Token)
            ?? request.Session.Http.SendAsync(message, HttpCompletionOption.ResponseHeadersRead, limit.Token);
        var answer = await sending.ConfigureAwait(false);
        Remember(request, answer);
        if (request.IsStreamed && answer.IsSuccessStatusCode && request.Operation.IsSuccess((int)answer.StatusCode))
        {
            return new ApiResponse(request, answer, []);
        }
        using (answer)
        {
            return new ApiResponse(
                request,
                answer,
                await answer.Content.ReadAsByteArrayAsync(limit.Token).ConfigureAwait(false)
            );
        }
    }

    /// <summary>Whether the network failed, as opposed to the caller giving up.</summary>
    public static bool IsFailure(Exception error, CancellationToken cancellationToken) =>
        error is HttpRequestException or IOException or InvalidDataException or OperationCanceledException
        && !cancellationToken.IsCancellationRequested;

    /// <summary>The exception for a failed transfer. Its cause is left out, since that may quote the request.</summary>
    public static ApiConnectionException Failure(Outgoing request, Exception error) =>
        error is OperationCanceledException
            ? new ApiTimeoutException($"{request}: no answer within the timeout")
            : new ApiConnectionException($"{request}: {request.Secrets.Hide(error.GetBaseException().Message)}");

    private static void Remember(Outgoing request, HttpResponseMessage answer)
    {
        answer.Headers.NonValidated.TryGetValues("set-cookie", out var cookies);
        foreach (var cookie in cookies.Where(_ => request.IsTrusted))
        {
            try
            {
                request.Session.Cookies?.SetCookies(request.Url, cookie);
            }
            catch (System.Net.CookieException)
            {
                // A malformed cookie is ignored, as a browser does.
            }
        }
    }

    private static bool IsPublic(string header) =>
        Regex.IsMatch(header.ToLowerInvariant(), "^(accept|content-|if-|range|user-agent)");

    private static Dictionary<string, string> Headers(Outgoing request, Signature? signature)
    {
        var headers = new Dictionary<string, string>
        {
            ["user-agent"] = request.Session.Service.UserAgent,
            ["accept"] = request.Accept,
        };
        var isFirstIdentity = request.Session.Identity.UsesHttpCredentials;
        foreach (var (name, values) in request.Session.Http.DefaultRequestHeaders.NonValidated)
        {
            request.Secrets.AddHeader(name, values.ToString());
            headers.Remove(name.ToLowerInvariant());
            var isAnothers = !isFirstIdentity && request.Session.Service.IsIdentityHeader(name.ToLowerInvariant());
            if (isAnothers || (signature is null && !IsPublic(name)))
            {
                // HttpClient adds its own headers to any request that lacks them, wherever it goes.
                headers[name.ToLowerInvariant()] = "";
            }
        }
        foreach (var (name, value) in request.Session.Options.Headers ?? new Dictionary<string, string>())
        {
            request.Secrets.AddHeader(name, value);
            if (signature is not null)
            {
                headers[name.ToLowerInvariant()] = value;
            }
        }
        var open = signature is not null || Urls.Origin(request.Url) == request.TokenOrigin;
        var own = request.Headers.Where(p => open || IsPublic(p.Key));
        foreach (var (name, value) in (signature?.Headers ?? []).Concat(own))
        {
            headers[name] = value;
        }
        var kept = request.Session.Cookies?.GetCookieHeader(request.Url) ?? "";
        var callers = isFirstIdentity ? request.Session.Caller?.Cookies?.GetCookieHeader(request.Url) ?? "" : "";
        if (signature is not null && callers.Length + kept.Length + request.Cookies.Length + signature.Cookies.Count > 0)
        {
            static string[] Split(string text) =>
                text.Split(';', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries);
            var given = Urls.Overlaid(Urls.Overlaid(Split(callers), Split(kept)), Split(headers.GetValueOrDefault("cookie", "")));
            headers["cookie"] = string.Join("; ", Urls.Overlaid(given, [.. request.Cookies, .. signature.Cookies]));
            request.Secrets.AddHeader("cookie", headers["cookie"]);
        }
        return headers;
    }

    private static Uri Url(Outgoing request, Signature? signature)
    {
        var pairs = Urls.Pairs(request.Url);
        if (signature is not null)
        {
            // Where the key is a parameter too, a value given to the call goes first.
            var given = request.QueryNames.Intersect(pairs.Select(Urls.NameOf));
            var added = signature.Query.FindAll(pair => !given.Contains(Urls.NameOf(pair)));
            return Urls.WithPairs(request.Url, Urls.Overlaid(pairs, added));
        }
        // A server that builds a link from the request's own query copies the key too.
        var keys = request
            .Session.Service.Schemes.Where(each => each.In == "query")
            .Select(each => each.Name)
            .Concat(request.Operation.Params.Where(each => each.Secret).Select(each => each.Name));
        return Urls.WithPairs(
            request.Url,
            pairs.Where(pair => !(keys.Contains(Urls.NameOf(pair)) && request.Secrets.Contains(Urls.ValueOf(pair))))
        );
    }
}
