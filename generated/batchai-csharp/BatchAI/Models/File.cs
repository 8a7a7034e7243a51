using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A file or directory that a job wrote.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class File : ApiModel
{
    /// <summary>Its name.</summary>
    [Wire("name")]
    public string? Name { get => GetField<string?>(); init => SetField(value); }

    /// <summary>Whether it is a file or a directory.</summary>
    [Wire("fileType")]
    public FileType? FileType { get => GetField<FileType?>(); init => SetField(value); }

    /// <summary>A short-lived link to a file's content.</summary>
    [Wire("downloadUrl")]
    public string? DownloadUrl { get => GetField<string?>(); init => SetField(value); }

    /// <summary>A file's age and size.</summary>
    [Wire("properties")]
    public FileProperties? Properties { get => GetField<FileProperties?>(); set => SetField(value); }
}
