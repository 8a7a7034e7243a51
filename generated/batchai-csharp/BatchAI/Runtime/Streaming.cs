using System.IO;
using System.Runtime.CompilerServices;
using System.Text;
using BatchAI.Runtime;

namespace BatchAI;

/// <summary>One server-sent event.</summary>
/// <param name="Event">Its name; "message" if it has none.</param>
/// <param name="Data">What it carries.</param>
/// <param name="Id">The last id that the stream gave.</param>
/// <param name="Retry">How long the service wants a client to wait before reconnecting.</param>
public sealed record ServerEvent<T>(string Event, T Data, string? Id, TimeSpan? Retry);

/// <summary>A body as it arrives. Dispose of it to release the connection.</summary>
public sealed class Download : IDisposable
{
    private const int BufferSize = 81920;

    private readonly Outgoing _request;

    private Download(Outgoing request, ApiResponse response, Stream content) =>
        (_request, Response, Content) = (request, response, content);

    /// <summary>The status and headers.</summary>
    public ApiResponse Response { get; }

    /// <summary>The body, to be read once.</summary>
    public Stream Content { get; }

    /// <summary>Writes the rest of the body to a file. A failed transfer leaves an old file as it was.</summary>
    public async Task SaveAsync(string path, CancellationToken cancellationToken = default)
    {
        // The path may be a link or a device, so what is there is written to, never replaced.
        var exists = File.Exists(path);
        using var file = exists
            ? File.Create(Path.GetTempFileName(), BufferSize, FileOptions.DeleteOnClose)
            : File.Create(path);
        try
        {
            var buffer = new byte[BufferSize];
            ValueTask<int> Next() => ReadAsync(token => Content.ReadAsync(buffer, token), cancellationToken);
            while (await Next().ConfigureAwait(false) is > 0 and var length)
            {
                await file.WriteAsync(buffer.AsMemory(0, length), cancellationToken).ConfigureAwait(false);
            }
        }
        catch when (!exists)
        {
            file.Dispose();
            File.Delete(path);
            throw;
        }
        if (exists)
        {
            using var old = new FileStream(path, FileMode.Create, FileAccess.Write);
            file.Position = 0;
            await file.CopyToAsync(old, CancellationToken.None).ConfigureAwait(false);
        }
    }

    /// <summary>Stops reading.</summary>
    public void Dispose() => Response.Message.Dispose();

    internal static async Task<Download> OpenAsync(Outgoing request, CancellationToken cancellationToken)
    {
        var response = await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false);
        return new(
            request,
            response,
            response.Message.IsSuccessStatusCode
                ? await response.Message.Content.ReadAsStreamAsync(cancellationToken).ConfigureAwait(false)
                : new MemoryStream(response.Content)
        );
    }

    internal async IAsyncEnumerable<string> LinesAsync([EnumeratorCancellation] CancellationToken cancellationToken)
    {
        using var reader = new StreamReader(Content, Encoding.UTF8);
        while (await ReadAsync(reader.ReadLineAsync, cancellationToken).ConfigureAwait(false) is { } line)
        {
            yield return line;
        }
    }

    private async ValueTask<T> ReadAsync<T>(
        Func<CancellationToken, ValueTask<T>> read,
        CancellationToken cancellationToken
    )
    {
        try
        {
            return await read(cancellationToken).ConfigureAwait(false);
        }
        catch (Exception error) when (Transport.IsFailure(error, cancellationToken))
        {
            throw Transport.Failure(_request, error);
        }
    }
}
