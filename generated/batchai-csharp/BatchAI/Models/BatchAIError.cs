using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>A fault in a cluster or a job.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class BatchAIError : ApiModel
{
    /// <summary>A stable name for the kind of error.</summary>
    [Wire("code")]
    public string? Code { get => GetField<string?>(); init => SetField(value); }

    /// <summary>What went wrong, in words.</summary>
    [Wire("message")]
    public string? Message { get => GetField<string?>(); init => SetField(value); }

    /// <summary>More about the cause.</summary>
    [Wire("details")]
    public IList<NameValuePair>? Details { get => GetField<IList<NameValuePair>?>(); init => SetField(value); }
}
