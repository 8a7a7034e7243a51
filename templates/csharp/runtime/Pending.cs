namespace Sdk.Runtime;

/// <summary>Waits for work that a response shows to be pending, though the spec does not.</summary>
internal static class Pending
{
    /// <summary>The response that holds a call's result, once the work is done.</summary>
    /// <remarks>An inner method gives a 202 that the spec lists as it is. A fluent one waits.</remarks>
    public static async Task<ApiResponse> SettleAsync(
        Outgoing request,
        ApiResponse response,
        bool fluent,
        CancellationToken cancellationToken
    )
    {
        var (operation, accepted) = (request.Operation, response.StatusCode == 202);
        // Reading a job may repeat the header that leads to it.
        var monitored = Statuses.Link(response) is not null && !request.IsRead;
        if (operation.Polling is not null || !operation.Waits || !(accepted || monitored))
        {
            return response;
        }
        if (!monitored && response.Header("location") is null)
        {
            return fluent && HidesPendingWork(operation)
                ? throw Results.Pending(request, response, Tracker.NowhereToPoll)
                : response;
        }
        if (accepted && operation.Lists(202) && !fluent)
        {
            return response;
        }
        var tracker = new Tracker(request, response);
        try
        {
            var final = await tracker.WaitAsync(null, null, cancellationToken).ConfigureAwait(false);
            return request.Method == "GET" || operation.BodyType(200) is not null ? final : response;
        }
        catch (ApiException error)
            when (!tracker.IsDone && error is not (OperationPendingException or UnexpectedResponseException))
        {
            // A poll's 404 must not read as if the call itself had been refused.
            var remark = $"The work was accepted, but its status could not be read: {error.Message}";
            throw Results.Pending(request, response, remark);
        }
    }

    /// <summary>Whether a 202 with nowhere to poll would pass for the finished call's result.</summary>
    private static bool HidesPendingWork(Operation operation) =>
        !operation.Lists(202)
        || ((operation.BodyType(200) ?? operation.BodyType(201)) is { } finished
            && finished != operation.BodyType(202));
}
