namespace BatchAI.Runtime;

/// <summary>Ties a model's property to a field on the wire.</summary>
[AttributeUsage(AttributeTargets.Property)]
internal sealed class WireAttribute(string name) : Attribute
{
    public string Name { get; } = name;

    /// <summary>Whether a new object must have it.</summary>
    public bool Required { get; set; }

    public bool Secret { get; set; }

    /// <summary>For bytes that are not base64, and times that are not RFC 3339.</summary>
    public string? Format { get; set; }

    /// <summary>The one value that it can have, which tells a union's variants apart.</summary>
    public object? Constant { get; set; }
}

/// <summary>A value that a new model has unless the caller says otherwise.</summary>
[AttributeUsage(AttributeTargets.Class, AllowMultiple = true, Inherited = false)]
internal sealed class SendsAttribute(string name, object value) : Attribute
{
    public string Name { get; } = name;

    public object Value { get; } = value;
}

/// <summary>The field whose value says which variant an object is.</summary>
[AttributeUsage(AttributeTargets.Class, Inherited = false)]
internal sealed class DiscriminatorAttribute(string name, Type? otherwise = null) : Attribute
{
    public string Name { get; } = name;

    public Type? Otherwise { get; } = otherwise;
}

/// <summary>A subclass or a member of a union, and the discriminator's value for it.</summary>
[AttributeUsage(AttributeTargets.Class, AllowMultiple = true, Inherited = false)]
internal sealed class VariantAttribute(string tag, Type type) : Attribute
{
    public string Tag { get; } = tag;

    public Type Type { get; } = type;
}

/// <summary>An enum that also holds the values that a newer service may send.</summary>
internal interface IOpenEnum
{
    object? Value { get; }
}
