using Sdk.Runtime;

namespace Sdk;

/// <summary>What one poll found.</summary>
/// <param name="Status">The service's word, such as InProgress, Creating or Succeeded.</param>
/// <param name="PercentComplete">How far the operation is, if the service says.</param>
/// <param name="Response">The answer to the poll.</param>
public sealed record PollProgress(string Status, double? PercentComplete, ApiResponse Response);

/// <summary>A long-running operation. It is polled only by PollAsync and ResultAsync.</summary>
public class Poller
{
    internal Poller(Tracker tracker) => Tracker = tracker;

    /// <summary>The service's word for the state at the last poll, such as InProgress.</summary>
    public string Status => Tracker.Status;

    /// <summary>Whether the operation had ended, well or not, at the last poll.</summary>
    public bool IsDone => Tracker.IsDone;

    /// <summary>The update that it carries out, whose resource is brought up to date at the end.</summary>
    internal Update? Update { get; init; }

    private protected Tracker Tracker { get; }

    /// <summary>Asks for the status once, unless the operation has ended.</summary>
    public Task<PollProgress> PollAsync(CancellationToken cancellationToken = default) =>
        Tracker.PollAsync(null, cancellationToken);

    /// <summary>Waits for the operation to end.</summary>
    /// <param name="timeout">How long to wait; by default the client's PollingTimeout.</param>
    /// <param name="progress">Is told of each poll.</param>
    /// <param name="cancellationToken">Ends the waiting, not the operation.</param>
    /// <exception cref="OperationFailedException">It failed or was canceled.</exception>
    /// <exception cref="PollingTimeoutException">It is still running, and can be waited for again.</exception>
    public Task ResultAsync(
        TimeSpan? timeout = null,
        IProgress<PollProgress>? progress = null,
        CancellationToken cancellationToken = default
    ) => Tracker.WaitAsync(timeout, progress, cancellationToken);

    internal Poller<TResult> Giving<TResult>(Func<TResult> result) =>
        new(
            Tracker,
            response =>
            {
                Update?.Show(response);
                return result();
            }
        );
}

/// <summary>A long-running operation that has a result.</summary>
public sealed class Poller<T> : Poller
{
    private readonly Func<ApiResponse, T> _read;
    private Lazy<T>? _result;

    internal Poller(Tracker tracker, Func<ApiResponse, T> read)
        : base(tracker) => _read = read;

    /// <inheritdoc cref="Poller.ResultAsync"/>
    public new async Task<T> ResultAsync(
        TimeSpan? timeout = null,
        IProgress<PollProgress>? progress = null,
        CancellationToken cancellationToken = default
    ) => Result(await Tracker.WaitAsync(timeout, progress, cancellationToken).ConfigureAwait(false));

    /// <summary>The same operation, with a function applied once to its result.</summary>
    public Poller<TResult> Map<TResult>(Func<T, TResult> function) =>
        new(Tracker, response => function(Result(response)));

    private T Result(ApiResponse response) =>
        LazyInitializer.EnsureInitialized(ref _result, () => new(() => _read(response))).Value;
}
