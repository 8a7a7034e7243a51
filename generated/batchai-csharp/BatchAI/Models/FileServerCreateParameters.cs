using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A request for a new file server.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class FileServerCreateParameters : ApiModel
{
    /// <summary>The settings of a new file server.</summary>
    [Wire("properties")]
    public FileServerBaseProperties? Properties
    {
        get => GetField<FileServerBaseProperties?>();
        set => SetField(value);
    }
}
