using System.Diagnostics;

namespace Sdk.Runtime;

/// <summary>Polls one long-running operation to its end, and finds its result.</summary>
internal sealed class Tracker
{
    public const string NowhereToPoll =
        "The work is still pending, and the response does not say where to follow it. "
        + "Describe the job under `long_running` in fluentgen.yaml, or set that to false.";

    private const double LongestDelay = 30;
    private const double LongestAskedDelay = 86400;

    private readonly Operation _operation;
    private readonly Polling _polling;
    private readonly Outgoing _request;
    private readonly Outgoing? _jobRequest;
    private readonly ApiResponse _first;
    private readonly SemaphoreSlim _turn = new(1);
    private readonly Stopwatch _sinceLast = Stopwatch.StartNew();
    private Source _source = Source.Resource;
    private WorkStatus _status;
    private Uri _url;
    private int _polls;
    private ApiResponse _last;
    private ApiResponse? _final;

    public Tracker(Outgoing request, ApiResponse response)
    {
        (_operation, _polling) = (request.Operation, request.Operation.Polling ?? new());
        // The statuses that the operation lists say nothing about its polling URLs.
        _request = request with { Operation = request.Operation with { Responses = [] }, Accept = Media.Json };
        (_first, _last, _url) = (response, response, request.Url);
        _jobRequest = RequestForJob(response);
        _status = Start(response);
    }

    private enum Source
    {
        Resource,
        Monitor,
        Location,
        Nowhere,
    }

    public string Status => _status.Word;

    public bool IsDone => _status.State != WorkState.Running;

    private bool IsAzure => _request.Session.Service.IsAzure;

    public static async Task<Tracker> BeginAsync(Outgoing request, CancellationToken cancellationToken) =>
        new(request, await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false));

    public async Task<PollProgress> PollAsync(Action<TimeSpan>? allow, CancellationToken cancellationToken)
    {
        await _turn.WaitAsync(cancellationToken).ConfigureAwait(false);
        try
        {
            if (!IsDone)
            {
                var asking =
                    _jobRequest is not null ? Exchange.FetchAsync(_jobRequest with { Allow = allow }, cancellationToken)
                    : _source != Source.Nowhere ? GetAsync(_url, allow, cancellationToken)
                    : throw Results.Pending(_request, _first, NowhereToPoll);
                var response = await asking.ConfigureAwait(false);
                _status =
                    Read(response)
                    ?? throw Results.Unexpected(_request, response, "The operation's status is missing.");
                (_last, _polls) = (response, _polls + 1);
                _request.Log($"poll {_polls}: {Status}");
                _sinceLast.Restart();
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
        var limit = timeout is null || timeout == Timeout.InfiniteTimeSpan ? TimeSpan.MaxValue : timeout.Value;
        var clock = Stopwatch.StartNew();
        void Allow(TimeSpan delay)
        {
            if (delay > limit - clock.Elapsed)
            {
                throw new PollingTimeoutException($"{_request}: still {Status} after {timeout}");
            }
        }

        for (var polled = false; !IsDone; polled = true)
        {
            var asked = AskedDelay();
            if (asked is not null || polled)
            {
                // What the service asks for is never cut short; our own delay is, for one last poll.
                var (delay, left) = (asked ?? OwnDelay(), limit - clock.Elapsed);
                var wait = TimeSpan.FromTicks(Math.Clamp(left.Ticks, 0, delay.Ticks));
                await Task.Delay(wait, cancellationToken).ConfigureAwait(false);
                if (asked is null ? left <= TimeSpan.Zero : wait < delay || (polled && left <= TimeSpan.Zero))
                {
                    Allow(TimeSpan.MaxValue);
                }
            }
            var found = await PollAsync(Allow, cancellationToken).ConfigureAwait(false);
            progress?.Report(found);
        }
        if (_status.State == WorkState.Failed)
        {
            var remark = $"{_request} ended as {Status}.";
            throw Results.Error(_request, _last, remark, text => new OperationFailedException(text, _last));
        }
        return _final ??=
            EndedOnStatus() && ResultUrl() is { } url
                ? await GetAsync(url, null, cancellationToken).ConfigureAwait(false)
                : WithoutUrl();
    }

    /// <summary>The request that reads a configured job, if the response gives its key.</summary>
    private Outgoing? RequestForJob(ApiResponse response)
    {
        if (_polling.Job is not { Operation: { } reader } job || Statuses.Link(response) is not null)
        {
            return null;
        }
        object?[] key = job.Key is [] ? [] : [Json.Dig(response.Data, job.Key)];
        if (key is [null])
        {
            return null;
        }
        var arguments = new Arguments
        {
            Path = [.. _request.Arguments.Path.Take(reader.PathNames().Length - key.Length), .. key],
            Query = [.. _request.Arguments.Query.Where(each => job.Keeps.Contains(each.Name))],
        };
        var request = Outgoing.Prepare(_request.Session.ForLaterCalls(), reader, arguments);
        var headers = request.Headers.Concat(_request.Get(request.Url).Headers).DistinctBy(p => p.Key);
        return request with { Headers = headers.ToDictionary() };
    }

    /// <summary>Chooses where to poll, and gives the first status.</summary>
    private WorkStatus Start(ApiResponse response)
    {
        var (code, state, monitor) = (response.StatusCode, Statuses.Provisioning(response), Statuses.Link(response));
        if ((monitor ?? response.Header("location")) is { } link)
        {
            _url = Exchange.Follow(_request, response, link, asUri: true);
            _source = monitor is null ? Source.Location : Source.Monitor;
        }
        else if (_request.Method is not ("PUT" or "PATCH") && _jobRequest is null)
        {
            _source = Source.Nowhere;
        }
        var startsPolling = code == 201 && _request.Session.Service.IsAzureManagement;
        return _source switch
        {
            // A status header wins: the body may show the state from before the change.
            Source.Monitor => WorkStatus.Running,
            _ when _polling.Job is { } job => Statuses.Of(job, response) ?? WorkStatus.Running,
            Source.Location => code == 200 && state is { State: WorkState.Succeeded } ? state : WorkStatus.Running,
            _ when code == 202 => WorkStatus.Running,
            Source.Nowhere => UsualStatus(response) ?? WorkStatus.Succeeded,
            _ => state ?? (startsPolling ? WorkStatus.Running : WorkStatus.Succeeded),
        };
    }

    /// <summary>The status of a job that no configuration describes.</summary>
    /// <remarks>A resource's own status, such as a machine's "running", may never end.</remarks>
    private WorkStatus? UsualStatus(ApiResponse response) =>
        IsAzure || (PollsResource() && !_polling.Configured) ? null : Statuses.Usual(response);

    /// <summary>Whether the polled URL is the call's own, or directly above or below it.</summary>
    private bool PollsResource()
    {
        var (one, other) = (Urls.Shown(_url).TrimEnd('/'), Urls.Shown(_request.Url).TrimEnd('/'));
        return one == other || one == other[..other.LastIndexOf('/')] || other == one[..one.LastIndexOf('/')];
    }

    /// <summary>The status that a poll gives. Null if it gives none.</summary>
    private WorkStatus? Read(ApiResponse response)
    {
        var job = _polling.Job;
        var own = job is null ? null : Statuses.Of(job, response);
        if (response.StatusCode == 404)
        {
            return WorkStatus.Succeeded;
        }
        if (_source == Source.Monitor)
        {
            var usual = IsAzure || job is not null ? null : Statuses.Usual(response);
            return own is { State: not WorkState.Running }
                ? own
                : usual ?? Statuses.Azure(Json.Dig(response.Data, "status")) ?? own;
        }
        if (response.StatusCode == 202)
        {
            if (_source == Source.Location && response.Header("location") is { } link)
            {
                _url = Exchange.Follow(_request, response, link, asUri: true);
            }
            return own ?? WorkStatus.Running;
        }
        var state = Statuses.Provisioning(response);
        return _source switch
        {
            _ when BodyChecks.IsWebPage(response) => null,
            // A job that is done may send the client on to its result.
            _ when response.Redirects.Contains(303) => own ?? WorkStatus.Succeeded,
            _ when job is not null => own,
            // The work is over, but the resource that it gives may say that it failed.
            Source.Location when state is { State: WorkState.Failed } => state,
            Source.Location => UsualStatus(response) ?? WorkStatus.Succeeded,
            _ => response.Data is null ? null : state ?? UsualStatus(response) ?? WorkStatus.Succeeded,
        };
    }

    private async Task<ApiResponse> GetAsync(Uri url, Action<TimeSpan>? allow, CancellationToken cancellationToken)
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

    /// <summary>What is left of the wait that the last response asked for.</summary>
    private TimeSpan? AskedDelay() =>
        _request.Session.Options.PollingInterval is not null || _source == Source.Nowhere
            ? null
            : Retries.AskedDelay(_last) switch
            {
                null => null,
                > LongestAskedDelay and var asked => throw Results.Pending(
                    _request,
                    _last,
                    $"The service asks to be polled in {asked:F0} s."
                ),
                { } asked => TimeSpan.FromSeconds(Math.Max(asked - Math.Floor(_sinceLast.Elapsed.TotalSeconds), 0)),
            };

    private TimeSpan OwnDelay() =>
        _request.Session.Options.PollingInterval
        ?? TimeSpan.FromSeconds(Math.Min(Math.Pow(2, _polls - 1), LongestDelay));

    /// <summary>Whether the last poll gave a report on the work, and not its result.</summary>
    private bool EndedOnStatus() =>
        _source switch
        {
            _ when _last == _first || _last.StatusCode == 404 => false,
            Source.Monitor => true,
            _ when IsAzure || _last.Redirects.Length > 0 || PollsResource() => false,
            _ => _polling.Job is { } job ? Statuses.Of(job, _first) is null : Statuses.Usual(_last) is not null,
        };

    private Uri? ResultUrl()
    {
        // Beside a status header, the first Location is the result's.
        var holder = _source == Source.Monitor ? _first : _last;
        var (isPost, location) = (_request.Method == "POST", holder.Header("location"));
        if (_polling.FinalStateVia == "location" && location is not null)
        {
            return Exchange.Follow(_request, holder, location, asUri: true);
        }
        if (isPost && _polling.FinalStateVia is "azure-async-operation" or "operation-location")
        {
            return null;
        }
        if (Json.String(Json.Dig(_last.Data, "resourceLocation")) is { Length: > 0 } link)
        {
            return Exchange.Follow(_request, _last, link);
        }
        return _request.Method is "PUT" or "PATCH" ? _request.Url
            : isPost && location is not null ? Exchange.Follow(_request, holder, location, asUri: true)
            : null;
    }

    /// <summary>The response that holds the result, where there is none to fetch.</summary>
    private ApiResponse WithoutUrl()
    {
        if (!EndedOnStatus() || (_operation.Polling is not null && _source == Source.Monitor))
        {
            return _last;
        }
        if (_first.StatusCode != 202)
        {
            return _first;
        }
        if (_polling.Configured || _operation.Responses.Any(each => each is { Status: "202", Type: not null }))
        {
            return _last;
        }
        var remark =
            "The work is done, but the service does not say where its result is. "
            + "If this body is the result, set `long_running: true` in fluentgen.yaml.";
        return _operation.BodyType(200) is null ? _first : throw Results.Unexpected(_request, _last, remark);
    }
}
