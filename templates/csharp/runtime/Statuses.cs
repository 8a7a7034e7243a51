using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>How far long-running work is.</summary>
internal enum WorkState
{
    Running,
    Succeeded,
    Failed,
}

/// <summary>The state of long-running work, and the service's word for it.</summary>
internal sealed record WorkStatus(string Word, WorkState State)
{
    public static readonly WorkStatus Running = new("InProgress", WorkState.Running);
    public static readonly WorkStatus Succeeded = new("Succeeded", WorkState.Succeeded);
}

/// <summary>Reads from a response whether long-running work is done.</summary>
internal static class Statuses
{
    /// <summary>The URL of a status monitor, from either header that can name one.</summary>
    public static string? Link(ApiResponse response) =>
        response.Header("azure-asyncoperation") ?? response.Header("operation-location");

    /// <summary>Azure's protocols end in one of three words; any other means running.</summary>
    public static WorkStatus? Azure(JsonNode? value) =>
        Json.String(value) is { Length: > 0 } word
            ? new(
                word,
                word.ToLowerInvariant() switch
                {
                    "succeeded" => WorkState.Succeeded,
                    "failed" or "canceled" or "cancelled" => WorkState.Failed,
                    _ => WorkState.Running,
                }
            )
            : null;

    public static WorkStatus? Provisioning(ApiResponse response) =>
        Azure(Json.Dig(response.Data, "properties", "provisioningState"));

    /// <summary>The body's status or state, if it is a word that jobs commonly use.</summary>
    public static WorkStatus? Usual(ApiResponse response)
    {
        var word = Json.Text(Json.Dig(response.Data, "status") ?? Json.Dig(response.Data, "state"));
        return Regex.Replace(word.ToLowerInvariant(), "[ _-]", "") switch
        {
            "succeeded" or "success" or "successful" or "completed" or "complete" or "done" or "finished" =>
                new(word, WorkState.Succeeded),
            "failed" or "failure" or "error" or "errored" or "canceled" or "cancelled" or "aborted" or "timedout" =>
                new(word, WorkState.Failed),
            "running" or "inprogress" or "pending" or "queued" or "processing" or "accepted" or "notstarted"
            or "started" or "submitted" or "scheduled" or "waiting" => new(word, WorkState.Running),
            _ => null,
        };
    }

    /// <summary>The status in the field that the configuration names. Null if it is absent.</summary>
    public static WorkStatus? Of(PolledJob job, ApiResponse response)
    {
        var value = Json.Dig(response.Data, job.Field);
        if (job.Done is ["true"] && response.Data is JsonObject data)
        {
            // Google leaves `done` out until it is true, and then may give an `error`.
            if (Json.Write(value) == "true" && data["error"] is not null)
            {
                return new("Failed", WorkState.Failed);
            }
            value ??= false;
        }
        var word = Json.Text(value);
        return value is null ? null
            : job.Failed.Contains(word.ToLowerInvariant()) ? new(word, WorkState.Failed)
            : new(word, job.Done.Contains(word.ToLowerInvariant()) ? WorkState.Succeeded : WorkState.Running);
    }
}
