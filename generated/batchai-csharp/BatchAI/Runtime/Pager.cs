using System.Runtime.CompilerServices;

namespace BatchAI;

/// <summary>One page of a list.</summary>
/// <param name="Items">Its items.</param>
/// <param name="Response">The response that held them.</param>
public sealed record Page<T>(IReadOnlyList<T> Items, ApiResponse Response);

/// <summary>The items of a list. Pages are fetched as they are needed, and each pass starts at the first.</summary>
public sealed class Pager<T> : IAsyncEnumerable<T>
{
    private readonly Func<CancellationToken, IAsyncEnumerable<Page<T>>> _pages;
    private readonly CancellationToken _cancellation;

    internal Pager(
        Func<CancellationToken, IAsyncEnumerable<Page<T>>> pages,
        CancellationToken cancellation = default
    ) => (_pages, _cancellation) = (pages, cancellation);

    /// <inheritdoc/>
    public async IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken = default)
    {
        await foreach (var page in PagesAsync(cancellationToken).ConfigureAwait(false))
        {
            foreach (var item in page.Items)
            {
                yield return item;
            }
        }
    }

    /// <summary>The list, page by page.</summary>
    public async IAsyncEnumerable<Page<T>> PagesAsync(
        [EnumeratorCancellation] CancellationToken cancellationToken = default
    )
    {
        using var either = CancellationTokenSource.CreateLinkedTokenSource(_cancellation, cancellationToken);
        await foreach (var page in _pages(either.Token).ConfigureAwait(false))
        {
            yield return page;
        }
    }

    /// <summary>The items of every page.</summary>
    public async Task<List<T>> ToListAsync(CancellationToken cancellationToken = default)
    {
        var items = new List<T>();
        await foreach (var page in PagesAsync(cancellationToken).ConfigureAwait(false))
        {
            items.AddRange(page.Items);
        }
        return items;
    }

    /// <summary>The first item, or the default if the list is empty.</summary>
    public async Task<T?> FirstOrDefaultAsync(CancellationToken cancellationToken = default)
    {
        await foreach (var item in this.WithCancellation(cancellationToken).ConfigureAwait(false))
        {
            return item;
        }
        return default;
    }

    /// <summary>The same list, with a function applied to each item.</summary>
    public Pager<TResult> Map<TResult>(Func<T, TResult> function)
    {
        async IAsyncEnumerable<Page<TResult>> Mapped([EnumeratorCancellation] CancellationToken cancellationToken)
        {
            await foreach (var page in PagesAsync(cancellationToken).ConfigureAwait(false))
            {
                yield return new([.. page.Items.Select(function)], page.Response);
            }
        }
        return new(Mapped);
    }
}
