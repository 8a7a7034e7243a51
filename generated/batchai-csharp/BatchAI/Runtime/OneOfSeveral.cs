using System.Text.Json.Serialization;
using BatchAI.Runtime;

namespace BatchAI;

/// <summary>A value of one of two types, each of which converts to it.</summary>
[JsonConverter(typeof(WireConverter))]
public sealed class OneOf<T1, T2> : OneOf
{
    private OneOf() { }

    private OneOf(object? value)
        : base(value) { }

    /// <summary>Holds a <typeparamref name="T1"/>.</summary>
    public static implicit operator OneOf<T1, T2>(T1 value) => new(value);

    /// <summary>Holds a <typeparamref name="T2"/>.</summary>
    public static implicit operator OneOf<T1, T2>(T2 value) => new(value);
}

/// <summary>A value of one of three types, each of which converts to it.</summary>
[JsonConverter(typeof(WireConverter))]
public sealed class OneOf<T1, T2, T3> : OneOf
{
    private OneOf() { }

    private OneOf(object? value)
        : base(value) { }

    /// <summary>Holds a <typeparamref name="T1"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3>(T1 value) => new(value);

    /// <summary>Holds a <typeparamref name="T2"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3>(T2 value) => new(value);

    /// <summary>Holds a <typeparamref name="T3"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3>(T3 value) => new(value);
}

/// <summary>A value of one of four types, each of which converts to it.</summary>
[JsonConverter(typeof(WireConverter))]
public sealed class OneOf<T1, T2, T3, T4> : OneOf
{
    private OneOf() { }

    private OneOf(object? value)
        : base(value) { }

    /// <summary>Holds a <typeparamref name="T1"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4>(T1 value) => new(value);

    /// <summary>Holds a <typeparamref name="T2"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4>(T2 value) => new(value);

    /// <summary>Holds a <typeparamref name="T3"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4>(T3 value) => new(value);

    /// <summary>Holds a <typeparamref name="T4"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4>(T4 value) => new(value);
}

/// <summary>A value of one of five types, each of which converts to it.</summary>
[JsonConverter(typeof(WireConverter))]
public sealed class OneOf<T1, T2, T3, T4, T5> : OneOf
{
    private OneOf() { }

    private OneOf(object? value)
        : base(value) { }

    /// <summary>Holds a <typeparamref name="T1"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5>(T1 value) => new(value);

    /// <summary>Holds a <typeparamref name="T2"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5>(T2 value) => new(value);

    /// <summary>Holds a <typeparamref name="T3"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5>(T3 value) => new(value);

    /// <summary>Holds a <typeparamref name="T4"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5>(T4 value) => new(value);

    /// <summary>Holds a <typeparamref name="T5"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5>(T5 value) => new(value);
}

/// <summary>A value of one of six types, each of which converts to it.</summary>
[JsonConverter(typeof(WireConverter))]
public sealed class OneOf<T1, T2, T3, T4, T5, T6> : OneOf
{
    private OneOf() { }

    private OneOf(object? value)
        : base(value) { }

    /// <summary>Holds a <typeparamref name="T1"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5, T6>(T1 value) => new(value);

    /// <summary>Holds a <typeparamref name="T2"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5, T6>(T2 value) => new(value);

    /// <summary>Holds a <typeparamref name="T3"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5, T6>(T3 value) => new(value);

    /// <summary>Holds a <typeparamref name="T4"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5, T6>(T4 value) => new(value);

    /// <summary>Holds a <typeparamref name="T5"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5, T6>(T5 value) => new(value);

    /// <summary>Holds a <typeparamref name="T6"/>.</summary>
    public static implicit operator OneOf<T1, T2, T3, T4, T5, T6>(T6 value) => new(value);
}
