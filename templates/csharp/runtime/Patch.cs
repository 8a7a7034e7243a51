namespace Sdk.Runtime;

/// <summary>An update's changes, written in the format that its operation takes.</summary>
internal sealed class Patch
{
    private readonly Updating _updating;
    private readonly Changes _changes;

    /// <summary>Takes the resource's JSON, or null if it has not been read.</summary>
    public Patch(Updating updating, Changes changes, JsonObject? resource)
    {
        (_updating, _changes, MediaType) = (updating, changes, updating.MediaType);
        if (updating.Format == "body")
        {
            if (updating.Replaced.Any(each => each.Path is []))
            {
                new Erasing(updating, changes, null).Refuse([updating.Place()]);
            }
            Body = changes.Data;
            return;
        }
        var (current, erasing) = (resource is null ? null : AsBody(resource), new Erasing(updating, changes, resource));
        if (updating.Format == "json-patch" || IsBetterAsSteps())
        {
            Needs.AddRange(
                changes.Actions.Where(e => e.Action != Did.Set || e.At.LastIndexOf('/') > 0).Select(e => e.At)
            );
            // What is not shown may be there, and must not be added anew.
            var old = erasing.Unknown(Needs).Any(Needs.Contains) ? null : current;
            (Body, MediaType) = (new JsonArray([.. Steps(changes.Data, old, "")]), updating.JsonPatch ?? MediaType);
            return;
        }
        if (updating.Format == "put")
        {
            Needs.Add(updating.Place());
        }
        Body = updating.Format == "put" ? changes.Applied(current, changes.Data)! : Merge(current);
        if (resource is not null || updating.Read is null)
        {
            erasing.Refuse(Needs);
        }
    }

    public JsonNode Body { get; }

    public string? MediaType { get; }

    /// <summary>The places where the body depends on what the resource holds now.</summary>
    public List<string> Needs { get; } = [];

    /// <summary>What a path leads to; through a list, what it leads to in each item.</summary>
    private static JsonNode? Gathered(JsonNode? data, string[] path) =>
        path.Length == 0 ? Json.Copy(data)
        : data is JsonArray items ? new JsonArray([.. items.Select(item => Gathered(item, path))])
        : Gathered(Json.Dig(data, path[0]), path[1..]);

    private static JsonObject Step(string action, string at, JsonNode? value) =>
        Json.Object([("op", action), ("path", at), ("value", Json.Copy(value))]);

    /// <summary>What was read, in the shape in which it is written.</summary>
    private JsonObject AsBody(JsonObject current)
    {
        var body = Json.Copy(current)!.AsObject();
        foreach (var (name, path) in _updating.Sources)
        {
            if (!body.ContainsKey(name) && Gathered(current, path) is { } value)
            {
                body[name] = value;
            }
        }
        foreach (var path in _updating.Unreadable)
        {
            if (_updating.Format == "put" && Erasing.HasValue(body, path) && !_changes.Gives(_updating.Place(path)))
            {
                throw new MissingRequiredFieldException(
                    $"This update replaces the whole resource, and the service shows {string.Join('.', path)} in "
                        + $"another form than it takes. Set all of it in the update. {Erasing.IfItKeeps}"
                );
            }
            (Json.Dig(body, path[..^1]) as JsonObject)?.Remove(path[^1]);
        }
        if (_updating.Accepted.Length > 0)
        {
            body.Select(p => p.Key).Except(_updating.Accepted).ToList().ForEach(name => body.Remove(name));
        }
        return _updating.Wrapper is { } wrapper ? new JsonObject { [wrapper] = body } : body;
    }

    /// <summary>Writes the formats in which a patch is a part of the resource.</summary>
    private JsonObject Merge(JsonObject? current)
    {
        var body = MergeObject(_changes.Data, current, "", "", whole: false);
        if (
            _updating.Format is "strategic-merge" or "merge-patch"
            && Needs.Count > 0
            && Json.String(Json.Dig(current, "metadata", "resourceVersion")) is { } version
        )
        {
            // Kubernetes has this in place of an ETag.
            (body["metadata"] ??= new JsonObject())["resourceVersion"] ??= version;
        }
        return body;
    }

    /// <summary>The field is the place without list indexes; whole says that a setter gave it all.</summary>
    private JsonObject MergeObject(JsonObject data, JsonNode? old, string at, string field, bool whole)
    {
        var patch = new JsonObject();
        foreach (var (name, value) in data)
        {
            var (here, below, before) = (at + JsonPointer.Of(name), field + JsonPointer.Of(name), Json.Dig(old, name));
            var isSet = whole || _changes.Has(Did.Set, here);
            if (_changes.Defaults.Contains(here) && !isSet)
            {
                continue;
            }
            patch[name] = MergeValue(value, before, here, below, isSet);
            if (MergeKey(below) == "" && value is JsonArray { Count: > 0 } kept)
            {
                // These merge as sets, so what the new list leaves out must be named.
                Needs.Add(here);
                var removed = (before as JsonArray ?? []).Where(item => !kept.Any(each => Json.Same(each, item)));
                if (removed.Any())
                {
                    patch[$"$deleteFromPrimitiveList/{name}"] = new JsonArray([.. removed.Select(Json.Copy)]);
                }
            }
        }
        return patch;
    }

    private JsonNode? MergeValue(JsonNode? value, JsonNode? old, string at, string field, bool whole)
    {
        if (value is JsonArray items && MergeKey(field) is { } key)
        {
            JsonNode? Before(JsonNode? item) =>
                (old as JsonArray)?.FirstOrDefault(each => Json.Same(Json.Dig(each, key), Json.Dig(item, key)));
            var merged = items.Select((item, index) => MergeValue(item, Before(item), $"{at}/{index}", field, whole));
            // Merging an empty list would change nothing.
            return items.Count == 0 ? null : new JsonArray([.. merged]);
        }
        if (value is JsonObject members && (whole || Merges(at)))
        {
            return MergeObject(members, old, at, field, whole);
        }
        if (whole || !_changes.Touches(at))
        {
            return Json.Copy(value);
        }
        Needs.Add(at);
        return _changes.Applied(old, value, at);
    }

    private string? MergeKey(string field) => _updating.MergeKeys.FirstOrDefault(each => each.At == field).Key;

    /// <summary>Whether the service keeps the members of an object that a patch leaves out.</summary>
    private bool Merges(string at) =>
        _updating.Format == "fields"
            ? _updating.Merged.Contains(at)
            : _updating.Format != "objects" || !_changes.Has(Did.Put, at);

    /// <summary>Only JSON Patch can append, but it would replace an object that was to be merged.</summary>
    private bool IsBetterAsSteps()
    {
        bool IsMerged(JsonNode? value, string at) =>
            _changes.Has(Did.Set, at)
                ? value is null or JsonObject
                : value is JsonObject members && members.Any(p => IsMerged(p.Value, at + JsonPointer.Of(p.Key)));
        return _updating.JsonPatch is not null && _changes.Touches("", Did.Append) && !IsMerged(_changes.Data, "");
    }

    /// <summary>A JSON Patch. If nothing was read, lists and objects are taken to be there.</summary>
    private IEnumerable<JsonNode> Steps(JsonObject data, JsonObject? old, string at) =>
        from member in data
        let here = at + JsonPointer.Of(member.Key)
        let before = old?[member.Key]
        where _changes.Touches(here)
        from step in (_changes.Has(Did.Set, here) ? null : member.Value) switch
        {
            JsonArray items when old is null || before is JsonArray => items.Select(item =>
                Step("add", $"{here}/-", item)
            ),
            JsonObject members when old is null || before is JsonObject => Steps(members, before?.AsObject(), here),
            _ =>
            [
                Step(
                    old?.ContainsKey(member.Key) == true ? "replace" : "add",
                    here,
                    _changes.Applied(before, member.Value, here)
                ),
            ],
        }
        select step;
}
