namespace BatchAI.Runtime;

/// <summary>A setter that must be called, and the path that it sets.</summary>
internal sealed record Requirement(string Setter, string[] Path);

/// <summary>The model that a builder fills in, and what was done to it. All paths are wire names.</summary>
internal sealed class Draft(ApiModel inner, string builder, Requirement[] required, string[][] unsent)
{
    private readonly List<Edit> _edits = [];
    private readonly List<string[]> _intermediates = [];
    private readonly List<Draft> _unattached = [];
    private readonly List<(Draft Child, int Edit)> _attached = [];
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
        child._slot = (this, new(Edit.Kind.Append, path, child._start));
        _unattached.Add(child);
    }

    public void Attach()
    {
        Checked(whole: true);
        if (_slot is var(owner, edit))
        {
            _slot = null;
            owner._attached.Add((this, owner._edits.Count));
            owner.Make(edit with { Child = Model, Edits = [.. _edits] });
            owner._unattached.Remove(this);
        }
    }

    /// <summary>The whole model, to create something with.</summary>
    public T Whole<T>() => Codec.As<T>(Checked(whole: true));

    /// <summary>What was set, to patch something with.</summary>
    public T Changes<T>()
    {
        var data = Checked(whole: false);
        foreach (
            var path in unsent.Where(path => Json.Has(data, path) && !_edits.Any(edit => StartsWith(path, edit.Path)))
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
        return Codec.As<T>(Replayed(Edit.Continued(read, _start)));
    }

    private static bool StartsWith(string[] path, string[] start) => path.Take(start.Length).SequenceEqual(start);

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
        _edits.AddRange([.. Edit.Between(Replayed(Edit.Continued(null, _start)), _inner.ToJsonNode(), [])]);
        _attached.ForEach(each => each.Child.Gathered());
        var late = _attached.FindAll(each => !each.Child._edits.SequenceEqual(_edits[each.Edit].Edits));
        foreach (var (child, index) in late)
        {
            _edits[index] = _edits[index] with { Edits = [.. child._edits] };
        }
        if (late.Count > 0)
        {
            _inner.WireFields.Load(Replayed(Edit.Continued(null, _start)));
        }
        return _inner.ToJsonNode();
    }

    private JsonObject Checked(bool whole)
    {
        var data = Gathered();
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
