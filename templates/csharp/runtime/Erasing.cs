namespace Sdk.Runtime;

/// <summary>Refuses an update that could erase what the caller did not set.</summary>
/// <param name="updating">How the update is sent.</param>
/// <param name="changes">What was set.</param>
/// <param name="resource">The resource's JSON, or null if it is not known.</param>
internal sealed class Erasing(Updating updating, Changes changes, JsonObject? resource)
{
    public const string IfItKeeps =
        "If the service keeps what the body leaves out, give the operation `update: patch` in fluentgen.yaml.";

    /// <summary>Whether there is something to lose at a path.</summary>
    public static bool HasValue(JsonNode? data, string[] path) =>
        Json.Write(Json.Dig(data, path)) is not ("null" or "[]" or "{}");

    /// <summary>Throws unless all that is at the replaced places is known, or was set.</summary>
    public void Refuse(IEnumerable<string> replaced)
    {
        var lost = Unknown(replaced).SelectMany(LeftOut).ToList();
        if (lost.Count > 0 && updating.Format is "put" or "body")
        {
            var names = string.Join(", ", lost.Select(at => at.TrimStart('/').Replace('/', '.')));
            throw new MissingRequiredFieldException(
                "This update replaces the whole resource, which cannot be read in full, so it would erase "
                    + $"{names}. Set them too, each list and map as a whole. To erase them on purpose, send the "
                    + $"body through `client.Inner`. {IfItKeeps}"
            );
        }
        if (lost.Count > 0)
        {
            throw new UsageException(
                $"This update could erase {string.Join(", ", lost)}, which cannot be read: the service may replace "
                    + "a list, map or object that it is sent a part of. Give all of it to its `With` setter, which "
                    + "sends it as it is. If the service merges objects and maps, give the operation "
                    + "`update: merge-patch` in fluentgen.yaml."
            );
        }
    }

    /// <summary>The parts of some places where the service may hold more than the resource shows.</summary>
    public IEnumerable<string> Unknown(IEnumerable<string> places)
    {
        var hidden = updating
            .Unreadable.Where(path => changes.Touches(updating.Place(path)) || HasValue(resource, path))
            .Concat(updating.Unshown.Where(path => Json.Dig(resource, path[..^1]) is JsonObject && !Json.Has(resource, path)))
            .Select(updating.Place)
            .ToList();
        return places.SelectMany(at =>
            resource is null || hidden.Any(each => JsonPointer.IsWithin(at, each))
                ? [at]
                : hidden.Where(each => JsonPointer.IsWithin(each, at))
        );
    }

    /// <summary>The places at or in one place that no setter gave in full.</summary>
    private List<string> LeftOut(string at)
    {
        var isResource = at == updating.Place();
        if (!isResource && (changes.Gives(at) || !changes.Touches(at)))
        {
            return changes.Gives(at) ? [] : [at];
        }
        // A body such as {"user": {...}} can be given whole, and still lack a field.
        var body = updating.Wrapper is { } wrapper ? changes.Data[wrapper] : changes.Data;
        List<string> Gaps(string name) =>
            isResource && !Json.Has(body, [name]) ? [at + JsonPointer.Of(name)] : LeftOut(at + JsonPointer.Of(name));
        var variants = updating.Replaced.Where(each => updating.Place(each.Path) == at);
        return variants.Select(each => each.Names.SelectMany(Gaps).ToList()).MinBy(lost => lost.Count) ?? [at];
    }
}
