using System.Diagnostics;

namespace BatchAI.Runtime;

/// <summary>Follows one long-running operation by Azure's protocols.</summary>
internal sealed class Tracker
{
    private const string Running = "InProgress";
    private const string Succeeded = "Succeeded";
    private const double LongestDelay = 30;
    private const double LongestAskedDelay = 600;

    private readonly Outgoing _request;
    private readonly ApiResponse _first;
    private readonly string? _finalStateVia;
    private readonly SemaphoreSlim _turn = new(1);
    private Source _source = Source.Resource;
    private Uri _url;
    private int _polls;
    private ApiResponse _last;
    private ApiResponse? _final;

    private Tracker(Outgoing request, ApiResponse response)
    {
        // The statuses that the operation lists say nothing about its polling URLs.
        _request = request with { Operation = request.Operation with { Responses = [] }, Accept = Media.Json };
        (_first, _last, _url) = (response, response, request.Url);
        _finalStateVia = request.Operation.Polling?.FinalStateVia;
        Status = Start(response);
    }

    private enum Source
    {
        Resource,
        Status,
        Location,
    }

    public string Status { get; private set; }

    public bool IsDone => HasFailed || Status.Equals(Succeeded, StringComparison.OrdinalIgnoreCase);

    private bool HasFailed => Status.ToLowerInvariant() is "failed" or "canceled" or "cancelled";

    public static async Task<Tracker> BeginAsync(Outgoing request, CancellationToken cancellationToken) =>
        new(request, await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false));

    public async Task<PollProgress> PollAsync(Func<TimeSpan, TimeSpan>? allow, CancellationToken cancellationToken)
    {
        await _turn.WaitAsync(cancellationToken).ConfigureAwait(false);
        try
        {
            if (!IsDone)
            {
                var response = await GetAsync(_url, allow, cancellationToken).ConfigureAwait(false);
                Status = response.StatusCode == 404 ? Succeeded : Read(response);
                (_last, _polls) = (response, _polls + 1);
            }
            return new PollProgress(Status, Codec.As<double?>(Json.Dig(_last.Data, "percentComplete")), _last);
        }
        finally
        {
            _turn.Release();
        }
    }

    /// <summary>Polls to the end, and gives the response that holds the result.</summary>
    public async Task<ApiResponse> WaitAsync(
        TimeSpan? timeout,
        IProgress<PollProgress>? progress,
        CancellationToken cancellationToken
    )
    {
        timeout ??= _request.Session.Options.PollingTimeout;
        var clock = Stopwatch.StartNew();
        TimeSpan Allow(TimeSpan delay) =>
            timeout is null || timeout == Timeout.InfiniteTimeSpan ? delay
            : timeout.Value - clock.Elapsed is { Ticks: > 0 } left ? new[] { delay, left }.Min()
            : throw new PollingTimeoutException($"{_request}: still {Status} after {timeout}");

        while (!IsDone)
        {
            var found = await PollAsync(Allow, cancellationToken).ConfigureAwait(false);
            progress?.Report(found);
            if (!IsDone)
            {
                await Task.Delay(Allow(Delay()), cancellationToken).ConfigureAwait(false);
            }
        }
        if (HasFailed)
        {
            throw Results.Error(_request, _last, $"{_request} ended as {Status}.", text => new OperationFailedException(
                text,
                _last
            ));
        }
        return _final ??= ResultUrl() is { } url
            ? await GetAsync(url, null, cancellationToken).ConfigureAwait(false)
            : _last;
    }

    private static string? ProvisioningState(ApiResponse response) =>
        Json.String(Json.Dig(response.Data, "properties", "provisioningState")) is { Length: > 0 } state ? state : null;

    /// <summary>Chooses where to poll and how to read it, and gives the first status.</summary>
    private string Start(ApiResponse response)
    {
        var (code, state) = (response.StatusCode, ProvisioningState(response));
        if (code == 200 && Succeeded.Equals(state, StringComparison.OrdinalIgnoreCase))
        {
            return state;
        }
        var monitor = response.Header("azure-asyncoperation") ?? response.Header("operation-location");
        if ((monitor ?? response.Header("location")) is { } link)
        {
            (_url, _source) = (
                Exchange.Follow(_request, response, link),
                monitor is null ? Source.Location : Source.Status
            );
            return Running;
        }
        if (_request.Method is not ("PUT" or "PATCH") || code == 204)
        {
            return Succeeded;
        }
        var management = _request.Session.Service.IsAzureManagement;
        return code == 202 && (management || state is not null)
            ? Running
            : state ?? (management && code == 201 ? Running : Succeeded);
    }

    private string Read(ApiResponse response)
    {
        if (_source == Source.Status)
        {
            return Json.String(Json.Dig(response.Data, "status")) is { Length: > 0 } status
                ? status
                : throw Results.Unexpected(_request, response, "The operation's status is missing.");
        }
        if (response.StatusCode == 202)
        {
            if (_source == Source.Location && response.Header("location") is { } link)
            {
                _url = Exchange.Follow(_request, response, link);
            }
            return Running;
        }
        return _source == Source.Location ? Succeeded
            : response.Data is null ? throw Results.Unexpected(_request, response, "The resource's state is missing.")
            : ProvisioningState(response) ?? Succeeded;
    }

    private async Task<ApiResponse> GetAsync(
        Uri url,
        Func<TimeSpan, TimeSpan>? allow,
        CancellationToken cancellationToken
    )
    {
        var request = _request.Get(url) with { Allow = allow };
        if (
            _request.Method != "DELETE"
            || !Urls.Shown(url).Equals(Urls.Shown(_request.Url), StringComparison.OrdinalIgnoreCase)
        )
        {
            return await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false);
        }
        // Only the resource's own URL can say that it is gone.
        var response = await Exchange.SendAsync(request, cancellationToken).ConfigureAwait(false);
        return response.StatusCode is (>= 200 and < 300) or 404 ? response : throw Results.Error(request, response);
    }

    private TimeSpan Delay() =>
        _request.Session.Options.PollingInterval
        ?? TimeSpan.FromSeconds(
            Retries.AskedDelay(_last) is { } asked
                ? Math.Min(asked, LongestAskedDelay)
                : Math.Min(Math.Pow(2, _polls - 1), LongestDelay)
        );

    private Uri? ResultUrl()
    {
        if (_source != Source.Status || _last.StatusCode == 404)
        {
            return null;
        }
        var (isPost, location) = (_request.Method == "POST", _first.Header("location"));
        if (_finalStateVia == "location" && location is not null)
        {
            return Exchange.Follow(_request, _first, location);
        }
        if (isPost && _finalStateVia is "azure-async-operation" or "operation-location")
        {
            return null;
        }
        if (Json.String(Json.Dig(_last.Data, "resourceLocation")) is { Length: > 0 } link)
        {
            return Exchange.Follow(_request, _last, link);
        }
        return _request.Method is "PUT" or "PATCH" ? _request.Url
            : isPost && location is not null ? Exchange.Follow(_request, _first, location)
            : null;
    }
}
