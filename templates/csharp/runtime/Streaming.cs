using System.IO;
using System.Runtime.CompilerServices;
using System.Text;
using Sdk.Runtime;

namespace Sdk;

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
    private bool _isTaken;

    private Download(Outgoing request, ApiResponse response, Stream content) =>
        (_request, Response, Content) = (request, response, content);

    /// <summary>The status and headers.</summary>
    public ApiResponse Response { get; }

    /// <summary>The body, to be read once.</summary>
    public Stream Content { get; }

    /// <summary>Writes the rest of the body to a file. A failure leaves an old file as it was.</summary>
    public async Task SaveAsync(string path, CancellationToken cancellationToken = default)
    {
        if (Response.StatusCode is 204 or 304)
        {
            throw Results.Unexpected(_request, Response, "There is no content to save.");
        }
        var named = new FileInfo(path);
        var old = named.LinkTarget is null ? named : new FileInfo(named.ResolveLinkTarget(true)!.FullName);
        // What has no length may be a device or a pipe, so it is written to, never replaced.
        var isWrittenTo = named.Exists && (!old.Exists || old.Length == 0);
        var partial = Path.Join(isWrittenTo ? Path.GetTempPath() : old.DirectoryName, $".{Guid.NewGuid():N}.part");
        try
        {
            using (var file = File.Create(partial))
            {
                if (old.Exists && !OperatingSystem.IsWindows())
                {
                    File.SetUnixFileMode(partial, isWrittenTo ? UnixFileMode.UserRead : old.UnixFileMode);
                }
                await CopyToAsync(file, cancellationToken).ConfigureAwait(false);
                if (isWrittenTo)
                {
                    using var target = new FileStream(path, FileMode.OpenOrCreate, FileAccess.Write);
                    file.Position = 0;
                    await file.CopyToAsync(target, CancellationToken.None).ConfigureAwait(false);
                    return;
                }
            }
            File.Move(partial, old.FullName, overwrite: true);
        }
        finally
        {
            File.Delete(partial);
        }
    }

    /// <summary>Stops reading.</summary>
    public void Dispose()
    {
        _isTaken = true;
        Response.Message.Dispose();
    }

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

    /// <summary>Opens a download, unless its status or media type shows that it is not the file.</summary>
    internal static async Task<Download> OpenFileAsync(Outgoing request, CancellationToken cancellationToken)
    {
        var download = await OpenAsync(request, cancellationToken).ConfigureAwait(false);
        var (operation, response) = (request.Operation, download.Response);
        var isFile = operation.Lists(202) && Results.Expected(operation, response)?.Type == typeof(byte[]);
        if (response.StatusCode == 202 && operation.Waits && !isFile)
        {
            response = await download.ReadWholeAsync(cancellationToken).ConfigureAwait(false);
            throw Results.Pending(request, response, "The download is not ready yet. Ask for it again later.");
        }
        if (BodyChecks.IsPageForFile(operation, response))
        {
            response = await download.ReadWholeAsync(cancellationToken).ConfigureAwait(false);
            throw Results.Unexpected(request, response, BodyChecks.WebPage);
        }
        return download;
    }

    /// <summary>The body, for its one reader. A second would find it empty or cut short.</summary>
    internal Stream Take()
    {
        if (_isTaken)
        {
            throw new UsageException("This download was read or disposed. Make the call again.");
        }
        _isTaken = true;
        return Content;
    }

    /// <summary>The response with its body, for an exception.</summary>
    internal async Task<ApiResponse> ReadWholeAsync(CancellationToken cancellationToken)
    {
        using (this)
        {
            var body = new MemoryStream();
            await CopyToAsync(body, cancellationToken).ConfigureAwait(false);
            return new ApiResponse(_request, Response.Message, body.ToArray());
        }
    }

    internal async IAsyncEnumerable<string> LinesAsync([EnumeratorCancellation] CancellationToken cancellationToken)
    {
        using var reader = new StreamReader(Content, Encoding.UTF8);
        while (await ReadAsync(reader.ReadLineAsync, cancellationToken).ConfigureAwait(false) is { } line)
        {
            yield return line;
        }
    }

    private async Task CopyToAsync(Stream target, CancellationToken cancellationToken)
    {
        var (source, buffer) = (Take(), new byte[BufferSize]);
        ValueTask<int> Next() => ReadAsync(token => source.ReadAsync(buffer, token), cancellationToken);
        while (await Next().ConfigureAwait(false) is > 0 and var length)
        {
            await target.WriteAsync(buffer.AsMemory(0, length), cancellationToken).ConfigureAwait(false);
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
