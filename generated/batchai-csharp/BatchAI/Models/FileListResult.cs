using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>One page of files.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class FileListResult : ApiModel
{
    /// <summary>This page's items.</summary>
    [Wire("value")]
    public IList<File>? Value { get => GetField<IList<File>?>(); init => SetField(value); }

    /// <summary>Where the next page is, if there is one.</summary>
    [Wire("nextLink")]
    public string? NextLink { get => GetField<string?>(); init => SetField(value); }
}
