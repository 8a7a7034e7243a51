using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A file's age and size.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class FileProperties : ApiModel
{
    /// <summary>When it was last written.</summary>
    [Wire("lastModified")]
    public DateTimeOffset? LastModified { get => GetField<DateTimeOffset?>(); init => SetField(value); }

    /// <summary>Its size in bytes.</summary>
    [Wire("contentLength")]
    public long? ContentLength { get => GetField<long?>(); init => SetField(value); }
}
