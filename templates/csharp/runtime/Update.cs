namespace Sdk.Runtime;

/// <summary>Carries out an update: reads first where it must, and shows the result afterwards.</summary>
internal sealed class Update(Session session, Updating updating, Changes changes, Arguments arguments)
{
    /// <summary>The update that a call is, if its body came from an update builder.</summary>
    public static Update? Of(Session session, Operation operation, Arguments arguments) =>
        operation.Updating is { } updating && Changes.Behind(arguments.Body) is { } changes
            ? new(session, updating.InMediaType(session.Options.Headers), changes, arguments)
            : null;

    /// <summary>The arguments to send, with a real body in place of the builder's changes.</summary>
    public async Task<Arguments> ResolveAsync(CancellationToken cancellationToken)
    {
        var patch = new Patch(updating, changes, updating.Read is null ? changes.Held : null);
        var (headers, query) = (arguments.Headers, arguments.Query);
        if (patch.Needs.Count > 0 && updating.Read is not null)
        {
            var response = await ReadAsync(cancellationToken).ConfigureAwait(false);
            var current =
                Inside(response, updating.ReadEnvelope)
                ?? throw new SdkException(
                    "Reading the resource did not give its data, so the update could erase its other fields. "
                        + "Nothing was changed."
                );
            (patch, headers) = (new Patch(updating, changes, current), Guarded(response, current));
        }
        if (
            updating.Mask is { } mask
            && query.All(each => each.Name != mask || each.Value is null)
            && patch.Body is JsonObject fields
        )
        {
            query =
                fields.Count > 0
                    ? [.. query, (mask, string.Join(',', fields.Select(p => p.Key)))]
                    : throw new UsageException("The update sets nothing, and an empty mask means all.");
        }
        var typed = Codec.Decode(patch.Body, arguments.Body!.GetType());
        return arguments with
        {
            // As a model where it is one, whose class tells which fields are secret.
            Body = typed is ApiModel or OneOf ? typed : patch.Body,
            ContentType = patch.MediaType,
            Headers = headers,
            Query = query,
        };
    }

    /// <summary>Like <see cref="Show"/>, once the resource is read again if the answer lacks it.</summary>
    public async Task<JsonNode?> SettleAsync(ApiResponse answer, CancellationToken cancellationToken)
    {
        JsonObject? fresh = null;
        var isStale = updating.GivesResource ? answer.Data is null : changes.Subject.Model is not null;
        if (isStale && updating.Read is not null)
        {
            try
            {
                fresh = Inside(await ReadAsync(cancellationToken).ConfigureAwait(false), updating.ReadEnvelope);
            }
            catch (SdkException)
            {
                // The write is done, and must not look failed because this read is.
            }
        }
        return Show(answer, fresh);
    }

    /// <summary>Brings the resource up to date. Gives what stands in for the answer, if that is empty.</summary>
    public JsonNode? Show(ApiResponse answer, JsonObject? fresh = null)
    {
        if (!updating.GivesResource)
        {
            changes.Subject.Model = changes.Subject.Model is null ? null : fresh ?? Expected();
            return null;
        }
        if (Inside(answer, updating.AnswerEnvelope) is { Count: > 0 })
        {
            return null;
        }
        var data = Json.Copy(fresh ?? Expected());
        return updating.AnswerEnvelope is { } envelope ? new JsonObject { [envelope] = data } : data;
    }

    private static JsonObject? Inside(ApiResponse response, string? envelope) =>
        (envelope is null ? response.Data : Json.Dig(response.Data, envelope)) as JsonObject;

    private static bool IsIfMatch(string name) => name.Equals("if-match", StringComparison.OrdinalIgnoreCase);

    /// <summary>The resource with the changes made here, for when the service does not show it.</summary>
    private JsonObject Expected()
    {
        var (held, wrapper) = (changes.Held ?? [], updating.Wrapper);
        var data = wrapper is null
            ? changes.Applied(held, changes.Data)
            : changes.Applied(held, changes.Data[wrapper], JsonPointer.Of(wrapper));
        foreach (var path in updating.Unreadable)
        {
            (Json.Dig(data, path[..^1]) as JsonObject)?.Remove(path[^1]);
        }
        foreach (var (name, value) in data as JsonObject ?? [])
        {
            if (Json.FileIn(value) is null)
            {
                held[name] = Json.Copy(value);
            }
        }
        return held;
    }

    private async Task<ApiResponse> ReadAsync(CancellationToken cancellationToken)
    {
        (string, object?)[] Shared((string Name, object? Value)[] values) =>
            [.. values.Where(each => updating.Shared.Contains(each.Name))];
        var own = new Arguments
        {
            Path = arguments.Path,
            Query = Shared(arguments.Query),
            Headers = Shared(arguments.Headers),
            Cookies = Shared(arguments.Cookies),
        };
        var request = Outgoing.Prepare(session.ForLaterCalls(), updating.Read!, own);
        var response = await Exchange.FetchAsync(request, cancellationToken).ConfigureAwait(false);
        return await Pending.SettleAsync(request, response, fluent: true, cancellationToken).ConfigureAwait(false);
    }

    /// <summary>Headers that make the write fail if the resource has changed since it was read.</summary>
    private (string Name, object? Value)[] Guarded(ApiResponse response, JsonObject current)
    {
        var (declared, given) = arguments.Headers.FirstOrDefault(each => IsIfMatch(each.Name));
        if (given is not (null or "") || session.Options.Headers?.Keys.Any(IsIfMatch) == true)
        {
            return [.. arguments.Headers.Where(each => each is not (_, "") || !IsIfMatch(each.Name))];
        }
        // A field called `etag` is meant for the header only where the API has that header.
        string?[] tags = [response.Header("etag"), declared is null ? null : Json.String(current["etag"])];
        // If-Match compares strongly, so a weak tag would never match (RFC 9110, 13.1.1).
        var strong = tags.FirstOrDefault(tag =>
            tag is { Length: > 0 } && !tag.StartsWith("W/", StringComparison.OrdinalIgnoreCase)
        );
        return strong is not null || !updating.NeedsETag
            ? [.. arguments.Headers, (declared ?? "If-Match", strong)]
            : throw new UsageException("The service gave no strong entity tag for If-Match. Pass one to ApplyAsync().");
    }
}
