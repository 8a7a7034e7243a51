namespace BatchAI.Runtime;

/// <summary>Sees one request through its retries and redirects.</summary>
internal static class Exchange
{
    private const int MostRedirects = 20;

    /// <summary>The successful response to a request. Any other is thrown.</summary>
    public static async Task<ApiResponse> FetchAsync(Outgoing request, CancellationToken cancellationToken)
    {
        var response = await SendAsync(request, cancellationToken).ConfigureAwait(false);
        return request.Operation.IsSuccess(response.StatusCode)
            ? response
            : throw Results.Error(request, response, Advice(request, response));
    }

    /// <summary>The last response to a request, whatever its status.</summary>
    public static async Task<ApiResponse> SendAsync(Outgoing request, CancellationToken cancellationToken)
    {
        for (var redirects = 0; ; redirects++)
        {
            var response = await AttemptAsync(request, cancellationToken).ConfigureAwait(false);
            if (Redirect(request, response) is not { } next)
            {
                ResponseCapture.Record(response);
                return response;
            }
            request =
                redirects < MostRedirects ? next : throw Results.Unexpected(request, response, "Too many redirects.");
        }
    }

    /// <summary>Sends a request to its own URL, again if need be.</summary>
    public static async Task<ApiResponse> AttemptAsync(Outgoing request, CancellationToken cancellationToken)
    {
        var authenticator = new Authenticator(request);
        for (var retries = 0; ; )
        {
            cancellationToken.ThrowIfCancellationRequested();
            var signature = request.IsTrusted ? await authenticator.SignAsync(cancellationToken).ConfigureAwait(false) : null;
            var message = Transport.Build(request, signature);
            var again = retries < request.Session.Options.MaxRetries && request.CanRewind;
            var harmless = Retries.IsHarmless(request, message);
            ApiResponse? response = null;
            try
            {
                response = await Transport.SendAsync(request, message, cancellationToken).ConfigureAwait(false);
            }
            catch (Exception error) when (Transport.IsFailure(error, cancellationToken))
            {
                if (!again || !(harmless || Retries.WasNeverSent(error)))
                {
                    throw Transport.Failure(request, error);
                }
            }
            if (response is { StatusCode: 401 } && authenticator.Challenged(response) && request.CanRewind)
            {
                continue;
            }
            if (
                response is not null
                && (
                    !again
                    || request.Operation.IsSuccess(response.StatusCode)
                    || !(response.StatusCode == 429 || (harmless && Retries.MayPass(response)))
                )
            )
            {
                return response;
            }
            var delay = Retries.Delay(retries++, response);
            await Task.Delay(request.Allow?.Invoke(delay) ?? delay, cancellationToken).ConfigureAwait(false);
        }
    }

    /// <summary>Where a link in a response leads. As a URI, it is read as a browser would.</summary>
    public static Uri Follow(Outgoing request, ApiResponse response, string link, bool asUri = false) =>
        (asUri ? Urls.Join(response.Url, link) : Urls.Resolve(link, request.Home, response.Url))
        ?? throw Results.Unexpected(request, response, "The response links to something that is not an HTTP URL.");

    private static string? RedirectLink(ApiResponse response) =>
        response.StatusCode is 301 or 302 or 303 or 307 or 308 ? response.Header("location") : null;

    /// <summary>The request that a redirect asks for, if it should and safely can be made.</summary>
    private static Outgoing? Redirect(Outgoing request, ApiResponse response)
    {
        var status = response.StatusCode;
        // A redirect may be all that an operation gives, as a sign-in's is.
        var isTheAnswer =
            !request.IsStreamed
            && request.Operation.IsSuccess(status)
            && request.Operation.Responses.All(each => each.Status.StartsWith('3'));
        if (RedirectLink(response) is not { } link || isTheAnswer || Urls.Join(request.Url, link) is not { } url)
        {
            return null;
        }
        // A 301 keeps its method: as a GET, a write would be lost and still look done.
        if (request.Method is not ("GET" or "HEAD") && (status == 303 || (status == 302 && request.Method == "POST")))
        {
            return request.Get(url);
        }
        var next = request with { Url = url };
        return request.CanRewind && (next.IsTrusted || request.Payload is null || !request.HasSecretBody())
            ? next
            : null;
    }

    /// <summary>What the client can tell about an error that the service cannot.</summary>
    private static string Advice(Outgoing request, ApiResponse response)
    {
        if (RedirectLink(response) is not null)
        {
            return "The redirect was not followed: its URL is not valid, or the body is a stream that cannot be "
                + "sent twice, or holds secrets for another origin.";
        }
        if (response.StatusCode is not (401 or 403))
        {
            return "";
        }
        if (!request.Session.Trusts(response.Url, request.Home))
        {
            return "No credentials went to this origin, as it is not in TrustedOrigins.";
        }
        return Authenticator.Missing(request, response);
    }
}
