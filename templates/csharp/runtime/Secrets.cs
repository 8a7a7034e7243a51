using System.Collections.Concurrent;
using System.Text.RegularExpressions;

namespace Sdk.Runtime;

/// <summary>The secret values of one call, to keep out of error text.</summary>
internal sealed class Secrets
{
    public const string Mask = "***";

    private const int ShortestEcho = 8;

    private const string CredentialName =
        "auth(?!or$)|cookie|passw|secret|session|signature|(?<!page)(?<!next)token$"
        + "|(api|access|account|app|application|private|subscription).?key$|^(x-)?key$";

    // Specs often fail to mark a secret, and plain data carries no marks at all.
    private const string Sensitive =
        "passw(or)?d|passphrase|secret$|(?<!page)(?<!next)token$|authorization|cookie"
        + "|(api|access|account|private|secret|subscription|auth).?key$|signature|^sig$";

    private readonly ConcurrentDictionary<string, bool> _texts = new();

    // Any header of the client may be a key, so messages show none of them.
    private readonly ConcurrentDictionary<string, bool> _private = new();

    // Searched only when text is shown, which most calls never do.
    private readonly ConcurrentQueue<(JsonNode? Data, Type? Type)> _data = new();

    /// <summary>A value's JSON, with a mask in place of each secret.</summary>
    public static string Masked(object value)
    {
        var data = Codec.Encode(value);
        foreach (var (holder, name) in Places(data, value.GetType()).ToList())
        {
            holder[name] = Mask;
        }
        return Json.Write(WithoutFiles(data));
    }

    public void Add(params string?[] texts)
    {
        foreach (var text in texts.OfType<string>().Where(text => text != ""))
        {
            _texts[text] = true;
        }
    }

    public void AddAll(JsonNode? data) =>
        Add([.. Json.Leaves(data).Where(leaf => Json.FileIn(leaf) is null).Select(Json.Text)]);

    /// <summary>Whether a header of this name usually holds a credential.</summary>
    public static bool IsCredentialName(string name) => Regex.IsMatch(name.ToLowerInvariant(), CredentialName);

    public void AddHeader(string name, string value)
    {
        string[] forms = [value, value[(value.IndexOf(' ') + 1)..]];
        if (name.Equals("cookie", StringComparison.OrdinalIgnoreCase))
        {
            Add([.. value.Split(';').Select(each => each.Split('=', 2)[^1]).Where(each => each.Length >= ShortestEcho)]);
        }
        else if (IsCredentialName(name))
        {
            Add(forms);
        }
        else if (!Regex.IsMatch(name.ToLowerInvariant(), "accept|content-|connection|user-agent|version"))
        {
            Array.ForEach(forms, form => _private[form] = true);
        }
    }

    /// <summary>Also hides the secret fields of this data.</summary>
    public void Search(JsonNode? data, Type? type = null) => _data.Enqueue((data, type));

    public bool Contains(string text) => All().Contains(text);

    /// <summary>The text without any secret, however that was escaped.</summary>
    public string Hide(string text)
    {
        return Regex.Replace(
            Masked(text, All().Concat(_private.Keys), 4),
            @"([?&]([^?&=\s]+)=)[^&\s'""]+",
            pair => IsSensitive(pair.Groups[2].Value) ? pair.Groups[1].Value + Mask : pair.Value);
    }

    /// <summary>As <see cref="Hide"/>, for an answer that programs read: it changes as little as it can.</summary>
    public string HideEcho(string text) => Masked(text, All(), ShortestEcho);

    /// <summary>JSON data with secrets hidden in its strings, so that it stays valid.</summary>
    public JsonNode? HideEchoes(JsonNode? data) => data switch
    {
        JsonObject members => Json.Object(members.Select(p => (p.Key, HideEchoes(p.Value)))),
        JsonArray items => new JsonArray([.. items.Select(HideEchoes)]),
        _ => Json.String(data) is { } text ? HideEcho(text) : Json.Copy(data),
    };

    /// <summary>A secret below the shortest length is hidden only where it is a whole word.</summary>
    private static string Masked(string text, IEnumerable<string> secrets, int shortest)
    {
        foreach (var form in secrets.Where(each => each != "").SelectMany(Forms).OrderByDescending(form => form.Length))
        {
            text = form.Length >= shortest
                ? text.Replace(form, Mask)
                : Regex.Replace(text, $@"(?<!\w){Regex.Escape(form)}(?!\w)", Mask);
        }
        return text;
    }

    // A pattern that ignores case goes by the current culture, and in Turkish I is no i.
    private static bool IsSensitive(string name) => Regex.IsMatch(name.ToLowerInvariant(), Sensitive);

    private static string[] Forms(string secret)
    {
        var escaped = Uri.EscapeDataString(secret);
        return [secret, escaped, escaped.Replace("%2F", "/"), escaped.Replace("%20", "+"), Json.Write(secret)[1..^1]];
    }

    private static JsonNode? WithoutFiles(JsonNode? data) => data switch
    {
        JsonObject members => Json.Object(members.Select(p => (p.Key, WithoutFiles(p.Value)))),
        JsonArray items => new JsonArray([.. items.Select(WithoutFiles)]),
        _ => Json.FileIn(data) is null ? Json.Copy(data) : "(a file)",
    };

    private static IEnumerable<(JsonObject Holder, string Name)> Places(JsonNode? data, Type? type) =>
        Places(data, [type ?? typeof(JsonNode)]);

    /// <summary>A field is secret if any type that its holder may be says so.</summary>
    private static IEnumerable<(JsonObject Holder, string Name)> Places(JsonNode? data, Type[] declared)
    {
        var types = new HashSet<Type>();
        var pending = new Stack<Type>(declared);
        while (pending.TryPop(out var type))
        {
            var isUnion = type.IsAssignableTo(typeof(OneOf));
            if (types.Add(type) && (isUnion || type.IsAssignableTo(typeof(ApiModel))))
            {
                Array.ForEach(isUnion ? Layout.Of(type).Members : [], pending.Push);
                pending.Push(Layout.Of(type).VariantFor(data) ?? type);
            }
        }
        Type[] items = [.. types.Select(Codec.ItemType).OfType<Type>()];
        if (data is not JsonObject holder)
        {
            return data is JsonArray list ? list.SelectMany(item => Places(item, items)) : [];
        }
        return holder.Where(p => p.Value is not null).SelectMany(p =>
        {
            var fields = types.Select(type => Layout.FieldAt(type, [p.Key])).OfType<Layout.Field>().ToList();
            var named = Json.String(p.Value) is { Length: > 0 } && IsSensitive(p.Key);
            if (named || fields.Any(each => each.Wire.Secret))
            {
                return [(holder, p.Key)];
            }
            return Places(p.Value, [.. items, .. fields.Select(each => each.Type)]);
        });
    }

    private ICollection<string> All()
    {
        foreach (var (holder, name) in _data.SelectMany(each => Places(each.Data, each.Type)))
        {
            AddAll(holder[name]);
        }
        return _texts.Keys;
    }
}
