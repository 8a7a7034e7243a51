using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>One page of file servers.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class FileServerListResult : ApiModel
{
    /// <summary>This page's items.</summary>
    [Wire("value")]
    public IList<FileServer>? Value { get => GetField<IList<FileServer>?>(); set => SetField(value); }

    /// <summary>Where the next page is, if there is one.</summary>
    [Wire("nextLink")]
    public string? NextLink { get => GetField<string?>(); init => SetField(value); }
}
