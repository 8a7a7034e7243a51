namespace Sdk.Runtime;

/// <summary>A setter that must be called, and the path that it sets.</summary>
internal sealed record Requirement(string Setter, string[] Path);

/// <summary>The model that a builder fills in, and what was done to it. All paths are wire names.</summary>
internal sealed class Draft(ApiModel inner, string builder, Requirement[] required, string[][] unsent)
{
    private readonly List<Edit> _edits = [];
    private readonly List<string[]> _intermediates = [];
    private readonly List<Draft> _unattached = [];
    private readonly string _builder = builder.Split('`')[0];
    private readonly ApiModel _inner = inner;
    private JsonObject _start = inner.ToJsonNode();
    private (Draft Owner, Edit Edit)? _slot;

    private Type Model => _inner.GetType();

    public void Set(string[] path, object? value, string? format = null)
    {
        // What is given whole is the caller's to get right.
        _intermediates.RemoveAll(made => StartsWith(made, path));
        Make(new(Edit.Kind.Set, path, Codec.Encode(value, format)));
    }

    /// <summary>Opens a child for an object, which continues from what is set there.</summary>
    public void Define(string[] path, Draft child)
    {
        child._slot = (this, new(Edit.Kind.Define, path, child._start));
        child._start = Edit.Continued(Json.Dig(_inner.ToJsonNode(), path), child._start);
        child._inner.WireFields.Load(child._start);
        _unattached.Add(child);
    }

    /// <summary>Opens a child for one more item of a list.</summary>
    public void Append(string[] path, Draft child)
    {
        child._slot = (this, new(Edit.Kind.Append, path));
        _unattached.Add(child);
    }

    public void Attach()
    {
        var data = Checked(whole: true);
        if (_slot is var(owner, edit))
        {
            _slot = null;
            owner.Make(edit.Does == Edit.Kind.Append ? edit with { Value = data } : edit with { Edits = History() });
            owner._unattached.Remove(this);
        }
    }

    /// <summary>The whole model, to create something with.</summary>
    public T Whole<T>() => Codec.As<T>(Checked(whole: true));

    /// <summary>What was set, to patch something with.</summary>
    public T Changes<T>()
    {
        var (data, history) = (Checked(whole: false), History());
        foreach (
            var path in unsent.Where(path => Json.Has(data, path) && !history.Any(edit => StartsWith(path, edit.Path)))
        )
        {
            new Edit(Edit.Kind.Unset, path).ApplyTo(data, Model);
        }
        return Codec.As<T>(data);
    }

    /// <summary>A copy of a fetched model with this builder's changes, to write back.</summary>
    public T AppliedTo<T>(object? current)
    {
        Checked(whole: false);
        var read =
            Codec.Encode(current) as JsonObject
            ?? throw new SdkException(
                "Reading the resource did not give its data, so writing it back would erase its other fields. "
                    + "Nothing was changed."
            );
        return Codec.As<T>(Replayed(Edit.Continued(read, _start), History()));
    }

    private static bool StartsWith(string[] path, string[] start) => path.Take(start.Length).SequenceEqual(start);

    private void Make(Edit edit)
    {
        var data = _inner.ToJsonNode();
        _intermediates.AddRange(edit.ApplyTo(data, Model));
        _inner.WireFields.Load(data);
        _edits.Add(edit);
    }

    private JsonObject Replayed(JsonObject data, List<Edit> edits)
    {
        edits.ForEach(edit => edit.ApplyTo(data, Model));
        return data;
    }

    /// <summary>The setters' edits, then whatever was changed directly on the model.</summary>
    private List<Edit> History() =>
        [.. _edits, .. Edit.Between(Replayed(Edit.Continued(null, _start), _edits), _inner.ToJsonNode(), [])];

    private JsonObject Checked(bool whole)
    {
        var data = _inner.ToJsonNode();
        var unset = required.Where(each => !Json.Has(data, each.Path)).ToList();
        // The required fields that are unset in objects which setters made.
        var gaps =
            from path in whole ? _intermediates : []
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
