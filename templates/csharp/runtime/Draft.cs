namespace Sdk.Runtime;

/// <summary>A setter that must be called, and the path that it sets.</summary>
internal sealed record Requirement(string Setter, string[] Path);

/// <summary>The model that a builder fills in, and what was done to it. All paths are wire names.</summary>
internal sealed class Draft(ApiModel inner, string builder, Requirement[] required, string[][] unsent, bool isPartial)
{
    private readonly List<Edit> _edits = [];
    private readonly List<string[]> _intermediates = [];
    private readonly List<Draft> _unattached = [];
    private readonly List<Edit> _direct = [];
    private readonly List<(string At, Did Action)> _actions = [];
    private readonly List<(Draft Child, int Edit, string At)> _attached = [];
    private readonly string[][] _unsent = unsent;
    private readonly string _builder = builder.Split('`')[0];
    private readonly ApiModel _inner = inner;
    private JsonObject _start = inner.ToJsonNode();
    private (Draft Owner, Edit Edit)? _slot;

    /// <summary>Whether it is for an object inside what an update changes.</summary>
    private bool _continues;

    private Type Model => _inner.GetType();

    private bool IsPartial => isPartial || _continues;

    public void Set(string[] path, object? value, string? format = null)
    {
        // What is given whole is the caller's to get right.
        _intermediates.RemoveAll(made => StartsWith(made, path));
        _actions.Add((JsonPointer.Of(path), Did.Set));
        Make(new(Edit.Kind.Set, path, Codec.Encode(value, format)));
    }

    /// <summary>Sets one entry of a map, whose key ends the path.</summary>
    public void Put(string[] path, object? value, string? format = null)
    {
        _actions.Add((JsonPointer.Of(path[..^1]), Did.Put));
        Set(path, value, format);
    }

    /// <summary>Opens a child for an object, which continues from what is set there.</summary>
    public void Define(string[] path, Draft child)
    {
        child._slot = (this, new(Edit.Kind.Define, path, child._start));
        child._start = Edit.Continued(Json.Dig(_inner.ToJsonNode(), path), child._start);
        child._inner.WireFields.Load(child._start);
        child._continues = IsPartial;
        _unattached.Add(child);
    }

    /// <summary>Opens a child for one more item of a list.</summary>
    public void Append(string[] path, Draft child)
    {
        child._slot = (this, new(Edit.Kind.Append, path, child._start));
        _unattached.Add(child);
    }

    public void Attach()
    {
        Checked();
        if (_slot is var(owner, edit))
        {
            _slot = null;
            var (at, isItem) = (JsonPointer.Of(edit.Path), edit.Does == Edit.Kind.Append);
            var index = (Json.Dig(owner._inner.ToJsonNode(), edit.Path) as JsonArray)?.Count ?? 0;
            owner._actions.Add((at, isItem ? Did.Append : Did.Define));
            owner._attached.Add((this, owner._edits.Count, isItem ? $"{at}/{index}" : at));
            owner.Make(edit with { Child = Model, Edits = [.. _edits] });
            owner._unattached.Remove(this);
        }
    }

    /// <summary>The whole model, to create something with.</summary>
    public T Whole<T>() => Codec.As<T>(Checked());

    /// <summary>What was set. The session makes the body of an update from it.</summary>
    public T Changes<T>(IModelHolder subject)
    {
        var data = Checked();
        var family = Family("").ToList();
        var actions = family.SelectMany(f => f.Draft._actions.Select(a => (At: f.At + a.At, a.Action))).ToHashSet();
        var direct = family
            .SelectMany(f => f.Draft._direct.Select(edit => f.At + JsonPointer.Of(edit.Path)))
            .Where(at => !actions.Any(each => JsonPointer.IsWithin(each.At, at)));
        actions.UnionWith([.. direct.Select(at => (at, Did.Set))]);
        var defaults = family
            .Where(f => f.Draft.IsPartial)
            .SelectMany(f => f.Draft._unsent.Select(path => f.At + JsonPointer.Of(path)));
        return new Changes(data, actions, [.. defaults], subject).AsBody<T>();
    }

    private static bool StartsWith(string[] path, string[] start) => path.Take(start.Length).SequenceEqual(start);

    /// <summary>This draft and all that were attached below it, each with its place.</summary>
    private IEnumerable<(string At, Draft Draft)> Family(string at) =>
        [(at, this), .. _attached.SelectMany(each => each.Child.Family(at + each.At))];

    private void Make(Edit edit)
    {
        var data = _inner.ToJsonNode();
        _intermediates.AddRange(edit.ApplyTo(data, Model));
        _inner.WireFields.Take(data, edit.Path, edit.Does == Edit.Kind.Append);
        _edits.Add(edit);
    }

    private JsonObject Replayed(JsonObject data)
    {
        _edits.ForEach(edit => edit.ApplyTo(data, Model));
        return data;
    }

    /// <summary>Records what was changed directly on the model, and on children since they were attached.</summary>
    private JsonObject Gathered()
    {
        Edit[] direct = [.. Edit.Between(Replayed(Edit.Continued(null, _start)), _inner.ToJsonNode(), [])];
        _edits.AddRange(direct);
        _direct.AddRange(direct);
        _attached.ForEach(each => each.Child.Gathered());
        var late = _attached.FindAll(each => !each.Child._edits.SequenceEqual(_edits[each.Edit].Edits));
        foreach (var (child, index, _) in late)
        {
            _edits[index] = _edits[index] with { Edits = [.. child._edits] };
        }
        if (late.Count > 0)
        {
            _inner.WireFields.Load(Replayed(Edit.Continued(null, _start)));
        }
        return _inner.ToJsonNode();
    }

    private JsonObject Checked()
    {
        var data = Gathered();
        var unset = required.Where(each => !_continues && !Json.Has(data, each.Path)).ToList();
        // The required fields that are unset in objects which setters made.
        var gaps =
            from path in IsPartial ? [] : _intermediates
            let type = Layout.FieldAt(Model, path)?.Type
            where type is not null && Json.Dig(data, path) is JsonObject
            from member in Layout.Of(type).ByWire.Values
            let gap = path.Append(member.Wire.Name).ToArray()
            where member.Wire.Required && !Json.Has(data, gap) && !unset.Any(each => StartsWith(each.Path, gap))
            select string.Join('.', gap);
        string[] missing =
        [
            .. unset.Select(each => $"{each.Setter}()"),
            .. gaps.Distinct(),
            .. _unattached.Select(child => $"Attach() on {child._builder}"),
        ];
        return missing.Length == 0
            ? data
            : throw new MissingRequiredFieldException($"{_builder} needs {string.Join(", ", missing)}.");
    }
}
