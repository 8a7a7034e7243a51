"""What a C# member's hash depends on."""

import re

import pytest
from fluentgen.targets.csharp.formatting import format_source
from fluentgen.targets.csharp.hashing import hash_of_text
from fluentgen.targets.csharp.syntax import parse_file
from fluentgen.write.units import Unreadable


def in_class(*members, name="A<T>"):
    marked = "".join(f"    ///GENMHASH\n    {member}\n" for member in members)
    return f"namespace N;\n\npublic partial class {name}\n{{\n{marked}}}\n"


def halves(member, **options):
    *_, unit = parse_file(in_class(member, **options)).walk()
    assert unit.code.hash == hash_of_text(member)
    return re.fullmatch(r"([0-9A-F]{32}):([0-9A-F]{32})", unit.code.hash).groups()


def test_layout_and_comments_do_not_count():
    assert halves("int[] F(int a) { return new[] { a, 1 }; }") == halves(
        "int [ ]\nF(\n\tint a /* one */)\n{\n// two\nreturn new[]{a,1,};\n}"
    )


def test_only_the_code_in_an_interpolated_string_is_free_of_layout():
    def body(text):
        return halves(f"string F() => ${text};")[1]

    plain = body('"a {G(b, $"{c + 1} d")} {{ e }}"')
    assert body('"a { G( b,$"{c+1} d" ) } {{ e }}"') == plain
    assert body('"a {G(b, $"{c + 1}  d")} {{ e }}"') != plain
    assert body('"a {G(b, $"{c + 1} d")} {{e}}"') != plain


def test_equal_bodies_have_equal_second_halves():
    first = halves("A(X inner, P parent) : base(inner) { _parent = parent; }")
    second = halves(
        "B(Y inner, Q parent) : base(inner) { _parent = parent; }", name="B"
    )
    assert first[0] != second[0]
    assert first[1] == second[1]


@pytest.mark.parametrize(
    ("old", "new", "half"),
    [
        ("int a", "long a", 0),
        ("= 1", "= 2", 0),
        ("public", "[Obsolete] public", 0),
        ("string F", "\n#pragma warning disable CS0618\nstring F", 0),
        ('"x y"', '"x  y"', 1),
        ("// no", "// comment", 1),
        ("a + +a", "a++ + a", 1),
    ],
)
def test_each_change_moves_its_own_half(old, new, half):
    member = 'public string F(int a = 1) => "x y" + (a + +a) + "// no";'
    before, after = halves(member), halves(member.replace(old, new))
    assert before[half] != after[half]
    assert before[1 - half] == after[1 - half]


MEMBERS = {
    "A": "[Tag(new[] { 1 })] internal A(int async) : this(new B { C = 1 }) { }",
    "I<T>.F": "Task<(int, int)> I<T>.F<U>(int await) where U : new() => G();",
    "class": "global::X.Y? @class(int a) { { } }",
    "Block": "[Tag]\n#if X\n    int Block()\n    {\n        return 1;\n    }",
    "Flat": "int Flat()\n{\nif (a) { G(); }\nreturn 1;\n}\nint _unmarked = 1;",
    "Pair": "public (int A, int B) Pair() => (1, 2);",
    "Jobs": "public Jobs Jobs => new(this) { A = 1 };",
    "Size": "public int Size { get; } = Of(1);",
    "operator": "public static bool operator <=(A<T> a, A<T> b) => true;",
    "Holes": """string Holes() => $"{a ?? "}"}{{{(b ? $"{c:0'x'}" : "")}";""",
    "Verbatim": 'string Verbatim() => @"\\" + @"""}\n{" + $@"{a}\\";',
    "Raw": 'string Raw() => $$""""\n  """ } {{a}}\n  """";',
    "Characters": """char[] Characters() => ['}', '"', '\\'', '\\u007B', '\\\\'];""",
}


def test_every_form_of_member_is_read_back_unedited():
    inside = [
        "record struct R(int A)",
        "{",
        "    ///GENMHASH",
        "    int F() => 1;",
        "}",
    ]
    nested = "".join(f"    {line}\n" for line in inside)
    text = format_source(in_class(*MEMBERS.values())[:-2] + nested + "}\n")
    members = [unit for unit in parse_file(text).walk() if unit.mark]
    names = [name.replace("<T>", "") for name in MEMBERS]
    assert [unit.name.replace("@", "") for unit in members] == [*names, "F"]
    assert all(unit.code.hash == unit.mark for unit in members)


def test_a_description_that_looks_like_a_mark_stays_text():
    text = in_class("void F() { }").replace("///G", "/// GENMHASH:a:b\n    ///G")
    *_, member = parse_file(format_source(text)).walk()
    assert (member.doc, member.mark) == ("    /// GENMHASH:a:b\n", member.code.hash)


@pytest.mark.parametrize(
    ("member", "message"),
    [
        ("void F() { G(; }", "line 6: unexpected `}`"),
        ("void F() {", "line 4: `{` is never closed"),
        ('void F() => "a;', "line 6: a string is never closed"),
        ("void F() { /* }", "line 6: a comment is never closed"),
        ("void F() => G()", "line 6: expected `;`"),
        ("void F() => G()\n///GENMHASH\nint H() => 1;", "line 6: `F` runs into"),
    ],
)
def test_broken_code_is_named_with_its_line(member, message):
    with pytest.raises(Unreadable, match=re.escape(message)):
        parse_file(in_class(member))
