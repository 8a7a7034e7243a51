namespace BatchAI.Runtime;

/// <summary>A change to a model, recorded so that it can be made again on another one.</summary>
/// <param name="Does">What it does.</param>
/// <param name="Path">The wire names that lead to where it does that.</param>
/// <param name="Value">What it sets, or what a child builder started from.</param>
internal sealed record Edit(Edit.Kind Does, string[] Path, JsonNode? Value = null)
{
    internal enum Kind
    {
        Set,
        Unset,
        Append,
        Define,
    }

    /// <summary>The class of the child builder's model.</summary>
    public Type? Child { get; init; }

    /// <summary>What the child builder did.</summary>
    public IReadOnlyList<Edit> Edits { get; init; } = [];

    /// <summary>A copy of what is there, with the fields of <paramref name="start"/> that it lacks.</summary>
    public static JsonObject Continued(JsonNode? existing, JsonObject start)
    {
        var data = Json.Copy(existing) as JsonObject ?? [];
        foreach (var (name, value) in start.Where(p => !data.ContainsKey(p.Key)))
        {
            data[name] = Json.Copy(value);
        }
        return data;
    }

    /// <summary>The edits that turn one object into another.</summary>
    public static IEnumerable<Edit> Between(JsonObject before, JsonObject after, string[] path) =>
        before
            .Where(p => !after.ContainsKey(p.Key))
            .Select(p => new Edit(Kind.Unset, [.. path, p.Key]))
            .Concat(
                after.SelectMany(p =>
                    (before[p.Key], p.Value) switch
                    {
                        (JsonObject old, JsonObject now) => Between(old, now, [.. path, p.Key]),
                        var (old, now) when before.ContainsKey(p.Key) && Json.Same(old, now) => [],
                        _ => [new Edit(Kind.Set, [.. path, p.Key], p.Value)],
                    }
                )
            );

    /// <summary>Makes the change in the data of a model, and gives the paths of the objects made on the way.</summary>
    public List<string[]> ApplyTo(JsonObject data, Type? model)
    {
        var (holder, made, name) = (data, new List<string[]>(), Path[^1]);
        for (var depth = 1; depth < Path.Length; depth++)
        {
            if (holder[Path[depth - 1]] is not JsonObject next)
            {
                var type = Layout.FieldAt(model, Path[..depth])?.Type;
                var blank =
                    type?.IsAssignableTo(typeof(ApiModel)) == true ? (ApiModel?)Activator.CreateInstance(type) : null;
                holder[Path[depth - 1]] = next = blank?.ToJsonNode() ?? [];
                made.Add(Path[..depth]);
            }
            holder = next;
        }
        switch (Does)
        {
            case Kind.Unset:
                holder.Remove(name);
                break;
            case Kind.Set:
                holder[name] = Json.Copy(Value);
                break;
            default:
                var isItem = Does == Kind.Append;
                var child = Continued(isItem ? null : holder[name], Value!.AsObject());
                holder[name] = isItem
                    ? new JsonArray([.. (holder[name] as JsonArray ?? []).Select(Json.Copy), child])
                    : child;
                foreach (var edit in Edits)
                {
                    edit.ApplyTo(child, Child);
                }
                break;
        }
        return made;
    }
}
