namespace Sdk.Runtime;

/// <summary>How an update builder's changes are sent. Places are JSON Pointers into the body.</summary>
/// <param name="Format">
/// What the service does with the body. "strategic-merge" merges objects, and lists that have a merge key;
/// "merge-patch" merges objects and maps; "objects" merges objects but not maps; "fields" may replace any field
/// that is sent; "json-patch" takes steps; "put" replaces the resource; "body" is sent as it was defined.
/// </param>
internal sealed record Updating(string Format)
{
    /// <summary>Set where it is not the operation's first.</summary>
    public string? MediaType { get; init; }

    /// <summary>The media type of a JSON Patch, which is offered too and can append.</summary>
    public string? JsonPatch { get; init; }

    /// <summary>Gets the resource, with the same path values.</summary>
    public Operation? Read { get; init; }

    /// <summary>The field of that answer which holds the resource.</summary>
    public string? ReadEnvelope { get; init; }

    /// <summary>The update's parameters that the read is sent too.</summary>
    public string[] Shared { get; init; } = [];

    /// <summary>Whether the update should answer with the resource.</summary>
    public bool GivesResource { get; init; }

    /// <summary>The field of the update's answer which holds the resource.</summary>
    public string? AnswerEnvelope { get; init; }

    /// <summary>The field of the body which holds the resource.</summary>
    public string? Wrapper { get; init; }

    /// <summary>For "fields": the objects that only group fields, and are merged.</summary>
    public string[] Merged { get; init; } = [];

    /// <summary>For "strategic-merge": the key of each merged list; empty for a list of plain values.</summary>
    public (string At, string Key)[] MergeKeys { get; init; } = [];

    /// <summary>For "put": the fields of the body that the resource shows under another name.</summary>
    public (string Name, string[] Path)[] Sources { get; init; } = [];

    /// <summary>The fields of the body that the resource hides, or shows in another shape.</summary>
    public string[][] Unreadable { get; init; } = [];

    /// <summary>Without a read: the fields of the body that a listed or created resource may lack.</summary>
    public string[][] Unshown { get; init; } = [];

    /// <summary>The path and the fields of each object that is replaced, but may not be known.</summary>
    /// <remarks>The resource's own path is empty, and is there once for each variant of a union.</remarks>
    public (string[] Path, string[] Names)[] Replaced { get; init; } = [];

    /// <summary>For "put": the fields of a body that allows no others.</summary>
    public string[] Accepted { get; init; } = [];

    /// <summary>The query parameter that lists the fields to change.</summary>
    public string? Mask { get; init; }

    /// <summary>Whether If-Match is required.</summary>
    public bool NeedsETag { get; init; }

    /// <summary>Where a field of the resource is in the body.</summary>
    public string Place(params string[] names) => JsonPointer.Of(Wrapper is { } top ? [top, .. names] : names);

    /// <summary>How to update when the caller's headers name a media type, which may be another format's.</summary>
    public Updating InMediaType(IReadOnlyDictionary<string, string>? headers)
    {
        if (headers?.FirstOrDefault(p => p.Key.ToLowerInvariant() == "content-type").Value is not { } type)
        {
            return this;
        }
        var (named, name) = (this with { MediaType = type, JsonPatch = null }, Media.Essence(type));
        return Format is "put" or "body" || name.Contains("strategic") ? named
            : name.Contains("json-patch") ? named with { Format = "json-patch" }
            : name.Contains("merge-patch") ? named with { Format = "merge-patch", MergeKeys = [] }
            : named;
    }
}
