using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>An NFS server that clusters and jobs can mount.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class FileServer : ProxyResource
{
    /// <summary>A file server's settings and state.</summary>
    [Wire("properties")]
    public FileServerProperties? Properties { get => GetField<FileServerProperties?>(); set => SetField(value); }
}
