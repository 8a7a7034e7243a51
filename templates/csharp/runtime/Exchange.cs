namespace Sdk.Runtime;

/// <summary>Sees one request through its retries and redirects.</summary>
internal static class Exchange
{
    private const int MostRedirects = 20;

    /// <summary>The successful response to a request. Any other is thrown.</summary>
    public static async Task<ApiResponse> FetchAsync(Outgoing request, CancellationToken cancellationToken)
    {
        var response = await SendAsync(request, cancellationToken).ConfigureAwait(false);
        var isStopped = RedirectLink(response) is not null && !IsTheAnswer(request, response.StatusCode);
        return request.Operation.IsSuccess(response.StatusCode) && !isStopped
            ? response
            : throw Results.Error(request, response, Advice(request, response));
    }

    /// <summary>The last response to a request, whatever its status.</summary>
    public static async Task<ApiResponse> SendAsync(Outgoing request, CancellationToken cancellationToken)
    {
        for (List<int> redirects = []; ; )
        {
            var response = await AttemptAsync(request, cancellationToken).ConfigureAwait(false);
            if (Redirect(request, response) is not { } next)
            {
                response.Redirects = [.. redirects];
                ResponseCapture.Record(response);
                return response;
            }
            if (redirects.Count == MostRedirects)
            {
                throw Results.Unexpected(request, response, "Too many redirects.");
            }
            redirects.Add(response.StatusCode);
            if (Retries.AskedDelay(response) is { } asked)
            {
                await PauseAsync(request, TimeSpan.FromSeconds(asked), cancellationToken).ConfigureAwait(false);
            }
            request = next;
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
            request.Log("sending");
            ApiResponse? response = null;
            try
            {
                response = await Transport.SendAsync(request, message, cancellationToken).ConfigureAwait(false);
                request.Log($"{response.StatusCode}");
            }
            catch (Exception error) when (Transport.IsFailure(error, cancellationToken))
            {
                request.Log(error.GetType().Name);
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
                    || Retries.AsksTooLong(response)
                    || request.Operation.IsSuccess(response.StatusCode)
                    || !(response.StatusCode == 429 || (harmless && Retries.MayPass(response)))
                )
            )
            {
                return response;
            }
            var (delay, most) = (Retries.Delay(retries++, response), request.Session.Options.MaxRetries);
            request.Log(FormattableString.Invariant($"retry {retries} of {most} in {delay.TotalSeconds:F1} s"));
            await PauseAsync(request, delay, cancellationToken).ConfigureAwait(false);
        }
    }

    /// <summary>Where a link in a response leads. As a URI, it is read as a browser would.</summary>
    public static Uri Follow(Outgoing request, ApiResponse response, string link, bool asUri = false) =>
        (asUri ? Urls.Join(response.Url, link) : Urls.Resolve(link, request.Home, response.Url))
        ?? throw Results.Unexpected(request, response, "The response links to something that is not an HTTP URL.");

    private static Task PauseAsync(Outgoing request, TimeSpan delay, CancellationToken cancellationToken)
    {
        request.Allow?.Invoke(delay);
        return Task.Delay(delay, cancellationToken);
    }

    private static string? RedirectLink(ApiResponse response) =>
        response.StatusCode is 301 or 302 or 303 or 307 or 308 ? response.Header("location") : null;

    /// <summary>The request that a redirect asks for, if it should and safely can be made.</summary>
    private static Outgoing? Redirect(Outgoing request, ApiResponse response)
    {
        var status = response.StatusCode;
        if (
            RedirectLink(response) is not { } link
            || IsTheAnswer(request, status)
            || Retries.AsksTooLong(response)
            || Urls.Join(request.Url, link) is not { } url
            || Refusal(request, status, url) is not null
        )
        {
            return null;
        }
        return AsksForGet(request, status) ? request.Get(url) : request with { Url = url };
    }

    private static bool AsksForGet(Outgoing request, int status) => status is 302 or 303 && !request.IsRead;

    /// <summary>Whether a redirect is all that an operation gives, as a sign-in's is.</summary>
    private static bool IsTheAnswer(Outgoing request, int status) =>
        !request.IsStreamed
        && request.Operation.IsSuccess(status)
        && request.Operation.Responses.All(each => each.Status.StartsWith('3'));

    /// <summary>Why a request must not be sent again to where a redirect points, if so.</summary>
    private static string? Refusal(Outgoing request, int status, Uri url)
    {
        if (AsksForGet(request, status))
        {
            // The GET would look like success even if nothing was written. But a 303 that the spec lists
            // is the operation's own way to say "done, and the result is here".
            return status == 303 && request.Operation.IsSuccess(303)
                ? null
                : "it would turn a write into a GET; check whether the write took effect";
        }
        if (request is { IsRead: true, Payload: null })
        {
            return null;
        }
        if (!request.Session.Trusts(url, request.Home))
        {
            return "it leads to another origin; change BaseUrl, or add to TrustedOrigins";
        }
        return request.CanRewind ? null : "the body cannot be sent twice";
    }

    /// <summary>What the client can tell about an error that the service cannot.</summary>
    private static string Advice(Outgoing request, ApiResponse response)
    {
        if (Retries.AsksTooLong(response))
        {
            return $"The service asks to wait {Retries.AskedDelay(response):F0} s.";
        }
        if (RedirectLink(response) is { } link)
        {
            return Urls.Join(response.Url, link) is { } url
                ? $"The redirect to {request.Secrets.Hide(Urls.Shown(url))} was not followed: "
                    + $"{Refusal(request, response.StatusCode, url)}."
                : "The redirect was not followed: its URL is not valid.";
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
