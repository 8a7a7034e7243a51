using System.Collections.Concurrent;

namespace BatchAI.Runtime;

/// <summary>Tokens by what they were made from. Calls that need one wait for one fetch.</summary>
internal sealed class TokenCache
{
    private const double MarginSeconds = 300;

    private readonly ConcurrentDictionary<object, (string Token, DateTimeOffset Until)> _entries = new();
    private readonly ConcurrentDictionary<object, SemaphoreSlim> _turns = new();

    public async Task<string> GetAsync(object key, Func<Task<BearerToken>> fetch, CancellationToken cancellationToken)
    {
        // One turn for each key, since a source of tokens may itself call the client with another credential.
        var turn = _turns.GetOrAdd(key, _ => new(1));
        await turn.WaitAsync(cancellationToken).ConfigureAwait(false);
        try
        {
            if (!_entries.TryGetValue(key, out var entry) || DateTimeOffset.UtcNow >= entry.Until)
            {
                var (token, end) = await fetch().ConfigureAwait(false);
                var margin = Math.Clamp((end - DateTimeOffset.UtcNow).TotalSeconds / 2, 0, MarginSeconds);
                _entries[key] = entry = (token, end.AddSeconds(-margin));
            }
            return entry.Token;
        }
        finally
        {
            turn.Release();
        }
    }

    public void Forget(IEnumerable<object> keys)
    {
        foreach (var key in keys)
        {
            _entries.TryRemove(key, out _);
        }
    }
}
