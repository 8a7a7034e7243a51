using System.IO;
using System.Text;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Sdk;

/// <summary>Bytes to upload: a whole request body, or a file in a form.</summary>
[JsonConverter(typeof(AsText))]
public sealed class FileContent
{
    private readonly Stream? _stream;
    private readonly byte[] _bytes = [];
    private readonly long _start;
    private readonly string? _path;

    /// <summary>Sends the rest of a stream, and leaves it open. One that cannot seek is never retried.</summary>
    public FileContent(Stream content, string? fileName = null, string? contentType = null)
    {
        (_stream, _start, ContentType) = (content, content.CanSeek ? content.Position : 0, contentType);
        FileName = fileName ?? Path.GetFileName((content as FileStream)?.Name);
    }

    /// <summary>Sends bytes.</summary>
    public FileContent(byte[] content, string? fileName = null, string? contentType = null) =>
        (_bytes, FileName, ContentType) = (content, fileName, contentType);

    /// <summary>Sends a file, which is opened each time that it is sent.</summary>
    public FileContent(FileInfo file, string? fileName = null, string? contentType = null)
    {
        (FileName, ContentType) = (fileName ?? file.Name, contentType);
        using var stream = File.OpenRead(file.FullName);
        if (stream is { CanSeek: true, Length: > 0 })
        {
            _path = file.FullName;
            return;
        }
        // A pipe, or a file of the kernel's, does not know its size.
        using var content = new MemoryStream();
        stream.CopyTo(content);
        _bytes = content.ToArray();
    }

    // Not public, since a caller could take the text for a path.
    internal FileContent(string text)
        : this(Encoding.UTF8.GetBytes(text)) { }

    /// <summary>The name that a form gives it.</summary>
    public string? FileName { get; }

    /// <summary>Its media type, if not the one that the API describes.</summary>
    public string? ContentType { get; }

    /// <summary>Null for a stream that cannot seek, and so cannot be sent again.</summary>
    internal long? Length =>
        _path is not null ? SizeOf(_path)
        : _stream is null ? _bytes.Length
        : _stream.CanSeek ? _stream.Length - _start
        : null;

    /// <summary>Sends bytes.</summary>
    public static implicit operator FileContent(byte[] content) => new(content);

    /// <summary>Sends a stream.</summary>
    public static implicit operator FileContent(Stream content) => new(content);

    /// <summary>Sends a download as it arrives.</summary>
    public static implicit operator FileContent(Download download) => new(download.Take());

    /// <summary>Sends a file.</summary>
    public static implicit operator FileContent(FileInfo file) => new(file);

    /// <summary>Sends text, as UTF-8. To send the file at a path, pass a FileInfo.</summary>
    public static FileContent FromText(string text, string? fileName = null, string? contentType = null) =>
        new(Encoding.UTF8.GetBytes(text), fileName, contentType);

    internal async Task CopyToAsync(Stream target, CancellationToken cancellationToken)
    {
        if (_stream is { CanSeek: true })
        {
            _stream.Position = _start;
        }
        using var file = _path is null ? null : File.OpenRead(_path);
        await (file ?? _stream ?? new MemoryStream(_bytes)).CopyToAsync(target, cancellationToken).ConfigureAwait(false);
    }

    /// <summary>FileInfo would give a symbolic link's own size.</summary>
    private static long SizeOf(string path)
    {
        using var file = File.OpenRead(path);
        return file.Length;
    }

    /// <summary>JSON has no bytes, so a "binary" string in it is text.</summary>
    internal sealed class AsText : JsonConverter<FileContent>
    {
        public override FileContent Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
            new(reader.GetString() ?? "");

        public override void Write(Utf8JsonWriter writer, FileContent value, JsonSerializerOptions options) =>
            writer.WriteStringValue(
                value is { _stream: null, _path: null } && System.Text.Unicode.Utf8.IsValid(value._bytes)
                    ? value._bytes
                    : throw new UsageException("Only text can be written in JSON. Send this file in a form.")
            );
    }
}
