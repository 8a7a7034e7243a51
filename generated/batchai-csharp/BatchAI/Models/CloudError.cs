using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>The body of a failed response.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class CloudError : ApiModel
{
    /// <summary>Why a request failed.</summary>
    [Wire("error")]
    public CloudErrorBody? Error { get => GetField<CloudErrorBody?>(); init => SetField(value); }
}
