using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI.Models;

/// <summary>Why a request failed.</summary>
[JsonConverter(typeof(WireConverter))]
public partial class CloudErrorBody : ApiModel
{
    /// <summary>A stable name for the kind of error.</summary>
    [Wire("code")]
    public string? Code { get => GetField<string?>(); init => SetField(value); }

    /// <summary>What went wrong, in words.</summary>
    [Wire("message")]
    public string? Message { get => GetField<string?>(); init => SetField(value); }

    /// <summary>The part of the request at fault.</summary>
    [Wire("target")]
    public string? Target { get => GetField<string?>(); init => SetField(value); }

    /// <summary>More about the cause.</summary>
    [Wire("details")]
    public IList<CloudErrorBody>? Details { get => GetField<IList<CloudErrorBody>?>(); init => SetField(value); }
}
