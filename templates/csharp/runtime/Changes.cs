using System.Runtime.CompilerServices;

namespace Sdk.Runtime;

/// <summary>What a setter did: gave a value, opened an object, or added one entry or one item.</summary>
internal enum Did
{
    Set,
    Define,
    Put,
    Append,
}

/// <summary>The changes of one update. Places are JSON Pointers into its data.</summary>
/// <param name="Data">The builder's model as JSON: what was set, with any constants and defaults.</param>
/// <param name="Actions">What was done, and where.</param>
/// <param name="Defaults">Where the data has a default, which must not take the place of a real value.</param>
/// <param name="Subject">The reference or resource that the update started from.</param>
internal sealed record Changes(
    JsonObject Data,
    HashSet<(string At, Did Action)> Actions,
    string[] Defaults,
    IModelHolder Subject
)
{
    private static readonly ConditionalWeakTable<object, Changes> s_behind = [];

    /// <summary>The JSON of the resource that the update started from; null for a reference.</summary>
    public JsonObject? Held => Codec.Encode(Subject.Model) as JsonObject;

    /// <summary>The changes that a body stands for, if it came from <see cref="AsBody"/>.</summary>
    public static Changes? Behind(object? body) =>
        body is not null && s_behind.TryGetValue(body, out var changes) ? changes : null;

    /// <summary>A value of the operation's body type, by which the session finds these changes.</summary>
    public T AsBody<T>()
    {
        var body = (Codec.Decode(Data, typeof(T)) ?? Codec.Decode(new JsonArray(), typeof(T)))!;
        s_behind.Add(body, this);
        return (T)body;
    }

    public bool Has(Did action, string at) => Actions.Contains((at, action));

    /// <summary>Whether a setter gave all of a place, or of something that holds it.</summary>
    public bool Gives(string at) => Actions.Any(each => each.Action == Did.Set && JsonPointer.IsWithin(at, each.At));

    /// <summary>Whether anything, or one of some actions, was done at a place or inside it.</summary>
    public bool Touches(string at, params Did[] actions) =>
        Actions.Any(each => JsonPointer.IsWithin(each.At, at) && (actions.Length == 0 || actions.Contains(each.Action)));

    /// <summary>A copy of what was at a place, after the changes that gave it <paramref name="now"/>.</summary>
    public JsonNode? Applied(JsonNode? old, JsonNode? now, string at = "")
    {
        switch (old, now)
        {
            case (null, _):
            case var _ when Has(Did.Set, at):
                return Json.Copy(now);
            case (JsonArray before, JsonArray added) when Has(Did.Append, at):
                return new JsonArray([.. before.Concat(added).Select(Json.Copy)]);
            case var _ when Has(Did.Append, at):
                throw new SdkException(
                    $"The service gave no list at {at}, so there is none to add to. Nothing was changed."
                );
            case (JsonObject before, JsonObject members):
                var changed = members
                    .Where(p => !before.ContainsKey(p.Key) || Touches(at + JsonPointer.Of(p.Key)))
                    .Select(p => (p.Key, Applied(before[p.Key], p.Value, at + JsonPointer.Of(p.Key))));
                return Json.Object(before.Select(p => (p.Key, Json.Copy(p.Value))).Concat(changed));
            default:
                return Json.Copy(now);
        }
    }
}

/// <summary>A reference or a resource, as an update sees it.</summary>
internal interface IModelHolder
{
    /// <summary>The resource's data; null for a reference.</summary>
    object? Model { get; set; }
}
